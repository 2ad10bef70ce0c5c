//! The mistakes that every backtracking program can make.

use super::{AtSolution, Backtracking, Parts};
use crate::definition::{Patch, mistake};

/// The id of every undo that is missing or partial.
pub(crate) const NO_UNDO: &str = "no-undo";
/// The id of going on after the first solution.
pub(crate) const NO_RETURN: &str = "no-return-true";

/// Picks a model's parts.
type PartsOf<M> = fn(&mut M) -> &mut Parts<M>;

/// Nothing is taken back.
pub(crate) fn no_undo<M: Backtracking>(parts: PartsOf<M>) -> Patch<M> {
    mistake(NO_UNDO, move |model| parts(model).undo = |_, _| {})
}

/// The search goes on, though one solution is enough.
pub(crate) fn no_return<M: Backtracking>(parts: PartsOf<M>) -> Patch<M> {
    mistake(NO_RETURN, move |model| {
        parts(model).at_solution = AtSolution::GoOn;
    })
}
