//! Makes a failing case as small as it can be while it stays legal and fails the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use crate::examination::Trial;
use crate::race::race;
use crate::{Examination, JudgeError, Stop};

/// A larger case is not kept for the diagnosis, unless it is the first or the last.
const MOST_KEPT_BYTES: usize = 2000;

impl Examination<'_> {
    /// The smallest failing case found, and whether nothing simpler fails. Small trials are added to `trials`.
    pub(crate) fn shrink(
        &self,
        mut smallest: Trial,
        trials: &mut Vec<Trial>,
        stop: &Stop<'_>,
    ) -> Result<(Trial, bool), JudgeError> {
        let (hasher, mut tried) = (RandomState::new(), HashSet::new());
        trials.push(smallest.clone());
        // What failed to simplify one case seldom simplifies the next, so a pass goes on from its last success.
        let mut passed_over = 0;
        loop {
            let current = smallest.case.clone();
            let finish = race(
                current.simpler().skip(passed_over),
                self.threads,
                stop,
                |make, stop| {
                    let case = make();
                    let text = case.text();
                    let hash = hasher.hash_one(&text);
                    if tried.contains(&hash) || !case.is_legal() {
                        return Ok(Some(ControlFlow::Continue((hash, None))));
                    }
                    Ok(self.try_case(case.into(), stop)?.map(|trial| {
                        let is_kept = text.len() <= MOST_KEPT_BYTES;
                        if trial.verdict == smallest.verdict {
                            ControlFlow::Break((trial, is_kept))
                        } else {
                            ControlFlow::Continue((hash, is_kept.then_some(trial)))
                        }
                    }))
                },
            )?;
            let was_whole_pass = passed_over == 0;
            passed_over += finish.passed.len();
            for (hash, trial) in finish.passed {
                tried.insert(hash);
                trials.extend(trial);
            }
            match finish.hit {
                Some((trial, is_kept)) => {
                    trials.extend(is_kept.then(|| trial.clone()));
                    smallest = trial;
                }
                None if finish.was_stopped || was_whole_pass => {
                    return Ok((smallest, !finish.was_stopped));
                }
                None => passed_over = 0,
            }
        }
    }
}
