//! Makes a failing case as small as it can be while it stays legal and fails the same way.
//!
//! The same way means the same verdict and the same fault. Otherwise an `IndexError` could shrink
//! into a `ZeroDivisionError` on another line, and the learner would be shown a different bug.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::trial::{Trial, fingerprint, try_case};
use crate::{Batch, Candidate, Examination, Host, Job, JudgeError, Problem, Run, Step};

/// A larger case is not kept for the diagnosis, unless it is the first or the last.
const MOST_KEPT_BYTES: usize = 2000;

/// What became of a candidate.
struct Attempt<Case> {
    fingerprint: u64,
    is_small: bool,
    /// `None` if the candidate was not run, or is neither a hit nor small.
    trial: Option<Trial<Case>>,
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// The smallest failing case found, and whether nothing simpler fails in the same way.
    /// Small trials are added to `trials`.
    pub(crate) async fn shrink(
        &self,
        mut smallest: Trial<P::Case>,
        trials: &mut Vec<Trial<P::Case>>,
        deadline: Duration,
    ) -> Result<(Trial<P::Case>, bool), JudgeError> {
        let problem = self.problem;
        let mut tried = HashSet::new();
        trials.push(smallest.clone());
        // What failed to simplify one case seldom simplifies the next, so a pass goes on from its last success.
        let mut passed_over = 0;
        loop {
            let candidates = problem.simpler(&smallest.case).skip(passed_over);
            let jobs = candidates.map(|candidate| job(problem, candidate, &smallest, &tried));
            let batch = Batch::until(Some(deadline), jobs);
            let finish = self.host.run(batch).await?;

            let was_whole_pass = passed_over == 0;
            passed_over += finish.passed.len();
            for attempt in finish.passed {
                tried.insert(attempt.fingerprint);
                trials.extend(attempt.trial);
            }
            match finish.hit {
                Some(Attempt {
                    trial: Some(trial),
                    is_small,
                    ..
                }) => {
                    if is_small {
                        trials.push(trial.clone());
                    }
                    smallest = trial;
                }
                _ if finish.was_stopped => return Ok((smallest, false)),
                _ if was_whole_pass => return Ok((smallest, true)),
                _ => passed_over = 0,
            }
        }
    }
}

/// Hits if the candidate fails as `smallest` does.
fn job<'a, P: Problem>(
    problem: &'a P,
    candidate: Candidate<'a, P::Case>,
    smallest: &'a Trial<P::Case>,
    tried: &'a HashSet<u64>,
) -> Job<'a, Attempt<P::Case>> {
    Box::new(move || {
        let Some(case) = candidate() else {
            return Ok(Step::Skip(Attempt {
                fingerprint: 0,
                is_small: false,
                trial: None,
            }));
        };
        let input = problem.input(&case);
        let mut attempt = Attempt {
            fingerprint: fingerprint(&input),
            is_small: input.len() <= MOST_KEPT_BYTES,
            trial: None,
        };
        if tried.contains(&attempt.fingerprint) || !problem.is_legal(&case) {
            return Ok(Step::Skip(attempt));
        }
        try_case(problem, case, Run::of(input), move |trial| {
            if trial.fails_like(smallest) {
                attempt.trial = Some(trial);
                return ControlFlow::Break(attempt);
            }
            if attempt.is_small {
                attempt.trial = Some(trial);
            }
            ControlFlow::Continue(attempt)
        })
    })
}
