//! Mazes: the fewest moves from a start to a goal.

mod building;
mod keys;
mod knight;
mod log;
mod marbles;
mod monkey;
mod plain;
mod robot;
mod wall_breaker;
mod wall_breaker_k;

use crate::families::several_cases::Several;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &plain::MAZE,
    &plain::GAME_MAP,
    &Several(knight::Knight),
    &Several(building::Building),
    &wall_breaker::WallBreaker,
    &monkey::Monkey,
    &wall_breaker_k::WallBreakerK,
    &keys::Keys,
    &log::Log,
    &robot::Robot,
    &marbles::Marbles,
];
