use super::textbook::{STOP_AT_THE_FIRST, Search, UNDO as UNDO_RULE};
use super::{Puzzle, Sudoku, TEXTS, units};
use crate::catalogue::prelude::*;

events! {
    BLANK = "blank" Plain;
    TAKEN = "taken" Plain;
    WRITE = "write" Plain;
    DEAD_END = "dead-end" Plain;
    UNDO = "undo" Plain;
    NO_UNDO = "no-undo" Slip;
    FULL = "full" Highlight;
    RETURN = "return" Plain;
    NO_RETURN = "no-return" Slip;
}

impl Explaining for Sudoku {
    const BUDGET: u64 = 4_000_000;

    fn can_be_followed(&self, _: &Puzzle) -> bool {
        true
    }

    fn what_ifs(&self) -> Vec<(Mistake, Event)> {
        vec![
            (STOP_AT_THE_FIRST.broken(0), NO_RETURN),
            (UNDO_RULE.broken(0), NO_UNDO),
        ]
    }
}

fn place_of(cell: usize) -> Place {
    Place::new(cell / 9, cell % 9)
}

fn unit_name(unit: usize) -> Message {
    say!(
        TEXTS,
        ["unit-row", "unit-column", "unit-box"][unit / 9],
        number = unit % 9 + 1
    )
}

impl Search<'_> {
    #[inline]
    pub(super) fn tell(&self, event: Event, cell: usize, digit: u8) {
        self.run.trace(
            event,
            self.calls.len() + usize::from(event == FULL),
            |lang| {
                let cell = cell.min(80);
                let holder = if event == TAKEN {
                    self.holder(cell, digit)
                } else {
                    None
                };
                let focus = match event {
                    WRITE => Tone::Placed,
                    UNDO => Tone::Undone,
                    DEAD_END | NO_UNDO | NO_RETURN => Tone::Bad,
                    RETURN => Tone::Chosen,
                    _ => Tone::Read,
                };
                let shown = |[row, column]: [usize; 2]| {
                    let (at, is_in) = (row * 9 + column, |unit: usize| {
                        units(row * 9 + column).contains(&unit)
                    });
                    let (digit, tone) = match self.cells[at] {
                        _ if at == cell && event != FULL => (digit, focus),
                        own if own == digit && holder.is_some_and(is_in) => (own, Tone::Bad),
                        0 => (0, Tone::Plain),
                        own if self.givens[at] != 0 => (own, Tone::Given),
                        // No call stands behind a digit that a mistake left on the board.
                        own => (
                            own,
                            if self.calls.contains(&at) {
                                Tone::Trail
                            } else {
                                Tone::Undone
                            },
                        ),
                    };
                    Cell::new(
                        if digit == 0 {
                            String::new()
                        } else {
                            digit.to_string()
                        },
                        tone,
                    )
                    .in_region(units(at)[2])
                };
                let names = units(cell).map(|unit| unit_name(unit).to(lang)).into();
                let marks = Panel::table(
                    say!(TEXTS, "marks").to(lang),
                    names,
                    (1..=9).map(|digit| digit.to_string()).collect(),
                    |kind, index| {
                        let is_used = self.used[units(cell)[kind]][index + 1];
                        let tone = if event == TAKEN && is_used {
                            Tone::Bad
                        } else {
                            focus
                        };
                        lit_mark(is_used, (index + 1 == usize::from(digit)).then_some(tone))
                    },
                );
                let call = |&at: &usize| {
                    format!(
                        "{}={}",
                        spot(place_of(at)),
                        if self.cells[at] == 0 {
                            '?'
                        } else {
                            (b'0' + self.cells[at]).into()
                        }
                    )
                };
                let panels = vec![
                    Panel::main(&Board::new(9, 9, shown)),
                    marks,
                    stack_panel(lang, self.calls.iter().map(call)),
                ];
                (
                    say!(
                        TEXTS,
                        format!("step-{}", event.name),
                        cell = spot(place_of(cell)),
                        digit,
                        unit = unit_name(holder.unwrap_or(0))
                    ),
                    panels,
                )
            },
        );
    }
}
