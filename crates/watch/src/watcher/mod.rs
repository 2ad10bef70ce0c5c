//! Watches a learner's program: for the first wrong cell that a test reports, and for the page that replays it.
//!
//! Both record the run in question, and then a few small runs that the program gets right. Those teach
//! which of its tables is the true one. A browser records later, so the work is `async`.

mod examples;
mod viewing;

use std::time::Duration;

use gridwright_judge::{Finding, FindingKind, JudgeError, Outcome};
use gridwright_text::Message;

pub use self::examples::small_cases;
pub use self::viewing::Viewing;
use crate::{Comparison, Ending, Recording, Run, TrueTable};

gridwright_text::texts!();

/// A test has more to do, so it watches a program only on a small board.
const MOST_QUICK_CELLS: usize = 100;
/// Stands for the board of a problem that has none, or several.
const USUAL_BOARD: [usize; 3] = [1, 10, 10];

/// A case on which a program may be watched.
pub trait Example: Clone {
    /// The text that the program reads.
    fn input(&self) -> String;
    /// The layers, rows and columns of its board, if it has exactly one.
    fn board(&self) -> Option<[usize; 3]>;
    /// The tables that every correct program fills alike.
    fn true_tables(&self) -> Vec<TrueTable>;
    /// A right output, if there is one.
    fn expected(&self) -> Option<String>;
    /// Why an output is refused, given a right one.
    fn check(&self, expected: &str, actual: &str) -> Option<Message>;
}

/// Runs one program, watched or not.
pub trait Recorder {
    /// A run that nothing watches, within the judge's limits.
    fn run(&self, input: &str) -> impl Future<Output = Result<Outcome, JudgeError>>;

    /// A watched run on each input, whose huge tables are cropped to its board. They may run side by side.
    fn record(
        &self,
        inputs: &[(String, [usize; 3])],
    ) -> impl Future<Output = Vec<Result<Recording, JudgeError>>>;

    /// The time since any fixed moment.
    fn elapsed(&self) -> Duration;
}

/// The search for the first write that left a cell of the program's table wrong.
pub struct TableCheck<E> {
    failing: E,
    passing: Vec<E>,
}

impl<E: Example> TableCheck<E> {
    /// How long each of its runs should be watched.
    pub const SECONDS: u64 = 4;

    /// `None` if these cases cannot show it. `passing` are cases that the program passed.
    pub fn new(failing: &E, passing: &[E]) -> Option<Self> {
        let is_small = examples::cells(failing).is_some_and(|cells| cells <= MOST_QUICK_CELLS);
        if !is_small || failing.true_tables().is_empty() {
            return None;
        }
        let mut passing = examples::best_first(passing.iter().cloned());
        passing.truncate(examples::WANTED);
        (passing.len() >= Comparison::LEAST_CASES).then(|| Self {
            failing: failing.clone(),
            passing,
        })
    }

    /// `None` unless it is certain.
    pub async fn first_wrong_cell(&self, recorder: &impl Recorder) -> Option<Finding> {
        let run = record(recorder, &self.failing).await.ok()?;
        if run.recording.ending != Ending::Finished || !run.may_compare() {
            return None;
        }
        let comparison = compare(recorder, &run, &self.passing).await?;
        let line = comparison.first_wrong.as_ref()?.line;
        let text = comparison.finding(&run)?;
        Some(Finding::new(FindingKind::TableDiffers, Some(line), text))
    }
}

async fn record(recorder: &impl Recorder, case: &impl Example) -> Result<Run, JudgeError> {
    let mut runs = record_all(recorder, std::slice::from_ref(case)).await;
    runs.next().expect("each input has a result")
}

async fn record_all(
    recorder: &impl Recorder,
    cases: &[impl Example],
) -> impl Iterator<Item = Result<Run, JudgeError>> {
    let inputs: Vec<_> = cases
        .iter()
        .map(|case| (case.input(), case.board().unwrap_or(USUAL_BOARD)))
        .collect();
    let recordings = recorder.record(&inputs).await;
    recordings.into_iter().zip(cases).map(|(recording, case)| {
        Ok(Run {
            recording: recording?,
            true_tables: case.true_tables(),
        })
    })
}

async fn compare(
    recorder: &impl Recorder,
    run: &Run,
    passing: &[impl Example],
) -> Option<Comparison> {
    if passing.len() < Comparison::LEAST_CASES {
        return None;
    }
    // If none of the first few is evidence, the rest are too few.
    let (first, rest) = passing.split_at(passing.len() + 1 - Comparison::LEAST_CASES);
    let mut passing_runs: Vec<Run> = record_all(recorder, first).await.flatten().collect();
    if !passing_runs.iter().any(Run::may_be_evidence) {
        return None;
    }
    passing_runs.extend(record_all(recorder, rest).await.flatten());
    Comparison::new(run, &passing_runs)
}
