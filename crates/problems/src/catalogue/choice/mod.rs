//! Choices: the best of all ways to fill a few slots.

mod chicken;
mod layered_maze;
mod sites;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &chicken::Chicken,
    &layered_maze::LayeredMaze,
];
