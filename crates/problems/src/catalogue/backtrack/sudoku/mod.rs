//! A 9×9 Sudoku: the first solution in reading order.
//!
//! A digit that no row, column or box forbids is still only a guess, so it must be taken back when the
//! search after it fails, and kept when that succeeds.

pub(super) mod cases;
pub(super) mod mistakes;
pub(super) mod model;
pub(super) mod replay;
pub(super) mod sheet;

use gridwright_boards::{Alphabet, scenes};
use gridwright_engine::Control;
use gridwright_engine::grid::Place;
use gridwright_engine::sudoku::{self, Boxes, Puzzle};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, Layout, Message, Symbols, json, say};
use serde::Serialize;

use self::model::CellByCell;
use self::sheet::{BLANK, SIDE, cell_at, is_complete};
use crate::definition::{About, Answer, Family, Format, Patch, Problem, Unsolved, described};
use crate::families::backtrack;

gridwright_text::texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "sudoku",
    known_as: &["스도쿠"],
    source: ("boj", 2580),
    seconds: 1,
    megabytes: 256,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &[],
    texts: &TEXTS,
    family: &backtrack::FAMILY,
};

/// For a problem that differs from this one in little, and so takes most of its texts.
pub(super) static VARIANTS: Family = Family {
    texts: &[&TEXTS, &backtrack::TEXTS],
};

pub(crate) struct Sudoku;

/// The cells as nine lines.
pub(super) fn lines(cells: &[u8], layout: Layout) -> String {
    let digits = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let mut text = String::new();
    Symbols::new(layout, digits.into_iter().zip(0..)).write(cells, SIDE, &mut text);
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

    fn instance(&self, mut values: Values<'static>) -> Puzzle {
        puzzle_of(
            values
                .take_grid("puzzle", |digit| digit - b'0')
                .cells()
                .to_vec(),
        )
    }

    fn values(&self, puzzle: &Puzzle) -> Values<'static> {
        FORMAT
            .values()
            .with_symbols("puzzle", [1, SIDE, SIDE], one_line(puzzle).into_bytes())
    }

    fn solve(&self, puzzle: &Puzzle, control: &Control) -> Result<Puzzle, Unsolved> {
        sudoku::first(puzzle, control)?.ok_or_else(|| Unsolved::NoSolution(why_unsolvable(puzzle)))
    }

    fn answer(&self, solution: &Puzzle) -> Answer {
        Answer::Text {
            output: self.values(solution).text(),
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
