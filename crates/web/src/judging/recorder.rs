//! Records Python in a browser, with the recorder that runs on a machine.

use std::sync::Arc;
use std::time::Duration;

use gridwright_judge::{JudgeError, Outcome, Problem, Run};
use gridwright_problems::{Case, Judged};
use gridwright_runner::{Limits, RecorderSettings};
use gridwright_text::Message;
use gridwright_watch::{Example, Recorder, Recording, TrueTable};

use super::host::BrowserHost;
use super::program::{BrowserLimit, outcome_of};
use crate::link::{Order, Task};

/// A case of the catalogue, as the watcher asks for it.
#[derive(Clone)]
pub(super) struct Watched(pub(super) Judged, pub(super) Arc<dyn Case>);

impl Example for Watched {
    fn input(&self) -> String {
        self.1.text()
    }

    fn board(&self) -> Option<[usize; 3]> {
        self.1.features().board
    }

    fn true_tables(&self) -> Vec<TrueTable> {
        self.1.true_tables()
    }

    fn expected(&self) -> Option<String> {
        self.0.expected(&self.1)
    }

    fn check(&self, expected: &str, actual: &str) -> Option<Message> {
        self.1.check_output(expected, actual)
    }
}

pub(super) struct BrowserRecorder<'a> {
    pub(super) host: &'a BrowserHost<'a>,
    /// Each recording is cut after this long.
    pub(super) seconds: u64,
}

impl BrowserRecorder<'_> {
    async fn record_one(&self, input: &str, board: [usize; 3]) -> Result<Recording, JudgeError> {
        let BrowserHost {
            link,
            setup,
            program,
            ..
        } = self.host;
        let limits = Limits {
            time: Duration::from_secs(self.seconds),
            ..setup.limits
        };
        let order = Order {
            settings: Some(RecorderSettings::new(
                setup.script.file().as_ref(),
                board,
                self.seconds,
            )),
            ..setup.order(Task::Record, &program.text, input, limits)
        };
        let reply = link.run(&order, input).await;
        // A log that was cut short is still worth showing, whatever cut it.
        if reply.detail.starts_with('{') {
            return Ok(Recording::from_log(&reply.detail, reply.output, board));
        }
        Err(met(outcome_of(reply).err()))
    }
}

fn met(limit: Option<BrowserLimit>) -> JudgeError {
    JudgeError::Environment(limit.unwrap_or(BrowserLimit::Time).message())
}

impl Recorder for BrowserRecorder<'_> {
    async fn run(&self, input: &str) -> Result<Outcome, JudgeError> {
        let outcome = self.host.run_one(&Run::of(input.to_owned()), None).await;
        outcome.ok_or_else(|| met(self.host.limit.take().map(|(limit, _)| limit)))
    }

    async fn record(&self, inputs: &[(String, [usize; 3])]) -> Vec<Result<Recording, JudgeError>> {
        let mut recordings = Vec::new();
        for (input, board) in inputs {
            recordings.push(self.record_one(input, *board).await);
        }
        recordings
    }

    fn elapsed(&self) -> Duration {
        self.host.link.elapsed()
    }
}
