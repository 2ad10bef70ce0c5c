//! How learners get the iceberg wrong.

use super::model::{Rules, Sea, copy};
use crate::definition::Patch;
use crate::families::simulation::groups::{SIDES, SIDES_AND_CORNERS, groups};
use crate::families::simulation::{Outcome, Simulation, World};

type Model = Simulation<Sea>;

pub(super) fn all() -> Vec<Patch<Model>> {
    vec![
        Model::ruling("melts-in-place", |rules| {
            rules.is_water = |sea, cell| sea.heights[cell] == 0;
        }),
        Model::answering("no-zero", |sea| sea.year),
        Model::ruling("negative-heights", |rules| {
            rules.lowered = |height, water| height - water;
        }),
        Model::ruling("one-a-year", |rules| {
            rules.lowered = |height, water| height - water.min(1);
        }),
        Model::replacing("lakes-ignored", "copy", copy_without_lakes),
        Model::ruling("corners-join", |rules| rules.joined_by = SIDES_AND_CORNERS),
        Model::answering("year-off-by-one", |sea| sea.answer().saturating_sub(1)),
        Model::answering("year-off-by-one", |sea| match sea.answer() {
            0 => 0,
            year => year + 1,
        }),
    ]
}

/// The first group of water has the top left cell, so it is the open sea.
fn copy_without_lakes(sea: &mut Sea, rules: &Rules) -> Outcome {
    let outcome = copy(sea, rules);
    let waters = groups(&sea.before, SIDES, |&height| height == 0);
    for &cell in waters.iter().skip(1).flatten() {
        sea.before[cell] = 1;
    }
    outcome
}
