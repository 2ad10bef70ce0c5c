//! The judge problems.

use gridwright_problems::{Entry, Unsolved};
use gridwright_text::{Lang, Mode};
use pyo3::prelude::*;

use crate::call::{NoSolutionError, Refusal, call, value_of};

fn find(name: &str) -> Result<&'static dyn Entry, Refusal> {
    gridwright_problems::find(name).ok_or_else(|| match gridwright_problems::suggest(name)[..] {
        [near, ..] => format!("there is no problem {name:?}; did you mean {near:?}?").into(),
        [] => format!("there is no problem {name:?}; see gridwright.PROBLEMS").into(),
    })
}

#[pyfunction]
pub(crate) fn problem_names() -> Vec<&'static str> {
    gridwright_problems::all()
        .iter()
        .map(|problem| problem.about().name)
        .collect()
}

#[pyfunction]
pub(crate) fn solve(py: Python<'_>, problem: &str, text: &str) -> PyResult<String> {
    call(py, 0, |control| {
        match value_of(find(problem)?.read(&text.into(), Mode::Tolerant))?.solve(control) {
            Ok(solved) => Ok(solved.answer().output()),
            Err(Unsolved::NoSolution(why)) => {
                Err(Refusal(NoSolutionError::new_err(why.to(Lang::En))))
            }
            Err(Unsolved::TooLarge(limit)) => Err(limit.to(Lang::En).into()),
            Err(Unsolved::Engine(error)) => Err(error.into()),
        }
    })
}

#[pyfunction]
pub(crate) fn generate(py: Python<'_>, problem: &str, kind: &str, seed: u64) -> PyResult<String> {
    call(py, 0, |_| {
        match gridwright_problems::generate(find(problem)?, kind, seed) {
            Ok(case) => Ok(case.text()),
            Err(kinds) => Err(format!("there is no kind {kind:?}; the kinds are {kinds}").into()),
        }
    })
}
