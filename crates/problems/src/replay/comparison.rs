//! Finds the step at which a run with a mistake first differs from the correct run.
//!
//! Steps are numbered as the model reports them, folded or not. Two runs are compared at the steps that the correct
//! one kept, by a fingerprint of all that a step shows.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use gridwright_picture::Panel;

/// A step that the correct run kept.
pub(super) struct KeptStep {
    pub(super) number: u64,
    /// Its position in the film, where folds count too.
    pub(super) position: usize,
    pub(super) sentence: String,
    pub(super) fingerprint: u64,
}

pub(super) fn fingerprint(sentence: &str, panels: &[Panel]) -> u64 {
    let mut hasher = DefaultHasher::new();
    (sentence, panels).hash(&mut hasher);
    hasher.finish()
}

/// What is remembered of a correct run.
pub(crate) struct Trace {
    pub(super) kept: Vec<KeptStep>,
    /// The number of its last step, unless it was stopped.
    pub(super) last: Option<u64>,
}

/// Follows a correct run for as long as another agrees with it.
pub(super) struct Comparison {
    correct: Rc<Trace>,
    /// How many of its kept steps have agreed.
    agreed: usize,
}

impl Comparison {
    pub(super) fn new(correct: Rc<Trace>) -> Self {
        Self { correct, agreed: 0 }
    }

    /// The correct run's step of this number, if it was kept.
    pub(super) fn counterpart(&self, number: u64) -> Option<&KeptStep> {
        let next = self.correct.kept.get(self.agreed);
        next.filter(|step| step.number == number)
    }

    /// Whether the correct run was over before this step.
    pub(super) fn is_past_the_end(&self, number: u64) -> bool {
        self.correct.last.is_some_and(|last| number > last)
    }

    /// Whether the correct run has steps after this one.
    pub(super) fn goes_on_after(&self, number: u64) -> bool {
        self.correct.last.is_some_and(|last| last > number)
    }

    /// Whether a step is as in the correct run. If so, the comparison moves on.
    pub(super) fn agrees(&mut self, number: u64, fingerprint: u64) -> bool {
        let counterpart = self.counterpart(number);
        let agrees = counterpart.is_some_and(|step| step.fingerprint == fingerprint);
        self.agreed += usize::from(agrees);
        agrees
    }

    /// How many steps of the correct film are common to both runs.
    pub(super) fn shared(&self) -> usize {
        let agreed = &self.correct.kept[..self.agreed];
        agreed.last().map_or(0, |step| step.position + 1)
    }
}
