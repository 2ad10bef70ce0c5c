use gridwright_engine::sudoku;

use super::textbook::{self, EVERY_UNIT, GUESS, RULES, UNDO};
use super::{Puzzle, Sudoku, TEXTS, is_complete, puzzle_of, random_solution, units, with_blanks};
use crate::catalogue::prelude::*;

/// The judge promises that plain backtracking needs no more calls.
const MOST_CALLS: u64 = 10_000_000;
/// So few calls that any language is quick.
const FEW_CALLS: u64 = 30_000;

fn calls(puzzle: &Puzzle, most: u64) -> Option<u64> {
    let mut run = Run::new(None, most);
    textbook::solve(puzzle.cells(), &mut run)
        .ok()
        .flatten()
        .map(|_| run.steps())
}

fn solutions(puzzle: &Puzzle) -> u64 {
    sudoku::count(puzzle, 5, &Control::new()).unwrap_or(0)
}

/// Blanks up to `most` cells, in this order, as long as there is one solution.
fn dug(mut cells: Vec<u8>, order: Vec<usize>, most: usize) -> Puzzle {
    let mut blanks = 0;
    for cell in order {
        let digit = std::mem::take(&mut cells[cell]);
        if blanks < most && solutions(&puzzle_of(cells.clone())) == 1 {
            blanks += 1;
        } else {
            cells[cell] = digit;
        }
    }
    puzzle_of(cells)
}

fn unique(rng: &mut Rng, most_blanks: usize) -> Puzzle {
    dug(random_solution(rng), rng.shuffled(0..81), most_blanks)
}

fn blanked(rng: &mut Rng, is_blank: impl Fn(usize) -> bool) -> Puzzle {
    puzzle_of(
        random_solution(rng)
            .into_iter()
            .enumerate()
            .map(|(cell, digit)| if is_blank(cell) { 0 } else { digit })
            .collect(),
    )
}

fn sampled(mut sample: impl FnMut() -> Puzzle, is_wanted: impl Fn(&Puzzle) -> bool) -> Puzzle {
    loop {
        let puzzle = sample();
        if is_wanted(&puzzle) {
            return puzzle;
        }
    }
}

/// Few givens at the top, and a first row that starts with the digits that are tried last.
pub(super) fn hard(rng: &mut Rng) -> Puzzle {
    let sample = || {
        let solution = random_solution(rng);
        let relabelled = solution.iter().map(|digit| {
            9 - solution[..9]
                .iter()
                .take_while(|&first| first != digit)
                .count() as u8
        });
        let order = [rng.shuffled(0..12), rng.shuffled(12..81)].concat();
        dug(relabelled.collect(), order, 81)
    };
    sampled(sample, |puzzle| {
        calls(puzzle, MOST_CALLS / 2).is_some_and(|calls| calls > MOST_CALLS / 10)
    })
}

impl Testing for Sudoku {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("full", 1, |_, rng, _| with_blanks(rng, 0)),
            small("one-blank", 17, |_, rng, index| {
                blanked(rng, |cell| cell == 5 * index)
            }),
            small("one-digit", 9, |_, rng, index| {
                puzzle_of(
                    random_solution(rng)
                        .into_iter()
                        .map(|digit| {
                            if usize::from(digit) == index + 1 {
                                0
                            } else {
                                digit
                            }
                        })
                        .collect(),
                )
            }),
            small("one-unit", 27, |_, rng, index| {
                blanked(rng, |cell| units(cell).contains(&index))
            }),
            small("few-solutions", 10, |_, rng, _| {
                sampled(
                    || with_blanks(rng, 35),
                    |puzzle| (2..5).contains(&solutions(puzzle)),
                )
            }),
            small("every-rule", 30, |problem, rng, index| {
                let mistake = [
                    EVERY_UNIT.broken(index % 3),
                    UNDO.broken(index % 4),
                    GUESS.broken(0),
                ][index / 12];
                exposing(problem, mistake, FEW_CALLS, || unique(rng, 48))
            }),
            small("random", 60, |_, rng, index| {
                sampled(
                    || with_blanks(rng, 10 + index),
                    |puzzle| calls(puzzle, FEW_CALLS).is_some(),
                )
            }),
            small("minimal", 10, |_, rng, _| {
                sampled(
                    || unique(rng, 81),
                    |puzzle| calls(puzzle, 3 * FEW_CALLS).is_some(),
                )
            }),
            small("empty", 3, |_, rng, index| {
                blanked(rng, |cell| cell >= [27, 9, 0][index])
            }),
            large("hardest", 3, |_, rng, _| hard(rng)),
        ]
    }

    /// Reveals cells of a solution.
    fn simpler<'a>(
        &self,
        puzzle: &'a Puzzle,
    ) -> impl Iterator<Item = Candidate<'a, Puzzle>> + Send {
        let solution = self
            .solve(puzzle, &Control::new())
            .ok()
            .and_then(|solution| <[u8; 81]>::try_from(solution.cells()).ok());
        let revealed = move |cell: usize, digit| {
            solution
                .iter()
                .filter(|_| digit == 0)
                .map(|digits| digits[cell])
                .collect()
        };
        converted(plainer_cells(puzzle.cells(), revealed), puzzle_of)
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES.to_vec()
    }

    fn violated_constraint(&self, puzzle: &Puzzle) -> Option<Message> {
        if solutions(puzzle) == 0 {
            return Some(say!(TEXTS, "promised-solution"));
        }
        calls(puzzle, MOST_CALLS)
            .is_none()
            .then(|| say!(TEXTS, "promised-calls"))
    }

    fn check_output(&self, puzzle: &Puzzle, _: &str, actual: &str) -> Option<Message> {
        let digits = |line: &str| {
            line.split_whitespace()
                .map(|word| word.parse().ok().filter(|_| word.len() == 1))
                .collect::<Option<Vec<u8>>>()
        };
        let rows: Option<Vec<Vec<u8>>> = lines_of(actual)
            .map(|line| digits(line).filter(|row| row.len() == 9))
            .collect();
        let Some(cells) = rows
            .filter(|rows| rows.len() == 9)
            .map(|rows| rows.concat())
        else {
            return Some(say!(TEXTS, "wrong-layout"));
        };
        if let Some(cell) = (0..81)
            .find(|&cell| cells[cell] == 0 || ![0, cells[cell]].contains(&puzzle.cells()[cell]))
        {
            let place = say!(TEXTS, "place", row = cell / 9 + 1, column = cell % 9 + 1);
            return Some(if cells[cell] == 0 {
                say!(TEXTS, "left-blank", place)
            } else {
                say!(TEXTS, "given-changed", place)
            });
        }
        (!is_complete(&cells)).then(|| say!(TEXTS, "repeats-digit"))
    }

    fn detail(&self, mistake: Mistake) -> Option<Message> {
        mistake.breaks(&EVERY_UNIT).then(|| {
            [
                say!(TEXTS, "row"),
                say!(TEXTS, "column"),
                say!(TEXTS, "box"),
            ][mistake.way]
                .clone()
        })
    }
}
