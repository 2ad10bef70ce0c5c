//! Exact search on grids and boards.
//!
//! Each puzzle is a module with one or two functions. They take a board and a [`Control`], and return
//! the answer with a witness that a few plain lines can verify. The engine reads no files, prints
//! nothing and has no clock.
//!
//! ```
//! use gridwright_engine::{Control, queens};
//!
//! assert_eq!(queens::count(8, &Control::new())?, 92);
//! # Ok::<(), gridwright_engine::Error>(())
//! ```
//!
//! Answers and witnesses do not depend on the thread count or the instruction level.

mod error;
pub mod grid;
mod puzzles;
pub mod search;
pub mod split;

pub use error::{Error, LimitKind};
pub use puzzles::{fit, path, place, queens, spread, stack, sudoku, sudominoku, tile, trail};
pub use search::control::{Control, Progress};
pub use search::simd::SimdLevel;
