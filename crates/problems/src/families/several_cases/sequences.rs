//! Inputs of several cases, in the orders that expose what a program forgets to reset.

use gridwright_text::Message;

use super::{OneCase, Several, in_case};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};

/// The sides of the cases in a sequence of large and small ones.
const SMALL_SIDES: std::ops::RangeInclusive<usize> = 2..=5;
const LARGER_SIDES: std::ops::RangeInclusive<usize> = 6..=12;

impl<P: OneCase> Several<P> {
    /// The first case that keeps the judge's promises. A long sequence would seldom keep them all by chance.
    fn legal(&self, mut make: impl FnMut() -> P::Instance) -> P::Instance {
        first_accepted(|| Some(make()).filter(|case| self.0.violated_constraint(case).is_none()))
    }

    fn of_side(&self, rng: &mut Rng, side: usize) -> P::Instance {
        self.legal(|| self.0.random(rng, side))
    }

    /// A case of one of the small kinds, or of the large ones. If there is no such kind, it is the hardest case.
    fn drawn(&self, rng: &mut Rng, is_large: bool) -> P::Instance {
        let mut generators = self.0.generators();
        generators.retain(|generator| generator.kind.is_large == is_large);
        let Some(generator) = generators.get(rng.below(generators.len())) else {
            return self.legal(|| self.0.largest(rng));
        };
        let index = rng.below(generator.kind.count);
        self.legal(|| (generator.make)(&self.0, rng, index))
    }

    /// A case of any small kind, so that special cases and early exits come before and after the others.
    fn of_any_kind(&self, rng: &mut Rng) -> P::Instance {
        self.drawn(rng, false)
    }

    /// One case twice: whatever the first leaves behind is just where the second looks.
    fn repeated(&self, rng: &mut Rng, _: usize) -> Vec<P::Instance> {
        let mut twin = rng.clone();
        vec![self.of_any_kind(&mut twin), self.of_any_kind(rng)]
    }

    /// Larger and smaller cases by turns. A reset of only the new size leaves the rim of the old.
    fn by_turns(&self, rng: &mut Rng, index: usize) -> Vec<P::Instance> {
        let case = |turn: usize| {
            let is_larger = (index + turn).is_multiple_of(2);
            let side = rng.within(if is_larger { LARGER_SIDES } else { SMALL_SIDES });
            self.of_side(rng, side)
        };
        (0..2 + index / 2 % 3).map(case).collect()
    }

    fn mixed(&self, rng: &mut Rng, index: usize) -> Vec<P::Instance> {
        (0..2 + index % 5).map(|_| self.of_any_kind(rng)).collect()
    }

    fn many(&self, rng: &mut Rng, _: usize) -> Vec<P::Instance> {
        let case = |turn: usize| self.of_side(rng, 1 + turn % 4);
        (0..P::MANY_CASES).map(case).collect()
    }

    /// Full-size cases with a small one after each. A reset that is one line short shows only at full size.
    ///
    /// The hardest case leaves the most behind, but its own answer may not depend on that. So after the first
    /// input, which is all hardest cases, every other one is of any large kind.
    fn full(&self, rng: &mut Rng, index: usize) -> Vec<P::Instance> {
        let mut cases = Vec::new();
        for turn in 0..P::FULL_CASES {
            cases.push(if index == 0 || turn % 2 == 0 {
                self.legal(|| self.0.largest(rng))
            } else {
                self.drawn(rng, true)
            });
            cases.push(self.of_side(rng, *SMALL_SIDES.end()));
        }
        cases
    }
}

/// The same kind, as inputs of one case.
fn alone<P: OneCase>(generator: Generator<P>) -> Generator<Several<P>> {
    let Generator { kind, make } = generator;
    Generator {
        kind,
        make: Box::new(move |several, rng, index| vec![make(&several.0, rng, index)]),
    }
}

impl<P: OneCase> Testing for Several<P> {
    fn generators(&self) -> Vec<Generator<Self>> {
        let mut all: Vec<_> = self.0.generators().into_iter().map(alone).collect();
        all.extend([
            small("same-twice", 10, Self::repeated),
            small("large-and-small", 18, Self::by_turns),
            small("mixed-cases", 20, Self::mixed),
            large("many-cases", 1, Self::many),
            large("full-cases", 4, Self::full),
        ]);
        all.sort_by_key(|generator| generator.kind.is_large);
        all
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Self::Instance {
        let count = rng.within(1..=3);
        (0..count).map(|_| self.0.random(rng, side)).collect()
    }

    fn largest(&self, rng: &mut Rng) -> Self::Instance {
        let case = |_| self.legal(|| self.0.largest(rng));
        (0..P::FULL_CASES).map(case).collect()
    }

    /// Every case is turned in the same way.
    fn images(&self, cases: &Self::Instance) -> Vec<Self::Instance> {
        let images_of = |case| self.0.images(case).into_iter();
        let mut images: Vec<_> = cases.iter().map(images_of).collect();
        let count = images.iter().map(ExactSizeIterator::len).min().unwrap_or(0);
        let next_of_each = |_| images.iter_mut().filter_map(Iterator::next).collect();
        (0..count).map(next_of_each).collect()
    }

    fn violated_constraint(&self, cases: &Self::Instance) -> Option<Message> {
        let violation = |(index, case)| Some(in_case(index, self.0.violated_constraint(case)?));
        cases.iter().enumerate().find_map(violation)
    }
}
