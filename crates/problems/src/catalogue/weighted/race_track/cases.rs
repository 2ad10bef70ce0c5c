//! Boards on which steps and turns have to be weighed against each other.

use gridwright_engine::grid::Grid;
use gridwright_text::{Message, say};

use super::{RaceTrack, TEXTS, WALL, cheapest};
use crate::boards::transposed_if_odd;
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, exposing, large, small};
use crate::families::maze::cases::{scattered, snake, zigzag};
use crate::families::weighted::cases::{digits, images, labyrinth, staircase};
use crate::families::weighted::mistakes::never_back;

const LEAST: usize = 3;
const FULL: usize = 25;
/// Far more than the model takes on a board of full size.
const BUDGET: u64 = 100_000;

fn with_a_way(rng: &mut Rng, side: usize, percent_walls: usize) -> Grid<u8> {
    first_accepted(|| {
        let board = digits(&scattered(rng, (side, side), percent_walls));
        cheapest(&board).map(|_| board)
    })
}

fn with_shortcuts(rng: &mut Rng, side: usize) -> Grid<u8> {
    let percent_opened = rng.pick(&[5, 15, 30]);
    digits(&labyrinth(rng, (side, side), percent_opened))
}

/// Two lanes that meet at right angles in `X`, from where the track goes straight on from one of them.
///
/// The lower lane is longer by 0 to 8 steps, and the upper one may have one more turn. So an arrival at `X` is the
/// dearer one by each margin up to the price of a turn, and beyond it. Random walls seldom make such a choice.
///
/// ```text
/// . . . . . . #
/// . # # # # . #
/// . # # # . . #
/// . # # # . # #
/// . # . . X . .
/// . # . # # # .
/// . . . # # # .
/// ```
fn two_lanes(rng: &mut Rng, index: usize) -> Grid<u8> {
    let extra_rows = index / 2 % 5;
    let top = 2 * (index / 10 % 2);
    let leaves_downwards = index / 20 % 2 == 1;

    let row = top + rng.within(4..=5);
    let column = rng.within(4..=6);
    let bottom = row + 1 + extra_rows;
    let last = bottom.max(column + 1) + rng.below(3);
    let upper = [
        (top, 0),
        (top, column + 1),
        (row - 2, column + 1),
        (row - 2, column),
        (row, column),
    ];
    let lower = [(0, 0), (bottom, 0), (bottom, 2), (row, 2), (row, column)];
    let bend = if leaves_downwards {
        (last, column)
    } else {
        (row, last)
    };
    let exit = [(row, column), bend, (last, last)];

    let mut board = rng.grid(last + 1, last + 1, |_, _| WALL);
    for lane in [&upper[..], &lower, &exit] {
        carve(&mut board, lane);
    }
    transposed_if_odd(board, index)
}

/// Frees the straight lines from each bend to the next.
fn carve(board: &mut Grid<u8>, bends: &[(usize, usize)]) {
    let between = |one: usize, other: usize| one.min(other)..=one.max(other);
    for (from, to) in bends.iter().zip(&bends[1..]) {
        for row in between(from.0, to.0) {
            for column in between(from.1, to.1) {
                board[(row, column)] = 0;
            }
        }
    }
}

impl Testing for RaceTrack {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("open", 3, |_, rng, index| with_a_way(rng, LEAST + index, 0)),
            small("tiny", 24, |_, rng, index| {
                with_a_way(rng, LEAST + index / 12, 30)
            }),
            small("detours", 12, |problem, rng, index| {
                exposing(problem, &never_back()[index % 2], BUDGET, || {
                    with_shortcuts(rng, 5 + index / 3)
                })
            }),
            small("two-lanes", 40, |_, rng, index| two_lanes(rng, index)),
            small("random", 50, |problem, rng, index| {
                problem.random(rng, 4 + index / 5)
            }),
            small("labyrinth", 90, |_, rng, index| {
                with_shortcuts(rng, 7 + index / 6)
            }),
            small("all-edges", 2, |_, rng, index| {
                transposed_if_odd(digits(&zigzag(rng, FULL, FULL)), index)
            }),
            small("snake", 2, |_, rng, index| {
                transposed_if_odd(digits(&snake(rng, FULL, FULL)), index)
            }),
            small("staircase", 2, |_, rng, index| {
                transposed_if_odd(digits(&staircase(rng, FULL)), index)
            }),
            large("largest", 5, |_, rng, index| {
                with_a_way(rng, FULL, [0, 5, 15, 25, 32][index])
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let percent_walls = rng.pick(&[10, 20, 30]);
        with_a_way(rng, side.max(LEAST), percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        with_a_way(rng, FULL, 15)
    }

    fn images(&self, board: &Grid<u8>) -> Vec<Grid<u8>> {
        images(board)
    }

    fn violated_constraint(&self, board: &Grid<u8>) -> Option<Message> {
        let has_no_way = cheapest(board).is_none();
        has_no_way.then(|| say!(TEXTS, "promised-way"))
    }
}
