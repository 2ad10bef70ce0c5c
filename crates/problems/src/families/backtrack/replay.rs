//! The steps, what-ifs and tones that replays of backtracking share.

use gridwright_picture::Tone;

use super::mistakes;
use crate::replay::{Recorder, StepKind, WhatIf};

pub(crate) const UNDO: StepKind = StepKind::plain("undo");
pub(crate) const NO_UNDO: StepKind = StepKind::slip("no-undo");
pub(crate) const RETURN: StepKind = StepKind::plain("return");
pub(crate) const NO_RETURN: StepKind = StepKind::slip("no-return");
pub(crate) const DEAD_END: StepKind = StepKind::plain("dead-end");

pub(crate) const WITHOUT_UNDO: WhatIf = WhatIf {
    mistake: mistakes::NO_UNDO,
    step: NO_UNDO,
};
pub(crate) const WITHOUT_RETURN: WhatIf = WhatIf {
    mistake: mistakes::NO_RETURN,
    step: NO_RETURN,
};

/// The step of an undo: a slip in the run of `without_undo`, and a plain step in any other.
pub(crate) fn undo_step(recorder: &Recorder, without_undo: WhatIf) -> StepKind {
    if recorder.what_if == Some(without_undo.mistake) {
        without_undo.step
    } else {
        UNDO
    }
}

/// The tone of the cells that a step is about, if it is one of the steps above.
pub(crate) fn shared_tone(step: StepKind) -> Option<Tone> {
    match step {
        UNDO => Some(Tone::Undone),
        RETURN => Some(Tone::Chosen),
        NO_UNDO | NO_RETURN | DEAD_END => Some(Tone::Bad),
        _ => None,
    }
}
