use super::textbook::{STOP_AT_THE_FIRST, Search, UNDO as UNDO_RULE};
use super::{Domino, Puzzle, Sudominoku, TEXTS, box_borders};
use crate::catalogue::prelude::*;

events! {
    BEGIN = "begin" Highlight;
    EMPTY = "empty" Plain;
    LAY = "lay" Plain;
    DEAD_END = "dead-end" Plain;
    UNDO = "undo" Plain;
    NO_UNDO = "no-undo" Slip;
    FULL = "full" Highlight;
    RETURN = "return" Plain;
    NO_RETURN = "no-return" Slip;
}

impl Explaining for Sudominoku {
    const BUDGET: u64 = 200_000;

    fn can_be_followed(&self, puzzles: &Vec<Puzzle>) -> bool {
        puzzles.len() <= 20
    }

    fn what_ifs(&self) -> Vec<(Mistake, Event)> {
        vec![
            (STOP_AT_THE_FIRST.broken(0), NO_RETURN),
            (UNDO_RULE.broken(0), NO_UNDO),
        ]
    }
}

impl Search<'_> {
    /// The step is about the empty cell `first`, and perhaps a domino that starts there.
    pub(super) fn tell(&self, event: Event, first: Option<Place>, domino: Option<Domino>) {
        let own = &self.on_grid[self.puzzle.dominoes.len().min(self.on_grid.len())..];
        let depth = own
            .iter()
            .take_while(|&&other| Some(other) != domino)
            .count()
            + usize::from(event != BEGIN);
        self.run.trace(event, depth, |lang| {
            let focus = match event {
                LAY => Tone::Placed,
                UNDO => Tone::Undone,
                DEAD_END | NO_UNDO | NO_RETURN => Tone::Bad,
                RETURN => Tone::Chosen,
                _ => Tone::Read,
            };
            let cell = |place: Place| {
                let half = domino.and_then(|domino| {
                    Some(domino.digits[domino.places.iter().position(|&at| at == place)?])
                });
                match (
                    half,
                    self.on_grid
                        .iter()
                        .position(|domino| domino.places.contains(&place)),
                    self.digits[place],
                ) {
                    (Some(digit), ..) => Cell::new(digit, focus).in_region(99),
                    (None, _, 0) => if first == Some(place) {
                        focus
                    } else {
                        Tone::Plain
                    }
                    .into(),
                    (None, Some(at), digit) => Cell::new(
                        digit,
                        if at < self.puzzle.dominoes.len() {
                            Tone::Faint
                        } else {
                            Tone::Trail
                        },
                    )
                    .in_region(10 + at),
                    (None, None, digit) => Cell::new(digit, Tone::Given).in_region(digit.into()),
                }
            };
            let label = |[a, b]: [u8; 2]| format!("{a}|{b}");
            let tiles = Panel::table(
                say!(TEXTS, "tiles-left").to(lang),
                vec![String::new(); 3],
                vec![String::new(); 12],
                |row, column| {
                    let [a, b] = (1..=9)
                        .flat_map(|a| (a + 1..=9).map(move |b| [a, b]))
                        .nth(row * 12 + column)
                        .unwrap_or_default();
                    match domino
                        .is_some_and(|domino| domino.digits == [a, b] || domino.digits == [b, a])
                    {
                        true => Cell::new(label([a, b]), focus),
                        false if self.laid[usize::from(a)][usize::from(b)] => {
                            Cell::new('·', Tone::Faint)
                        }
                        false => Cell::new(label([a, b]), Tone::Plain),
                    }
                },
            );
            let calls = own
                .iter()
                .map(|domino| format!("{} {}", spot(domino.places[0]), label(domino.digits)));
            let board = board_of(&self.digits, cell)
                .titled(say!(TEXTS, "puzzle", number = self.number).to(lang))
                .with_lines(box_borders());
            let (cell, tile) = (
                first.map(spot).unwrap_or_default(),
                domino
                    .map(|domino| label(domino.digits))
                    .unwrap_or_default(),
            );
            let sentence = say!(
                TEXTS,
                format!("step-{}", event.name),
                cell,
                tile,
                count = 36 - self.on_grid.len()
            );
            (
                sentence,
                vec![Panel::main(&board), tiles, stack_panel(lang, calls)],
            )
        });
    }
}
