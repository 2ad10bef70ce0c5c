//! Boards that take each number of tilts, and boards on which the blue marble helps or is in the way.
//!
//! They are made without their border, which is added last.

use std::cmp::Reverse;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_watch::TrueTable;

use super::{BLUE, HOLE, MOST_TILTS, Marbles, Places, RED, shortest};
use crate::boards::{all_images, transposed_if_odd};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::maze::cases::improved;
use crate::families::maze::lettered::{FREE, WALL, shake, strewn};

/// The longest side within the border.
const FULL: usize = 8;

fn framed(inside: &Grid<u8>) -> Grid<u8> {
    let symbol = |at: Place| {
        *at.offset(-1, -1)
            .and_then(|at| inside.get(at))
            .unwrap_or(&WALL)
    };
    Grid::from_fn(inside.rows() + 2, inside.columns() + 2, symbol).expect("the board is small")
}

fn scattered(rng: &mut Rng, (rows, columns): (usize, usize), percent_walls: usize) -> Grid<u8> {
    let walls = rng.grid(rows, columns, |rng, _| rng.chance(percent_walls));
    strewn(rng, &walls, &[RED, BLUE, HOLE])
}

fn win(inside: &Grid<u8>) -> Option<Vec<Places>> {
    shortest(&framed(inside), &Control::new()).ok().flatten()
}

/// A random board, changed until its shortest win has as high a score as could be found.
fn best<S: Ord>(rng: &mut Rng, sides: (usize, usize), score: impl Fn(&[Places]) -> S) -> Grid<u8> {
    let inside = scattered(rng, sides, 20);
    improved(rng, inside, shake, |inside| {
        win(inside).map(|states| score(&states))
    })
}

/// A board whose shortest win takes exactly this many tilts.
fn taking(rng: &mut Rng, tilts: usize) -> Grid<u8> {
    first_accepted(|| {
        let sides = rng.sides(4, 5 + tilts / 4);
        let inside = best(rng, sides, |states| {
            Reverse(states.len().abs_diff(tilts + 1))
        });
        (win(&inside)?.len() == tilts + 1).then(|| framed(&inside))
    })
}

/// A win within the limit, in which as many states as could be found have this property.
fn often(rng: &mut Rng, sides: (usize, usize), counts: fn(Places, &[Places]) -> bool) -> Grid<u8> {
    let score = |states: &[Places]| {
        let counted = (0..states.len()).filter(|&at| counts(states[at], &states[..at]));
        (states.len() <= MOST_TILTS + 1).then(|| (counted.count(), states.len()))
    };
    framed(&best(rng, sides, score))
}

fn touch([red, blue]: Places, _: &[Places]) -> bool {
    red.distance(blue) == 1
}

/// Red is where it has been before, so the tilts since were made for blue's sake.
fn red_returns([red, _]: Places, before: &[Places]) -> bool {
    before.iter().any(|earlier| earlier[0] == red)
}

fn is_at_a_far_edge(places: Places, _: &[Places]) -> bool {
    places.iter().all(|at| at.row.max(at.column) == FULL)
}

/// A single lane, with the three in each order, in each direction, side by side or at full length.
fn lane(rng: &mut Rng, index: usize) -> Grid<u8> {
    let mut order = [RED, BLUE, HOLE];
    order.rotate_left(index / 2 % 3);
    if index / 6 % 2 == 1 {
        order.reverse();
    }
    let length = [3, FULL][index / 12];
    let places = [0, rng.within(1..=length - 2), length - 1];
    let inside = rng.grid(1, length, |_, at| {
        let position = places.iter().position(|&column| column == at.column);
        position.map_or(FREE, |position| order[position])
    });
    framed(&transposed_if_odd(inside, index))
}

impl Testing for Marbles {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("lanes", 24, |_, rng, index| lane(rng, index)),
            small("random", 70, |problem, rng, index| {
                problem.random(rng, 4 + index / 10)
            }),
            small("together", 40, |_, rng, index| {
                let sides = rng.sides(2, 3 + index / 8);
                often(rng, sides, touch)
            }),
            small("blue-first", 30, |_, rng, index| {
                let sides = rng.sides(3, 4 + index / 8);
                often(rng, sides, red_returns)
            }),
            small("every-count", 13, |_, rng, index| taking(rng, 1 + index)),
            small("at-the-limit", 16, |_, rng, index| {
                taking(rng, MOST_TILTS + index % 2)
            }),
            small("edges", 8, |_, rng, _| {
                often(rng, (FULL, FULL), is_at_a_far_edge)
            }),
            large("largest", 3, |problem, rng, _| problem.largest(rng)),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let sides = rng.sides(2, side.clamp(4, FULL + 8) - 2);
        let percent_walls = rng.pick(&[0, 10, 20, 30]);
        framed(&scattered(rng, sides, percent_walls))
    }

    /// The win is as far off as could be found, so no search ends early.
    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        framed(&best(rng, (FULL, FULL), <[Places]>::len))
    }

    fn images(&self, board: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(board)
    }

    /// Programs mark pairs of cells, and seldom write down a distance.
    fn true_tables(&self, _: &Grid<u8>) -> Vec<TrueTable> {
        Vec::new()
    }
}
