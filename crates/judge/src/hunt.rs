//! The search for a failing case: the user's own, then the small ones in parallel, then the large ones alone.

use std::ops::ControlFlow;

use crate::trial::{Trial, try_case};
use crate::{
    Batch, Examination, Host, Job, JudgeError, Kind, Problem, Progress, Report, Run, Verdict,
};

/// The kind of the cases that the user brought.
const OWN: &str = "your-own";
/// About how many small cases take as long as a large one, for the estimate of progress.
const LARGE_WEIGHT: f64 = 20.0;

/// A case that is yet to be made.
#[derive(Clone, Copy)]
struct Slot<'a> {
    name: &'a str,
    /// Its position among the problem's kinds; `None` for the user's own.
    kind: Option<usize>,
    index: usize,
    is_large: bool,
}

impl Slot<'_> {
    fn weight(&self) -> f64 {
        if self.is_large { LARGE_WEIGHT } else { 1.0 }
    }
}

fn slots(own_cases: usize, kinds: &[Kind]) -> Vec<Slot<'_>> {
    let own = (0..own_cases).map(|index| Slot {
        name: OWN,
        kind: None,
        index,
        is_large: false,
    });
    let generated = kinds.iter().enumerate().flat_map(|(position, kind)| {
        (0..kind.count).map(move |index| Slot {
            name: &kind.name,
            kind: Some(position),
            index,
            is_large: kind.is_large,
        })
    });
    own.chain(generated).collect()
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// The first failing case, with its kind. Small cases that pass are added to `trials`.
    pub(crate) async fn hunt<M>(
        &self,
        report: &mut Report<P::Case, M>,
        trials: &mut Vec<Trial<P::Case>>,
    ) -> Result<Option<(String, Trial<P::Case>)>, JudgeError> {
        let kinds = self.problem.kinds();
        let slots = slots(self.own_cases.len(), &kinds);
        let total_weight: f64 = slots.iter().map(Slot::weight).sum();
        let mut done = 0.0;

        for group in slots.chunk_by(|a, b| a.is_large == b.is_large) {
            let progress = Progress {
                start: done,
                per_job: group[0].weight() / total_weight,
            };
            done = progress.after(group.len());
            let jobs: Vec<_> = group.iter().map(|slot| self.job(slot)).collect();
            let batch = Batch {
                jobs: jobs.into_iter(),
                runs_alone: group[0].is_large,
                deadline: None,
                progress: Some(progress),
            };
            let finish = self.host.run(batch).await?;
            if finish.was_stopped {
                return Err(JudgeError::Interrupted);
            }

            let passed = finish.passed.len();
            for (slot, trial) in group.iter().zip(finish.passed) {
                report.count_passed(slot.name, &trial.outcome);
                if !slot.is_large {
                    trials.push(trial);
                }
            }
            if let Some(trial) = finish.hit {
                return Ok(Some((group[passed].name.to_owned(), trial)));
            }
        }
        Ok(None)
    }

    fn job<'a>(&'a self, slot: &'a Slot<'_>) -> Job<'a, Trial<P::Case>> {
        // The job may go to another thread, so it must not borrow the host with the rest of `self`.
        let problem = self.problem;
        let own_cases = &self.own_cases;
        let seed = self.seed;
        Box::new(move || {
            let case = match slot.kind {
                Some(kind) => problem.generate(kind, slot.index, seed),
                None => own_cases[slot.index].clone(),
            };
            let input = problem.input(&case);
            try_case(problem, case, Run::of(input), |trial| match trial.verdict {
                Verdict::Accepted => ControlFlow::Continue(trial),
                _ => ControlFlow::Break(trial),
            })
        })
    }
}
