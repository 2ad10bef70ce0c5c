//! A suspect, and the evidence for it. Not being contradicted is no evidence: it must have predicted something.
//!
//! A search that finds nothing makes a program print 0, `None`, a large number or nothing at all. The
//! model cannot know which, so a suspect that gives up matches any output, as long as it is always the
//! same. That wildcard would explain a program that only ever prints 0, so it counts for less.

use std::cell::Cell;

use super::account::Account;
use crate::trial::{Trial, are_alike, fingerprint};
use crate::{Printed, Problem, Verdict};

/// An output of the program, which a suspect has to explain.
pub(super) struct Observation<Case> {
    pub(super) trial: Trial<Case>,
    fingerprint: u64,
    /// The simple accounts that allow this output.
    pub(super) accounts: Vec<Account>,
    /// Whether a suspect fell here. If so, others are likely to.
    pub(super) has_refuted: Cell<bool>,
}

impl<Case> Observation<Case> {
    /// `constant` is what the program printed on the smallest case.
    pub(super) fn new(
        problem: &impl Problem<Case = Case>,
        trial: Trial<Case>,
        constant: &str,
    ) -> Self {
        let input = problem.input(&trial.case);
        let mut accounts = Account::ALL.to_vec();
        accounts.retain(|account| account.fits(&input, &trial.outcome.output, constant));
        Self {
            trial,
            fingerprint: fingerprint(&input),
            accounts,
            has_refuted: Cell::new(false),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Agreement {
    Agrees,
    Differs,
    /// The suspect did not finish.
    Unknown,
}

/// What the program printed where a suspect first gave up.
#[derive(Clone)]
struct Wildcard {
    output: String,
    /// Of the input. The same output on the same input confirms nothing.
    fingerprint: u64,
}

#[derive(Clone)]
pub(super) struct Suspect<M> {
    /// One, or a pair.
    pub(super) mistakes: Vec<M>,
    /// The simple accounts that have shared every output that it really predicted.
    pub(super) simpler_accounts: Vec<Account>,
    wildcard: Option<Wildcard>,
    has_predicted_a_failure: bool,
    finished_runs: usize,
    unfinished_runs: usize,
}

impl<M> Suspect<M> {
    pub(super) fn new(mistakes: Vec<M>) -> Self {
        Self {
            mistakes,
            simpler_accounts: Account::ALL.to_vec(),
            wildcard: None,
            has_predicted_a_failure: false,
            finished_runs: 0,
            unfinished_runs: 0,
        }
    }

    pub(super) fn has_evidence(&self) -> bool {
        self.has_predicted_a_failure && self.simpler_accounts.is_empty()
    }

    /// Compares what it prints with what the program printed, and keeps the evidence.
    pub(super) fn weigh<P: Problem>(
        &mut self,
        problem: &P,
        observation: &Observation<P::Case>,
        printed: Printed,
    ) -> Agreement {
        let trial = &observation.trial;
        let is_failure = trial.verdict == Verdict::WrongAnswer;
        // Where several outputs are right, the program need not find the same one as the model.
        let agrees = |predicted: &str| {
            are_alike(predicted, &trial.outcome.output)
                || !is_failure
                    && problem
                        .check(&trial.case, &trial.expected, predicted)
                        .is_none()
        };
        match printed {
            Printed::Output(output) => {
                if !agrees(&output) {
                    return Agreement::Differs;
                }
                self.simpler_accounts
                    .retain(|account| observation.accounts.contains(account));
                self.has_predicted_a_failure |= is_failure;
            }
            Printed::GivesUp => {
                let wildcard = self.wildcard.get_or_insert_with(|| Wildcard {
                    output: trial.outcome.output.clone(),
                    fingerprint: observation.fingerprint,
                });
                if !agrees(&wildcard.output) {
                    return Agreement::Differs;
                }
                let is_another_input = wildcard.fingerprint != observation.fingerprint;
                self.has_predicted_a_failure |= is_failure && is_another_input;
            }
            Printed::OutOfSteps => return self.weigh_unfinished_run(),
            Printed::CannotPredict => return Agreement::Differs,
        }
        self.finished_runs += 1;
        Agreement::Agrees
    }

    fn weigh_unfinished_run(&mut self) -> Agreement {
        self.unfinished_runs += 1;
        // Two mistakes easily make an endless loop, which no output could ever contradict.
        let is_pair = self.mistakes.len() > 1;
        if is_pair && self.unfinished_runs > self.finished_runs {
            Agreement::Differs
        } else {
            Agreement::Unknown
        }
    }
}
