//! What the failures share: a sort of input, a sort of wrong answer, or a direction.
//!
//! Among many conditions one will fit by chance. So the best one is tried on fresh cases, on both of its
//! sides, before it is told; and it is told with its counts.

mod conditions;

use std::collections::HashSet;

use gridwright_text::{Message, say};

use self::conditions::{Sample, best_condition};
use super::{Finding, FindingKind, GOING_ON_SHARE, TEXTS};
use crate::report::Record;
use crate::trial::{Trial, fingerprint, observe};
use crate::{Batch, Examination, Host, JudgeError, Problem, Verdict};

/// Fresh cases on each side of a condition, and the most seeds through which they are looked for.
const PROBES_PER_SIDE: usize = 20;
const PROBE_SEEDS: u64 = 3;
/// A claim about all wrong answers needs this many, to this many different right ones.
const LEAST_WRONG_ANSWERS: usize = 8;
const LEAST_RIGHT_ANSWERS: usize = 3;
/// A longer input is not quoted.
const MOST_QUOTED_BYTES: usize = 400;

impl<P: Problem, H: Host> Examination<'_, P, H> {
    pub(super) async fn pattern(
        &self,
        smallest: &Trial<P::Case>,
        record: &Record<P::Case>,
    ) -> Result<Option<Finding>, JudgeError> {
        if smallest.is_over_a_limit() {
            return Ok(None);
        }
        // The reader has the counterexample in view, so the pattern must hold for that too.
        let mut trials = [&record.trials[..], &record.large_trials].concat();
        trials.push(smallest.clone());
        let mut seen = HashSet::new();
        trials.retain(|trial| {
            !trial.is_over_a_limit() && seen.insert(fingerprint(&self.problem.input(&trial.case)))
        });

        let sentences = [
            self.shared_condition(&mut trials, seen).await?,
            shared_error(&trials),
            self.right_when_mirrored(smallest).await?,
        ];
        let text = sentences
            .into_iter()
            .flatten()
            .reduce(|first, second| say!(TEXTS, "both", first, second));
        Ok(text.map(|text| Finding::new(FindingKind::Pattern, None, text)))
    }

    /// The probes are added to `trials`. `seen` has the fingerprints of those.
    async fn shared_condition(
        &self,
        trials: &mut Vec<Trial<P::Case>>,
        mut seen: HashSet<u64>,
    ) -> Result<Option<Message>, JudgeError> {
        let problem = self.problem;
        let sample = |trial: &Trial<P::Case>| {
            Sample::of(
                problem.features(&trial.case),
                &trial.expected,
                !trial.has_passed(),
            )
        };
        let mut samples: Vec<Sample> = trials.iter().map(sample).collect();
        let Some(suspected) = best_condition(&samples, 1) else {
            return Ok(None);
        };

        let deadline = Some(self.host.elapsed() + self.patience.mul_f64(GOING_ON_SHARE / 2.0));
        let slots = self.slots();
        let small = slots
            .iter()
            .filter(|slot| !slot.is_large && slot.kind.is_some());
        let seeds = (1..=PROBE_SEEDS).map(|step| self.seed.wrapping_add(step));
        let mut room = [PROBES_PER_SIDE; 2];
        let mut probes = Vec::new();
        for (seed, slot) in seeds.flat_map(|seed| small.clone().rev().map(move |slot| (seed, slot)))
        {
            if room == [0, 0] || self.host.should_stop(deadline) {
                break;
            }
            let Some(case) = slot.case(problem, &[], seed) else {
                continue;
            };
            let probe = Sample::of(
                problem.features(&case),
                &problem.expected(&case).unwrap_or_default(),
                false,
            );
            let room = &mut room[usize::from(suspected.holds_for(&probe))];
            if *room > 0 && seen.insert(fingerprint(&problem.input(&case))) {
                *room -= 1;
                probes.push(observe(problem, case));
            }
        }
        let deadline = Some(self.host.elapsed() + self.patience.mul_f64(GOING_ON_SHARE / 2.0));
        let finish = self
            .host
            .run(Batch::until(deadline, probes.into_iter()))
            .await?;
        for trial in finish
            .passed
            .into_iter()
            .filter(|trial| !trial.is_over_a_limit())
        {
            samples.push(sample(&trial));
            trials.push(trial);
        }
        let confirmed = best_condition(&samples, conditions::LEAST_FAILURES)
            .filter(|best| best.is_like(&suspected));
        Ok(confirmed.map(|condition| condition.sentence(&samples)))
    }

    async fn right_when_mirrored(
        &self,
        smallest: &Trial<P::Case>,
    ) -> Result<Option<Message>, JudgeError> {
        let problem = self.problem;
        if problem.input(&smallest.case).len() > MOST_QUOTED_BYTES {
            return Ok(None);
        }
        let images = problem
            .images(&smallest.case)
            .into_iter()
            .filter(|image| problem.is_legal(image));
        let jobs = images.map(|image| observe(problem, image));
        let deadline = self.host.elapsed() + self.patience.mul_f64(GOING_ON_SHARE / 2.0);
        let trials = self
            .host
            .run(Batch::until(Some(deadline), jobs))
            .await?
            .passed;
        Ok(trials.iter().find(|trial| trial.has_passed()).map(|image| {
            let lines: Vec<String> = problem
                .input(&image.case)
                .lines()
                .map(|line| format!("    {line}"))
                .collect();
            say!(TEXTS, "right-when-mirrored", image = lines.join("\n"))
        }))
    }
}

/// How the wrong answers relate to the right ones, if all failures are wrong numbers.
fn shared_error<Case>(trials: &[Trial<Case>]) -> Option<Message> {
    let numbers = |trial: &Trial<Case>| {
        let [right, printed] =
            [&trial.expected, &trial.outcome.output].map(|text| text.trim().parse::<i64>().ok());
        right
            .zip(printed)
            .filter(|_| trial.verdict == Verdict::WrongAnswer)
    };
    let failures = trials.iter().filter(|trial| !trial.has_passed());
    let pairs: Vec<(i64, i64)> = failures.map(numbers).collect::<Option<_>>()?;
    let right_answers: HashSet<i64> = pairs.iter().map(|&(right, _)| right).collect();
    let count = pairs.len();
    if count < LEAST_WRONG_ANSWERS || right_answers.len() < LEAST_RIGHT_ANSWERS {
        return None;
    }
    let errors: Vec<i128> = pairs
        .iter()
        .map(|&(right, printed)| i128::from(printed) - i128::from(right))
        .collect();
    let printed = pairs[0].1;
    let by = errors[0].abs();
    let is_steady = errors.iter().all(|&error| error == errors[0]);
    // A negative answer means "there is none", which is neither large nor small.
    let are_amounts = pairs
        .iter()
        .all(|&(right, printed)| right >= 0 && printed >= 0);
    if pairs.iter().all(|pair| pair.1 == printed) {
        Some(say!(TEXTS, "always-prints", printed, count))
    } else if is_steady && errors[0] < 0 {
        Some(say!(TEXTS, "always-too-small-by", by, count))
    } else if is_steady {
        Some(say!(TEXTS, "always-too-large-by", by, count))
    } else if are_amounts && errors.iter().all(|&error| error < 0) {
        Some(say!(TEXTS, "always-too-small", count))
    } else if are_amounts && errors.iter().all(|&error| error > 0) {
        Some(say!(TEXTS, "always-too-large", count))
    } else {
        None
    }
}
