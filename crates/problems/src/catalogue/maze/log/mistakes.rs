//! How learners get the turn, the slides and the goal wrong.

use super::model::{Model, Pose, TURN, is_goal, step_unless};
use super::{GOAL, LOG, TREE};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{Map, Step};

type Move = fn(&Map<'_, u8>, Pose, Step) -> Option<Pose>;

pub(super) fn all() -> Vec<Patch<Model>> {
    let moving = |id, step: Move| mistake(id, move |maze: &mut Model| maze.search.step = step);
    let mut all = vec![
        mistake("minus-one", |maze: &mut Model| maze.no_way = Some(-1)),
        mistake("goal-by-its-middle", |maze: &mut Model| {
            maze.search.is_goal = |map, pose| is_goal(map, pose) || is_goal(map, pose.after(TURN));
        }),
        moving("corners-unchecked", |map, from, by| {
            let cells = from.after(by).cells();
            step_unless(map, from, by, |cell, symbol| {
                symbol == TREE && cells.contains(&cell)
            })
        }),
        moving("corner-missed", missing_a_corner::<-1, -1>),
        moving("corner-missed", missing_a_corner::<-1, 1>),
        moving("corner-missed", missing_a_corner::<1, -1>),
        moving("corner-missed", missing_a_corner::<1, 1>),
        moving("ends-unchecked", |map, from, by| {
            let is_sideways = if from.stands {
                by.columns != 0
            } else {
                by.rows != 0
            };
            let is_checked = |cell| !is_sideways || cell == from.after(by).middle;
            step_unless(map, from, by, |cell, symbol| {
                symbol == TREE && is_checked(cell)
            })
        }),
        moving("letters-block", |map, from, by| {
            let is_left_behind = |cell, symbol| symbol == LOG && !from.cells().contains(&cell);
            step_unless(map, from, by, |cell, symbol| {
                symbol == TREE || is_left_behind(cell, symbol)
            })
        }),
        moving("letters-block", |map, from, by| {
            step_unless(map, from, by, |_, symbol| {
                symbol == TREE || by == TURN && symbol == GOAL
            })
        }),
    ];
    all.extend(goal_missed_after_a_turn());
    all.extend(Model::one_visited_array());
    all.extend(Model::common_mistakes_on_a_square());
    all
}

fn missing_a_corner<const ROWS: i32, const COLUMNS: i32>(
    map: &Map<'_, u8>,
    from: Pose,
    by: Step,
) -> Option<Pose> {
    let corner = from.middle.moved(Step::by(ROWS, COLUMNS));
    step_unless(map, from, by, |cell, symbol| {
        symbol == TREE && (by != TURN || cell != corner)
    })
}

/// The goal is tested only in the loop over the slides: after the test of the marks, or before it.
fn goal_missed_after_a_turn() -> Vec<Patch<Model>> {
    let after_the_marks = mistake("goal-missed-after-a-turn", |maze: &mut Model| {
        maze.search.is_goal = |map, pose| pose.came_by != Some(TURN) && is_goal(map, pose);
    });
    let before_the_marks = after_the_marks.and(|maze| {
        maze.search.is_new = |tables, map, pose| {
            !tables.is_visited(tables.entry_of(pose))
                || pose.came_by != Some(TURN) && is_goal(map, pose)
        };
    });
    let mut all = Model::in_every_order(&after_the_marks);
    all.push(before_the_marks);
    all
}
