//! Regions: cells that hang together.

mod cabbages;
mod colour_blind;
mod housing;
mod islands;
mod safe_areas;

use crate::families::several_cases::Several;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &housing::Housing,
    &Several(cabbages::Cabbages),
    &Several(islands::Islands),
    &colour_blind::ColourBlind,
    &safe_areas::SafeAreas,
];
