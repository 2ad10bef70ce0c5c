//! The search for a failing case: the user's own, then the small ones in parallel, then the large ones alone.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::examination::Trial;
use crate::race::race;
use crate::{Examination, JudgeError, Report, Verdict};

/// The kind of the cases that the user brought.
const OWN: &str = "your-own";
/// About how many small cases take as long as a large one, for the estimate of progress.
const LARGE_WEIGHT: usize = 20;

#[derive(Clone, Copy)]
struct Slot {
    name: &'static str,
    /// Its position among the problem's kinds; `None` for the user's own.
    kind: Option<usize>,
    index: usize,
    is_large: bool,
}

impl Examination<'_> {
    /// The first failing case, with its kind. Small cases that pass are added to `trials`.
    pub(crate) fn hunt(
        &self,
        report: &mut Report,
        trials: &mut Vec<Trial>,
    ) -> Result<Option<(&'static str, Trial)>, JudgeError> {
        let own = (0..self.own_cases.len()).map(|index| Slot {
            name: OWN,
            kind: None,
            index,
            is_large: false,
        });
        let generated =
            self.problem
                .kinds()
                .into_iter()
                .enumerate()
                .flat_map(|(position, kind)| {
                    (0..kind.count).map(move |index| Slot {
                        name: kind.name,
                        kind: Some(position),
                        index,
                        is_large: kind.is_large,
                    })
                });
        let slots: Vec<Slot> = own.chain(generated).collect();
        let weight = |slot: &Slot| if slot.is_large { LARGE_WEIGHT } else { 1 };
        let (total, done) = (slots.iter().map(weight).sum::<usize>(), AtomicUsize::new(0));

        for group in slots.chunk_by(|a, b| a.is_large == b.is_large) {
            // Runs beside each other would disturb the times that large cases are there to measure.
            let threads = if group[0].is_large {
                1
            } else {
                self.threads.min(group.len())
            };
            let finish = race(group.iter(), threads, self.interrupted, |slot, stop| {
                let case = match slot.kind {
                    Some(kind) => self.problem.generate(kind, slot.index, self.seed).into(),
                    None => self.own_cases[slot.index].clone(),
                };
                let trial = self.try_case(case, stop)?;
                (self.on_progress)(
                    (done.fetch_add(weight(slot), Relaxed) + weight(slot)) as f64 / total as f64,
                );
                Ok(trial.map(|trial| match trial.verdict {
                    Verdict::Accepted => ControlFlow::Continue(trial),
                    _ => ControlFlow::Break((slot.name, trial)),
                }))
            })?;
            if finish.was_stopped {
                return Err(JudgeError::Interrupted);
            }
            for (slot, trial) in group.iter().zip(finish.passed) {
                report.count(slot.name, &trial);
                trials.extend((!slot.is_large).then_some(trial));
            }
            if finish.hit.is_some() {
                return Ok(finish.hit);
            }
        }
        Ok(None)
    }
}

impl Report {
    fn count(&mut self, kind: &'static str, trial: &Trial) {
        match self.passed.last_mut() {
            Some((last, count)) if *last == kind => *count += 1,
            _ => self.passed.push((kind, 1)),
        }
        self.worst_time = self.worst_time.max(trial.outcome.time);
        self.worst_memory = self.worst_memory.max(trial.outcome.memory);
    }
}
