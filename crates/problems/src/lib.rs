//! The catalogue of judge problems: their formats, texts, solvers, known mistakes and test cases.
//!
//! Callers look a problem up with [`find`] and then hold only trait objects:
//! an [`Entry`] reads a [`Case`], which solves to a [`Solved`].
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `cases` | random numbers, and pieces of generators |
//! | `definition` | what a problem supplies |
//! | `replay` | records a model's steps |
//! | `families` | the searches that problems share, with their replays and common mistakes |
//! | `entry` | erases a problem's types |
//! | `pages` | a case's replay page, with a what-if for each mistake |
//! | `judging` | hands an entry to the judge |
//! | `catalogue` | the problems |
//!
//! This crate is internal to Gridwright: any release may change it.

mod boards;
mod cases;
mod catalogue;
mod definition;
mod entry;
mod families;
mod judging;
mod pages;
mod registry;
mod replay;

pub use cases::Rng;
pub use catalogue::Chapter;
pub use definition::{About, Answer, Budget, Kind, OutOfSteps, Printed, Unsolved, lines_of};
pub use entry::{Candidate, Case, Entry, Mistake, Solved};
pub use judging::Judged;
pub use registry::{all, chapters, find, generate, suggest};

gridwright_text::texts!();
