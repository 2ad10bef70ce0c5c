//! A host such as a browser has: one thread, nothing `Sync`, and a clock that moves with each run.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::task::Poll;
use std::time::Duration;

use gridwright_judge::{
    Batch, Ending, Examination, Fault, Finish, Host, Job, JudgeError, Outcome, Step,
};

use crate::toy::{Slip, Sum, model};

pub(crate) const RUN_TIME: Duration = Duration::from_millis(1);

pub(crate) struct ToyHost<F> {
    program: F,
    /// Whether each run is pending when it is first polled.
    pub(crate) answers_later: bool,
    pub(crate) interrupted_after: u32,
    pub(crate) runs: Cell<u32>,
}

impl<F: Fn(&[i32]) -> Outcome> ToyHost<F> {
    pub(crate) fn new(program: F) -> Self {
        Self {
            program,
            answers_later: false,
            interrupted_after: u32::MAX,
            runs: Cell::new(0),
        }
    }

    pub(crate) fn examination(&self) -> Examination<'_, Sum, Self> {
        Examination {
            problem: &Sum,
            host: self,
            own_cases: Vec::new(),
            seed: 0,
            patience: Duration::from_secs(60),
        }
    }

    async fn run_once(&self, input: &str) -> Outcome {
        let mut is_pending = self.answers_later;
        let wait = std::future::poll_fn(|context| {
            if std::mem::take(&mut is_pending) {
                context.waker().wake_by_ref();
                return Poll::Pending;
            }
            Poll::Ready(())
        });
        wait.await;
        self.runs.update(|runs| runs + 1);
        let words = input.split_whitespace().skip(1);
        let numbers: Vec<i32> = words.map(|word| word.parse().unwrap()).collect();
        (self.program)(&numbers)
    }
}

impl<F: Fn(&[i32]) -> Outcome> Host for ToyHost<F> {
    async fn run<'a, T: Send + 'a>(
        &self,
        batch: Batch<impl Iterator<Item = Job<'a, T>> + Send>,
    ) -> Result<Finish<T>, JudgeError> {
        let mut finish = Finish {
            passed: Vec::new(),
            hit: None,
            was_stopped: false,
        };
        for job in batch.jobs {
            if self.should_stop(batch.deadline) {
                finish.was_stopped = true;
                break;
            }
            let result = match job()? {
                Step::Skip(result) => ControlFlow::Continue(result),
                Step::Run { run, assess } => assess(self.run_once(&run.input).await),
            };
            match result {
                ControlFlow::Continue(passed) => finish.passed.push(passed),
                ControlFlow::Break(hit) => {
                    finish.hit = Some(hit);
                    break;
                }
            }
        }
        Ok(finish)
    }

    fn elapsed(&self) -> Duration {
        self.runs.get() * RUN_TIME
    }

    fn is_interrupted(&self) -> bool {
        self.runs.get() >= self.interrupted_after
    }
}

pub(crate) fn prints(output: impl Into<String>) -> Outcome {
    Outcome {
        ending: Ending::Exited(0),
        fault: None,
        output: output.into(),
        errors: String::new(),
        time: RUN_TIME,
        memory: 0,
        was_reused: false,
    }
}

pub(crate) fn crashes(kind: &str, line: u32) -> Outcome {
    Outcome {
        ending: Ending::Exited(1),
        fault: Some(Fault {
            kind: kind.to_owned(),
            line: Some(line),
        }),
        ..prints("")
    }
}

/// The run of a program with these slips, which prints `None` where it gives up.
pub(crate) fn making(slips: &[Slip], numbers: &[i32]) -> Outcome {
    prints(model(numbers, slips).unwrap_or("None\n".into()))
}
