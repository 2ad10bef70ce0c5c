//! The known ways to get dormant viruses wrong, besides what goes wrong in any breadth-first search.

use super::super::virus::Spreading;
use super::model::WakeViruses;
use super::{EMPTY, VIRUS};
use crate::definition::{Patch, mistake};
use crate::families::choice::Chooser;
use crate::families::choice::mistakes::{end_skipped, no_undo};

type Model = Chooser<WakeViruses>;

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        mistake("dormant-timed", |model: &mut Model| {
            model.rules.time = |outbreak| outbreak.latest(&[EMPTY, VIRUS]).unwrap_or(0);
        }),
        // Many such programs have mended the lab with no empty cell, and only that.
        mistake("dormant-timed", |model: &mut Model| {
            model.rules.time = |outbreak| {
                let latest = outbreak.latest(&[EMPTY, VIRUS]);
                outbreak.latest(&[EMPTY]).and(latest).unwrap_or(0)
            };
        }),
        mistake("dormant-required", |model: &mut Model| {
            model.rules.is_complete = |outbreak| outbreak.reaches_all(&[EMPTY, VIRUS]);
        }),
        mistake("dormant-as-wall", |model: &mut Model| {
            model.rules.spreading.search.step =
                |lab, from, step| lab.step(from, step).filter(|&next| lab[next] == EMPTY);
        }),
        mistake("nothing-to-infect", |model: &mut Model| {
            model.rules.time = |outbreak| outbreak.latest(&[EMPTY]).unwrap_or(-1);
        }),
        mistake("failure-wins", |model: &mut Model| {
            model.rules.failure = Some(-1);
        }),
        mistake("leftovers-unchecked", |model: &mut Model| {
            model.rules.is_complete = |_| true;
        }),
        mistake("time-off-by-one", |model: &mut Model| {
            model.output = |best| Some(best.map_or(-1, |time| time + 1));
        }),
        mistake("time-off-by-one", |model: &mut Model| {
            model.rules.time = |outbreak| outbreak.latest(&[EMPTY]).map_or(0, |time| time + 1);
        }),
        mistake("no-minus-one", |model: &mut Model| {
            model.output = |best| best;
        }),
        no_undo(),
    ];
    all.extend(end_skipped());
    // The lab is a square.
    for patch in Spreading::mistakes_but(&["axes-swapped"]) {
        all.push(patch.within(|model: &mut Model| &mut model.rules.spreading));
    }
    all
}
