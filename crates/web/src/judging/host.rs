//! The judge's [`Host`] and [`Tools`] in a browser.
//!
//! A run that meets a limit of the browser *stops* its batch, as the user might. The judge concludes nothing
//! from a stopped batch, so such a run can never count against the program.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use gridwright_judge::{
    Batch, Drafts, Ending, Finish, Host, Instrument, Job, JudgeError, Outcome, Run, Sighting, Step,
    Tools, Variant,
};
use gridwright_runner::{Limits, Script, most_output};
use gridwright_source::{Edit, Source};
use serde_json::json;

use super::program::{BrowserLimit, Program, Setup, outcome_of, silent};
use super::timing::{SLOWDOWN, YARDSTICK_TIME, yardstick};
use crate::Link;
use crate::link::{Order, Task};

pub(super) struct BrowserHost<'a> {
    pub(super) link: &'a Link,
    pub(super) setup: Setup,
    pub(super) program: Program,
    /// How many of the hunt's cases have passed, until the hunt is over.
    pub(super) hunted: Cell<Option<usize>>,
    /// The longest time of a run so far.
    pub(super) worst_time: Cell<Duration>,
    /// The latest that a run has met, and that run's input.
    pub(super) limit: RefCell<Option<(BrowserLimit, String)>>,
}

impl<'a> BrowserHost<'a> {
    pub(super) fn new(link: &'a Link, setup: Setup, source: &Source) -> Self {
        Self {
            link,
            setup,
            program: Program::new(source.text().to_owned()),
            hunted: Cell::new(Some(0)),
            worst_time: Cell::default(),
            limit: RefCell::default(),
        }
    }

    pub(super) fn tell_progress(&self, stage: &str, fraction: Option<f64>) {
        self.link
            .tell(&json!({ "progress": { "stage": stage, "fraction": fraction } }));
    }

    /// `None` if the run proves nothing: it was stopped, or cut by the deadline, or met a limit of the browser.
    pub(super) async fn run_one(&self, run: &Run, deadline: Option<Duration>) -> Option<Outcome> {
        let result = self.try_run(run, deadline).await;
        let mut outcome = match result {
            _ if self.is_interrupted() => return None,
            Ok(outcome) => outcome?,
            Err(limit) => {
                self.limit.replace(Some((limit, run.input.clone())));
                // Only the screening of edits sets a time. It drops an edit that fails, and says nothing of it.
                return run.time.map(|time| silent(Ending::Idle, time));
            }
        };
        // A fresh run with a deadline proves an edit, which must not be said to keep a limit that it passed.
        let is_proof = deadline.is_some() && run.is_fresh;
        if is_proof && outcome.ending == Ending::Exited(0) && outcome.time > self.setup.limits.time
        {
            return None;
        }
        self.setup.script.read_crash(&mut outcome);
        self.worst_time.set(self.worst_time.get().max(outcome.time));
        Some(outcome)
    }

    /// `None` if the deadline cut the run short.
    async fn try_run(
        &self,
        run: &Run,
        deadline: Option<Duration>,
    ) -> Result<Option<Outcome>, BrowserLimit> {
        let variant = run.variant.as_ref();
        let edited = variant.and_then(|variant| variant.0.downcast_ref::<Program>());
        let Program { text, timing } = edited.unwrap_or(&self.program);
        let allowed = self.setup.limits.time;
        if timing.is_too_slow_on(&run.input) {
            return Ok(Some(silent(Ending::OutOfTime, allowed)));
        }

        let whole_time = timing.time_for(run, allowed);
        let time_left = deadline.map(|deadline| deadline.saturating_sub(self.elapsed()));
        let time = whole_time.min(time_left.unwrap_or(whole_time));
        let mut outcome = self.run_text(text, run, time).await?;
        if outcome.ending != Ending::OutOfTime {
            return Ok(Some(outcome));
        }

        if time < whole_time {
            return Ok(None);
        }
        if time < timing.proof(run, allowed) {
            // The judge runs such a case again, afresh, before it believes the failure.
            outcome.was_reused = true;
        } else if timing.is_tiny(run) || self.is_fast_enough().await {
            timing.note_too_slow(run);
        } else {
            return Err(BrowserLimit::SlowDevice);
        }
        Ok(Some(outcome))
    }

    async fn run_text(
        &self,
        text: &str,
        run: &Run,
        time: Duration,
    ) -> Result<Outcome, BrowserLimit> {
        let limits = Limits {
            time,
            ..self.setup.limits
        };
        let order = Order {
            most_output: most_output(&run.input, run.expected_bytes),
            ..self.setup.order(Task::Run, text, &run.input, limits)
        };
        outcome_of(self.link.run(&order, &run.input).await)
    }

    /// Whether this browser keeps within the slowdown that programs are given.
    async fn is_fast_enough(&self) -> bool {
        let Setup { script, limits, .. } = self.setup;
        let limits = Limits {
            time: SLOWDOWN * YARDSTICK_TIME,
            ..limits
        };
        let order = Order {
            arguments: &script.arguments(None),
            ..self.setup.order(Task::Run, yardstick(script), "", limits)
        };
        let outcome = outcome_of(self.link.run(&order, "").await);
        outcome.is_ok_and(|outcome| outcome.ending == Ending::Exited(0))
    }
}

impl Host for BrowserHost<'_> {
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
            let result = match job()? {
                _ if self.should_stop(batch.deadline) => None,
                Step::Skip(result) => Some(ControlFlow::Continue(result)),
                // Boxed, so that the code for each sort of job stays small.
                Step::Run { run, assess } => Box::pin(self.run_one(&run, batch.deadline))
                    .await
                    .map(assess),
            };
            let hunt = batch.progress.zip(self.hunted.get());
            match result {
                Some(ControlFlow::Continue(passed)) => finish.passed.push(passed),
                Some(ControlFlow::Break(hit)) => {
                    finish.hit = Some(hit);
                    if hunt.is_some() {
                        self.tell_progress("shrinking", None);
                    }
                    break;
                }
                None => {
                    finish.was_stopped = true;
                    break;
                }
            }
            if let Some((progress, hunted)) = hunt {
                self.hunted.set(Some(hunted + 1));
                self.tell_progress(
                    "hunting",
                    Some(progress.after(finish.passed.len()).min(1.0)),
                );
            }
        }
        Ok(finish)
    }

    fn elapsed(&self) -> Duration {
        self.link.elapsed()
    }

    fn is_interrupted(&self) -> bool {
        self.link.is_stopped()
    }
}

/// A script needs no build. One that does not compile fails its first run.
fn variant(text: String) -> Option<Variant> {
    Some(Variant(Arc::new(Program::new(text))))
}

impl Tools for BrowserHost<'_> {
    fn can_draft(&self, _source: &Source, edits: &[Edit]) -> Vec<bool> {
        vec![true; edits.len()]
    }

    async fn draft(
        &self,
        source: &Source,
        edits: &[Edit],
        _within: Duration,
    ) -> Result<Drafts, JudgeError> {
        Ok(Drafts {
            unedited: variant(source.text().to_owned()),
            edited: edits
                .iter()
                .map(|edit| variant(source.edited_text(edit)))
                .collect(),
        })
    }

    async fn build(&self, sources: &[Source]) -> Result<Vec<Option<Variant>>, JudgeError> {
        Ok(sources
            .iter()
            .map(|source| variant(source.text().to_owned()))
            .collect())
    }

    async fn inspect(
        &self,
        source: &Source,
        instrument: Instrument,
        input: &str,
    ) -> Result<Vec<Sighting>, JudgeError> {
        let task = match instrument {
            Instrument::Checks => Task::Checks,
            Instrument::Sampler => Task::Sampler,
            Instrument::PyPy => return Ok(Vec::new()),
        };
        let limits = Limits {
            memory: self.setup.limits.memory,
            ..Script::limits_under(instrument, self.setup.limits)
        };
        let order = self.setup.order(task, source.text(), input, limits);
        let outcome = outcome_of(self.link.run(&order, input).await).ok();
        let sighting = outcome.and_then(|outcome| self.setup.script.sighting(instrument, outcome));
        Ok(Vec::from_iter(sighting))
    }
}
