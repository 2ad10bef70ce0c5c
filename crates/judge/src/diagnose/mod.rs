//! Names a known mistake only if it prints what the program prints.
//!
//! A *suspect* is the problem's model with one mistake, or with two. It is dropped at the first case
//! on which it and the program differ. The cases are those already run, and then fresh *probes*,
//! chosen where the remaining suspects differ from each other or from the right answer.
//!
//! A false diagnosis is worse than none, so the plainest explanation wins: a simple account such as
//! "it echoes its input" comes before a mistake, and one mistake before two.

mod account;
mod pairs;
mod probes;
mod suspect;
mod wording;

use std::time::Duration;

use self::account::Account;
use self::probes::Rival;
use self::suspect::{Agreement, Observation, Suspect};
pub(crate) use self::wording::Diagnosis;
use crate::trial::{Trial, observe};
use crate::{Batch, Examination, Host, JudgeError, KnownMistakes, Problem, Verdict};

/// The most steps of one run of the model on the smallest case, and on any other.
const SMALLEST_BUDGET: u64 = 5_000_000;
const RUN_BUDGET: u64 = 1_000_000;
/// The most steps of each phase: the runs on past trials, the choice of probes, the search for pairs.
const PHASE_BUDGET: u64 = 12_000_000;
/// With fewer answered probes than this, a slow program gets no name.
const LEAST_PROBES: usize = 6;

/// A diagnosis under way.
struct Inquiry<'a, P: Problem, H, K> {
    problem: &'a P,
    host: &'a H,
    known: &'a K,
    deadline: Duration,
    /// Every output so far, that of the smallest failing case first.
    observations: Vec<Observation<P::Case>>,
    /// Chooses the next probes. It differs from the hunt's, and from round to round.
    seed: u64,
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// The plainest explanation of everything that the program was seen to print, if there is one.
    pub(crate) async fn diagnose<K: KnownMistakes<P::Case>>(
        &self,
        known: &K,
        smallest: &Trial<P::Case>,
        trials: Vec<Trial<P::Case>>,
        deadline: Duration,
    ) -> Result<Diagnosis<K::Mistake>, JudgeError> {
        let first = Observation::new(self.problem, smallest.clone(), &smallest.outcome.output);
        let mut inquiry = Inquiry {
            problem: self.problem,
            host: self.host,
            known,
            deadline,
            observations: vec![first],
            seed: !self.seed,
        };
        inquiry.observe(trials);
        inquiry.conclude().await
    }
}

impl<P: Problem, H: Host, K: KnownMistakes<P::Case>> Inquiry<'_, P, H, K> {
    async fn conclude(&mut self) -> Result<Diagnosis<K::Mistake>, JudgeError> {
        let mistakes = self.known.mistakes();
        let mut suspects = Vec::new();
        let mut explains_smallest = Vec::new();
        for mistake in &mistakes {
            let suspect = self.suspect(vec![mistake.clone()], &mut 0);
            explains_smallest.push(suspect.is_some());
            suspects.extend(suspect);
        }
        self.confront_with_the_past(&mut suspects, PHASE_BUDGET);

        if !suspects.is_empty() || self.simple_account().is_some() {
            let rivals = Rival::second_mistakes(&suspects, &mistakes);
            if !self.probe(&mut suspects, rivals).await? {
                return Ok(Diagnosis::none());
            }
            if let Some(account) = self.simple_account() {
                let sentences = account.sentences(self.smallest_output());
                return Ok(Diagnosis {
                    is_echo: account != Account::Constant,
                    ..Diagnosis::without_mistakes(sentences)
                });
            }
        }
        if suspects.is_empty() {
            suspects = self.confirmed_pairs(&mistakes, &explains_smallest).await?;
        }
        suspects.retain(Suspect::has_evidence);
        Ok(Diagnosis::naming(self.known, &suspects))
    }

    fn should_stop(&self) -> bool {
        self.host.should_stop(Some(self.deadline))
    }

    fn smallest_output(&self) -> &str {
        &self.observations[0].trial.outcome.output
    }

    fn observe(&mut self, trials: Vec<Trial<P::Case>>) {
        for trial in trials.into_iter().filter(Trial::has_output) {
            let observation = Observation::new(self.problem, trial, self.smallest_output());
            self.observations.push(observation);
        }
    }

    /// An account that fits every output so far.
    fn simple_account(&self) -> Option<Account> {
        Account::ALL.into_iter().find(|account| {
            self.observations
                .iter()
                .all(|observation| observation.accounts.contains(account))
        })
    }

    /// The model with these mistakes, if it prints what the program did on the smallest case.
    fn suspect(&self, mistakes: Vec<K::Mistake>, steps: &mut u64) -> Option<Suspect<K::Mistake>> {
        if self.should_stop() {
            return None;
        }
        let mut suspect = Suspect::new(mistakes);
        let agreement = self.compare(&mut suspect, &self.observations[0], SMALLEST_BUDGET, steps);
        (agreement == Agreement::Agrees).then_some(suspect)
    }

    /// Runs a suspect on an observed case, and adds what that took to `steps`.
    fn compare(
        &self,
        suspect: &mut Suspect<K::Mistake>,
        observation: &Observation<P::Case>,
        budget: u64,
        steps: &mut u64,
    ) -> Agreement {
        let case = &observation.trial.case;
        let prediction = self.known.predict(case, &suspect.mistakes, budget);
        *steps += prediction.steps;
        suspect.weigh(self.problem, observation, prediction.printed)
    }

    /// Drops the suspects that the outputs so far contradict, for as long as the budget lasts.
    fn confront_with_the_past(&self, suspects: &mut Vec<Suspect<K::Mistake>>, budget: u64) {
        // The sooner suspects fall, the less the other cases cost.
        let mut past: Vec<_> = self.observations[1..].iter().collect();
        past.sort_by_key(|observation| {
            let is_right = observation.trial.verdict == Verdict::Accepted;
            (!observation.has_refuted.get(), is_right)
        });
        let mut steps = 0;
        for observation in past {
            if steps > budget {
                return;
            }
            self.confront(suspects, observation, Some(self.deadline), &mut steps);
        }
    }

    /// Drops the suspects that one output contradicts, and those that there is no time to check.
    fn confront(
        &self,
        suspects: &mut Vec<Suspect<K::Mistake>>,
        observation: &Observation<P::Case>,
        deadline: Option<Duration>,
        steps: &mut u64,
    ) {
        suspects.retain_mut(|suspect| {
            if self.host.should_stop(deadline) {
                return false;
            }
            let is_refuted =
                self.compare(suspect, observation, RUN_BUDGET, steps) == Agreement::Differs;
            if is_refuted {
                observation.has_refuted.set(true);
            }
            !is_refuted
        });
    }

    /// Runs the program on fresh probes, and drops the suspects that they contradict.
    /// Returns whether it answered enough of them for a diagnosis.
    async fn probe(
        &mut self,
        suspects: &mut Vec<Suspect<K::Mistake>>,
        rivals: Vec<Rival<K::Mistake>>,
    ) -> Result<bool, JudgeError> {
        let probes = self.choose_probes(suspects, rivals)?;
        self.seed = self.seed.wrapping_sub(1);
        let needed = probes.len().clamp(1, LEAST_PROBES);
        let problem = self.problem;
        let jobs = probes.into_iter().map(|case| observe(problem, case));
        let batch = Batch::until(Some(self.deadline), jobs);
        let finish = self.host.run(batch).await?;

        let known_before = self.observations.len();
        self.observe(finish.passed);
        let answers = &self.observations[known_before..];
        if answers.len() < needed {
            return Ok(false);
        }
        // The answers are paid for, so they are used even past the deadline.
        for observation in answers {
            self.confront(suspects, observation, None, &mut 0);
        }
        Ok(true)
    }
}
