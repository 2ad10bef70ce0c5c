//! The replay of several cases: the first few that are small enough, one after another.
//!
//! Each sentence says which case it is about. A mistake in the loop over the cases shows only in the output.

use gridwright_text::say;

use super::InTurn;
use crate::TEXTS;
use crate::definition::{Budget, Model, Printed};
use crate::replay::{Omission, Recorder, Replayed};

const MOST_FOLLOWED: usize = 4;

impl<M: Replayed> Replayed for InTurn<M> {
    const BUDGET: u64 = M::BUDGET;
    const OMISSIONS: &[Omission] = M::OMISSIONS;

    fn can_be_followed(&self, cases: &Self::Instance) -> bool {
        cases.iter().any(|case| self.one.can_be_followed(case))
    }

    fn replay(
        &self,
        cases: &Self::Instance,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed {
        let numbered = cases.iter().zip(1..);
        let small = numbered.filter(|(case, _)| self.one.can_be_followed(case));
        let followed: Vec<(&M::Instance, usize)> = small.take(MOST_FOLLOWED).collect();
        let outcome = followed.iter().try_for_each(|&(case, number)| {
            recorder.case = (cases.len() > 1).then_some(number);
            self.one.replay(case, budget, recorder).map(drop)
        });
        // Otherwise the page would end on a drawing of all cases, however large they are.
        if followed.len() < cases.len() {
            let count = cases.len() - followed.len();
            recorder.conclude(&say!(TEXTS, "cases-not-followed", count), None);
        }
        outcome?;
        self.run(cases, &mut budget.renewed())
    }
}
