//! Icebergs that last. A random one has thin arms, and breaks in its first year.

use gridwright_engine::grid::{Grid, Place};
use gridwright_text::{Message, say};

use super::{Iceberg, TEXTS, tuned};
use crate::boards::{all_images, transposed_if_odd};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::simulation::cases::{best_of, depth, framed, serpentine};
use crate::families::simulation::groups::{SIDES, groups};

const LEAST: usize = 3;
const FULL: usize = 300;
const HIGHEST: i16 = 10;
/// The side of the largest square of ice. No other shape lasts as long.
const BLOCK: usize = 100;
const MOST_ICE: usize = BLOCK * BLOCK;

fn height_from(rng: &mut Rng, lowest: usize) -> i16 {
    rng.within(lowest..=HIGHEST as usize) as i16
}

/// The largest piece of a random board.
fn scattered(rng: &mut Rng, sides: (usize, usize)) -> Grid<i16> {
    let percent_ice = rng.pick(&[70, 85, 95, 100]);
    let lowest = rng.pick(&[1, 1, 4, 8]);
    first_accepted(|| {
        let mut heights = framed(rng, sides, 0, |rng, _| {
            height_from(rng, lowest) * i16::from(rng.chance(percent_ice))
        });
        let mut pieces = groups(&heights, SIDES, |&height| height > 0);
        pieces.sort_by_key(Vec::len);
        pieces.pop()?;
        for cell in pieces.concat() {
            heights[cell] = 0;
        }
        Some(heights)
    })
}

/// A block of the highest ice in the bottom right corner, round a random core of this side.
fn block(rng: &mut Rng, board: usize, side: usize, core: usize) -> Grid<i16> {
    let margin = (board - 2 - side) as isize;
    framed(rng, (board, board), 0, |rng, at| {
        match at.offset(-margin, -margin) {
            None => 0,
            Some(at) if 2 * depth(at, (side, side)) + core < side => HIGHEST,
            Some(_) => height_from(rng, 1),
        }
    })
}

/// It splits only in its last years, when the thaw has come to the core.
fn late_split(rng: &mut Rng, board: usize, side: usize) -> Grid<i16> {
    first_accepted(|| {
        let heights = block(rng, board, side, 6);
        tuned::thaw(&heights).split.map(|_| heights)
    })
}

/// A ring with this many weak cells. It takes two cuts to split it.
fn ring(rng: &mut Rng, (rows, columns): (usize, usize), cuts: usize) -> Grid<i16> {
    let mut heights = framed(rng, (rows, columns), 0, |_, at| {
        HIGHEST * i16::from(depth(at, (rows - 2, columns - 2)) == 0)
    });
    let ice: Vec<Place> = heights.places().filter(|&at| heights[at] > 0).collect();
    for _ in 0..cuts {
        heights[rng.pick(&ice)] = rng.within(1..=6) as i16;
    }
    heights
}

/// All the ice that is allowed, in one winding line that breaks at this cell of it.
fn winding_line(rng: &mut Rng, weak: usize) -> Grid<i16> {
    let mut heights = framed(rng, (70, FULL), 0, |_, _| 0);
    for (position, at) in serpentine(68, FULL - 2)[..MOST_ICE].iter().enumerate() {
        heights[(at.row + 1, at.column + 1)] = if position == weak { 3 } else { HIGHEST };
    }
    heights
}

/// A lattice whose links all melt in one year, which leaves a piece for each knot.
fn lattice(rng: &mut Rng, side: usize) -> Grid<i16> {
    let link = rng.within(1..=4) as i16;
    framed(rng, (side, side), 0, |_, at| {
        [HIGHEST, link, 0][at.row % 2 + at.column % 2]
    })
}

/// A strip of full length, which loses just its first or its last cell as a piece of its own.
fn strip(rng: &mut Rng, weak_column: usize) -> Grid<i16> {
    let mut heights = framed(rng, (LEAST, FULL), 0, |_, _| HIGHEST);
    heights[(1, weak_column)] = rng.within(1..=6) as i16;
    heights
}

impl Testing for Iceberg {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 27, |_, rng, index| {
                scattered(rng, (LEAST + index / 9, LEAST + index / 3 % 3))
            }),
            small("random", 130, |problem, rng, index| {
                problem.random(rng, 5 + index / 14)
            }),
            small("rings", 12, |_, rng, index| {
                let sides = rng.sides(5, 5 + index / 2);
                ring(rng, sides, index % 3)
            }),
            small("late-split", 24, |_, rng, index| {
                let year = |heights: &Grid<i16>| tuned::thaw(heights).split.unwrap_or(0) as usize;
                best_of(10, || scattered(rng, (6 + index / 2, 7 + index / 3)), year)
            }),
            small("edges", 8, |_, rng, index| {
                let heights = match index / 2 {
                    0 => strip(rng, 2),
                    1 => strip(rng, FULL - 3),
                    turn => ring(rng, (5, FULL), turn - 1),
                };
                transposed_if_odd(heights, index)
            }),
            large("all-edges", 2, |_, rng, index| {
                ring(rng, (FULL, FULL), 1 + index)
            }),
            large("serpentine", 2, |_, rng, index| {
                winding_line(rng, [1, MOST_ICE - 2][index])
            }),
            large("most-pieces", 1, |_, rng, _| lattice(rng, 117)),
            large("largest", 2, |_, rng, index| match index {
                0 => block(rng, BLOCK + 2, BLOCK, 0),
                _ => late_split(rng, FULL, BLOCK),
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<i16> {
        let sides = rng.sides(LEAST.max(side / 2), side);
        scattered(rng, sides)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<i16> {
        late_split(rng, FULL, BLOCK)
    }

    fn images(&self, heights: &Grid<i16>) -> Vec<Grid<i16>> {
        all_images(heights)
    }

    fn violated_constraint(&self, heights: &Grid<i16>) -> Option<Message> {
        let count = groups(heights, SIDES, |&height| height > 0).len();
        (count > 1).then(|| say!(TEXTS, "starts-in-pieces", count))
    }
}
