//! What the judge asks of the place where it runs: to run the program, and to tell the time.
//!
//! The judge hands over jobs, not finished inputs. Making a case and solving it can cost more than
//! running the program, so a host with threads does that in parallel too.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use crate::{JudgeError, Outcome};

/// Makes an input when it is called. A job that is never needed is never called.
pub type Job<'a, T> = Box<dyn FnOnce() -> Result<Step<'a, T>, JudgeError> + Send + 'a>;

/// What a job asks of the host.
pub enum Step<'a, T> {
    /// Nothing: it has passed, with this result.
    Skip(T),
    /// A run of the program.
    Run {
        /// What is run, and how.
        run: Run,
        /// Turns the outcome into the job's result. A `Break` is a *hit*, which ends the batch.
        assess: Box<dyn FnOnce(Outcome) -> ControlFlow<T, T> + 'a>,
    },
}

/// One run of a program.
#[derive(Clone)]
pub struct Run {
    /// What the program reads.
    pub input: String,
    /// What runs in place of the learner's own program.
    pub variant: Option<Variant>,
    /// Whether it must have a process of its own. If not, the host may save the start of an interpreter.
    pub is_fresh: bool,
    /// A shorter limit on its time than the problem's.
    pub time: Option<Duration>,
    /// The length of a right output, which the limit on output must leave room for.
    pub expected_bytes: usize,
}

impl Run {
    /// The learner's own program on this input, in whichever way is quickest.
    pub fn of(input: String) -> Self {
        Self {
            input,
            variant: None,
            is_fresh: false,
            time: None,
            expected_bytes: 0,
        }
    }

    /// The same in a process of its own, as the judge would run it.
    pub fn fresh(input: String) -> Self {
        Self {
            is_fresh: true,
            ..Self::of(input)
        }
    }
}

/// An edited program that [`Tools`](crate::Tools) have built. Only they and their host look inside.
/// Dropping the last copy removes it.
#[derive(Clone)]
pub struct Variant(pub Arc<dyn Any + Send + Sync>);

/// Jobs that are worked through up to the first hit.
pub struct Batch<Jobs> {
    /// There may be millions, so they are taken one by one.
    pub jobs: Jobs,
    /// Whether each must run alone, since runs beside each other disturb their times.
    pub runs_alone: bool,
    /// The reading of [`Host::elapsed`] after which the batch is given up.
    pub deadline: Option<Duration>,
    /// What to show the user as jobs finish.
    pub progress: Option<Progress>,
}

impl<Jobs> Batch<Jobs> {
    /// Jobs that may run side by side, and show no progress.
    pub(crate) fn until(deadline: Option<Duration>, jobs: Jobs) -> Self {
        Self {
            jobs,
            runs_alone: false,
            deadline,
            progress: None,
        }
    }
}

/// A batch's place in the whole hunt, which goes from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub(crate) start: f64,
    pub(crate) per_job: f64,
}

impl Progress {
    /// The part of the hunt that is done once this many of the batch's jobs are.
    pub fn after(self, jobs: usize) -> f64 {
        self.start + self.per_job * jobs as f64
    }
}

/// How a batch ended.
pub struct Finish<T> {
    /// The results of the jobs before the hit or the stop, in their order.
    pub passed: Vec<T>,
    /// The result of the first job that hit.
    pub hit: Option<T>,
    /// Whether [`Host::should_stop`] cut the batch short.
    pub was_stopped: bool,
}

/// Runs the learner's program. Neither it nor its futures need be `Send`.
pub trait Host {
    /// Works through a batch. Several jobs may run at once, but the result must be that of running
    /// them in order: jobs after a hit are stopped, and those before it are waited for.
    fn run<'a, T: Send + 'a>(
        &self,
        batch: Batch<impl Iterator<Item = Job<'a, T>> + Send>,
    ) -> impl Future<Output = Result<Finish<T>, JudgeError>>;

    /// The time since any fixed moment. It tells the judge how much of its patience is used.
    fn elapsed(&self) -> Duration;

    /// Whether the user has asked to stop.
    fn is_interrupted(&self) -> bool;

    /// Told when a fresh process did not bear out a reused one. From then on, every run should be fresh.
    fn stop_reusing(&self) {}

    /// Whether work with this deadline should be given up.
    fn should_stop(&self, deadline: Option<Duration>) -> bool {
        self.is_interrupted() || deadline.is_some_and(|deadline| self.elapsed() > deadline)
    }
}
