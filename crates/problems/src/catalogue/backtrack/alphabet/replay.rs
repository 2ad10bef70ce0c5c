use super::textbook::{Search, UNDO as UNDO_RULE};
use super::{Alphabet, SIDE, TEXTS, letter};
use crate::catalogue::prelude::*;

events! {
    ENTER = "enter" Plain;
    BEST = "best" Highlight;
    MET = "met" Plain;
    UNDO = "undo" Plain;
    NO_UNDO = "no-undo" Slip;
    DONE = "done" Ending;
}

impl Explaining for Alphabet {
    fn can_be_followed(&self, board: &Grid<u8>) -> bool {
        board.rows().max(board.columns()) <= *SIDE.end()
    }

    fn what_ifs(&self) -> Vec<(Mistake, Event)> {
        vec![(UNDO_RULE.broken(0), NO_UNDO)]
    }
}

impl Search<'_> {
    #[inline]
    pub(super) fn tell(&self, event: Event, place: Place) {
        self.run.trace(
            event,
            self.walk.len() + usize::from([MET, UNDO, NO_UNDO].contains(&event)),
            |lang| {
                let (walk, tone) = if event == DONE {
                    (&self.best, Tone::Chosen)
                } else {
                    (&self.walk, Tone::Trail)
                };
                let focus = match event {
                    ENTER | BEST => Some(Tone::Placed),
                    UNDO => Some(Tone::Undone),
                    DONE => None,
                    _ => Some(Tone::Bad),
                };
                let usual = |at: Place| {
                    if walk.contains(&at) {
                        tone
                    } else {
                        Tone::Plain
                    }
                };
                let board = board_of(self.board, |at| {
                    Cell::new(
                        letter(self.board[at]),
                        focus.filter(|_| at == place).unwrap_or(usual(at)),
                    )
                });
                let letters = Panel::table(
                    say!(TEXTS, "letters-met").to(lang),
                    vec![String::new(); 2],
                    vec![String::new(); 13],
                    |row, column| {
                        let label = (13 * row + column) as u8;
                        let usual = if self.met[usize::from(label)] {
                            Tone::Given
                        } else {
                            Tone::Plain
                        };
                        Cell::new(
                            letter(label),
                            focus
                                .filter(|_| label == self.board[place])
                                .unwrap_or(usual),
                        )
                    },
                );
                let board = board
                    .titled(say!(TEXTS, "best-so-far", count = self.best.len()).to(lang))
                    .with_lines([Line::through(walk.iter().copied(), tone)]);
                let calls = stack_panel(
                    lang,
                    self.walk
                        .iter()
                        .map(|&at| format!("{} {}", letter(self.board[at]), spot(at))),
                );
                let sentence = say!(
                    TEXTS,
                    format!("step-{}", event.name),
                    cell = spot(place),
                    letter = letter(self.board[place]),
                    count = walk.len()
                );
                (sentence, vec![Panel::main(&board), letters, calls])
            },
        );
    }
}
