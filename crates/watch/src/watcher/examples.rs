//! Chooses the passing cases from which a program's table is learnt: small, but with a table worth the name.

use std::collections::BTreeSet;

use gridwright_judge::Problem;

use super::Example;
use crate::Comparison;

/// One more than the evidence needs, in case the program leaves a search early.
pub(super) const WANTED: usize = Comparison::LEAST_CASES + 1;
/// A larger board takes seconds under a debugger.
const MOST_CELLS: usize = 81;
/// A board of about this size shows enough.
const IDEAL_CELLS: usize = 12;
const LEAST_TRUE_VALUES: usize = 4;
/// What a flaw counts for, in cells away from the ideal.
const FLAW: usize = 6;
/// Each small kind of case gives at most this many candidates, for each of this many seeds.
const CASES_OF_A_KIND: usize = 40;
const SEEDS: u64 = 3;

/// Cases among which to look for some that a program passes.
pub fn small_cases<P: Problem>(problem: &P) -> impl Iterator<Item = P::Case> {
    let kinds = problem.kinds().into_iter().enumerate();
    kinds
        .filter(|(_, kind)| !kind.is_large)
        .flat_map(move |(position, kind)| {
            let indices = 0..kind.count.min(CASES_OF_A_KIND);
            indices.flat_map(move |index| {
                (0..SEEDS).filter_map(move |seed| problem.generate(position, index, seed))
            })
        })
}

/// The cells of the case's board, if it has exactly one.
pub(super) fn cells(case: &impl Example) -> Option<usize> {
    case.board().map(|board| board.iter().product())
}

/// The cases that could serve, each once.
pub(super) fn best_first<E: Example>(cases: impl Iterator<Item = E>) -> Vec<E> {
    let mut seen = BTreeSet::new();
    let mut scored: Vec<_> = cases
        .filter_map(|case| Some((flaws(&case)?, case)))
        .filter(|(_, case)| seen.insert(case.input()))
        .collect();
    scored.sort_by_key(|&(flaws, _)| flaws);
    scored.into_iter().map(|(_, case)| case).collect()
}

/// Less is better. `None` if the case teaches nothing.
fn flaws(case: &impl Example) -> Option<usize> {
    let cells = cells(case).filter(|&cells| cells <= MOST_CELLS)?;
    let [_, rows, columns] = case.board()?;
    let truth = case.true_tables().into_iter().next()?;
    if BTreeSet::from_iter(truth.cells.iter().flatten()).len() < LEAST_TRUE_VALUES {
        return None;
    }
    // A square hides the order of the axes, and a single row or a board without walls hides much else.
    let flaws = [
        rows == columns,
        rows.min(columns) == 1,
        !truth.cells.contains(&None),
    ];
    Some(cells.abs_diff(IDEAL_CELLS) + FLAW * flaws.into_iter().filter(|&flaw| flaw).count())
}
