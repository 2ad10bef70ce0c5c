//! Tries a mistake on one input.
//!
//! The patched model is run for its output, and then replayed beside the correct run until the two differ. A patch of
//! a part that the replay does not draw has only its output.

use std::rc::Rc;
use std::slice;

use gridwright_text::Lang;

use super::correct_run::CorrectRun;
use super::effect::Effect;
use crate::definition::{Budget, Printed};
use crate::entry::{Case, Mistake};
use crate::replay::{Omission, Recorder, Settings};

/// A page has up to twenty what-ifs, so each gets only a part of the model's budget: between these fractions of it.
const LEAST_SHARE: u64 = 32;
const MOST_SHARE: u64 = 4;
/// Within those, it may take this many times as long as the correct run.
const PATIENCE: u64 = 3;

/// One input, with its correct run.
pub(super) struct Stage<'a> {
    pub(super) case: &'a dyn Case,
    pub(super) settings: Settings,
    pub(super) correct: CorrectRun,
    /// That run's position on the page.
    pub(super) base: usize,
    pub(super) lang: Lang,
}

/// A run of the model with one mistake in it.
pub(super) struct Trial<'m> {
    pub(super) mistake: &'m Mistake,
    /// Set if the replay has words of its own for this variant.
    pub(super) omission: Option<Omission>,
    pub(super) printed: Printed,
    pub(super) effect: Effect,
    /// The steps that it was allowed.
    limit: u64,
    /// Those that it used.
    work: u64,
}

impl Stage<'_> {
    /// The first variant that the input exposes, or else the very first. Rare ones are not worth the wait.
    pub(super) fn try_variants<'m>(&self, variants: &'m [Mistake]) -> Trial<'m> {
        let omission = self.omission_of(&variants[0], 0);
        let limit = omission.map_or(self.share(), |_| self.settings.budget);
        let first = self.run(&variants[0], omission, limit);
        if first.effect == Effect::Wrong {
            return first;
        }
        let mut work = first.work;
        for variant in variants[1..].iter().filter(|variant| !variant.is_rare()) {
            if work > self.share() {
                break;
            }
            let trial = self.run(variant, None, self.share());
            if trial.effect == Effect::Wrong {
                return trial;
            }
            work += trial.work;
        }
        first
    }

    /// With the whole budget, for a run that is known to end. `position` is the variant's among its like.
    pub(super) fn try_patiently<'m>(&self, variant: &'m Mistake, position: usize) -> Trial<'m> {
        let omission = self.omission_of(variant, position);
        self.run(variant, omission, self.settings.budget)
    }

    fn omission_of(&self, variant: &Mistake, position: usize) -> Option<Omission> {
        let mut omissions = self.settings.omissions.iter().copied();
        omissions.find(|omission| position == 0 && omission.mistake == variant.id())
    }

    fn share(&self) -> u64 {
        let [least, most] = [LEAST_SHARE, MOST_SHARE].map(|share| self.settings.budget / share);
        match self.correct.work {
            Some(work) if work <= most => (PATIENCE * work).clamp(least, most),
            // It would hardly come to its end in any case.
            _ => least,
        }
    }

    fn run<'m>(&self, mistake: &'m Mistake, omission: Option<Omission>, limit: u64) -> Trial<'m> {
        let mut budget = Budget::new(limit);
        let printed = self.case.run_model(slice::from_ref(mistake), &mut budget);
        let is_accepted = |output: &str| {
            let refusal = self.case.check_output(&self.correct.answer, output);
            refusal.is_none()
        };
        let effect = match &printed {
            Err(_) => Effect::Unknown,
            Ok(Some(output)) if is_accepted(output) => Effect::Hidden,
            Ok(_) => Effect::Wrong,
        };
        Trial {
            mistake,
            omission,
            printed,
            effect,
            limit,
            work: budget.steps(),
        }
    }

    /// By how many percent a trial did more than the correct run.
    pub(super) fn extra_work(&self, trial: &Trial<'_>) -> u64 {
        match self.correct.work {
            Some(work) if work > 0 => 100 * trial.work.saturating_sub(work) / work,
            _ => 0,
        }
    }

    fn recorder(&self) -> Recorder {
        Recorder::new(self.case.problem().about().texts, self.lang)
    }

    /// The trial's steps from its divergence on. There are none if no step shows the mistake.
    pub(super) fn record(&self, trial: &Trial<'_>) -> Recorder {
        let replay = |recorder: &mut Recorder| {
            let mut budget = Budget::new(trial.limit);
            recorder.omission = trial.omission.map(|omission| omission.mistake);
            let mistakes = slice::from_ref(trial.mistake);
            self.case.replay_model(mistakes, &mut budget, recorder)
        };
        let correct = Rc::clone(&self.correct.trace);
        let mut recorder = self.recorder().comparing_with(correct);
        if trial.printed.is_ok() {
            let mut counter = self.recorder().counting();
            // Steps that lead to another output are not those of this program.
            if replay(&mut counter) != trial.printed {
                return recorder;
            }
            recorder.last = Some(counter.steps);
        }
        let was_stopped = replay(&mut recorder).is_err();
        recorder.close(was_stopped);
        recorder
    }
}
