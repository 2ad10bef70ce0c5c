//! Weighted routes: moves that differ in cost.

mod fewest_walls;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[&fewest_walls::FewestWalls];
