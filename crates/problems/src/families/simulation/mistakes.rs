//! The ways in which a mistake changes a simulation. Each takes the mistake's id first.

use super::{Phase, Simulation, World};
use crate::definition::{Patch, mistake};

impl<W: World> Simulation<W> {
    /// A phase is done in another way.
    pub(crate) fn replacing(id: &'static str, name: &'static str, phase: Phase<W>) -> Patch<Self> {
        mistake(id, move |model: &mut Self| {
            let position = model.position_of(name);
            model.phases[position].1 = phase;
        })
    }

    /// A phase comes too early: right before the phase `next`.
    pub(crate) fn moving(id: &'static str, name: &'static str, next: &'static str) -> Patch<Self> {
        mistake(id, move |model: &mut Self| {
            let phase = model.phases.remove(model.position_of(name));
            model.phases.insert(model.position_of(next), phase);
        })
    }

    /// A rule is misunderstood.
    pub(crate) fn ruling(id: &'static str, change: fn(&mut W::Rules)) -> Patch<Self> {
        mistake(id, move |model: &mut Self| change(&mut model.rules))
    }

    /// The world is wrong before the first turn, as when the input is misread.
    pub(crate) fn starting(id: &'static str, change: fn(&mut W)) -> Patch<Self> {
        mistake(id, move |model: &mut Self| model.preparations.push(change))
    }

    /// The run is right, but something else is printed.
    pub(crate) fn answering(id: &'static str, answer: fn(&W) -> W::Answer) -> Patch<Self> {
        mistake(id, move |model: &mut Self| model.answer = answer)
    }

    fn position_of(&self, name: &str) -> usize {
        let position = self.phases.iter().position(|&(known, _)| known == name);
        position.expect("a mistake names a phase of its world")
    }
}
