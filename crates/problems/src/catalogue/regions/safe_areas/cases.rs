//! Ground on which one level alone gives the answer: the lowest, the highest, or one past a fall in the count.

use std::ops::RangeInclusive;

use gridwright_engine::grid::{Grid, Symmetry};

use super::SafeAreas;
use crate::boards::all_images;
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::regions::Touch;
use crate::families::regions::cases::{self, OnLand};

const HIGHEST: usize = 100;

impl OnLand for SafeAreas {
    const SIDES: RangeInclusive<usize> = 2..=100;
    const IS_SQUARE: bool = true;
    const TOUCH: Touch = Touch::Side;

    /// The land is what one level leaves dry. The heights keep close to that level, so few others come into play.
    fn on(&self, rng: &mut Rng, land: &Grid<bool>) -> Grid<i64> {
        let anywhere = rng.within(1..=HIGHEST - 1);
        let level = rng.pick(&[1, 2, anywhere, anywhere, HIGHEST - 1]);
        let spread = rng.pick(&[0, 0, 1, 3]);
        land.map(|&is_land| {
            let away = rng.within(0..=spread);
            let height = if is_land {
                level + 1 + away
            } else {
                level.saturating_sub(away)
            };
            height.clamp(1, HIGHEST) as i64
        })
    }
}

fn rough(rng: &mut Rng, side: usize, heights: RangeInclusive<usize>) -> Grid<i64> {
    rng.grid(side, side, |rng, _| rng.within(heights.clone()) as i64)
}

/// Flat ground at the least height, the greatest, and between.
fn flat(rng: &mut Rng, index: usize) -> Grid<i64> {
    let height = [1, 2, HIGHEST / 2, HIGHEST][index % 4];
    rough(rng, 2 + index / 4, height..=height)
}

/// Bands of rows, each with heights in a narrow range of its own. The count rises and falls once for each band.
fn terraces(rng: &mut Rng, side: usize) -> Grid<i64> {
    const ROWS: usize = 3;
    const STEP: usize = 2;
    let floors: Vec<usize> = (0..side).map(|_| rng.within(1..=HIGHEST - STEP)).collect();
    rng.grid(side, side, |rng, at| {
        (floors[at.row / ROWS] + rng.within(0..=STEP)) as i64
    })
}

/// A slope, and on it three peaks with saddles between them. Only the level of the saddles parts them.
///
/// The first eight indices put the peaks along each edge, and the others anywhere.
fn peaks(rng: &mut Rng, side: usize, index: usize) -> Grid<i64> {
    let saddle = rng.within(HIGHEST / 2..=HIGHEST - 1) as i64;
    let mut ground = rng.grid(side, side, |_, at| 1 + (at.column / 3) as i64);
    let row = if index < Symmetry::ALL.len() {
        0
    } else {
        rng.below(side)
    };
    let ridge = [1, 0, 1, 0, 1];
    let column = rng.within(0..=side - ridge.len());
    for (along, rise) in ridge.into_iter().enumerate() {
        ground[(row, column + along)] = saddle + rise;
    }
    ground.transformed(Symmetry::ALL[index % Symmetry::ALL.len()])
}

impl Testing for SafeAreas {
    fn generators(&self) -> Vec<Generator<Self>> {
        let mut all = vec![small("flat", 8, |_, rng, index| flat(rng, index))];
        all.extend(cases::generators());
        all.extend([
            small("rough", 30, |_, rng, index| {
                rough(rng, 2 + index / 3, 1..=HIGHEST)
            }),
            small("terraces", 20, |_, rng, index| terraces(rng, 5 + index / 3)),
            small("peaks", 32, |_, rng, index| {
                peaks(rng, 6 + index / 4, index)
            }),
            large("far-peaks", 8, |_, rng, index| {
                peaks(rng, *Self::SIDES.end(), index)
            }),
            large("all-heights", 1, |problem: &Self, rng, _| {
                problem.largest(rng)
            }),
        ]);
        all.sort_by_key(|generator| generator.kind.is_large);
        all
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<i64> {
        cases::random(self, rng, side)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<i64> {
        rough(rng, *Self::SIDES.end(), 1..=HIGHEST)
    }

    fn images(&self, heights: &Grid<i64>) -> Vec<Grid<i64>> {
        all_images(heights)
    }
}
