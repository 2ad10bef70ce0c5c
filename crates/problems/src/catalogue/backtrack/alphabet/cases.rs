//! Test cases: single corridors with a known walk, and staircases on which very many walks cross.

use gridwright_engine::grid::{Grid, Place, Symmetry};

use super::{Alphabet, LETTER_COUNT, START, mistakes};
use crate::boards::{grid_of, transposed_if_odd};
use crate::cases::Rng;
use crate::cases::corridor::long_corridor;
use crate::definition::{Generator, Testing, exposing, large, small};

const FULL: usize = 20;
/// The cells of a walk that takes every letter.
const LONGEST_WALK: usize = LETTER_COUNT as usize;
const LAST_LETTER: usize = LONGEST_WALK - 1;

/// Different letters along a path; everywhere else the first letter, which no walk can enter.
fn along(rng: &mut Rng, rows: usize, columns: usize, path: &[Place]) -> Grid<u8> {
    let letters = rng.shuffled(0..LETTER_COUNT);
    rng.grid(rows, columns, |_, place| {
        let position = path
            .iter()
            .take(LONGEST_WALK)
            .position(|&cell| cell == place);
        letters[position.unwrap_or(0)]
    })
}

/// A walk along the first row and then down the last column, or the same transposed.
fn to_far_edge(rng: &mut Rng, index: usize) -> Grid<u8> {
    let first_row = (0..FULL).map(|column| Place::new(0, column));
    let last_column = (1..=LONGEST_WALK - FULL).map(|row| Place::new(row, FULL - 1));
    let mut path: Vec<Place> = first_row.chain(last_column).collect();
    if index % 2 == 1 {
        for cell in &mut path {
            *cell = Place::new(cell.column, cell.row);
        }
    }
    let (rows, columns) = [(1, FULL), (FULL, 1), (FULL, FULL), (FULL, FULL)][index];
    along(rng, rows, columns, &path)
}

/// A walk that ends on one edge, and fresh letters on the opposite edge that it must not reach.
/// Cases go through rows and columns, then both edges, then a thin board and a full one.
fn across_an_edge(rng: &mut Rng, index: usize) -> Grid<u8> {
    const LAST: usize = FULL - 1;
    let mut cells: Vec<(usize, usize)> = Vec::new();
    // A step off the board lands in the same row, or in the one before or after it.
    if (index / 2).is_multiple_of(2) {
        cells.extend([(0, 0), (1, 0)]);
        cells.extend([(0, LAST), (1, LAST)]);
    } else {
        cells.extend((0..FULL).map(|column| (0, column)));
        cells.extend([(1, LAST), (2, LAST)]);
        cells.extend([(2, 0), (3, 0)]);
    }
    let cells: Vec<Place> = cells
        .iter()
        .map(|&(row, column)| Place::new(row, column))
        .collect();
    let rows = [4, FULL][index / 4];
    transposed_if_odd(along(rng, rows, FULL, &cells), index)
}

fn winding(rng: &mut Rng, side: usize) -> Grid<u8> {
    let path: Vec<Place> = long_corridor(rng, [1, side, side], START.into())
        .into_iter()
        .map(|cell| cell.place())
        .collect();
    along(rng, side, side, &path)
}

/// Two rows, in which every walk of full length needs the letter, or would meet it twice.
fn around_letter(rng: &mut Rng, letter: u8, is_repeated: bool) -> Grid<u8> {
    const COLUMNS: usize = 5;
    let mut row = rng.shuffled((0..LETTER_COUNT).filter(|&other| other != letter));
    row.truncate(COLUMNS);
    row[rng.below(2)] = letter;
    if is_repeated {
        row[3] = letter;
    }
    let closed_row = vec![row[0]; COLUMNS];
    grid_of(COLUMNS, [row, closed_row].concat())
}

/// Each step away from the start has a letter of its own, up to `last`; a few cells have another.
fn staircase(rng: &mut Rng, side: usize, last: usize, percent_noise: usize) -> Grid<u8> {
    let letters = rng.shuffled(0..LETTER_COUNT);
    rng.grid(side, side, |rng, place| {
        if rng.chance(percent_noise) {
            rng.pick(&letters)
        } else {
            letters[place.distance(START).min(last)]
        }
    })
}

impl Testing for Alphabet {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("stuck", 4, |_, rng, index| {
                along(rng, 1 + index % 2, 1 + index / 2, &[])
            }),
            small("every-letter", 2 * LONGEST_WALK, |_, rng, index| {
                around_letter(rng, index as u8 / 2, index % 2 == 1)
            }),
            small("winding", 24, |_, rng, index| winding(rng, 3 + index / 3)),
            small("second-way", 20, |problem, rng, index| {
                let mistake = &[mistakes::no_undo(), mistakes::visited_per_cell()][index % 2];
                exposing(problem, mistake, u64::MAX, || {
                    problem.random(rng, 3 + index / 10)
                })
            }),
            small("random", 150, |problem, rng, index| {
                problem.random(rng, 2 + index / 25)
            }),
            small("crossing-walks", 40, |_, rng, index| {
                staircase(rng, 4 + index / 10, LAST_LETTER, 25)
            }),
            small("far-edge", 4, |_, rng, index| to_far_edge(rng, index)),
            small("edges", 8, |_, rng, index| across_an_edge(rng, index)),
            large("largest", 2, |_, rng, _| {
                rng.grid(FULL, FULL, |rng, _| rng.below(LETTER_COUNT.into()) as u8)
            }),
            large("staircase", 2, |problem, rng, index| {
                if index == 0 {
                    staircase(rng, 12, 20, 0)
                } else {
                    problem.largest(rng)
                }
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let (rows, columns) = rng.sides(1, side);
        let count = rng.within(2..=(4 * side).min(LETTER_COUNT.into()));
        let letters = rng.shuffled(0..LETTER_COUNT);
        rng.grid(rows, columns, |rng, _| rng.pick(&letters[..count]))
    }

    /// A staircase in which the last letter lies one step too far.
    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        let letters = rng.shuffled(0..LETTER_COUNT);
        rng.grid(FULL, FULL, |_, place| match place.distance(START) {
            LAST_LETTER => letters[LAST_LETTER - 1],
            distance => letters[distance.min(LAST_LETTER)],
        })
    }

    fn images(&self, board: &Grid<u8>) -> Vec<Grid<u8>> {
        let keeps_start =
            |symmetry: &Symmetry| symmetry.apply(START, board.rows(), board.columns()) == START;
        Symmetry::ALL
            .into_iter()
            .filter(keeps_start)
            .map(|symmetry| board.transformed(symmetry))
            .collect()
    }
}
