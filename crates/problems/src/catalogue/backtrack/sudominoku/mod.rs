//! Sudokus built from the 36 dominoes, several to an input.
//!
//! Whatever covers the first empty cell must reach right or down from it. Trying only those dominoes
//! meets each tiling once.

mod cases;
mod format;
mod mistakes;
mod model;
mod replay;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::Place;
use gridwright_engine::sudominoku::{self, Domino, Puzzle, Solution};
use gridwright_format::Values;
use gridwright_picture::{Board, Cell, Line, Scene, Tone};
use gridwright_text::{Lang, Layout, ReadError, Reader, say};
use serde::Serialize;

use self::format::FORMAT;
use self::model::DominoByDomino;
use super::sudoku::sheet::{BLANK, CELLS, DIGITS, SIDE, cell_at, is_complete};
use super::sudoku::{lines, one_line};
use crate::definition::{About, Answer, Patch, Problem, Unsolved};
use crate::families::backtrack;

gridwright_text::texts!();

/// One domino for each pair of different digits.
const FULL_SET: usize = 36;
/// How many of them a puzzle gives.
const DOMINOES: RangeInclusive<usize> = 10..=35;

static ABOUT: About = About {
    name: "sudominoku",
    known_as: &["스도미노쿠"],
    source: ("boj", 4574),
    seconds: 2,
    megabytes: 128,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &backtrack::FAMILY,
};

pub(crate) struct Sudominoku;

fn header(index: usize) -> String {
    format!("Puzzle {}\n", index + 1)
}

/// Regions outline the dominoes, so the boxes get soft lines.
fn box_borders() -> impl Iterator<Item = Line> {
    let ends = [2.5, 5.5]
        .into_iter()
        .flat_map(|at| [[[at, -0.4], [at, 8.4]], [[-0.4, at], [8.4, at]]]);
    ends.map(|ends| Line {
        points: ends.into(),
        tone: Tone::Waiting,
    })
}

fn solved_cell(puzzle: &Puzzle, solution: &Solution, place: Place) -> Cell {
    let digit = solution.grid.cells()[cell_at(place)];
    let covers = |domino: &Domino| domino.places.contains(&place);
    match solution.dominoes.iter().position(covers) {
        Some(index) if index < puzzle.dominoes.len() => {
            Cell::new(digit, Tone::Given).in_region(index)
        }
        Some(index) => Cell::new(digit, Tone::Trail).in_region(index),
        None => Cell::new(digit, Tone::Given).in_region(FULL_SET + usize::from(digit)),
    }
}

/// The digits of a domino, whichever way round it lies.
fn sorted_digits(domino: &Domino) -> [u8; 2] {
    let [first, second] = domino.digits;
    [first.min(second), first.max(second)]
}

fn solves(solution: &Solution, puzzle: &Puzzle) -> bool {
    let mut cells = [BLANK; CELLS];
    let mut pairs = BTreeSet::new();
    for domino in &solution.dominoes {
        let [first, second] = domino.places;
        if first.distance(second) != 1 || !pairs.insert(sorted_digits(domino)) {
            return false;
        }
        cells[cell_at(first)] = domino.digits[0];
        cells[cell_at(second)] = domino.digits[1];
    }
    for (&place, digit) in puzzle.singles.iter().zip(DIGITS) {
        cells[cell_at(place)] = digit;
    }
    solution.dominoes.starts_with(&puzzle.dominoes)
        && is_complete(&cells)
        && cells == solution.grid.cells()
}

#[derive(Serialize)]
struct Witness<'a> {
    puzzles: Vec<SolutionJson<'a>>,
}

#[derive(Serialize)]
struct SolutionJson<'a> {
    grid: Vec<&'a [u8]>,
    dominoes: Vec<DominoJson>,
}

#[derive(Serialize)]
struct DominoJson {
    cells: [[usize; 2]; 2],
    digits: [u8; 2],
}

impl Problem for Sudominoku {
    type Instance = Vec<Puzzle>;
    type Solution = Vec<Solution>;
    type Model = DominoByDomino;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Vec<Puzzle> {
        values.take_records("puzzles").map(format::puzzle).collect()
    }

    fn values(&self, puzzles: &Vec<Puzzle>) -> Values<'static> {
        FORMAT
            .values()
            .with_records("puzzles", puzzles.iter().map(format::record))
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Vec<Puzzle>, ReadError> {
        let mut taken = Vec::new();
        let values = FORMAT.read_checked(reader, |seen| format::check(seen, &mut taken))?;
        Ok(self.instance(values))
    }

    fn solve(&self, puzzles: &Vec<Puzzle>, control: &Control) -> Result<Vec<Solution>, Unsolved> {
        let solve = |(index, puzzle): (usize, &Puzzle)| {
            sudominoku::solve(puzzle, control)?
                .ok_or_else(|| Unsolved::NoSolution(say!(TEXTS, "no-tiling", number = index + 1)))
        };
        puzzles.iter().enumerate().map(solve).collect()
    }

    fn answer(&self, solutions: &Vec<Solution>) -> Answer {
        let output = solutions
            .iter()
            .enumerate()
            .map(|(index, solution)| header(index) + &lines(solution.grid.cells(), Layout::Glued))
            .collect();
        Answer::Text {
            output,
            json: solutions
                .iter()
                .map(|solution| one_line(&solution.grid))
                .collect(),
        }
    }

    fn witness(&self, solutions: &Vec<Solution>) -> impl Serialize {
        let domino = |domino: &Domino| DominoJson {
            cells: domino.places.map(Into::into),
            digits: domino.digits,
        };
        let puzzles = solutions.iter().map(|solution| SolutionJson {
            grid: solution.grid.cells().chunks(SIDE).collect(),
            dominoes: solution.dominoes.iter().map(domino).collect(),
        });
        Witness {
            puzzles: puzzles.collect(),
        }
    }

    fn verify(&self, puzzles: &Vec<Puzzle>, solutions: &Vec<Solution>) -> bool {
        let is_solved = |(puzzle, solution)| solves(solution, puzzle);
        puzzles.len() == solutions.len() && puzzles.iter().zip(solutions).all(is_solved)
    }

    fn scene<'a>(
        &self,
        puzzles: &'a Vec<Puzzle>,
        solutions: &'a Vec<Solution>,
        lang: Lang,
    ) -> Scene<'a> {
        let board = |(index, (puzzle, solution)): (usize, (&'a Puzzle, &'a Solution))| {
            let cell =
                |[row, column]: [usize; 2]| solved_cell(puzzle, solution, Place::new(row, column));
            Board::new(SIDE, SIDE, cell)
                .titled(say!(TEXTS, "puzzle", number = index + 1).to(lang))
                .with_lines(box_borders())
        };
        Scene::new(
            puzzles.iter().zip(solutions).enumerate().map(board),
            say!(TEXTS, "tiled").to(lang),
        )
    }

    fn model(&self) -> DominoByDomino {
        DominoByDomino::new()
    }

    fn mistakes(&self) -> Vec<Patch<DominoByDomino>> {
        mistakes::all()
    }
}
