//! The replay of a simulation: a frame for the start, and one for each phase in which something happens.
//!
//! Once a long run has filled the page, the recorder folds the rest of it. The last frame is always kept.

use gridwright_picture::Panel;
use gridwright_text::{Lang, Message};

use super::{Outcome, Simulation, World};
use crate::definition::{Budget, Printed};
use crate::replay::{Recorder, Replayed, StepKind};

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 20;

/// A world that can be drawn. Its problem's texts have a `step-NAME` for `start` and for each outcome.
pub(crate) trait Shown: World {
    fn longest_side(instance: &Self::Instance) -> usize;

    /// The sentence and the panels right after this step.
    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>);
}

impl<W: Shown> Replayed for Simulation<W> {
    fn can_be_followed(&self, instance: &W::Instance) -> bool {
        W::longest_side(instance) <= MOST_SIDE
    }

    fn replay(
        &self,
        instance: &W::Instance,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed {
        let world = self.play(instance, budget, |outcome, world| {
            let kind = match outcome {
                Outcome::Quiet => return,
                Outcome::Did(step) => StepKind::plain(step),
                Outcome::Ended(step) => StepKind::ending(step),
            };
            recorder.record(kind, 0, |lang| world.frame(kind.name, lang));
        })?;
        Ok(self.output(&world))
    }
}
