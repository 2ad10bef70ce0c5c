//! Choices: the best of all ways to fill a few slots.

mod cameras;
mod chicken;
mod lab;
mod lab_3;
mod layered_maze;
mod merge_tiles;
mod sites;
mod virus;

use gridwright_engine::grid::Direction;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &chicken::Chicken,
    &lab::Lab,
    &lab_3::Lab3,
    &cameras::Cameras,
    &merge_tiles::MergeTiles,
    &layered_maze::LayeredMaze,
];

/// A direction as a witness has it, in any language.
fn json_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}
