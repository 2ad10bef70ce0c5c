//! The three stages in their order, and how they share the user's patience.

use std::time::Duration;

use crate::diagnose::Diagnosis;
use crate::{Counterexample, Host, JudgeError, KnownMistakes, Problem, Report, Verdict, causes};

/// The share of the patience after which shrinking makes way for the diagnosis.
const SHRINKING_SHARE: f64 = 0.65;
/// The share after which all work stops. The rest is for ending the runs that are under way.
const WORKING_SHARE: f64 = 0.95;

/// A program, and how to test it.
pub struct Examination<'a, P: Problem, H> {
    /// What it is meant to solve.
    pub problem: &'a P,
    /// What runs it.
    pub host: &'a H,
    /// The user's own cases, which run first. Each must have a solution.
    pub own_cases: Vec<P::Case>,
    /// Chooses the generated cases.
    pub seed: u64,
    /// The time for shrinking and diagnosis together.
    pub patience: Duration,
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// Hunts for a failing case; if there is one, shrinks and diagnoses it.
    ///
    /// A problem without known mistakes passes [`NoMistakes`](crate::NoMistakes).
    pub async fn run<K: KnownMistakes<P::Case>>(
        &self,
        known: &K,
    ) -> Result<Report<P::Case, K::Mistake>, JudgeError> {
        let mut report = Report::new();
        let Some((slot, found)) = self.hunt(&mut report).await? else {
            return Ok(report);
        };
        let record = &mut report.record;
        record.failed_when_large = slot.is_large;
        record.has_timed_out = found.verdict == Verdict::TimeLimit;

        let start = self.host.elapsed();
        let deadline = start + self.patience.mul_f64(WORKING_SHARE);
        let has_output = found.verdict == Verdict::WrongAnswer;
        let shrinking_deadline = if has_output {
            start + self.patience.mul_f64(SHRINKING_SHARE)
        } else {
            deadline
        };
        let (shrunk, is_minimal) = self
            .shrink(found.clone(), &mut record.trials, shrinking_deadline)
            .await?;
        // The case that the hunt found has been confirmed already.
        let is_same = self.problem.input(&shrunk.case) == self.problem.input(&found.case);
        let confirmed = if is_same && found.is_over_a_limit() {
            Some(shrunk)
        } else {
            self.confirm_shrunk(shrunk, record).await?
        };
        let (smallest, is_minimal) =
            confirmed.map_or((found, false), |smallest| (smallest, is_minimal));

        let diagnosis = if !has_output {
            Diagnosis::without_mistakes(causes::likely(self.problem, &smallest, slot.is_large))
        } else if record.is_flaky {
            Diagnosis::none()
        } else {
            self.diagnose(known, &smallest, record.trials.clone(), deadline)
                .await?
        };
        record.is_echo = diagnosis.is_echo;
        let refusal = || {
            self.problem
                .check(&smallest.case, &smallest.expected, &smallest.outcome.output)
        };
        let evidence = causes::odd_ending(&smallest.outcome)
            .or_else(refusal)
            .unwrap_or(smallest.verdict.name());
        report.counterexample = Some(Counterexample {
            verdict: smallest.verdict,
            kind: slot.name,
            case: smallest.case,
            is_minimal,
            expected: smallest.expected,
            outcome: smallest.outcome,
            evidence,
            mistakes: diagnosis.mistakes,
            diagnosis: diagnosis.sentences,
        });
        Ok(report)
    }
}
