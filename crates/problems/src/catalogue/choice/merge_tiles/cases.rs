//! The test cases. On a random board many ways to move give the same largest tile, so a wrong move seldom
//! shows. Most boards here are therefore changed until very few ways do.

use std::cmp::Reverse;

use gridwright_engine::grid::{Grid, Place, Symmetry};
use gridwright_format::Candidate;
use gridwright_text::{Message, say};

use super::tuned::best_moves;
use super::{EMPTY, MOVES, MergeTiles, TEXTS};
use crate::boards::all_images;
use crate::cases::Rng;
use crate::definition::{Candidates, Generator, Problem, Testing, large, small};
use crate::families::choice::cases::refined;

const FULL_SIDE: usize = 20;
/// Tiles are 2 to the power of 1 up to this.
const HIGHEST_POWER: usize = 10;
const HIGHEST_TILE: i64 = 1 << HIGHEST_POWER;

/// What random cells are like.
#[derive(Clone, Copy)]
struct Mix {
    lowest_power: usize,
    powers: usize,
    percent_empty: usize,
}

impl Mix {
    /// A few values that are next to each other, so that they can merge.
    fn narrow(rng: &mut Rng) -> Self {
        let powers = rng.within(2..=5);
        Self {
            lowest_power: rng.pick(&[1, 1, HIGHEST_POWER + 1 - powers, 4]),
            powers,
            percent_empty: rng.pick(&[0, 15, 40]),
        }
    }

    fn wide(percent_empty: usize) -> Self {
        Self {
            lowest_power: 1,
            powers: HIGHEST_POWER,
            percent_empty,
        }
    }

    fn cell(self, rng: &mut Rng) -> i64 {
        if rng.chance(self.percent_empty) {
            return EMPTY;
        }
        1 << (self.lowest_power + rng.below(self.powers))
    }

    /// It has at least one tile.
    fn board(self, rng: &mut Rng, side: usize) -> Grid<i64> {
        let mut board = rng.grid(side, side, |rng, _| self.cell(rng));
        let place = Place::new(rng.below(side), rng.below(side));
        board[place] = board[place].max(1 << self.lowest_power);
        board
    }
}

/// A board on which very few ways to move are the best.
fn few_ways(rng: &mut Rng, side: usize) -> Grid<i64> {
    const TRIES: usize = 20;
    let mix = Mix::narrow(rng);
    let board = mix.board(rng, side);
    let change = |board: &mut Grid<i64>| {
        for _ in 1..side {
            let place = Place::new(rng.below(side), rng.below(side));
            board[place] = mix.cell(rng);
        }
    };
    refined(board, TRIES, change, |board| {
        let ranking = best_moves(board);
        (ranking.ties, Reverse(ranking.best.score))
    })
}

/// The rows and columns of such a board, far apart and out to all four edges. Gaps do not change the answer.
fn spread_out(rng: &mut Rng, side: usize) -> Grid<i64> {
    let small = few_ways(rng, side);
    let mut board = rng.grid(FULL_SIDE, FULL_SIDE, |_, _| EMPTY);
    let spread = |index: usize| index * (FULL_SIDE - 1) / (side - 1);
    for place in small.places() {
        board[(spread(place.row), spread(place.column))] = small[place];
    }
    board
}

/// So many tiles along an edge, such as `2 0 0 2 4 8`, of which each move merges one pair.
fn chain(rng: &mut Rng, side: usize, tiles: usize, index: usize) -> Grid<i64> {
    let mut board = rng.grid(side, side, |_, _| EMPTY);
    board[(0, 0)] = 2;
    for power in 1..tiles {
        board[(0, side - tiles + power)] = 1 << power;
    }
    board.transformed(Symmetry::TURNS[index % 4])
}

/// A full board on which nothing can move.
fn chequered(rng: &mut Rng, side: usize) -> Grid<i64> {
    rng.grid(side, side, |_, at| 2 << ((at.row + at.column) % 2))
}

/// The largest tile stays in its corner, whatever the moves.
fn stuck(rng: &mut Rng, side: usize, index: usize) -> Grid<i64> {
    let mut board = chequered(rng, side);
    board[(0, 0)] = HIGHEST_TILE;
    board.transformed(Symmetry::TURNS[index % 4])
}

/// A full board on which the first move must merge the two tiles that are farthest from where it goes.
/// That puts them at the head of a chain, which takes all the other moves.
///
/// ```text
/// 2 4 ... 2 4  64 64
/// 4 2 ... 4 2 128  2
/// 2 4 ... 2 4 256  4
/// ```
fn far_pair(rng: &mut Rng, index: usize) -> Grid<i64> {
    let mut board = chequered(rng, FULL_SIDE);
    for row in 0..MOVES {
        board[(row, FULL_SIDE - 2)] = HIGHEST_TILE >> (MOVES - 1 - row);
    }
    board[(0, FULL_SIDE - 1)] = board[(0, FULL_SIDE - 2)];
    board.transformed(Symmetry::ALL[index])
}

/// The board with every tile of at least `least` halved. That keeps more of its merges than changing one cell.
fn halved(board: &Grid<i64>, least: i64) -> Grid<i64> {
    board.map(|&tile| if tile >= least { tile / 2 } else { tile })
}

impl Testing for MergeTiles {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("one-cell", 2, |_, rng, index| {
                rng.grid(1, 1, |_, _| [2, HIGHEST_TILE][index])
            }),
            small("tiny", 20, |problem, rng, _| problem.random(rng, 2)),
            small("no-merge", 8, |_, rng, index| {
                let mut board = rng.grid(3, 3, |_, _| EMPTY);
                board[(index / 3, index % 3)] = 4 << index;
                board[(2, 2)] = 2;
                board
            }),
            small("stuck", 4, |_, rng, index| stuck(rng, 3, index)),
            // The first has tiles for six doublings, one more than there are moves.
            small("highest", 4, |_, rng, index| {
                let side = [8, 7, 4, 2][index];
                rng.grid(side, side, |_, _| HIGHEST_TILE)
            }),
            // The longest comes first. It tells one move too many from merges without end.
            small("chain", 24, |_, rng, index| {
                let side = 8 - index / 4;
                chain(rng, side, side, index)
            }),
            small("few-ways", 110, |_, rng, index| {
                few_ways(rng, 3 + index / 28)
            }),
            small("random", 18, |problem, rng, index| {
                problem.random(rng, 3 + index / 3)
            }),
            large("edges", 8, |_, rng, index| far_pair(rng, index)),
            large("corners", 4, |_, rng, index| stuck(rng, FULL_SIDE, index)),
            large("long-slide", 4, |_, rng, index| {
                chain(rng, FULL_SIDE, MOVES + 1, index)
            }),
            large("spread-out", 4, |_, rng, _| spread_out(rng, 4)),
            large("largest", 3, |problem, rng, index| match index {
                0 => rng.grid(FULL_SIDE, FULL_SIDE, |_, _| HIGHEST_TILE),
                1 => few_ways(rng, FULL_SIDE - 1),
                _ => problem.largest(rng),
            }),
        ]
    }

    fn simpler(&self, board: &Grid<i64>) -> Candidates {
        let largest = board.cells().iter().copied().max().unwrap_or(EMPTY);
        let thresholds = (2..=HIGHEST_POWER).map(|power| 1 << power);
        let lowered: Vec<_> = thresholds
            .filter(|&least| least <= largest)
            .map(|least| self.values(&halved(board, least)))
            .collect();
        let lowered = lowered
            .into_iter()
            .map(|values| -> Candidate<'static> { Box::new(|| Some(values)) });
        Box::new(lowered.chain(self.values(board).simpler()))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<i64> {
        Mix::narrow(rng).board(rng, side.clamp(1, FULL_SIDE + 1))
    }

    /// Few tiles merge, so the boards stay full and no branch can be left early.
    fn largest(&self, rng: &mut Rng) -> Grid<i64> {
        Mix::wide(10).board(rng, FULL_SIDE)
    }

    fn images(&self, board: &Grid<i64>) -> Vec<Grid<i64>> {
        all_images(board)
    }

    fn violated_constraint(&self, board: &Grid<i64>) -> Option<Message> {
        let is_odd_one = |value: &&i64| **value == 1 || value.count_ones() > 1;
        let &value = board.cells().iter().find(is_odd_one)?;
        Some(say!(TEXTS, "promised-powers", value))
    }
}
