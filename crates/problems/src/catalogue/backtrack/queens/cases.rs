//! The test cases: there are so few inputs that every one is run.

use super::{Queens, SIDE};
use crate::cases::Rng;
use crate::cases::simpler::{Candidate, candidate};
use crate::definition::{Generator, Testing, large, small};

/// Larger boards test the time.
const LARGEST_SMALL: usize = 11;
/// The largest board that the model is quick on.
const LARGEST_RANDOM: usize = 10;

impl Testing for Queens {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("every-size", LARGEST_SMALL, |_, _, index| 1 + index),
            large("largest", SIDE.end() - LARGEST_SMALL, |_, _, index| {
                LARGEST_SMALL + 1 + index
            }),
        ]
    }

    fn simpler<'a>(&self, side: &'a usize) -> impl Iterator<Item = Candidate<'a, usize>> + Send {
        (1..*side).map(|smaller| candidate(move || smaller))
    }

    fn random(&self, _: &mut Rng, side: usize) -> usize {
        side.min(LARGEST_RANDOM)
    }

    fn largest(&self, _: &mut Rng) -> usize {
        *SIDE.end()
    }
}
