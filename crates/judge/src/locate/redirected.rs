//! A host that runs an edited program in place of the learner's, so that every stage can examine that.

use std::borrow::Borrow;
use std::time::Duration;

use crate::trial::{Trial, observe};
use crate::{Batch, Examination, Finish, Host, Job, JudgeError, Problem, Step, Variant};

pub(super) struct Redirected<'a, H> {
    program: Option<Variant>,
    host: &'a H,
}

impl<'a, H> Redirected<'a, H> {
    /// With no program, it changes nothing.
    pub(super) fn to(program: Option<Variant>, host: &'a H) -> Self {
        Self { program, host }
    }
}

impl<H: Host> Host for Redirected<'_, H> {
    async fn run<'a, T: Send + 'a>(
        &self,
        batch: Batch<impl Iterator<Item = Job<'a, T>> + Send>,
    ) -> Result<Finish<T>, JudgeError> {
        let program = &self.program;
        let jobs = batch.jobs.map(|job| -> Job<'a, T> {
            let program = program.clone();
            Box::new(move || {
                let mut step = job()?;
                if let Step::Run { run, .. } = &mut step {
                    run.variant = run.variant.take().or(program);
                }
                Ok(step)
            })
        });
        let redirected = Batch {
            jobs,
            runs_alone: batch.runs_alone,
            deadline: batch.deadline,
            progress: batch.progress,
        };
        self.host.run(redirected).await
    }

    fn elapsed(&self) -> Duration {
        self.host.elapsed()
    }

    fn is_interrupted(&self) -> bool {
        self.host.is_interrupted()
    }

    fn stop_reusing(&self) {
        self.host.stop_reusing();
    }
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// Runs another program on the cases of these trials, for as many as there is time for.
    pub(super) async fn repeat(
        &self,
        program: &Variant,
        trials: &[impl Borrow<Trial<P::Case>> + Sync],
        deadline: Option<Duration>,
    ) -> Result<Vec<Trial<P::Case>>, JudgeError> {
        let host = Redirected::to(Some(program.clone()), self.host);
        let jobs = trials
            .iter()
            .map(|trial| observe(self.problem, trial.borrow().case.clone()));
        Ok(host.run(Batch::until(deadline, jobs)).await?.passed)
    }
}
