//! Choices: the best of all ways to fill a few slots.

mod chicken;
mod lab;
mod layered_maze;
mod sites;
mod virus;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &chicken::Chicken,
    &lab::Lab,
    &layered_maze::LayeredMaze,
];
