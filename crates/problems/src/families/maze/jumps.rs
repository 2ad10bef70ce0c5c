//! The jumps of a chess knight, and the slips that are made in their table.

use gridwright_text::say;

use super::{Maze, TEXTS};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{Board, State, Step};

/// Clockwise, from the one that goes furthest up and to the right.
pub(crate) const JUMPS: [Step; 8] = [
    Step::by(-2, 1),
    Step::by(-1, 2),
    Step::by(1, 2),
    Step::by(2, 1),
    Step::by(2, -1),
    Step::by(1, -2),
    Step::by(-1, -2),
    Step::by(-2, -1),
];

/// `jump-missing` and `jump-mistyped`, for each jump. A wrong sign repeats another jump, so one is then missing.
pub(crate) fn mistakes<B: Board, S: State>() -> Vec<Patch<Maze<B, S, Step>>> {
    let mut all = Vec::new();
    for jump in JUMPS {
        let Step { rows, columns, .. } = jump;
        let replaced = |id: &'static str, typed: Option<Step>| {
            let replace = move |maze: &mut Maze<B, S, Step>| {
                maze.search.moves.retain(|&step| step != jump);
                maze.search.moves.extend(typed);
            };
            mistake(id, replace).with_detail(say!(TEXTS, "a-jump", rows, columns))
        };
        all.push(replaced("jump-missing", None));
        for length in [1, 2] {
            let diagonal = Step::by(length * rows.signum(), length * columns.signum());
            all.push(replaced("jump-mistyped", Some(diagonal)).rare());
        }
    }
    all
}
