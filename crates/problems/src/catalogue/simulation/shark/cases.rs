//! Seas in which the shark keeps eating. With all sizes equally likely it is mostly walled in from the start.

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place, Symmetry};

use super::{SHARK, Shark, tuned};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::maze::cases::staircases;
use crate::families::simulation::cases::{best_of, is_on_serpentine, serpentine};
use crate::families::simulation::groups::{SIDES, gather};

const FULL: usize = 20;
const LARGEST_FISH: u8 = 6;

/// What cells are drawn from: open water, few small fish, a ladder of sizes, walls, and no water at all.
const MIXES: [&[u8]; 5] = [
    &[0, 0, 0, 0, 0, 0, 1, 1, 2, 3],
    &[0, 0, 0, 1, 2, 3, 4, 5, 6],
    &[0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6],
    &[0, 0, 0, 0, 0, 1, 1, 2, 6, 6, 6],
    &[1, 1, 1, 2, 2, 3, 4, 5, 6],
];

fn scattered(rng: &mut Rng, side: usize, mix: &[u8]) -> Grid<u8> {
    let mut sea = rng.grid(side, side, |rng, _| rng.pick(mix));
    sea[(rng.below(side), rng.below(side))] = SHARK;
    sea
}

fn long_hunt(rng: &mut Rng, side: usize, mix: &[u8]) -> Grid<u8> {
    let seconds = |sea: &Grid<u8>| {
        let meals = tuned::meals(sea, &Control::new()).unwrap_or_default();
        meals.last().map_or(0, |meal| meal.second as usize)
    };
    best_of(8, || scattered(rng, side, mix), seconds)
}

/// Several fish at one distance, and one more whose distance depends on which of them came last.
fn ties(rng: &mut Rng, side: usize) -> Grid<u8> {
    let shark = Place::new(rng.below(side), rng.below(side));
    let distance = rng.within(1..=side / 2 + 1);
    let mut sea = rng.grid(side, side, |rng, at| match at.distance(shark) {
        away if away == distance => u8::from(rng.chance(50)),
        _ => 3 * u8::from(rng.chance(8)),
    });
    sea[(rng.below(side), rng.below(side))] = 2;
    sea[shark] = SHARK;
    sea
}

/// Two fish that are equally near, at the opposite ends of neighbouring rows, and a larger one for afterwards.
fn far_tie(rng: &mut Rng, index: usize) -> Grid<u8> {
    let margin = index / 4;
    let mut sea = rng.grid(FULL, FULL, |_, _| 0);
    let row = rng.within(1..=FULL - 3);
    sea[(row, FULL - 1 - margin)] = 1;
    sea[(row + 1, margin)] = 1;
    sea[[(0, 0), (FULL - 1, FULL - 1)][index / 2 % 2]] = 2;
    // From below, the upper fish is a row further and so must be a column nearer.
    sea[[(row + 2, FULL / 2), (row - 1, FULL / 2 - 1)][index % 2]] = SHARK;
    sea
}

/// A corridor between the largest fish. The meals of each size lie at the other end from those before.
fn to_and_fro(rng: &mut Rng, side: usize) -> Grid<u8> {
    let mut sea = rng.grid(side, side, |_, at| {
        LARGEST_FISH * u8::from(!is_on_serpentine(at, side))
    });
    let mut corridor = serpentine(side, side);
    // The shark needs one more fish of each size than that size, to grow past the next.
    for size in (1..LARGEST_FISH).rev() {
        for cell in corridor.drain(..=usize::from(size)) {
            sea[cell] = size;
        }
        corridor.reverse();
    }
    sea[corridor[0]] = SHARK;
    sea.transformed(rng.pick(&Symmetry::ALL))
}

/// One fish, as far away as it can be: across open water, or at the end of a corridor.
fn far_fish(rng: &mut Rng, index: usize) -> Grid<u8> {
    let wall = [0, 2, 3, LARGEST_FISH][index % 4];
    let walls = match index / 4 {
        0 => rng.grid(FULL, FULL, |_, at| !is_on_serpentine(at, FULL)),
        _ => staircases(rng, FULL),
    };
    let mut sea = walls.map(|&is_wall| wall * u8::from(is_wall));
    let mut is_marked = sea.map(|&fish| fish > 2);
    let water = gather(&mut is_marked, Place::new(0, 0), SIDES, |_, _| true);
    sea[water[0]] = SHARK;
    sea[water[water.len() - 1]] = 1;
    sea.transformed(rng.pick(&Symmetry::ALL))
}

impl Testing for Shark {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("lowest", 2, |_, rng, index| scattered(rng, 2 + index, &[0])),
            small("tiny", 20, |problem, rng, _| problem.random(rng, 2)),
            small("random", 110, |problem, rng, index| {
                problem.random(rng, 3 + index / 18)
            }),
            small("ties", 36, |_, rng, index| ties(rng, 3 + index / 5)),
            small("long-hunts", 30, |_, rng, index| {
                long_hunt(rng, 4 + index / 3, MIXES[index % MIXES.len()])
            }),
            small("far-ties", 20, |_, rng, index| far_tie(rng, index)),
            small("far-fish", 8, |_, rng, index| far_fish(rng, index)),
            small("to-and-fro", 4, |_, rng, index| {
                to_and_fro(rng, [7, 12, FULL, FULL][index])
            }),
            large("largest", 6, |_, rng, index| {
                long_hunt(rng, FULL, MIXES.get(index).unwrap_or(&[1].as_slice()))
            }),
        ]
    }

    /// The model searches the whole sea for each meal, so the sea stays near the judge's size.
    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let mix = rng.pick(&MIXES);
        scattered(rng, side.clamp(2, FULL + 5), mix)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        long_hunt(rng, FULL, MIXES[4])
    }
}
