//! The steps, what-ifs and tones that replays of backtracking share.

use gridwright_picture::Tone;

use super::{Event, mistakes};
use crate::replay::{Omission, Recorder, StepKind};

pub(crate) const UNDO: StepKind = StepKind::plain("undo");
pub(crate) const NO_UNDO: StepKind = StepKind::slip("no-undo");
pub(crate) const RETURN: StepKind = StepKind::plain("return");
pub(crate) const NO_RETURN: StepKind = StepKind::slip("no-return");
pub(crate) const DEAD_END: StepKind = StepKind::plain("dead-end");
/// In place of [`UNDO`] and [`DEAD_END`], which speak of failure, where a solution was found further down.
const UNDO_SOLVED: StepKind = StepKind::plain("undo-solved");
const END_SOLVED: StepKind = StepKind::plain("end-solved");

pub(crate) const WITHOUT_UNDO: Omission = Omission {
    mistake: mistakes::NO_UNDO,
    step: NO_UNDO,
};
pub(crate) const WITHOUT_RETURN: Omission = Omission {
    mistake: mistakes::NO_RETURN,
    step: NO_RETURN,
};

/// The step of an undo: a slip in the run of `without_undo`, and a plain step in any other.
pub(crate) fn undo_step(recorder: &Recorder, without_undo: Omission) -> StepKind {
    if recorder.omission == Some(without_undo.mistake) {
        without_undo.step
    } else {
        UNDO
    }
}

/// The tone of the cells that a step is about, if it is one of the steps above.
pub(crate) fn shared_tone(step: StepKind) -> Option<Tone> {
    match step {
        UNDO | UNDO_SOLVED => Some(Tone::Undone),
        RETURN => Some(Tone::Chosen),
        NO_UNDO | NO_RETURN | DEAD_END => Some(Tone::Bad),
        _ => None,
    }
}

/// Knows which calls have led to a solution, in a search that goes on after one.
#[derive(Default)]
pub(crate) struct Successes {
    /// How many choices the present path has in common with the latest solution.
    in_common: Option<usize>,
}

impl Successes {
    /// The step that an event is shown as, in place of `usual`. `choices` is the length of the path.
    pub(crate) fn step_for<C>(
        &mut self,
        event: &Event<C>,
        choices: usize,
        usual: StepKind,
    ) -> StepKind {
        match event {
            Event::Completed => self.in_common = Some(choices),
            Event::Undone(_) if self.in_common > Some(choices) => {
                self.in_common = Some(choices);
                return UNDO_SOLVED;
            }
            Event::Exhausted if self.in_common >= Some(choices) => return END_SOLVED,
            _ => {}
        }
        usual
    }
}
