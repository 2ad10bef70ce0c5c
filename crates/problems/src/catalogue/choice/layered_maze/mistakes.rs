//! How learners get the stacks wrong, besides what goes wrong in any breadth-first search.

use gridwright_engine::grid::{Place, Symmetry};

use super::SIDE;
use super::model::Stacking;
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{self, Step};

pub(super) fn all() -> Vec<Patch<Stacking>> {
    let with_turns = |id, turns: Vec<Symmetry>| {
        mistake(id, move |model: &mut Stacking| {
            model.turns.clone_from(&turns)
        })
    };
    let [unturned, quarter, half, three_quarters] = Symmetry::TURNS;
    let mut all = vec![
        mistake("cells-counted", |model: &mut Stacking| {
            model.output = |best| Some(best.map_or(-1, |moves| i64::from(moves) + 1));
        }),
        mistake("no-minus-one", |model: &mut Stacking| {
            model.output = |best| best.map(i64::from)
        }),
        mistake("no-reordering", |model: &mut Stacking| {
            model.orders.truncate(1)
        }),
        with_turns("turn-missing", vec![unturned, quarter, half]),
        with_turns("turn-missing", vec![quarter, half, three_quarters]),
        with_turns("turn-missing", vec![unturned]),
        with_turns(
            "flips",
            vec![
                unturned,
                mirror_that_moves(Place::new(0, 1), Place::new(1, 0)),
            ],
        ),
        with_turns(
            "flips",
            vec![
                unturned,
                mirror_that_moves(Place::new(0, 1), Place::new(SIDE - 2, SIDE - 1)),
            ],
        ),
        with_turns("flips", Symmetry::ALL.into()),
        mistake("entrance-unchecked", |model: &mut Stacking| {
            model.can_enter = |_| true
        }),
        mistake("never-back-a-layer", |model: &mut Stacking| {
            model
                .search
                .moves
                .retain(|&step| step != Step::PREVIOUS_LAYER);
        }),
        mistake("first-success", |model: &mut Stacking| {
            model.is_unbeatable = |_| true
        }),
    ];
    // A run tries thousands of stacks, so the many rare variants are left out. A cube has no sides to swap.
    let in_search = breadth_first::mistakes::common().into_iter();
    for patch in in_search.filter(|patch| !patch.is_rare && patch.id != "axes-swapped") {
        all.push(
            patch
                .within(|model: &mut Stacking| &mut model.search)
                .rare(),
        );
    }
    all
}

/// A flip about a diagonal, which is what a wrongly written turn often is.
fn mirror_that_moves(from: Place, to: Place) -> Symmetry {
    let mut all = Symmetry::ALL.into_iter();
    all.find(|symmetry| symmetry.apply(from, SIDE, SIDE) == to)
        .expect("a square has both diagonals")
}
