//! The test cases: there are so few inputs that every one is run.

use super::Queens;
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};

/// Larger boards test the time.
const LARGEST_SMALL: usize = 11;
const LARGEST: usize = 14;
/// The largest board that the model is quick on.
const LARGEST_RANDOM: usize = 10;

impl Testing for Queens {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("every-size", LARGEST_SMALL, |_, _, index| 1 + index),
            large("largest", LARGEST - LARGEST_SMALL, |_, _, index| {
                LARGEST_SMALL + 1 + index
            }),
        ]
    }

    fn random(&self, _: &mut Rng, side: usize) -> usize {
        side.min(LARGEST_RANDOM)
    }

    fn largest(&self, _: &mut Rng) -> usize {
        LARGEST
    }
}
