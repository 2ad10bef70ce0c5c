use super::textbook::{Search, State};
use super::{TEXTS, WallBreaker};
use crate::catalogue::prelude::*;

events! {
    START = "start" Plain;
    TAKE = "take" Plain;
    WALK = "walk" Plain;
    BREAK = "break" Plain;
    BLOCKED = "blocked" Plain;
    ARRIVE = "arrive" Highlight;
    FAIL = "fail" Highlight;
}

impl Explaining for WallBreaker {
    fn can_be_followed(&self, walls: &Grid<bool>) -> bool {
        walls.rows().max(walls.columns()) <= 14
    }
}

impl Search<'_> {
    #[inline]
    pub(super) fn tell(&self, event: Event, state: State) {
        let has_grown = [WALK, BREAK].contains(&event);
        self.run
            .trace(event, (has_grown || event == BLOCKED).into(), |lang| {
                let focus = match event {
                    TAKE => Tone::Read,
                    ARRIVE => Tone::Chosen,
                    BLOCKED | FAIL => Tone::Bad,
                    _ => Tone::Placed,
                };
                let board = |broken: usize| {
                    let cell = |at: Place| match self.lengths[at][broken] {
                        0 if (at, broken) == state => focus.into(),
                        0 => if self.walls[at] {
                            Tone::Wall
                        } else {
                            Tone::Plain
                        }
                        .into(),
                        length if (at, broken) == state => Cell::new(length, focus),
                        length if self.queue.contains(&(at, broken)) => {
                            Cell::new(length, Tone::Waiting)
                        }
                        length => Cell::new(length, Tone::Trail),
                    };
                    Panel::main(
                        &board_of(self.walls, cell).titled(say!(TEXTS, "lengths", broken).to(lang)),
                    )
                };
                let waiting = self
                    .queue
                    .iter()
                    .map(|&(at, broken)| say!(TEXTS, "state", cell = spot(at), broken).to(lang));
                let (cell, broken) = state;
                let length = self.lengths[cell][broken];
                let sentence = say!(
                    TEXTS,
                    format!("step-{}", event.name),
                    cell = spot(cell),
                    broken,
                    length
                );
                (
                    sentence,
                    vec![board(0), board(1), queue_panel(lang, waiting, has_grown)],
                )
            });
    }
}
