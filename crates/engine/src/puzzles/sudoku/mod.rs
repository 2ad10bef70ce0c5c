//! Sudoku, from 4×4 to 16×16.
//!
//! A *unit* is a row, a column or a box. A *solution* fills the blanks so that each unit has each
//! digit once. Finding one takes exponential time at worst, and microseconds for most 9×9 puzzles.
//!
//! ```
//! use gridwright_engine::sudoku::{self, Boxes, Puzzle};
//! use gridwright_engine::Control;
//!
//! let empty = Puzzle::new(Boxes::new(2, 2)?, vec![0; 16])?;
//! assert_eq!(sudoku::count(&empty, 1000, &Control::new())?, 288);
//! let first = sudoku::first(&empty, &Control::new())?.expect("there are 288");
//! assert_eq!(first.cells()[..8], [1, 2, 3, 4, 3, 4, 1, 2]);
//! # Ok::<(), gridwright_engine::Error>(())
//! ```

mod bands;
mod candidates;
mod generate;
mod lanes;
mod lists;
mod puzzle;
mod search;

pub use generate::{Pattern, generate};
pub use lists::{count_each, first_each, solve_each};
pub use puzzle::{Boxes, Puzzle};

use self::search::Search;
use crate::{Control, Error};

/// A solution, or `None` if there is none.
pub fn solve(puzzle: &Puzzle, control: &Control) -> Result<Option<Puzzle>, Error> {
    Ok(solve_each(std::slice::from_ref(puzzle), control)?
        .pop()
        .flatten())
}

/// The solution that comes first in reading order: the one that plain backtracking finds.
pub fn first(puzzle: &Puzzle, control: &Control) -> Result<Option<Puzzle>, Error> {
    let solution = Search::new(puzzle.boxes(), control).first(puzzle.cells())?;
    solution
        .map(|cells| Puzzle::new(puzzle.boxes(), cells))
        .transpose()
}

/// The number of solutions, or `limit` if there are more.
pub fn count(puzzle: &Puzzle, limit: u64, control: &Control) -> Result<u64, Error> {
    Ok(count_each(std::slice::from_ref(puzzle), limit, control)?
        .into_iter()
        .sum())
}
