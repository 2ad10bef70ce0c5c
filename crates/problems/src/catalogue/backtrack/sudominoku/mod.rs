//! Sudokus built from the 36 dominoes, several to an input.

mod cases;
mod format;
mod replay;
mod textbook;

use gridwright_engine::sudoku::Boxes;
use gridwright_engine::sudominoku::{self, Domino, Puzzle, Solution};

use self::cases::random_puzzle;
use super::prelude::*;
use super::sudoku::{is_complete, lines, one_line};

texts!();

const DOMINOES: RangeInclusive<usize> = 10..=35;

static ABOUT: About = About {
    name: "sudominoku",
    source: ("boj", 4574),
    seconds: 2,
    megabytes: 128,
    example: include_str!("example.in"),
    ranges: &[("dominoes", DOMINOES)],
    calls_function: false,
    texts: &TEXTS,
};

pub(super) struct Sudominoku;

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

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Vec<Puzzle>, ReadError> {
        format::read(reader)
    }

    fn write(&self, puzzles: &Vec<Puzzle>) -> String {
        format::write(puzzles)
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
            grid: solution.grid.cells().chunks(9).collect(),
            dominoes: solution.dominoes.iter().map(domino).collect(),
        });
        Witness {
            puzzles: puzzles.collect(),
        }
    }

    fn verify(&self, puzzles: &Vec<Puzzle>, solutions: &Vec<Solution>) -> bool {
        let solves = |(puzzle, solution): (&Puzzle, &Solution)| {
            let (mut cells, mut pairs) = ([0; 81], std::collections::BTreeSet::new());
            let halves = solution
                .dominoes
                .iter()
                .flat_map(|domino| domino.places.into_iter().zip(domino.digits));
            for (place, digit) in halves.chain(puzzle.singles.iter().copied().zip(1..)) {
                cells[place.row * 9 + place.column] = digit;
            }
            let is_new = |&Domino {
                              places,
                              digits: [a, b],
                          }: &Domino| {
                places[0].distance(places[1]) == 1 && pairs.insert((a.min(b), a.max(b)))
            };
            solution.dominoes.iter().all(is_new)
                && solution.dominoes.starts_with(&puzzle.dominoes)
                && is_complete(&cells)
                && cells == solution.grid.cells()
        };
        puzzles.len() == solutions.len() && puzzles.iter().zip(solutions).all(solves)
    }

    fn scene<'a>(
        &self,
        puzzles: &'a Vec<Puzzle>,
        solutions: &'a Vec<Solution>,
        lang: Lang,
    ) -> Scene<'a> {
        let board = |(index, (puzzle, solution)): (usize, (&'a Puzzle, &'a Solution))| {
            let cell = |[row, column]: [usize; 2]| {
                let (place, digit) = (
                    Place::new(row, column),
                    solution.grid.cells()[row * 9 + column],
                );
                let domino = solution
                    .dominoes
                    .iter()
                    .position(|domino| domino.places.contains(&place));
                let tone = if domino.is_some_and(|domino| domino >= puzzle.dominoes.len()) {
                    Tone::Trail
                } else {
                    Tone::Given
                };
                Cell::new(digit, tone).in_region(domino.unwrap_or(36 + usize::from(digit)))
            };
            Board::new(9, 9, cell)
                .titled(say!(TEXTS, "puzzle", number = index + 1).to(lang))
                .with_lines(box_borders())
        };
        Scene::new(
            puzzles.iter().zip(solutions).enumerate().map(board),
            say!(TEXTS, "tiled").to(lang),
        )
    }

    fn textbook(&self, puzzles: &Vec<Puzzle>, run: &mut Run) -> Printed {
        textbook::solve(puzzles, run)
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Vec<Puzzle> {
        let least = rng.within(DOMINOES.end().saturating_sub(3 * side).max(15)..=*DOMINOES.end());
        (0..rng.within(1..=2))
            .map(|_| random_puzzle(rng, least))
            .collect()
    }

    fn largest(&self, rng: &mut Rng) -> Vec<Puzzle> {
        (0..4)
            .map(|_| random_puzzle(rng, *DOMINOES.start()))
            .collect()
    }
}
