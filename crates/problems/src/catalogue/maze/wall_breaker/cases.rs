use super::textbook::{EVERY_DIRECTION, MARK_EACH_STATE, RULES};
use super::{SIDE, TEXTS, WallBreaker, has_walled_corner, scattered};
use crate::catalogue::prelude::*;

const FULL: usize = *SIDE.end();

/// A corridor to and fro, between walls too thick to break.
fn snake(rng: &mut Rng, rows: usize, columns: usize) -> Grid<bool> {
    let turn = |row: usize| {
        if (row / 3).is_multiple_of(2) {
            columns - 1
        } else {
            0
        }
    };
    rng.grid(rows, columns, |_, at| {
        at.row % 3 != 0 && at.row != rows - 1 && at.column != turn(at.row)
    })
}

fn exposing_on(problem: &WallBreaker, rng: &mut Rng, side: usize, mistake: Mistake) -> Grid<bool> {
    exposing(problem, mistake, u64::MAX, || {
        scattered(rng, (side, side), 48)
    })
}

impl Testing for WallBreaker {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("no-walls", 9, |_, rng, index| {
                scattered(rng, (1 + index / 3, 1 + index % 3), 0)
            }),
            small("all-walls", 16, |_, rng, index| {
                scattered(rng, (1 + index / 4, 1 + index % 4), 100)
            }),
            small("save-the-break", 24, |problem, rng, index| {
                exposing_on(
                    problem,
                    rng,
                    6,
                    MARK_EACH_STATE
                        .mistakes()
                        .nth(index)
                        .expect("there are 24 orders"),
                )
            }),
            small("detours", 12, |problem, rng, index| {
                exposing_on(problem, rng, 9, EVERY_DIRECTION.broken(index % 4))
            }),
            small("random", 120, |problem, rng, index| {
                problem.random(rng, 2 + index / 10)
            }),
            small("thin", 4, |_, rng, index| {
                let across = 1 + index / 2;
                scattered(
                    rng,
                    [(across, FULL), (FULL, across)][index % 2],
                    2 * (across - 1),
                )
            }),
            small("snake", 2, |_, rng, index| snake(rng, 25 + 12 * index, 30)),
            large("long-snake", 1, |_, rng, _| snake(rng, FULL, FULL)),
            large("largest", 3, |problem, rng, index| match index {
                0 => scattered(rng, (FULL, FULL), 0),
                1 => rng.grid(FULL, FULL, |_, at| {
                    matches!(at.distance(Place::new(FULL - 1, FULL - 1)), 1 | 2)
                }),
                _ => problem.largest(rng),
            }),
        ]
    }

    fn simpler<'a>(
        &self,
        walls: &'a Grid<bool>,
    ) -> impl Iterator<Item = Candidate<'a, Grid<bool>>> + Send {
        smaller_grids(walls, 1).chain(plainer_grids(walls, |is_wall| {
            if is_wall { vec![false] } else { Vec::new() }
        }))
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES.to_vec()
    }

    fn violated_constraint(&self, walls: &Grid<bool>) -> Option<Message> {
        has_walled_corner(walls).then(|| say!(TEXTS, "promised-corners"))
    }
}
