//! A 9×9 Sudoku: the first solution in reading order.
//!
//! A digit that no row, column or box forbids is still only a guess, so it must be taken back when the
//! search after it fails, and kept when that succeeds.

mod cases;
mod mistakes;
pub(super) mod model;
mod replay;
pub(super) mod sheet;

use gridwright_boards::{Alphabet, scenes};
use gridwright_engine::Control;
use gridwright_engine::grid::Place;
use gridwright_engine::sudoku::{self, Boxes, Puzzle};
use gridwright_picture::Scene;
use gridwright_text::{Lang, Layout, Message, ReadError, Reader, Size, Symbols, json, say};
use serde::Serialize;

use self::model::CellByCell;
use self::sheet::{BLANK, SIDE, cell_at, is_complete};
use crate::definition::{About, Answer, Patch, Problem, Unsolved};
use crate::families::backtrack;

gridwright_text::texts!();

static ABOUT: About = About {
    name: "sudoku",
    source: ("boj", 2580),
    seconds: 1,
    megabytes: 256,
    example: include_str!("example.in"),
    ranges: &[],
    calls_function: false,
    texts: &TEXTS,
    family: &backtrack::FAMILY,
};

pub(crate) struct Sudoku;

/// The digits 0 to 9, and other programs' blanks for 0.
fn digits(layout: Layout) -> Symbols<u8> {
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
    digits(layout).write(cells, SIDE, &mut text);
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

fn puzzle_of(cells: Vec<u8>) -> Puzzle {
    Puzzle::new(Boxes::STANDARD, cells).expect("there are 81 digits")
}

fn place_name(place: Place) -> Message {
    say!(
        TEXTS,
        "place",
        row = place.row + 1,
        column = place.column + 1
    )
}

fn why_unsolvable(puzzle: &Puzzle) -> Message {
    let Some([first, second]) = puzzle.clash() else {
        return say!(TEXTS, "no-completion");
    };
    say!(
        TEXTS,
        "clash",
        digit = puzzle.cells()[cell_at(first)],
        first = place_name(first),
        second = place_name(second)
    )
}

#[derive(Serialize)]
struct Witness<G> {
    grid: G,
}

impl Problem for Sudoku {
    type Instance = Puzzle;
    type Solution = Puzzle;
    type Model = CellByCell;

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
        sudoku::first(puzzle, control)?.ok_or_else(|| Unsolved::NoSolution(why_unsolvable(puzzle)))
    }

    fn answer(&self, solution: &Puzzle) -> Answer {
        Answer::Text {
            output: self.write(solution),
            json: one_line(solution).into(),
        }
    }

    fn witness(&self, solution: &Puzzle) -> impl Serialize {
        Witness {
            grid: json::Array(|| solution.cells().chunks(SIDE)),
        }
    }

    fn verify(&self, puzzle: &Puzzle, solution: &Puzzle) -> bool {
        is_complete(solution.cells())
            && puzzle
                .cells()
                .iter()
                .zip(solution.cells())
                .all(|(given, digit)| [BLANK, *digit].contains(given))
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

    fn model(&self) -> CellByCell {
        CellByCell::new()
    }

    fn mistakes(&self) -> Vec<Patch<CellByCell>> {
        mistakes::all()
    }
}
