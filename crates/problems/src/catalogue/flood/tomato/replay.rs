use super::textbook::Search;
use super::{EMPTY, Slot, TEXTS, Tomato, Volume, Voxel};
use crate::catalogue::prelude::*;

events! {
    SOURCES = "sources" Plain;
    TAKE = "take" Plain;
    RIPEN = "ripen" Plain;
    FINISH = "finish" Highlight;
}

impl Explaining for Tomato {
    fn can_be_followed(&self, tomatoes: &Volume<Slot>) -> bool {
        tomatoes.cells().len() <= 400
            && tomatoes.layers() <= 6
            && tomatoes.rows().max(tomatoes.columns()) <= 20
    }
}

impl Search<'_> {
    /// `from` was taken from the queue, and has just ripened `to`.
    #[inline]
    pub(super) fn tell(&self, event: Event, from: Option<Voxel>, to: Option<Voxel>) {
        self.run.trace(event, to.is_some().into(), |lang| {
            let is_layered = self.tomatoes.layers() > 1;
            let board = |layer: usize| {
                let cell = |[row, column]: [usize; 2]| {
                    let at = Voxel::new(layer, row, column);
                    match self.days[at] {
                        Some(day) if Some(at) == to => Cell::new(day, Tone::Placed),
                        Some(day) if Some(at) == from => Cell::new(day, Tone::Read),
                        Some(day) => Cell::new(
                            day,
                            if self.queue.contains(&at) {
                                Tone::Waiting
                            } else {
                                Tone::Trail
                            },
                        ),
                        None if self.tomatoes[at] == EMPTY => Tone::Wall.into(),
                        None => if event == FINISH {
                            Tone::Bad
                        } else {
                            Tone::Plain
                        }
                        .into(),
                    }
                };
                let title = if is_layered {
                    say!(TEXTS, "layer", layer = layer + 1)
                } else {
                    say!(TEXTS, "days-title")
                };
                Panel::main(
                    &Board::new(self.tomatoes.rows(), self.tomatoes.columns(), cell)
                        .titled(title.to(lang)),
                )
            };
            let name = |at: Voxel| {
                if is_layered {
                    format!("({}, {}, {})", at.layer + 1, at.row + 1, at.column + 1)
                } else {
                    spot(at.place())
                }
            };
            let day = |at: Voxel| self.days[at].unwrap_or(0);
            let queue = queue_panel(
                lang,
                self.queue
                    .iter()
                    .map(|&at| format!("{} {}", name(at), day(at))),
                to.is_some(),
            );
            let cell = to.or(from).unwrap_or_default();
            let sentence = say!(
                TEXTS,
                format!("step-{}", event.name),
                cell = name(cell),
                day = day(cell),
                count = self.queue.len()
            );
            (
                sentence,
                (0..self.tomatoes.layers())
                    .map(board)
                    .chain([queue])
                    .collect(),
            )
        });
    }
}
