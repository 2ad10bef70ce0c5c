//! Choices: the best of all ways to fill a few slots.

mod chicken;
mod lab;
mod lab_3;
mod layered_maze;
mod sites;
mod virus;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &chicken::Chicken,
    &lab::Lab,
    &lab_3::Lab3,
    &layered_maze::LayeredMaze,
];
