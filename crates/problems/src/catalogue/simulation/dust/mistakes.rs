//! How learners get the dust wrong.

use super::model::Air;
use crate::definition::Patch;
use crate::families::simulation::{Simulation, World};

type Model = Simulation<Air>;

pub(super) fn all() -> Vec<Patch<Model>> {
    vec![
        Model::ruling("spreads-in-place", |rules| {
            rules.share = |air, cell| air.dust[cell] / 5;
        }),
        Model::ruling("five-does-not-spread", |rules| {
            rules.share = |air, cell| match air.before[cell] {
                5 => 0,
                amount => amount / 5,
            };
        }),
        Model::ruling("spreads-into-purifier", |rules| {
            rules.shares_lost = |air, cell| air.dust.neighbours(cell).count();
        }),
        Model::ruling("always-four-shares", |rules| rules.shares_lost = |_, _| 4),
        Model::starting("upper-loop-reversed", |air| air.loops[0].reverse()),
        Model::starting("lower-loop-reversed", |air| air.loops[1].reverse()),
        Model::ruling("outlet-not-cleared", |rules| {
            rules.blown_out = |air, cells| air.dust[cells[0]];
        }),
        Model::ruling("dust-passes-through", |rules| {
            rules.blown_out = |air, cells| air.dust[cells[cells.len() - 1]];
        }),
        Model::moving("wind-first", "blow", "spread"),
        Model::answering("purifier-summed", |air| air.answer() - 2),
    ]
}
