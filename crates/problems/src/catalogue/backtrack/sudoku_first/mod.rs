//! A 9×9 Sudoku of which only the smallest solution is accepted, read row by row as one number.
//!
//! Taking the cells in reading order and the digits rising meets the solutions in that very order. Any cleverer
//! order finds a solution sooner, but not always this one. The solvers and the replay are those of `sudoku`.

mod cases;
mod mistakes;

use gridwright_engine::Control;
use gridwright_engine::sudoku::Puzzle;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, Layout, texts};
use serde::Serialize;

use super::sudoku::model::CellByCell;
use super::sudoku::sheet::SIDE;
use super::sudoku::{self, Sudoku, one_line};
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "sudoku-first",
    known_as: &["스도쿠 2239", "사전순 스도쿠"],
    source: ("boj", 2239),
    seconds: 2,
    megabytes: 256,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &[],
    texts: &TEXTS,
    family: &sudoku::VARIANTS,
};

pub(crate) struct SudokuFirst;

impl Problem for SudokuFirst {
    type Instance = Puzzle;
    type Solution = Puzzle;
    type Model = CellByCell;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, values: Values<'static>) -> Puzzle {
        Sudoku.instance(values)
    }

    fn values(&self, puzzle: &Puzzle) -> Values<'static> {
        let digits = one_line(puzzle).into_bytes();
        FORMAT
            .values()
            .with_symbols("puzzle", [1, SIDE, SIDE], digits)
    }

    fn solve(&self, puzzle: &Puzzle, control: &Control) -> Result<Puzzle, Unsolved> {
        Sudoku.solve(puzzle, control)
    }

    fn answer(&self, solution: &Puzzle) -> Answer {
        Answer::Text {
            output: self.values(solution).text(),
            json: one_line(solution).into(),
        }
    }

    fn witness(&self, solution: &Puzzle) -> impl Serialize {
        Sudoku.witness(solution)
    }

    fn verify(&self, puzzle: &Puzzle, solution: &Puzzle) -> bool {
        Sudoku.verify(puzzle, solution)
    }

    fn scene<'a>(&self, puzzle: &'a Puzzle, solution: &'a Puzzle, lang: Lang) -> Scene<'a> {
        Sudoku.scene(puzzle, solution, lang)
    }

    fn model(&self) -> CellByCell {
        let mut model = CellByCell::new();
        model.layout = Layout::Glued;
        model
    }

    fn mistakes(&self) -> Vec<Patch<CellByCell>> {
        mistakes::all()
    }
}
