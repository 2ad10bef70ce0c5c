//! A 9×9 Sudoku: the first solution in reading order.

mod cases;
mod replay;
pub(super) mod textbook;

use gridwright_boards::{Alphabet, scenes};
use gridwright_engine::sudoku::{self, Boxes, Puzzle};

use super::prelude::*;

texts!();

static ABOUT: About = About {
    name: "sudoku",
    source: ("boj", 2580),
    seconds: 1,
    megabytes: 256,
    example: include_str!("example.in"),
    ranges: &[],
    calls_function: false,
    texts: &TEXTS,
};

pub(super) struct Sudoku;

/// The digits 0 to 9, and other programs' blanks for 0.
pub(super) fn digits(layout: Layout) -> Symbols<u8> {
    let digits = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]
        .into_iter()
        .zip(0..);
    Symbols::new(
        layout,
        digits.chain([".", "-", "_", "*", "x"].map(|blank| (blank, 0))),
    )
}

/// The cells as nine lines.
pub(super) fn lines(cells: &[u8], layout: Layout) -> String {
    let mut text = String::new();
    digits(layout).write(cells, 9, &mut text);
    text
}

/// The 81 digits with nothing between them.
pub(super) fn one_line(solution: &Puzzle) -> String {
    solution
        .cells()
        .iter()
        .map(|digit| char::from(b'0' + digit))
        .collect()
}

/// The row, column and box of a cell, numbered from 0, 9 and 18.
pub(super) fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// Whether each row, column and box has each digit.
pub(super) fn is_complete(cells: &[u8]) -> bool {
    let has = |unit: usize, digit: u8| {
        (0..81).any(|cell| cells[cell] == digit && units(cell).contains(&unit))
    };
    cells.len() == 81 && (0..27).all(|unit| (1..=9).all(|digit| has(unit, digit)))
}

fn puzzle_of(cells: Vec<u8>) -> Puzzle {
    Puzzle::new(Boxes::STANDARD, cells).expect("there are 81 digits")
}

/// The three boxes on the diagonal share no unit, so any filling of them can be completed.
fn random_solution(rng: &mut Rng) -> Vec<u8> {
    let mut cells = vec![0; 81];
    for corner in [0, 30, 60] {
        for (at, digit) in rng.shuffled(1..=9).into_iter().enumerate() {
            cells[corner + at / 3 * 9 + at % 3] = digit;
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

fn with_blanks(rng: &mut Rng, blanks: usize) -> Puzzle {
    let mut cells = random_solution(rng);
    rng.shuffled(0..81)
        .into_iter()
        .take(blanks)
        .for_each(|cell| cells[cell] = 0);
    puzzle_of(cells)
}

#[derive(Serialize)]
struct Witness<G> {
    grid: G,
}

impl Problem for Sudoku {
    type Instance = Puzzle;
    type Solution = Puzzle;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Puzzle, ReadError> {
        Ok(puzzle_of(
            reader.table(&Size::fixed(9, 9), &digits(Layout::Spaced))?,
        ))
    }

    fn write(&self, puzzle: &Puzzle) -> String {
        lines(puzzle.cells(), Layout::Spaced)
    }

    fn solve(&self, puzzle: &Puzzle, control: &Control) -> Result<Puzzle, Unsolved> {
        sudoku::first(puzzle, control)?.ok_or_else(|| {
            Unsolved::NoSolution(
                puzzle
                    .clash()
                    .map_or(say!(TEXTS, "no-completion"), |[a, b]| {
                        let [first, second] = [a, b].map(|at| {
                            say!(TEXTS, "place", row = at.row + 1, column = at.column + 1)
                        });
                        say!(
                            TEXTS,
                            "clash",
                            digit = puzzle.cells()[a.row * 9 + a.column],
                            first,
                            second
                        )
                    }),
            )
        })
    }

    fn answer(&self, solution: &Puzzle) -> Answer {
        Answer::Text {
            output: self.write(solution),
            json: one_line(solution).into(),
        }
    }

    fn witness(&self, solution: &Puzzle) -> impl Serialize {
        Witness {
            grid: json::Array(|| solution.cells().chunks(9)),
        }
    }

    fn verify(&self, puzzle: &Puzzle, solution: &Puzzle) -> bool {
        is_complete(solution.cells())
            && puzzle
                .cells()
                .iter()
                .zip(solution.cells())
                .all(|(given, digit)| [0, *digit].contains(given))
    }

    fn scene<'a>(&self, puzzle: &'a Puzzle, solution: &'a Puzzle, lang: Lang) -> Scene<'a> {
        Scene::new(
            [scenes::sudoku(
                puzzle.clone(),
                Some(solution.clone()),
                Alphabet::FromOne,
            )],
            say!(TEXTS, "filled").to(lang),
        )
    }

    fn textbook(&self, puzzle: &Puzzle, run: &mut Run) -> Printed {
        textbook::solve(puzzle.cells(), run)
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Puzzle {
        let blanks = rng.within(0..=(8 * side).min(56));
        with_blanks(rng, blanks)
    }

    fn largest(&self, rng: &mut Rng) -> Puzzle {
        cases::hard(rng)
    }
}
