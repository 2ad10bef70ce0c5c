//! Rooms that are aired for long enough. Only what reaches the purifier changes the total, so a slip in a far
//! corner shows only once its dust has gone round the loop.

use gridwright_engine::grid::Symmetry;

use super::{Dust, MARGIN, PURIFIER, Room};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::simulation::cases::wide_or_tall;

const LEAST: usize = 6;
const FULL: usize = 50;
const MOST_DUST: usize = 1000;
const MOST_SECONDS: usize = 1000;

/// The purifier is as high as it may be at `height` 0, as low at 1, and anywhere otherwise.
fn room(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    height: usize,
    seconds: usize,
    amount: impl Fn(&mut Rng) -> usize,
) -> Room {
    let mut dust = rng.grid(rows, columns, |rng, _| amount(rng) as i16);
    let lowest = rows - 2 - MARGIN;
    let upper_row = match height {
        0 => MARGIN,
        1 => lowest,
        _ => rng.within(MARGIN..=lowest),
    };
    dust[(upper_row, 0)] = PURIFIER;
    dust[(upper_row + 1, 0)] = PURIFIER;
    Room { dust, seconds }
}

fn any_amount(rng: &mut Rng) -> usize {
    rng.within(0..=MOST_DUST)
}

impl Testing for Dust {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("lowest", 2, |_, rng, index| {
                room(rng, (LEAST, LEAST), 0, 1 + index, |_| 0)
            }),
            small("tiny", 20, |_, rng, index| {
                room(rng, (LEAST, LEAST), 0, 1 + index, |rng| rng.below(12))
            }),
            small("wind-only", 16, |_, rng, index| {
                let sides = rng.sides(LEAST, 9);
                room(rng, sides, index % 3, 1 + 2 * index, |rng| rng.below(5))
            }),
            small("random", 100, |problem, rng, index| {
                problem.random(rng, LEAST + index / 14)
            }),
            small("most-seconds", 4, |_, rng, index| {
                let sides = rng.sides(LEAST, 7 + 2 * index);
                room(rng, sides, index, MOST_SECONDS, any_amount)
            }),
            small("edges", 6, |_, rng, index| {
                let sides = wide_or_tall(index, LEAST, FULL);
                room(rng, sides, index / 2, 3 * FULL, any_amount)
            }),
            large("most-dust", 2, |_, rng, index| {
                room(rng, (FULL, FULL), index, [1, 4 * FULL][index], |_| {
                    MOST_DUST
                })
            }),
            large("largest", 1, |problem, rng, _| problem.largest(rng)),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Room {
        let sides = rng.sides(LEAST, side);
        let seconds = rng.within(1..=4 * side.clamp(LEAST, 12));
        let most = rng.pick(&[10, 50, MOST_DUST]);
        let percent_dusty = rng.pick(&[10, 40, 100]);
        let height = rng.below(4);
        room(rng, sides, height, seconds, |rng| {
            rng.within(0..=most) * usize::from(rng.chance(percent_dusty))
        })
    }

    fn largest(&self, rng: &mut Rng) -> Room {
        room(rng, (FULL, FULL), 2, MOST_SECONDS, any_amount)
    }

    /// Upside down, the two loops change places.
    fn images(&self, room: &Room) -> Vec<Room> {
        let image = |symmetry| Room {
            dust: room.dust.transformed(symmetry),
            seconds: room.seconds,
        };
        let images = Symmetry::ALL.into_iter().map(image);
        images.filter(Room::has_room_for_the_loops).collect()
    }
}
