//! Weighted routes: moves that differ in cost.

mod cheapest_path;
mod fewest_walls;
mod race_track;

use crate::families::several_cases::Several;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &fewest_walls::FewestWalls,
    &Several(cheapest_path::CheapestPath),
    &race_track::RaceTrack,
];
