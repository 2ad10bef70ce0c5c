//! Cheeses that are thick enough to last, with holes that open at different hours.

use gridwright_engine::grid::Grid;

use super::Cheese;
use crate::boards::{all_images, transposed_if_odd};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::simulation::cases::{depth, framed, is_on_serpentine, wide_or_tall};

const LEAST: usize = 3;
const FULL: usize = 100;

fn scattered(rng: &mut Rng, sides: (usize, usize), percent_cheese: usize) -> Grid<bool> {
    first_accepted(|| {
        let cheese = framed(rng, sides, false, |rng, _| rng.chance(percent_cheese));
        cheese.cells().contains(&true).then_some(cheese)
    })
}

/// Rings within rings, so that one hole after another opens. A few have a flaw.
fn rings(rng: &mut Rng, side: usize) -> Grid<bool> {
    let is_ring: Vec<bool> = (0..side).map(|ring| ring == 0 || rng.chance(60)).collect();
    let percent_flaws = rng.pick(&[0, 2, 5]);
    framed(rng, (side, side), false, |rng, at| {
        is_ring[depth(at, (side - 2, side - 2))] != rng.chance(percent_flaws)
    })
}

/// A sealed tunnel that winds through all the cheese. Once it opens, the air must follow it to its end.
fn tunnel(rng: &mut Rng, side: usize) -> Grid<bool> {
    let within = side - 4;
    framed(rng, (side, side), false, |_, at| match at.offset(-1, -1) {
        Some(at) if at.row.max(at.column) < within => !is_on_serpentine(at, within),
        _ => true,
    })
}

/// Strips two cells wide, which all melt in the first hour: about the highest count that there is.
fn strips(rng: &mut Rng) -> Grid<bool> {
    framed(rng, (FULL, FULL), false, |_, at| at.row % 3 != 2)
}

impl Testing for Cheese {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("solid", 16, |_, rng, index| {
                scattered(rng, (LEAST + index / 4, LEAST + index % 4), 100)
            }),
            small("random", 120, |problem, rng, index| {
                problem.random(rng, 4 + index / 8)
            }),
            small("rings", 24, |_, rng, index| rings(rng, 5 + index)),
            small("tunnel", 4, |_, rng, index| {
                transposed_if_odd(tunnel(rng, 7 + 3 * index), index)
            }),
            small("edges", 12, |_, rng, index| {
                let sides = wide_or_tall(index, [3, 4, 6][index / 4], FULL);
                scattered(rng, sides, [100, 85][index / 2 % 2])
            }),
            large("strips", 2, |_, rng, index| {
                transposed_if_odd(strips(rng), index)
            }),
            large("largest", 6, |_, rng, index| match index {
                0 => rings(rng, FULL),
                1 => tunnel(rng, FULL),
                _ => scattered(rng, (FULL, FULL), [100, 95, 60, 5][index - 2]),
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        let sides = rng.sides(LEAST.max(side / 2), side);
        let percent_cheese = rng.pick(&[40, 65, 75, 85, 95]);
        scattered(rng, sides, percent_cheese)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<bool> {
        scattered(rng, (FULL, FULL), 100)
    }

    fn images(&self, cheese: &Grid<bool>) -> Vec<Grid<bool>> {
        all_images(cheese)
    }
}
