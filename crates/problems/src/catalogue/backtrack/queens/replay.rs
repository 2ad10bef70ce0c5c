use super::textbook::{Search, UNDO as UNDO_RULE};
use super::{Queens, TEXTS};
use crate::catalogue::prelude::*;

events! {
    ROW = "row" Plain;
    ATTACKED = "attacked" Plain;
    PLACE = "place" Plain;
    FOUND = "found" Highlight;
    UNDO = "undo" Plain;
    NO_UNDO = "no-undo" Slip;
}

impl Explaining for Queens {
    fn can_be_followed(&self, &side: &usize) -> bool {
        side <= 16
    }

    fn what_ifs(&self) -> Vec<(Mistake, Event)> {
        vec![(UNDO_RULE.broken(0), NO_UNDO)]
    }
}

impl Search<'_> {
    #[inline]
    pub(super) fn tell(&self, event: Event, row: usize, column: usize) {
        self.run.trace(event, row, |lang| {
            let focus = match event {
                PLACE => Some(Tone::Placed),
                ATTACKED | NO_UNDO => Some(Tone::Bad),
                UNDO => Some(Tone::Undone),
                _ => None,
            };
            let taken_kind =
                |row, column| (0..3).find(|&kind| self.taken[kind][self.lines(row, column)[kind]]);
            let cell = |[at_row, at_column]: [usize; 2]| match focus
                .filter(|_| (at_row, at_column) == (row, column))
            {
                Some(tone) => Cell::new(if event == ATTACKED { "" } else { "♛" }, tone),
                None if self.queens.get(at_row) == Some(&at_column) => Cell::new(
                    '♛',
                    if event == FOUND {
                        Tone::Chosen
                    } else {
                        Tone::Trail
                    },
                ),
                None if at_row >= self.queens.len() && taken_kind(at_row, at_column).is_some() => {
                    Cell::new('·', Tone::Faint)
                }
                None => if event == ROW && at_row == row {
                    Tone::Read
                } else {
                    Tone::Plain
                }
                .into(),
            };
            let blocking = if event == ATTACKED {
                taken_kind(row, column)
            } else {
                None
            };
            let shares_line = |&(above, &at): &(usize, &usize)| {
                blocking.is_some_and(|kind| {
                    self.lines(above, at)[kind] == self.lines(row, column)[kind]
                })
            };
            let attack = self
                .queens
                .iter()
                .enumerate()
                .find(shares_line)
                .map(|(above, &at)| Line::through([[above, at], [row, column]], Tone::Undone));
            let board = Board::new(self.side, self.side, cell)
                .titled(say!(TEXTS, "ways-so-far", count = self.ways).to(lang))
                .with_lines(attack);
            let array = |(kind, title): (usize, Message)| {
                let first = [1, 2, 1 - self.side as isize][kind];
                let labels = (first..)
                    .take(self.taken[kind].len())
                    .map(|label| label.to_string())
                    .collect();
                Panel::table(title.to(lang), vec![String::new()], labels, |_, line| {
                    let lit = focus.filter(|_| line == self.lines(row, column)[kind]);
                    lit_mark(
                        self.taken[kind][line],
                        lit.map(|tone| {
                            if self.taken[kind][line] || event == UNDO {
                                tone
                            } else {
                                Tone::Read
                            }
                        }),
                    )
                })
            };
            let arrays = [
                say!(TEXTS, "columns"),
                say!(TEXTS, "sums"),
                say!(TEXTS, "differences"),
            ]
            .into_iter()
            .enumerate()
            .map(array);
            let calls = stack_panel(lang, (1..row + 2).map(|row| format!("place({row})")));
            let panels = [Panel::main(&board)]
                .into_iter()
                .chain(arrays)
                .chain([calls])
                .collect();
            let line = [
                say!(TEXTS, "its-column"),
                say!(TEXTS, "its-sum", sum = row + column + 2),
                say!(
                    TEXTS,
                    "its-difference",
                    difference = row as i64 - column as i64
                ),
            ];
            let line = line[blocking.unwrap_or(0)].clone();
            (
                say!(
                    TEXTS,
                    format!("step-{}", event.name),
                    row = row + 1,
                    cell = spot(Place::new(row, column)),
                    line,
                    count = self.ways
                ),
                panels,
            )
        });
    }
}
