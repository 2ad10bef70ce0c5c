//! Mazes: the fewest moves from a start to a goal.

mod robot;
mod wall_breaker;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[&wall_breaker::WallBreaker, &robot::Robot];
