//! The catalogue of judge problems: their formats, texts, textbook solvers and test cases.
//!
//! Callers look a problem up with [`find`] and then hold only trait objects:
//! an [`Entry`] reads a [`Case`], which solves to a [`Solved`].
//!
//! This crate is internal to Gridwright: any release may change it.

mod about;
mod answer;
mod boards;
mod catalogue;
mod corridor;
mod entry;
mod explaining;

mod problem;
mod random;
mod registry;
mod rules;
mod simpler;
mod testing;
mod trace;
mod witness;

pub use about::About;
pub use answer::{Answer, Unsolved};
pub use entry::{Case, Entry, Solved};
pub use random::Rng;
pub use registry::{all, find, generate, suggest};
pub use rules::{Mistake, OutOfSteps, Printed, Run};
pub use testing::{Kind, lines_of};

gridwright_text::texts!();
