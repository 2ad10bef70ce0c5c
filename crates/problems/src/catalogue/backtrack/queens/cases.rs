use super::textbook::RULES;
use super::{Queens, SIDE};
use crate::catalogue::prelude::*;

const SMALL: usize = 11;

impl Testing for Queens {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("every-size", SMALL, |_, _, index| 1 + index),
            large("largest", SIDE.end() - SMALL, |_, _, index| {
                SMALL + 1 + index
            }),
        ]
    }

    fn simpler<'a>(&self, side: &'a usize) -> impl Iterator<Item = Candidate<'a, usize>> + Send {
        (1..*side).map(|smaller| candidate(move || smaller))
    }

    fn rules(&self) -> Vec<&'static Rule> {
        RULES.to_vec()
    }
}
