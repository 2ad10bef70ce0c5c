//! How learners get the shark wrong.

use super::SHARK;
use super::model::{Hunt, Rules, search};
use crate::definition::Patch;
use crate::families::directions::in_every_order;
use crate::families::simulation::{Outcome, Simulation};

type Model = Simulation<Hunt>;

pub(super) fn all() -> Vec<Patch<Model>> {
    // With equal ranks, the fish that the search reached first is eaten.
    let first_found = Model::ruling("first-fish-found", |rules| rules.rank = |_| (0, 0));
    let other_orders = in_every_order(&first_found, |model| &mut model.rules.directions);
    let mut all = vec![
        first_found,
        Model::ruling("column-before-row", |rules| {
            rules.rank = |cell| (cell.column, cell.row);
        }),
        Model::replacing("unreachable-fish", "search", search_and_leave::<0>),
        Model::replacing("unreachable-fish", "search", search_and_leave::<-1>),
        Model::ruling("larger-fish-passed", |rules| rules.can_pass = |_, _| true),
        Model::ruling("equal-fish-block", |rules| {
            rules.can_pass = |fish, shark| fish < shark;
        }),
        Model::ruling("equal-fish-eaten", |rules| {
            rules.can_eat = |fish, shark| fish <= shark;
        }),
        Model::starting("nine-stays", |hunt| hunt.fish[hunt.at] = SHARK),
        Model::replacing("meals-not-reset", "grow", |hunt, _| {
            hunt.size += usize::from(hunt.eaten == hunt.size);
            Outcome::Quiet
        }),
    ];
    all.extend(other_orders.into_iter().map(Patch::rare));
    all
}

/// A cell that is never reached keeps the table's first value, which is then taken for a distance.
fn search_and_leave<const UNREACHED: i64>(hunt: &mut Hunt, rules: &Rules) -> Outcome {
    let outcome = search(hunt, rules);
    for cell in hunt.fish.places() {
        if hunt.distances[cell].is_none() {
            hunt.distances[cell] = Some(UNREACHED);
            hunt.reached.push(cell);
        }
    }
    outcome
}
