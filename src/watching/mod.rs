//! Watches a learner's program on this machine: for `test`'s first wrong cell, and for the page of `explain`.

mod page;

use std::path::Path;
use std::time::{Duration, Instant};

use gridwright_engine::Control;
use gridwright_judge::{Finding, JudgeError, Outcome};
use gridwright_runner::{BuildOptions, Recorder, Stop};
use gridwright_text::Message;
use gridwright_watch::{Example, Recording, TableCheck, TrueTable};

pub(crate) use self::page::page;
use crate::subject::Case;

/// `None` unless it is certain. `passing` are cases that the program passed.
pub(crate) fn first_wrong_cell(
    path: &Path,
    options: &BuildOptions,
    failing: &Case,
    passing: &[Case],
    stop: &Stop<'_>,
) -> Option<Finding> {
    if !Recorder::can_record(path) {
        return None;
    }
    let check = TableCheck::new(failing, passing)?;
    let recorder = Recorder::build(path, options, stop)
        .ok()?
        .with_seconds(TableCheck::<Case>::SECONDS);
    pollster::block_on(check.first_wrong_cell(&ThreadedRecorder::new(&recorder, stop)))
}

impl Example for Case {
    fn input(&self) -> String {
        self.text()
    }

    fn board(&self) -> Option<[usize; 3]> {
        self.features().board
    }

    fn true_tables(&self) -> Vec<TrueTable> {
        Case::true_tables(self)
    }

    fn expected(&self) -> Option<String> {
        self.solve(&Control::new().with_threads(1)).ok()
    }

    fn check(&self, expected: &str, actual: &str) -> Option<Message> {
        Case::check(self, expected, actual)
    }
}

/// Records side by side. It blocks, so its futures are ready when they are first polled.
struct ThreadedRecorder<'a> {
    recorder: &'a Recorder,
    stop: &'a Stop<'a>,
    start: Instant,
}

impl<'a> ThreadedRecorder<'a> {
    fn new(recorder: &'a Recorder, stop: &'a Stop<'a>) -> Self {
        Self {
            recorder,
            stop,
            start: Instant::now(),
        }
    }
}

impl gridwright_watch::Recorder for ThreadedRecorder<'_> {
    async fn run(&self, input: &str) -> Result<Outcome, JudgeError> {
        self.recorder.run(input, self.stop)
    }

    async fn record(&self, inputs: &[(String, [usize; 3])]) -> Vec<Result<Recording, JudgeError>> {
        std::thread::scope(|scope| {
            let threads: Vec<_> = inputs
                .iter()
                .map(|(input, board)| {
                    scope.spawn(|| self.recorder.record(input, *board, self.stop))
                })
                .collect();
            let results = threads.into_iter().map(|thread| thread.join());
            results
                .map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }
}
