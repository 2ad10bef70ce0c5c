//! A Sudoku built from dominoes.
//!
//! Each digit stands alone once. The other cells are tiled by one domino for each pair of different
//! digits. That is an exact cover: a domino laid down takes its pair, two cells, and each of its
//! digits in a row, a column and a box.
//!
//! With few givens that search is slow, since most ways to lay dominoes fail only at the last pairs. So on grids up to
//! 9×9 it soon gives way to one that puts in a digit at a time.

mod edges;
mod filler;
mod sparse;

use std::ops::ControlFlow;

use self::sparse::random_tiling;
use crate::error::require;
use crate::grid::{Grid, Place};
use crate::search::ExactCover;
use crate::search::random::Shuffler;
use crate::sudoku::{self, Boxes, templates};
use crate::{Control, Error};

/// The dominoes that the exact cover may try before it gives way. Seeded inputs rely on what it finds by then.
const PATIENCE: u64 = 1 << 15;

/// Two digits on two cells that share a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Domino {
    /// Its cells.
    pub places: [Place; 2],
    /// The digit on each of them, from 1.
    pub digits: [u8; 2],
}

/// What is given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The shape of the Sudoku's boxes.
    pub boxes: Boxes,
    /// The dominoes that already lie on the grid.
    pub dominoes: Vec<Domino>,
    /// Where the digits 1, 2, ... stand alone.
    pub singles: Vec<Place>,
}

/// A finished grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The digits, which make a solved Sudoku.
    pub grid: sudoku::Puzzle,
    /// All dominoes, the given ones first.
    pub dominoes: Vec<Domino>,
}

/// A solution, or `None` if there is none. Givens must lie on the grid and not overlap.
/// The time is exponential at worst.
pub fn solve(puzzle: &Puzzle, control: &Control) -> Result<Option<Solution>, Error> {
    Ok(solutions(puzzle, 1, control)?.pop())
}

/// Up to `limit` solutions whose digits differ. One grid of digits may have several tilings; it is
/// returned once.
pub fn solutions(puzzle: &Puzzle, limit: usize, control: &Control) -> Result<Vec<Solution>, Error> {
    let has_templates = puzzle.boxes.side() <= templates::MOST_SIDE;
    let patience = if has_templates { PATIENCE } else { u64::MAX };
    search(puzzle, limit, patience, control)
}

fn search(
    puzzle: &Puzzle,
    limit: usize,
    patience: u64,
    control: &Control,
) -> Result<Vec<Solution>, Error> {
    let givens = givens(puzzle)?;
    let is_possible = limit > 0 && random_tiling(&givens, &mut Shuffler::new(0, 0)).is_some();
    let Some((problem, options)) = matrix(puzzle, &givens)?.filter(|_| is_possible) else {
        return Ok(Vec::new());
    };
    let mut found = Found {
        puzzle,
        start: sudoku::Puzzle::new(puzzle.boxes, givens.cells().to_vec())?,
        limit,
        solutions: Vec::new(),
    };
    let has_ended = problem.search(patience, control, |chosen| {
        found.add(chosen.iter().map(|&option| options[option]))
    })?;
    if !has_ended {
        sparse::search(&givens, &mut found, control)?;
    }
    Ok(found.solutions)
}

/// The solutions so far.
struct Found<'a> {
    puzzle: &'a Puzzle,
    /// The given digits.
    start: sudoku::Puzzle,
    limit: usize,
    solutions: Vec<Solution>,
}

impl Found<'_> {
    /// Takes the dominoes of a solution, with or without the given ones.
    fn add(&mut self, laid: impl Iterator<Item = Domino>) -> ControlFlow<()> {
        let (given, side) = (&self.puzzle.dominoes, self.puzzle.boxes.side());
        let number = |place: Place| place.row * side + place.column;
        let laid = laid.filter(|domino| self.start.cells()[number(domino.places[0])] == 0);
        let dominoes: Vec<Domino> = given.iter().copied().chain(laid).collect();
        let mut digits = self.start.cells().to_vec();
        for (place, digit) in dominoes.iter().flat_map(Domino::halves) {
            digits[number(place)] = digit;
        }
        if self
            .solutions
            .iter()
            .all(|known| known.grid.cells() != digits)
        {
            let grid = self.start.with_cells(digits);
            self.solutions.push(Solution { grid, dominoes });
        }
        self.go_on()
    }

    /// It breaks at the limit.
    fn go_on(&self) -> ControlFlow<()> {
        if self.solutions.len() < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

impl Domino {
    fn halves(&self) -> [(Place, u8); 2] {
        [0, 1].map(|half| (self.places[half], self.digits[half]))
    }
}

fn givens(puzzle: &Puzzle) -> Result<Grid<u8>, Error> {
    let side = puzzle.boxes.side();
    require!(
        puzzle.singles.len() == side,
        "each of the {side} digits must stand alone once"
    );
    for Domino {
        places: [a, b],
        digits,
    } in &puzzle.dominoes
    {
        require!(
            a.distance(*b) == 1,
            "the halves of a domino at {a} and {b} do not touch"
        );
        require!(
            digits[0] != digits[1],
            "the domino at {a} has one digit twice"
        );
    }
    let mut givens = Grid::from_fn(side, side, |_| 0)?;
    let singles = puzzle.singles.iter().copied().zip(1..);
    for (place, digit) in singles.chain(puzzle.dominoes.iter().flat_map(Domino::halves)) {
        require!(
            (1..=side).contains(&digit.into()),
            "a {side}×{side} grid has no digit {digit}"
        );
        require!(
            givens.get(place) == Some(&0),
            "{place} is off the grid or given twice"
        );
        givens[place] = digit;
    }
    Ok(givens)
}

/// The exact cover of what the givens leave, with the domino of each option. `None` if givens clash.
fn matrix(puzzle: &Puzzle, givens: &Grid<u8>) -> Result<Option<(ExactCover, Vec<Domino>)>, Error> {
    let side = puzzle.boxes.side();
    // Items: a digit in each unit, then the cells, then the pairs of digits.
    let half_items = |(place, digit): (Place, u8)| {
        let [row, column, of_box] = puzzle
            .boxes
            .units_of(place)
            .map(|unit| unit * side + usize::from(digit) - 1);
        [
            row,
            column,
            of_box,
            (3 * side + place.row) * side + place.column,
        ]
    };
    let pair_item = |[a, b]: [u8; 2]| {
        let (low, high) = (usize::from(a.min(b)) - 1, usize::from(a.max(b)) - 1);
        4 * side * side + high * (high - 1) / 2 + low
    };
    let mut is_taken = vec![false; 4 * side * side + side * (side - 1) / 2];
    let given_halves = givens
        .places()
        .map(|place| (place, givens[place]))
        .filter(|half| half.1 != 0);
    for item in given_halves.flat_map(half_items).chain(
        puzzle
            .dominoes
            .iter()
            .map(|domino| pair_item(domino.digits)),
    ) {
        if std::mem::replace(&mut is_taken[item], true) {
            return Ok(None);
        }
    }
    let mut fresh = 0..;
    let numbers: Vec<Option<usize>> = is_taken
        .iter()
        .map(|&taken| if taken { None } else { fresh.next() })
        .collect();

    // For each cell, the digits that it can hold and the items that each would take.
    let fitting = Grid::from_fn(side, side, |place| {
        let items = |digit| {
            half_items((place, digit))
                .iter()
                .map(|&item| numbers[item])
                .collect::<Option<Vec<usize>>>()
        };
        (1..=side as u8)
            .filter_map(|digit| Some((digit, items(digit)?)))
            .collect::<Vec<_>>()
    })?;
    let (mut problem, mut options) = (ExactCover::new(fresh.start, 0)?, Vec::new());
    for first in givens.places() {
        for second in givens.neighbours(first).filter(|&second| second > first) {
            for (a, a_items) in &fitting[first] {
                for (b, b_items) in fitting[second].iter().filter(|(b, _)| b != a) {
                    if let Some(pair) = numbers[pair_item([*a, *b])] {
                        problem.add_option(&[&[pair][..], a_items, b_items].concat())?;
                        options.push(Domino {
                            places: [first, second],
                            digits: [*a, *b],
                        });
                    }
                }
            }
        }
    }
    Ok(Some((problem, options)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn grids(puzzle: &Puzzle, patience: u64) -> BTreeSet<Vec<u8>> {
        let solutions = search(puzzle, usize::MAX, patience, &Control::new()).unwrap();
        for Solution { grid, dominoes } in &solutions {
            // With all of them given, the matrix checks the rules.
            let whole = Puzzle {
                dominoes: dominoes.clone(),
                ..puzzle.clone()
            };
            let cells = givens(&whole).unwrap();
            assert_eq!(cells.cells(), grid.cells());
            assert!(!grid.cells().contains(&0) && matrix(&whole, &cells).unwrap().is_some());
            assert!(dominoes.starts_with(&puzzle.dominoes));
        }
        let digits = |solution: &Solution| solution.grid.cells().to_vec();
        solutions.iter().map(digits).collect()
    }

    #[test]
    fn digit_by_digit_finds_the_grids_of_the_exact_cover() {
        let mut solvable = 0;
        for seed in 0..300 {
            let mut random = Shuffler::new(0, seed);
            let (rows, columns) = [(2, 2), (2, 3), (3, 2)][random.below(3)];
            let boxes = Boxes::new(rows, columns).unwrap();
            let cells = random.shuffled(0..boxes.side().pow(2));
            let singles = cells[..boxes.side()].iter();
            let mut puzzle = Puzzle {
                boxes,
                dominoes: Vec::new(),
                singles: singles.map(|&cell| boxes.place(cell)).collect(),
            };
            if let Some(solution) = solve(&puzzle, &Control::new()).unwrap() {
                puzzle.dominoes = random.shuffled(solution.dominoes)[..random.below(3)].into();
                solvable += 1;
            }
            assert_eq!(grids(&puzzle, 0), grids(&puzzle, u64::MAX), "{puzzle:?}");
        }
        assert!(solvable > 10, "{solvable}");
    }
}
