//! The test cases, which are solved grids with cells blanked, and the check of an output.

use std::ops::Range;

use gridwright_engine::Control;
use gridwright_engine::sudoku::{self, Puzzle};
use gridwright_text::{Message, say};
use gridwright_watch::TrueTable;

use super::model::CellByCell;
use super::sheet::{
    BLANK, BOX_SIDE, CELLS, DIGITS, SIDE, UNITS, UnitKind, is_complete, place_of, units,
};
use super::{Sudoku, TEXTS, mistakes, one_line, place_name, puzzle_of};
use crate::cases::{Rng, first_accepted};
use crate::definition::{
    Budget, Candidates, Generator, Model, Problem, Testing, exposing, large, small,
};

/// The judge promises that plain backtracking needs no more calls.
const MOST_CALLS: u64 = 10_000_000;
/// The calls of the hardest cases.
const MANY_CALLS: Range<u64> = MOST_CALLS / 10..MOST_CALLS / 2;
/// So few calls that any language is quick.
pub(crate) const FEW_CALLS: u64 = 30_000;
/// Solutions are counted no further than this.
const MANY_SOLUTIONS: u64 = 5;
/// With more, the model is not always quick.
const MOST_RANDOM_BLANKS: usize = 56;

/// The model's calls, if it finds a solution within `most`.
fn calls(puzzle: &Puzzle, most: u64) -> Option<u64> {
    let mut budget = Budget::new(most);
    let printed = CellByCell::new().run(puzzle, &mut budget).ok()?;
    printed.map(|_| budget.steps())
}

pub(crate) fn solutions(puzzle: &Puzzle) -> u64 {
    sudoku::count(puzzle, MANY_SOLUTIONS, &Control::new()).unwrap_or(0)
}

/// The three boxes on the diagonal share no unit, so any filling of them can be completed.
fn random_solution(rng: &mut Rng) -> Vec<u8> {
    let mut cells = vec![BLANK; CELLS];
    for corner in (0..SIDE).step_by(BOX_SIDE) {
        for (index, digit) in rng.shuffled(DIGITS).into_iter().enumerate() {
            let row = corner + index / BOX_SIDE;
            let column = corner + index % BOX_SIDE;
            cells[row * SIDE + column] = digit;
        }
    }
    let solution = sudoku::first(&puzzle_of(cells), &Control::new())
        .ok()
        .flatten();
    solution
        .expect("diagonal boxes can be completed")
        .cells()
        .to_vec()
}

pub(crate) fn with_blanks(rng: &mut Rng, blanks: usize) -> Puzzle {
    let mut cells = random_solution(rng);
    for cell in rng.shuffled(0..CELLS).into_iter().take(blanks) {
        cells[cell] = BLANK;
    }
    puzzle_of(cells)
}

/// A solved grid without the cells that `is_blank` picks, by their number and their digit.
pub(crate) fn blanked(rng: &mut Rng, is_blank: impl Fn(usize, u8) -> bool) -> Puzzle {
    let mut cells = random_solution(rng);
    for (cell, digit) in cells.iter_mut().enumerate() {
        if is_blank(cell, *digit) {
            *digit = BLANK;
        }
    }
    puzzle_of(cells)
}

/// Blanks up to `most` cells, in this order, as long as there is one solution.
fn dug(mut cells: Vec<u8>, order: Vec<usize>, most: usize) -> Puzzle {
    let mut blanks = 0;
    for cell in order {
        let digit = std::mem::replace(&mut cells[cell], BLANK);
        if blanks < most && solutions(&puzzle_of(cells.clone())) == 1 {
            blanks += 1;
        } else {
            cells[cell] = digit;
        }
    }
    puzzle_of(cells)
}

pub(crate) fn unique(rng: &mut Rng, most_blanks: usize) -> Puzzle {
    dug(random_solution(rng), rng.shuffled(0..CELLS), most_blanks)
}

pub(crate) fn few_solutions(rng: &mut Rng) -> Puzzle {
    const BLANKS: usize = 35;
    let has_few = |puzzle: &Puzzle| (2..MANY_SOLUTIONS).contains(&solutions(puzzle));
    first_accepted(|| Some(with_blanks(rng, BLANKS)).filter(has_few))
}

/// Grids that expose an unchecked unit, then a bad undo, then a program that never guesses.
pub(crate) fn every_rule(problem: &Sudoku, rng: &mut Rng, index: usize) -> Puzzle {
    const CASES_PER_RULE: usize = 12;
    const MOST_BLANKS: usize = 48;
    let mut variants = match index / CASES_PER_RULE {
        0 => UnitKind::ALL.map(mistakes::unit_unchecked).into(),
        1 => mistakes::bad_undos().into(),
        _ => vec![mistakes::only_forced_cells()],
    };
    let mistake = variants.swap_remove(index % variants.len());
    exposing(problem, &mistake, FEW_CALLS, || unique(rng, MOST_BLANKS))
}

/// The first sample that the model solves within `most_calls`.
pub(crate) fn quick(most_calls: u64, mut sample: impl FnMut() -> Puzzle) -> Puzzle {
    first_accepted(|| Some(sample()).filter(|puzzle| calls(puzzle, most_calls).is_some()))
}

/// Few givens at the top, and a first row that starts with the digits that are tried last.
pub(crate) fn hard(rng: &mut Rng, wanted_calls: Range<u64>) -> Puzzle {
    const BLANKED_FIRST: usize = 12;
    first_accepted(|| {
        let solution = random_solution(rng);
        let mut labels = [BLANK; SIDE + 1];
        for (&digit, label) in solution.iter().zip(DIGITS.rev()) {
            labels[usize::from(digit)] = label;
        }
        let relabelled = solution.iter().map(|&digit| labels[usize::from(digit)]);
        let mut order = rng.shuffled(0..BLANKED_FIRST);
        order.extend(rng.shuffled(BLANKED_FIRST..CELLS));
        let puzzle = dug(relabelled.collect(), order, CELLS);
        (calls(&puzzle, wanted_calls.end)? > wanted_calls.start).then_some(puzzle)
    })
}

pub(crate) fn true_table(solution: &Puzzle) -> TrueTable {
    let digits = solution.cells().iter();
    TrueTable {
        name: say!(TEXTS, "true-table"),
        sides: vec![SIDE, SIDE],
        cells: digits.map(|&digit| Some(digit.into())).collect(),
    }
}

/// The cells of an output of 81 spaced digits. The judge's checker does not mind where the lines end.
fn read_output(output: &str) -> Option<Vec<u8>> {
    let digit = |word: &str| word.parse().ok().filter(|_| word.len() == 1);
    let cells: Vec<u8> = output
        .split_whitespace()
        .map(digit)
        .collect::<Option<_>>()?;
    (cells.len() == SIDE * SIDE).then_some(cells)
}

impl Testing for Sudoku {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("full", 1, |_, rng, _| with_blanks(rng, 0)),
            small("one-blank", 17, |_, rng, index| {
                blanked(rng, |cell, _| cell == 5 * index)
            }),
            small("one-digit", SIDE, |_, rng, index| {
                blanked(rng, |_, digit| usize::from(digit) == index + 1)
            }),
            small("one-unit", UNITS, |_, rng, index| {
                blanked(rng, |cell, _| units(cell).contains(&index))
            }),
            small("few-solutions", 10, |_, rng, _| few_solutions(rng)),
            small("every-rule", 30, every_rule),
            small("random", 60, |_, rng, index| {
                quick(FEW_CALLS, || with_blanks(rng, 10 + index))
            }),
            small("minimal", 10, |_, rng, _| {
                quick(3 * FEW_CALLS, || unique(rng, CELLS))
            }),
            small("empty", 3, |_, rng, index| {
                let given_rows = [BOX_SIDE, 1, 0][index];
                blanked(rng, |cell, _| place_of(cell).row >= given_rows)
            }),
            large("hardest", 3, |_, rng, _| hard(rng, MANY_CALLS)),
        ]
    }

    /// Reveals cells of the solution. Any other digit would seldom leave one.
    fn simpler(&self, puzzle: &Puzzle) -> Candidates {
        let solution = self.solve(puzzle, &Control::new());
        let digits = one_line(solution.as_ref().unwrap_or(puzzle)).into_bytes();
        Box::new(self.values(puzzle).towards("puzzle", digits))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Puzzle {
        let blanks = rng.within(0..=(8 * side).min(MOST_RANDOM_BLANKS));
        with_blanks(rng, blanks)
    }

    fn largest(&self, rng: &mut Rng) -> Puzzle {
        hard(rng, MANY_CALLS)
    }

    /// Where there are several solutions, correct programs end with different grids.
    fn true_tables(&self, puzzle: &Puzzle) -> Vec<TrueTable> {
        match self.solve(puzzle, &Control::new()) {
            Ok(solution) if solutions(puzzle) == 1 => vec![true_table(&solution)],
            _ => Vec::new(),
        }
    }

    fn violated_constraint(&self, puzzle: &Puzzle) -> Option<Message> {
        if solutions(puzzle) == 0 {
            return Some(say!(TEXTS, "promised-solution"));
        }
        calls(puzzle, MOST_CALLS)
            .is_none()
            .then(|| say!(TEXTS, "promised-calls"))
    }

    /// Any completion is right.
    fn check_output(&self, puzzle: &Puzzle, _: &str, actual: &str) -> Option<Message> {
        let Some(cells) = read_output(actual) else {
            return Some(say!(TEXTS, "wrong-layout"));
        };
        for (cell, (&digit, &given)) in cells.iter().zip(puzzle.cells()).enumerate() {
            if digit == BLANK {
                return Some(say!(
                    TEXTS,
                    "left-blank",
                    place = place_name(place_of(cell))
                ));
            }
            if given != BLANK && given != digit {
                return Some(say!(
                    TEXTS,
                    "given-changed",
                    place = place_name(place_of(cell))
                ));
            }
        }
        (!is_complete(&cells)).then(|| say!(TEXTS, "repeats-digit"))
    }
}
