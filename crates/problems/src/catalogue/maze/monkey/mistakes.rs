//! How learners get the jumps wrong, besides their count.

use super::{is_jump, step};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{Map, Step};
use crate::families::maze::allowance::{self, Model, Spender};
use crate::families::maze::jumps::{self, JUMPS};

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        Model::lone_cell_missed(),
        Model::cells_counted(),
        Model::no_minus_one(),
        mistake("jumps-first", |maze: &mut Model| {
            maze.search.step = steps_once_all_jumps_are_spent;
        }),
        mistake("jumps-first", |maze: &mut Model| {
            maze.search.step = steps_only_if_no_jump_is_open;
        }),
        mistake("jump-blocked", |maze: &mut Model| {
            maze.search.step = with_a_free_first_cell;
        }),
    ];
    // Its text speaks of the steps alone, but the jumps would still lead up and left.
    let shared = allowance::mistakes().into_iter();
    all.extend(shared.filter(|patch| patch.id != "right-and-down-only"));
    all.extend(jumps::mistakes());

    // Where states share a mark, it matters whether the steps or the jumps are tried first.
    let shares_marks = |patch: &&Patch<Model>| patch.id.contains("visited-array");
    let jumps_before_steps = |patch: &Patch<Model>| {
        let reordered = patch.and(|maze| maze.search.moves.sort_by_key(|&step| !is_jump(step)));
        reordered.rare()
    };
    let reordered: Vec<_> = all
        .iter()
        .filter(shares_marks)
        .map(jumps_before_steps)
        .collect();
    all.extend(reordered);
    all
}

fn steps_once_all_jumps_are_spent(map: &Map<'_, bool>, from: Spender, by: Step) -> Option<Spender> {
    step(map, from, by).filter(|_| is_jump(by) || from.spent == map.allowance)
}

fn steps_only_if_no_jump_is_open(map: &Map<'_, bool>, from: Spender, by: Step) -> Option<Spender> {
    let can_jump = || JUMPS.iter().any(|&jump| step(map, from, jump).is_some());
    step(map, from, by).filter(|_| is_jump(by) || !can_jump())
}

/// As the horse of janggi, which is stopped by whatever stands next to it on the long side of its jump.
fn with_a_free_first_cell(map: &Map<'_, bool>, from: Spender, by: Step) -> Option<Spender> {
    let first_cell = map.step(from.at, Step::by(by.rows / 2, by.columns / 2))?;
    step(map, from, by).filter(|_| !map[first_cell])
}
