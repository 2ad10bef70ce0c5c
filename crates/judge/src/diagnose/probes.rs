//! Chooses the fresh cases on which the program is most likely to contradict a suspect.
//!
//! The model is far cheaper to run than the program, so many cases are looked at and few are chosen.
//! First come the *deciding* ones, where a suspect differs from another, from a simple account, or from
//! a rival. Then, by turns, one that a suspect gets wrong and one that all get right.

use super::account::Account;
use super::suspect::Suspect;
use super::{Inquiry, PHASE_BUDGET, RUN_BUDGET};
use crate::trial::right_output;
use crate::{Host, JudgeError, KnownMistakes, Mistake, Prediction, Printed, Problem};

/// Probes of each sort: where a suspect is wrong, and where all are right.
const PROBES_PER_SORT: usize = 20;
/// Probes on which a member of a pair, alone, differs from the pair.
const PROBES_PER_MEMBER: usize = 3;
/// The most steps of all runs that look for a second mistake.
const SECOND_MISTAKE_BUDGET: u64 = 3_000_000;
/// A rival may take this many times its suspect's steps, and this many more. Some loop for ever.
const RIVAL_SLOWDOWN: u64 = 10;
const RIVAL_SPARE_STEPS: u64 = 10_000;
/// A prime stride visits all of a kind's cases, and spreads the first few over its sizes.
const STRIDE: usize = 157;

/// A suspect with one mistake more or fewer. Probes are wanted on which the two differ.
pub(super) struct Rival<M> {
    /// The position of that suspect.
    suspect: usize,
    mistakes: Vec<M>,
    probes_wanted: usize,
    /// The steps that it may still take, over all cases.
    budget: u64,
}

impl<M: Mistake> Rival<M> {
    /// The first suspect with each common mistake added: a second mistake may show on few inputs.
    pub(super) fn second_mistakes(suspects: &[Suspect<M>], mistakes: &[M]) -> Vec<Self> {
        let Some(first) = suspects.first().map(|suspect| &suspect.mistakes[0]) else {
            return Vec::new();
        };
        let seconds: Vec<&M> = mistakes
            .iter()
            .filter(|second| !second.is_rare() && second.id() != first.id())
            .collect();
        let rival = |&second: &&M| Self {
            suspect: 0,
            mistakes: vec![first.clone(), second.clone()],
            probes_wanted: 1,
            budget: SECOND_MISTAKE_BUDGET / seconds.len() as u64,
        };
        seconds.iter().map(rival).collect()
    }

    /// Each member of each pair, without its partner.
    pub(super) fn members_alone(pairs: &[Suspect<M>]) -> Vec<Self> {
        let mut rivals = Vec::new();
        for (position, pair) in pairs.iter().enumerate() {
            rivals.extend(pair.mistakes.iter().map(|member| Self {
                suspect: position,
                mistakes: vec![member.clone()],
                probes_wanted: PROBES_PER_MEMBER,
                budget: PHASE_BUDGET,
            }));
        }
        rivals
    }
}

/// What the probes so far leave undecided.
struct Doubts<M> {
    /// Suspects with one number have printed the same on every probe.
    groups: Vec<usize>,
    /// For each suspect, the simple accounts that it has not been told from.
    accounts: Vec<Vec<Account>>,
    rivals: Vec<Rival<M>>,
}

impl<M> Doubts<M> {
    fn are_settled(&self) -> bool {
        let are_all_apart = self.groups.iter().copied().eq(0..self.groups.len());
        are_all_apart && self.accounts.iter().all(Vec::is_empty) && self.rivals.is_empty()
    }

    /// Whether a case with these predictions tells some suspects apart for the first time.
    fn splits_suspects(&mut self, predictions: &[Prediction]) -> bool {
        let are_alike = |a: usize, b: usize| {
            self.groups[a] == self.groups[b] && predictions[a].printed == predictions[b].printed
        };
        let finer: Vec<usize> = (0..self.groups.len())
            .map(|a| (0..a).find(|&b| are_alike(a, b)).unwrap_or(a))
            .collect();
        let is_finer = finer != self.groups;
        self.groups = finer;
        is_finer
    }

    /// Whether it tells a suspect from a simple account for the first time.
    fn splits_accounts(&mut self, predictions: &[Prediction], input: &str, constant: &str) -> bool {
        let mut splits = false;
        for (accounts, prediction) in self.accounts.iter_mut().zip(predictions) {
            if let Printed::Output(output) = &prediction.printed {
                let before = accounts.len();
                accounts.retain(|account| account.fits(input, output, constant));
                splits |= accounts.len() < before;
            }
        }
        splits
    }

    /// Whether it tells a suspect from a rival that still wants a probe.
    fn splits_rivals(
        &mut self,
        predictions: &[Prediction],
        mut predict: impl FnMut(&[M], u64) -> Prediction,
    ) -> bool {
        let mut splits = false;
        self.rivals.retain_mut(|rival| {
            let suspects = &predictions[rival.suspect];
            let allowed = RIVAL_SLOWDOWN * suspects.steps + RIVAL_SPARE_STEPS;
            let prediction = predict(&rival.mistakes, allowed.min(rival.budget));
            rival.budget = rival.budget.saturating_sub(prediction.steps);
            if has_finished(&prediction) && prediction.printed != suspects.printed {
                rival.probes_wanted -= 1;
                splits = true;
            }
            prediction.printed != Printed::CannotPredict
                && rival.probes_wanted > 0
                && rival.budget > 0
        });
        splits
    }
}

fn has_finished(prediction: &Prediction) -> bool {
    matches!(prediction.printed, Printed::Output(_) | Printed::GivesUp)
}

impl<P: Problem, H: Host, K: KnownMistakes<P::Case>> Inquiry<'_, P, H, K> {
    /// The most telling first, since a slow program answers only some. Every suspect finishes on each.
    pub(super) fn choose_probes(
        &self,
        suspects: &[Suspect<K::Mistake>],
        rivals: Vec<Rival<K::Mistake>>,
    ) -> Result<Vec<P::Case>, JudgeError> {
        let mut doubts = Doubts {
            groups: vec![0; suspects.len()],
            accounts: suspects
                .iter()
                .map(|suspect| suspect.simpler_accounts.clone())
                .collect(),
            rivals,
        };
        let mut deciding = Vec::new();
        let mut wrong = Vec::new();
        let mut right = Vec::new();
        let mut steps = 0;
        // Some doubts are never settled, and the program needs time to answer the probes.
        let halfway = (self.host.elapsed() + self.deadline) / 2;
        for case in self.fresh_cases() {
            let has_enough_wrong = wrong.len() >= PROBES_PER_SORT || suspects.is_empty();
            let has_enough = has_enough_wrong && right.len() >= PROBES_PER_SORT;
            let is_exhausted = steps > PHASE_BUDGET || self.host.should_stop(Some(halfway));
            if has_enough && doubts.are_settled() || is_exhausted {
                break;
            }
            let mut predict = |mistakes: &[K::Mistake], budget| {
                let prediction = self.known.predict(&case, mistakes, budget);
                steps += prediction.steps;
                prediction
            };
            let predictions: Vec<Prediction> = suspects
                .iter()
                .map(|suspect| predict(&suspect.mistakes, RUN_BUDGET))
                .take_while(has_finished)
                .collect();
            if predictions.len() < suspects.len() {
                continue;
            }

            let input = self.problem.input(&case);
            let mut is_deciding = doubts.splits_suspects(&predictions);
            is_deciding |= doubts.splits_accounts(&predictions, &input, self.smallest_output());
            is_deciding |= doubts.splits_rivals(&predictions, predict);
            if is_deciding {
                deciding.push(case);
                continue;
            }
            let expected = Printed::Output(right_output(self.problem, &case)?);
            let are_all_right = predictions
                .iter()
                .all(|prediction| prediction.printed == expected);
            let sort = if are_all_right {
                &mut right
            } else {
                &mut wrong
            };
            if sort.len() < PROBES_PER_SORT {
                sort.push(case);
            }
        }
        let by_turns = (0..PROBES_PER_SORT)
            .flat_map(|turn| [wrong.get(turn), right.get(turn)])
            .flatten();
        deciding.extend(by_turns.cloned());
        Ok(deciding)
    }

    /// The small cases of this round's seed, one of each kind in turn.
    fn fresh_cases(&self) -> impl Iterator<Item = P::Case> {
        let kinds = self.problem.kinds();
        let rounds = kinds.iter().map(|kind| kind.count).max().unwrap_or(0);
        let mut slots = Vec::new();
        for round in 0..rounds {
            for (position, kind) in kinds.iter().enumerate() {
                if !kind.is_large && round < kind.count {
                    slots.push((position, round * STRIDE % kind.count));
                }
            }
        }
        slots
            .into_iter()
            .filter_map(|(kind, index)| self.problem.generate(kind, index, self.seed))
    }
}
