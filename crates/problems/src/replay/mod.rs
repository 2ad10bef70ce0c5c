//! Records the steps of a model, for a replay page.
//!
//! A search reports events of its own type to an observer, and knows nothing of replays. A model's
//! [`Replayed::replay`] is such an observer: it turns each event into a sentence and panels for the [`Recorder`].

mod code;
mod comparison;
pub(crate) mod legend;
mod recorder;
mod window;

use gridwright_engine::grid::Place;
use gridwright_picture::Panel;
use gridwright_text::{Lang, say};

pub(crate) use self::code::Code;
pub(crate) use self::comparison::Trace;
pub(crate) use self::recorder::{Recorder, StepKind, counted};
use crate::TEXTS;
use crate::definition::{Budget, Model, Printed};

/// A model that can be replayed. Its problem's texts have `account` and `code`.
pub(crate) trait Replayed: Model {
    /// The steps after which a replayed model is stopped: a few tenths of a second.
    const BUDGET: u64 = 3_000_000;

    /// The page offers every mistake. For these the replay has sentences of its own.
    const OMISSIONS: &[Omission] = &[];

    /// The height of a grid, if the output is grids. They are counted, and shown apart.
    const GRID_ROWS: Option<usize> = None;

    /// Whether the board is small enough to follow step by step.
    fn can_be_followed(&self, instance: &Self::Instance) -> bool;

    /// As [`Model::run`], while each step is recorded. It must not panic either, however the model is patched.
    fn replay(
        &self,
        instance: &Self::Instance,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed;
}

/// The constants of a replayed model, for code that does not know its type.
#[derive(Clone, Copy)]
pub struct Settings {
    pub(crate) budget: u64,
    pub(crate) omissions: &'static [Omission],
    pub(crate) grid_rows: Option<usize>,
}

impl Settings {
    pub(crate) const fn of<M: Replayed>() -> Self {
        Self {
            budget: M::BUDGET,
            omissions: M::OMISSIONS,
            grid_rows: M::GRID_ROWS,
        }
    }
}

/// A mistake that leaves out a line of the pseudocode, or a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Omission {
    /// The id of the mistake. Its first patch is the one that is meant.
    pub(crate) mistake: &'static str,
    /// The step at which the line is missed.
    pub(crate) step: StepKind,
}

/// A place as people count it. A mistake may lead to index -1, which then comes out as 0.
pub(crate) fn spot(place: Place) -> String {
    let [row, column] = [place.row, place.column].map(|index| index.cast_signed() + 1);
    format!("({row}, {column})")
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
