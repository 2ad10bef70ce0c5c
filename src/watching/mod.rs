//! Watches a learner's program: for the first wrong cell that `test` reports, and for the page of `explain`.
//!
//! Both record the run in question, and then a few small runs that the program gets right. Those teach
//! which of its tables is the true one.

mod examples;
mod page;

use std::path::Path;

use gridwright_judge::JudgeError;
use gridwright_runner::{BuildOptions, Recorder, Stop};
use gridwright_text::Message;
use gridwright_watch::{Comparison, Ending, Run};

pub(crate) use self::page::page;
use crate::subject::Case;

gridwright_text::texts!();

/// `test` has more to do, so it watches each run for only this long, and only on a small board.
const QUICK_SECONDS: u64 = 4;
const MOST_QUICK_CELLS: usize = 100;
/// Stands for the board of a problem that has none, or several.
const USUAL_BOARD: [usize; 3] = [1, 10, 10];

/// The first write that left a cell of the program's table wrong.
pub(crate) struct WrongCell {
    /// From 1.
    pub(crate) line: u32,
    /// The cell, its value, the right value, and the evidence.
    pub(crate) text: Message,
}

/// `None` unless it is certain. `passing` are cases that the program passed.
pub(crate) fn first_wrong_cell(
    path: &Path,
    options: &BuildOptions,
    failing: &Case,
    passing: &[Case],
    stop: &Stop<'_>,
) -> Option<WrongCell> {
    let is_small = examples::cells(failing).is_some_and(|cells| cells <= MOST_QUICK_CELLS);
    if !Recorder::can_record(path) || !is_small || failing.true_tables().is_empty() {
        return None;
    }
    let mut chosen = examples::best_first(passing.iter().cloned());
    chosen.truncate(examples::WANTED);
    if chosen.len() < Comparison::LEAST_CASES {
        return None;
    }
    let recorder = Recorder::build(path, options, stop)
        .ok()?
        .with_seconds(QUICK_SECONDS);
    let run = record(&recorder, failing, stop).ok()?;
    if run.recording.ending != Ending::Finished || !run.may_compare() {
        return None;
    }
    let comparison = compare(&recorder, &run, &chosen, stop)?;
    Some(WrongCell {
        line: comparison.first_wrong.as_ref()?.line,
        text: comparison.finding(&run)?,
    })
}

fn record(recorder: &Recorder, case: &Case, stop: &Stop<'_>) -> Result<Run, JudgeError> {
    let board = case.features().board.unwrap_or(USUAL_BOARD);
    Ok(Run {
        recording: recorder.record(&case.text(), board, stop)?,
        true_tables: case.true_tables(),
    })
}

fn compare(
    recorder: &Recorder,
    run: &Run,
    passing: &[Case],
    stop: &Stop<'_>,
) -> Option<Comparison> {
    if passing.len() < Comparison::LEAST_CASES {
        return None;
    }
    // If none of the first few is evidence, the rest are too few.
    let (first, rest) = passing.split_at(passing.len() + 1 - Comparison::LEAST_CASES);
    let mut passing_runs = record_all(recorder, first, stop);
    if !passing_runs.iter().any(Run::may_be_evidence) {
        return None;
    }
    passing_runs.extend(record_all(recorder, rest, stop));
    Comparison::new(run, &passing_runs)
}

/// Records the cases side by side.
fn record_all(recorder: &Recorder, cases: &[Case], stop: &Stop<'_>) -> Vec<Run> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = cases
            .iter()
            .map(|case| scope.spawn(move || record(recorder, case, stop)))
            .collect();
        threads
            .into_iter()
            .filter_map(|thread| thread.join().ok()?.ok())
            .collect()
    })
}
