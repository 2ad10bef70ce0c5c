use super::textbook::{Search, UNDO_THE_MARK};
use super::{TEXTS, Table, Tetromino};
use crate::catalogue::prelude::*;

events! {
    START = "start" Plain;
    GROW = "grow" Plain;
    MARKED = "marked" Plain;
    SUM = "sum" Plain;
    BEST = "best" Highlight;
    TEE = "tee" Plain;
    BEST_TEE = "best-tee" Highlight;
    UNDO = "undo" Plain;
    NO_UNDO = "no-undo" Slip;
    DONE = "done" Ending;
}

impl Explaining for Tetromino {
    fn can_be_followed(&self, table: &Table) -> bool {
        table.rows().max(table.columns()) <= 12
    }

    fn what_ifs(&self) -> Vec<(Mistake, Event)> {
        vec![(UNDO_THE_MARK.broken(0), NO_UNDO)]
    }
}

impl Search<'_> {
    /// `cells` are what the step is about: one cell, or a whole tetromino.
    pub(super) fn tell(&self, event: Event, cells: &[Place]) {
        let depth = self.walk.len() + usize::from([UNDO, NO_UNDO].contains(&event));
        self.run.trace(event, depth, |lang| {
            let focus = match event {
                START | SUM | TEE => Tone::Read,
                MARKED | NO_UNDO => Tone::Bad,
                UNDO => Tone::Undone,
                GROW => Tone::Placed,
                _ => Tone::Chosen,
            };
            let tone = |place: Place, is_on: bool, on: Tone| {
                if cells.contains(&place) {
                    focus
                } else if is_on {
                    on
                } else {
                    Tone::Plain
                }
            };
            let board = board_of(&self.table, |place| {
                Cell::new(
                    self.table[place],
                    tone(place, self.walk.contains(&place), Tone::Trail),
                )
            });
            let marks = board_of(&self.table, |place| mark(self.visited[place]));
            let best = board_of(&self.table, |place| {
                match self.best_cells.contains(&place) {
                    true => Cell::new(self.table[place], Tone::Chosen),
                    false => Tone::Plain.into(),
                }
            });
            let sums = (1..=self.walk.len())
                .map(|count| self.sum(&self.walk[..count]))
                .collect::<Vec<_>>();
            let best_sum = self.best.map_or("-".into(), |best| best.to_string());
            let panels = vec![
                Panel::main(
                    &board.with_lines([Line::through(self.walk.iter().copied(), Tone::Trail)]),
                ),
                stack_panel(
                    lang,
                    self.walk
                        .iter()
                        .zip(sums)
                        .map(|(&cell, sum)| format!("{} Σ{sum}", spot(cell))),
                ),
                Panel::side(&marks.titled(say!(TEXTS, "marks").to(lang))),
                Panel::side(&best.titled(say!(TEXTS, "best-so-far", best = &best_sum).to(lang))),
            ];
            let cell = cells.first().copied().map(spot).unwrap_or_default();
            (
                say!(
                    TEXTS,
                    format!("step-{}", event.name),
                    cell,
                    count = self.walk.len(),
                    sum = self.sum(cells),
                    best = best_sum
                ),
                panels,
            )
        });
    }
}
