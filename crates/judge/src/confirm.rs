//! A failure is run again, in a fresh process, before it is believed.
//!
//! The first run may have shared an interpreter with earlier cases, or the machine with other work.
//! And if two fresh runs differ, that is worth knowing in itself.

use std::ops::ControlFlow;

use crate::report::Record;
use crate::trial::{Trial, are_alike, try_case};
use crate::{Batch, Examination, Host, Job, JudgeError, Problem, Run, Verdict};

pub(crate) enum Confirmed<Case> {
    Fails(Trial<Case>),
    Passes(Trial<Case>),
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    pub(crate) async fn confirm(
        &self,
        first: Trial<P::Case>,
        record: &mut Record<P::Case>,
    ) -> Result<Confirmed<P::Case>, JudgeError> {
        let was_reused = first.outcome.was_reused;
        let Some(second) = self.run_fresh(&first.case).await? else {
            return if was_reused {
                Err(JudgeError::Interrupted)
            } else {
                Ok(Confirmed::Fails(first))
            };
        };
        record.is_flaky |= contradict(&first, &second);
        if second.verdict != Verdict::Accepted {
            return Ok(Confirmed::Fails(second));
        }
        if was_reused {
            self.host.stop_reusing();
        }
        // Time and memory vary from run to run, and the program has shown that it can keep the limits.
        Ok(if was_reused || first.is_over_a_limit() {
            Confirmed::Passes(second)
        } else {
            Confirmed::Fails(first)
        })
    }

    /// The shrunk case as a fresh process runs it, or `None` if it does not fail so there.
    pub(crate) async fn confirm_shrunk(
        &self,
        mut smallest: Trial<P::Case>,
        record: &mut Record<P::Case>,
    ) -> Result<Option<Trial<P::Case>>, JudgeError> {
        if smallest.outcome.was_reused {
            match self.run_fresh(&smallest.case).await? {
                Some(fresh) if fresh.verdict == smallest.verdict => smallest = fresh,
                Some(_) => return Ok(None),
                None => {}
            }
        }
        if !smallest.is_over_a_limit()
            && let Some(again) = self.run_fresh(&smallest.case).await?
        {
            record.is_flaky |= contradict(&smallest, &again);
        }
        Ok(Some(smallest))
    }

    /// `None` if the user interrupted.
    pub(crate) async fn run_fresh(
        &self,
        case: &P::Case,
    ) -> Result<Option<Trial<P::Case>>, JudgeError> {
        let problem = self.problem;
        let job: Job<'_, Trial<P::Case>> = Box::new(|| {
            let run = Run::fresh(problem.input(case));
            try_case(problem, case.clone(), run, ControlFlow::Break)
        });
        let batch = Batch::until(None, std::iter::once(job));
        Ok(self.host.run(batch).await?.hit)
    }
}

/// Whether two runs of one input show that the program does not always do the same.
fn contradict<Case>(one: &Trial<Case>, other: &Trial<Case>) -> bool {
    let is_evidence = |trial: &Trial<Case>| !trial.outcome.was_reused && !trial.is_over_a_limit();
    let differ = one.verdict != other.verdict
        || one.has_output() && !are_alike(&one.outcome.output, &other.outcome.output);
    is_evidence(one) && is_evidence(other) && differ
}
