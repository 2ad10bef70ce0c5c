//! The mistakes that a loop over choices can have.

use super::search::Search;
use super::{Chooser, Rules};
use crate::definition::{Budget, OutOfSteps, Patch, mistake};

/// The id of every undo that is missing or partial.
pub(crate) const NO_UNDO: &str = "no-undo";

/// What one choice did to the state is still there for the next.
pub(crate) fn no_undo<R: Rules>() -> Patch<Chooser<R>> {
    mistake(NO_UNDO, |model: &mut Chooser<R>| model.undo = |_, _, _| ())
}

/// The loop of a combination starts one too late, or ends one too early.
pub(crate) fn end_skipped<R: Rules>() -> [Patch<Chooser<R>>; 2] {
    [
        mistake("first-never-picked", |model: &mut Chooser<R>| {
            model.each_list = |picks| *picks = picks.iter().skip(1).copied().collect();
        }),
        mistake("last-never-picked", |model: &mut Chooser<R>| {
            model.each_list = |picks| picks.truncate(picks.len().saturating_sub(1));
        }),
    ]
}

/// The recursion ends one call too early.
pub(crate) fn pick_missing<R: Rules>() -> Patch<Chooser<R>> {
    mistake("pick-missing", |model: &mut Chooser<R>| {
        model.slot_count = |count| count.saturating_sub(1);
    })
}

/// The recursion ends one call too late.
pub(crate) fn pick_extra<R: Rules>() -> Patch<Chooser<R>> {
    mistake("pick-extra", |model: &mut Chooser<R>| {
        model.slot_count = |count| count + 1;
    })
}

/// The next slot of a set starts at the same pick, not after it.
pub(crate) fn picked_twice<R: Rules>() -> Patch<Chooser<R>> {
    mistake("picked-twice", |model: &mut Chooser<R>| {
        model.after = |position| position;
    })
}

/// Each slot gets the pick that scores best at once: the first of equals, or else the last.
pub(crate) fn greedy<R: Rules>() -> [Patch<Chooser<R>>; 2] {
    let first = mistake("greedy", |model: &mut Chooser<R>| {
        model.explore = fill_greedily;
    });
    let last = first.and(|model| model.each_list = |picks| picks.reverse());
    [first, last]
}

fn fill_greedily<R: Rules>(
    search: &mut Search<'_, R>,
    budget: &mut Budget,
) -> Result<(), OutOfSteps> {
    let rules = &search.model.rules;
    for slot in &search.menu.slots {
        let mut best_pick = None;
        let mut best_score = None;
        for &pick in slot {
            budget.step()?;
            let mut state = search.state.clone();
            rules.apply(&mut state, pick);
            let score = rules.score(&mut state, budget)?;
            if R::GOAL.prefers(score, best_score) {
                best_pick = Some(pick);
                best_score = score;
            }
        }
        if let Some(pick) = best_pick {
            rules.apply(&mut search.state, pick);
        }
    }
    search.score(budget).map(|_| ())
}
