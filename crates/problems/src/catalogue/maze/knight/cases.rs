//! Trips that need each jump, that a corner hems in, and that cross the whole board.

use gridwright_engine::grid::{Place, Symmetry};

use super::Knight;
use super::model::{self, Model};
use super::trip::Trip;
use crate::cases::Rng;
use crate::definition::{Generator, Patch, large, small};
use crate::families::several_cases::{InTurn, OneCase};

const LEAST: usize = 4;
const FULL: usize = 300;
const LAST: usize = FULL - 1;

/// The trip in image `index` of the eight, and backwards in the next eight.
fn turned(side: usize, ends: [(usize, usize); 2], index: usize) -> Trip {
    let symmetry = Symmetry::ALL[index % 8];
    let mut ends = ends.map(|end| symmetry.apply(end.into(), side, side));
    ends.rotate_left(index / 8 % 2);
    let [start, target] = ends;
    Trip {
        side,
        start,
        target,
    }
}

fn any_square(rng: &mut Rng, side: usize) -> (usize, usize) {
    (rng.below(side), rng.below(side))
}

impl OneCase for Knight {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("same-square", 6, |_, rng, index| {
                let side = [LEAST, 9, FULL][index / 2];
                let square = [(0, 0), any_square(rng, side)][index % 2];
                turned(side, [square, square], index)
            }),
            small("every-jump", 16, |_, _, index| {
                let jumps = [1, 4][index / 8];
                turned(2 * jumps + 2, [(0, 0), (jumps, 2 * jumps)], index % 8)
            }),
            small("smallest", 40, |_, rng, index| {
                // Every square from a corner, and then the trips along a side in all images.
                let target = if index < 32 {
                    (index % 4, index / 4 % 4)
                } else {
                    (0, 3)
                };
                let image = if index < 32 { rng.below(16) } else { index };
                turned(LEAST, [(0, 0), target], image)
            }),
            small("corners", 24, |_, rng, index| {
                let side = rng.within(5..=12);
                let target = if index < 16 { (1, 1) } else { (0, 3) };
                turned(side, [(0, 0), target], index)
            }),
            small("near", 25, |_, rng, index| {
                let side = rng.within(7..=14);
                let (row, column) = any_square(rng, side - 4);
                let target = (row + index / 5, column + index % 5);
                turned(side, [(row, column), target], rng.below(16))
            }),
            small("random", 50, |problem, rng, index| {
                problem.random(rng, LEAST + index / 2)
            }),
            small("edges", 16, |_, _, index| {
                turned(FULL, [(0, 0), (1, 1)], index)
            }),
            large("largest", 6, |_, rng, index| {
                let target = [(LAST, LAST), (0, LAST), (LAST, rng.below(FULL))][index / 2];
                turned(FULL, [(0, 0), target], 3 * index)
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Trip {
        let side = side.max(LEAST);
        turned(side, [any_square(rng, side), any_square(rng, side)], 0)
    }

    fn largest(&self, rng: &mut Rng) -> Trip {
        turned(FULL, [(0, 0), (LAST, LAST)], rng.below(8))
    }

    fn images(&self, trip: &Trip) -> Vec<Trip> {
        let ends = [trip.start, trip.target].map(|Place { row, column }| (row, column));
        (0..16)
            .map(|index| turned(trip.side, ends, index))
            .collect()
    }

    fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<Model>>> {
        model::mistakes_between_cases()
    }
}
