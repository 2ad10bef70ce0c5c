//! Mazes: the fewest moves from a start to a goal.

mod plain;
mod robot;
mod wall_breaker;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &plain::MAZE,
    &plain::GAME_MAP,
    &wall_breaker::WallBreaker,
    &robot::Robot,
];
