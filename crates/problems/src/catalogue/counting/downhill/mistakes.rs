//! How learners get the steps wrong, or the order in which the counts are made.

use std::collections::VecDeque;

use gridwright_engine::grid::Direction;

use super::{Height, Model, neighbour};
use crate::boards::grid_of;
use crate::definition::{Patch, mistake};
use crate::families::counting::{Run, State, Total, fill};
use crate::families::directions::{direction_missing, in_every_order, right_and_down_only};
use crate::families::maze::walk::goal;

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        right_and_down_only(moves),
        mistake("joining-paths-dropped", |count: &mut Model| {
            count.recall = |_| 0;
        }),
        mistake("axes-swapped", |count: &mut Model| {
            count.store = |map| grid_of(map.rows(), map.cells().to_vec());
        }),
        // The goal returns 1 without writing it down, and the start's entry is printed.
        mistake("lone-cell", |count: &mut Model| {
            count.fill = |run| match run.board.cells() {
                [_] => Ok(0),
                _ => fill::with_a_memo(run),
            };
        }),
    ];
    all.extend(direction_missing(moves));
    let level_steps = mistake("level-steps", |count: &mut Model| {
        count.step = |map, from, direction| {
            neighbour(map, from, direction).filter(|next| map[next.at] <= map[from.at])
        };
    });
    let unfinished = mistake("unfinished-counts", |count: &mut Model| {
        count.fill = breadth_first;
    });
    all.extend(in_every_order(&level_steps, moves));
    all.extend(in_every_order(&unfinished, moves));
    all
}

fn moves(count: &mut Model) -> &mut Vec<Direction> {
    &mut count.moves
}

/// Each cell is queued once, and passes on what it has when it leaves. A longer path may still be on its way.
fn breadth_first(run: &mut Run<'_, Height, Direction>) -> Total {
    let (counter, map) = (run.counter, run.board);
    let mut queue = VecDeque::from((counter.starts)(map));
    run.table.add(queue[0], 1);
    while let Some(state) = queue.pop_front() {
        run.budget.step()?;
        let count = run.table.get(state).unwrap_or(0);
        for next in counter.after(map, state) {
            if run.table.get(next).is_none() {
                queue.push_back(next);
            }
            run.table.add(next, count);
        }
    }
    let at = goal(map);
    Ok(run.table.get(State { at, layer: 0 }).unwrap_or(0))
}
