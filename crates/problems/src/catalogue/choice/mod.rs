//! Choices: the best of all ways to fill a few slots.

mod layered_maze;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[&layered_maze::LayeredMaze];
