//! The search for a failing case: the user's own, then the small ones in parallel, then the large ones alone.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::confirm::Confirmed;
use crate::report::Record;
use crate::trial::{Trial, stop_at_failure, try_case};
use crate::{
    Batch, Examination, Host, Job, JudgeError, Problem, Progress, Report, Run, Step, Tally, Verdict,
};

/// The kind of the cases that the user brought.
const OWN: &str = "your-own";
/// About how many small cases take as long as a large one, for the estimate of progress.
const LARGE_WEIGHT: f64 = 20.0;

/// A case that is yet to be made.
#[derive(Clone)]
pub(crate) struct Slot {
    pub(crate) name: String,
    /// Its position among the problem's kinds; `None` for the user's own.
    pub(crate) kind: Option<usize>,
    index: usize,
    pub(crate) is_large: bool,
}

impl Slot {
    fn weight(&self) -> f64 {
        if self.is_large { LARGE_WEIGHT } else { 1.0 }
    }

    pub(crate) fn case<P: Problem>(
        &self,
        problem: &P,
        own_cases: &[P::Case],
        seed: u64,
    ) -> Option<P::Case> {
        match self.kind {
            Some(kind) => problem.generate(kind, self.index, seed),
            None => Some(own_cases[self.index].clone()),
        }
    }
}

/// Tells whether a trial ends its batch.
type Assess<Case> = fn(Trial<Case>) -> ControlFlow<Trial<Case>, Trial<Case>>;

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// Every case of the hunt, in its order.
    pub(crate) fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        let mut add = |name: &str, kind, count, is_large| {
            slots.extend((0..count).map(|index| Slot {
                name: name.to_owned(),
                kind,
                index,
                is_large,
            }));
        };
        add(OWN, None, self.own_cases.len(), false);
        for (position, kind) in self.problem.kinds().iter().enumerate() {
            add(&kind.name, Some(position), kind.count, kind.is_large);
        }
        slots
    }

    /// The first failing case, with its slot. What is run goes on the report's record.
    pub(crate) async fn hunt<M>(
        &self,
        report: &mut Report<P::Case, M>,
    ) -> Result<Option<(Slot, Trial<P::Case>)>, JudgeError> {
        let slots = self.slots();
        let weight = |slots: &[Slot]| slots.iter().map(Slot::weight).sum::<f64>();
        while let Some(group) = next_group(&slots, &report.record) {
            let progress = Progress {
                start: weight(&slots[..report.record.slots_run]) / weight(&slots),
                per_job: group[0].weight() / weight(&slots),
            };
            let batch = Batch {
                jobs: self.jobs(group, stop_at_failure),
                runs_alone: group[0].is_large,
                deadline: None,
                progress: Some(progress),
            };
            let finish = self.host.run(batch).await?;
            if finish.was_stopped {
                return Err(JudgeError::Interrupted);
            }

            let mut passed = finish.passed;
            let mut failure = None;
            if let Some(trial) = finish.hit.flatten() {
                match self.confirm(trial, &mut report.record).await? {
                    Confirmed::Passes(trial) => passed.push(Some(trial)),
                    Confirmed::Fails(trial) => failure = Some((group[passed.len()].clone(), trial)),
                }
            }
            for (slot, trial) in group.iter().zip(passed) {
                if let Some(trial) = &trial {
                    report.count_passed(&slot.name, &trial.outcome);
                }
                report.record.add(slot, trial);
            }
            if failure.is_some() {
                report.record.slots_run += 1;
                return Ok(failure);
            }
        }
        Ok(None)
    }

    /// Goes on past the first failure, through the small cases and perhaps the large ones.
    /// It ends at a time-out, since each further one would take as long.
    pub(crate) async fn go_on(
        &self,
        record: &mut Record<P::Case>,
        takes_large: bool,
        deadline: Option<Duration>,
    ) -> Result<(), JudgeError> {
        let slots = self.slots();
        let stop_at_time_out: Assess<P::Case> = |trial| match trial.verdict {
            Verdict::TimeLimit => ControlFlow::Break(trial),
            _ => ControlFlow::Continue(trial),
        };
        while let Some(group) = next_group(&slots, record) {
            if record.has_timed_out || group[0].is_large && !takes_large {
                break;
            }
            let batch = Batch {
                jobs: self.jobs(group, stop_at_time_out),
                runs_alone: group[0].is_large,
                deadline,
                progress: None,
            };
            let finish = self.host.run(batch).await?;
            record.has_timed_out = finish.hit.is_some();
            for (slot, trial) in group
                .iter()
                .zip(finish.passed.into_iter().chain(finish.hit))
            {
                record.add(slot, trial);
            }
            if finish.was_stopped {
                break;
            }
        }
        Ok(())
    }

    /// Runs the cases after the first failure too, and counts those that pass.
    /// Those after a time-out are not run, and count as failed.
    pub async fn tally<M>(&self, report: &mut Report<P::Case, M>) -> Result<Tally, JudgeError> {
        self.go_on(&mut report.record, true, None).await?;
        Ok(Tally {
            passed: report.record.slots_passed,
            total: self.slots().len() - report.record.slots_set_aside,
        })
    }

    /// A slot whose case is set aside gives no trial.
    fn jobs<'a>(
        &'a self,
        slots: &'a [Slot],
        assess: Assess<P::Case>,
    ) -> impl Iterator<Item = Job<'a, Option<Trial<P::Case>>>> + Send {
        // A job may go to another thread, so it must not borrow the host with the rest of `self`.
        let problem = self.problem;
        let own_cases = &self.own_cases;
        let seed = self.seed;
        slots
            .iter()
            .map(move |slot| -> Job<'a, Option<Trial<P::Case>>> {
                Box::new(move || {
                    let Some(case) = slot.case(problem, own_cases, seed) else {
                        return Ok(Step::Skip(None));
                    };
                    // Time and memory are measured as the judge would measure them.
                    let run = Run {
                        is_fresh: slot.is_large,
                        ..Run::of(problem.input(&case))
                    };
                    try_case(problem, case, run, move |trial| {
                        assess(trial).map_break(Some).map_continue(Some)
                    })
                })
            })
    }
}

/// The slots that are next, up to where small ones turn to large ones or back.
fn next_group<'a, Case>(slots: &'a [Slot], record: &Record<Case>) -> Option<&'a [Slot]> {
    let mut groups = slots[record.slots_run..].chunk_by(|a, b| a.is_large == b.is_large);
    groups.next()
}
