//! The test cases: those of `sudoku`, and more that have several solutions, since the order decides there.

use std::ops::Range;

use gridwright_engine::Control;
use gridwright_engine::sudoku::Puzzle;
use gridwright_text::Message;
use gridwright_watch::TrueTable;

use super::sudoku::cases::{
    FEW_CALLS, blanked, every_rule, few_solutions, hard, quick, solutions, true_table, unique,
    with_blanks,
};
use super::sudoku::sheet::{BOX_SIDE, CELLS, SIDE, UNITS, place_of, units};
use super::{Sudoku, SudokuFirst, one_line};
use crate::cases::Rng;
use crate::definition::{Candidates, Generator, Problem, Testing, large, small};

/// Enough for a program that scans its row, column and box to be slow, and few enough for any that marks them.
const MANY_CALLS: Range<u64> = 700_000..1_500_000;

/// Three whole rows or columns are blank, so the solutions part only there: at the start, midway or at the end.
fn one_band(rng: &mut Rng, index: usize) -> Puzzle {
    let is_blank = |cell: usize, _| {
        let place = place_of(cell);
        [place.row, place.column][index % 2] / BOX_SIDE == index / 2 % BOX_SIDE
    };
    quick(FEW_CALLS, || blanked(rng, is_blank))
}

/// Two digits are blank everywhere. They can change places, so the answer rests on which is tried first.
fn two_digits(rng: &mut Rng, index: usize) -> Puzzle {
    let pair = [index + 1, (index + 1) % SIDE + 1];
    blanked(rng, |_, digit| pair.contains(&usize::from(digit)))
}

/// Only one cell of each box is given, the same in all. So much is free that a rule missed there is soon broken.
fn one_per_box(rng: &mut Rng, index: usize) -> Puzzle {
    let is_blank = |cell: usize, _| {
        let place = place_of(cell);
        place.row % BOX_SIDE * BOX_SIDE + place.column % BOX_SIDE != index % SIDE
    };
    quick(FEW_CALLS, || blanked(rng, is_blank))
}

impl Testing for SudokuFirst {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("full", 1, |_, rng, _| with_blanks(rng, 0)),
            small("one-blank", 11, |_, rng, index| {
                blanked(rng, |cell, _| cell == 8 * index)
            }),
            small("one-unit", UNITS, |_, rng, index| {
                blanked(rng, |cell, _| units(cell).contains(&index))
            }),
            small("two-digits", SIDE, |_, rng, index| two_digits(rng, index)),
            small("few-solutions", 30, |_, rng, _| few_solutions(rng)),
            small("one-band", 18, |_, rng, index| one_band(rng, index)),
            small("every-rule", 30, |_, rng, index| {
                every_rule(&Sudoku, rng, index)
            }),
            small("random", 25, |_, rng, index| {
                quick(FEW_CALLS, || with_blanks(rng, 30 + 2 * index))
            }),
            small("one-per-box", 2 * SIDE, |_, rng, index| {
                one_per_box(rng, index)
            }),
            small("minimal", 6, |_, rng, _| {
                quick(3 * FEW_CALLS, || unique(rng, CELLS))
            }),
            small("empty", 3, |_, rng, index| {
                let given = [BOX_SIDE * SIDE, SIDE, 0][index];
                blanked(rng, |cell, _| cell >= given)
            }),
            large("hardest", 2, |_, rng, _| hard(rng, MANY_CALLS)),
        ]
    }

    /// Reveals cells of the smallest solution, which then stays the smallest.
    fn simpler(&self, puzzle: &Puzzle) -> Candidates {
        let solution = self.solve(puzzle, &Control::new());
        let digits = one_line(solution.as_ref().unwrap_or(puzzle)).into_bytes();
        Box::new(self.values(puzzle).towards("puzzle", digits))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Puzzle {
        Sudoku.random(rng, side)
    }

    fn largest(&self, rng: &mut Rng) -> Puzzle {
        Sudoku.largest(rng)
    }

    fn true_tables(&self, puzzle: &Puzzle) -> Vec<TrueTable> {
        let solution = self.solve(puzzle, &Control::new());
        solution.iter().map(true_table).collect()
    }

    /// This judge promises a solution, but not that it is easy to find.
    fn violated_constraint(&self, puzzle: &Puzzle) -> Option<Message> {
        (solutions(puzzle) == 0).then(|| self.about().message("promised-solution"))
    }
}
