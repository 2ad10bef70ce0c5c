//! From the steps of a model to a replay page.
//!
//! A search reports events of its own type to an observer, and knows nothing of replays. A model's
//! [`Replayed::replay`] is such an observer: it turns each event into a sentence and panels for the [`Recorder`].

mod page;
mod recorder;

use gridwright_engine::grid::Place;
use gridwright_picture::Panel;
use gridwright_text::{Lang, say};

pub(crate) use self::page::{Subject, account, page};
pub(crate) use self::recorder::{Recorder, StepKind};
use crate::TEXTS;
use crate::definition::{Budget, Model, Printed};

/// A model that can be replayed. Its problem's texts have `account` and `code`.
pub(crate) trait Replayed: Model {
    /// The steps after which a replayed model is stopped: a few tenths of a second.
    const BUDGET: u64 = 3_000_000;

    /// The mistakes that the page offers.
    const WHAT_IFS: &[WhatIf] = &[];

    /// Whether the board is small enough to follow step by step.
    fn can_be_followed(&self, instance: &Self::Instance) -> bool;

    /// As [`Model::run`], while each step is recorded.
    fn replay(
        &self,
        instance: &Self::Instance,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed;
}

/// A line of the pseudocode that the page offers to leave out. Its button is the message `what-if-MISTAKE`.
#[derive(Clone, Copy)]
pub(crate) struct WhatIf {
    /// The id of the mistake. Its first patch is replayed.
    pub(crate) mistake: &'static str,
    /// The step at which the line is missed.
    pub(crate) step: StepKind,
}

/// A place as people count it.
pub(crate) fn spot(place: Place) -> String {
    format!("({}, {})", place.row + 1, place.column + 1)
}

pub(crate) fn stack_panel(lang: Lang, calls: impl ExactSizeIterator<Item = String>) -> Panel {
    Panel::stack(
        say!(TEXTS, "call-stack", depth = calls.len()).to(lang),
        calls,
    )
}

pub(crate) fn queue_panel(
    lang: Lang,
    items: impl ExactSizeIterator<Item = String>,
    has_grown: bool,
) -> Panel {
    Panel::queue(
        say!(TEXTS, "queue", length = items.len()).to(lang),
        items,
        has_grown,
    )
}
