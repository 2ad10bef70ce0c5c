//! How learners get the robot's poses and moves wrong, besides what goes wrong in any maze.

use gridwright_engine::grid::Direction::{self, Down, Left, Right, Up};
use gridwright_text::{Message, say};

use super::TEXTS;
use super::model::{Action, Model, Pose, end_of_turn, is_goal};
use crate::boards::direction_name;
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{State, Tables};
use crate::families::directions::in_every_order;

pub(super) fn all() -> Vec<Patch<Model>> {
    let ordered = |patch: &Patch<Model>| in_every_order(patch, |maze| &mut maze.search.moves);
    let goes_back = |action: Action| matches!(action.direction, Up | Left);
    let mut all: Vec<_> = visited_per_cell().iter().flat_map(ordered).collect();
    all.extend([
        without("one-pivot", |action| action.pivot == Some(0)),
        without("one-pivot", |action| action.pivot == Some(1)),
        unswept(|action| action.pivot.is_some()),
    ]);
    all.extend(turns().into_iter().map(sweep_unchecked));
    all.extend([
        without("no-sideways-slide", |action| {
            action.pivot.is_none() && action.is_sideways()
        }),
        without("never-up-or-left", move |action| {
            action.pivot.is_none() && goes_back(action)
        }),
        without("never-up-or-left", goes_back),
    ]);
    all.extend(goal_one_way());
    all.extend(actions().into_iter().map(move_missing));
    // On a square, the sides cannot be swapped.
    all.extend(
        Model::common_mistakes()
            .into_iter()
            .filter(|patch| patch.id != "axes-swapped"),
    );
    // A program that trusts the promise of a way has no word for its absence.
    all.iter()
        .map(|patch| patch.and(|maze| maze.no_way = None))
        .collect()
}

/// All 16 moves, in the order by which generators number them.
pub(super) fn actions() -> Vec<Action> {
    Action::all(Direction::ALL)
}

pub(super) fn turns() -> Vec<Action> {
    actions()
        .into_iter()
        .filter(|action| action.pivot.is_some())
        .collect()
}

fn without(
    id: &'static str,
    is_missing: impl Fn(Action) -> bool + Send + Sync + 'static,
) -> Patch<Model> {
    mistake(id, move |maze: &mut Model| {
        maze.search.moves.retain(|&action| !is_missing(action))
    })
}

pub(super) fn move_missing(missing: Action) -> Patch<Model> {
    without("move-missing", move |action| action == missing).with_detail(in_words(missing))
}

fn unswept(is_careless: impl Fn(Action) -> bool + Send + Sync + 'static) -> Patch<Model> {
    mistake("sweep-unchecked", move |maze: &mut Model| {
        for turn in maze
            .search
            .moves
            .iter_mut()
            .filter(|action| is_careless(**action))
        {
            turn.make = end_of_turn;
        }
    })
}

pub(super) fn sweep_unchecked(turn: Action) -> Patch<Model> {
    unswept(move |action| action == turn)
}

/// The goal counts only standing, or only lying.
pub(super) fn goal_one_way() -> [Patch<Model>; 2] {
    [
        mistake("goal-one-way", |maze: &mut Model| {
            maze.search.is_goal = |open, pose| is_goal(open, pose) && pose.stands()
        }),
        mistake("goal-one-way", |maze: &mut Model| {
            maze.search.is_goal = |open, pose| is_goal(open, pose) && !pose.stands()
        }),
    ]
}

/// The mark is on the first cell, on the second, or on both.
pub(super) fn visited_per_cell() -> [Patch<Model>; 3] {
    [
        mistake("visited-per-cell", |maze: &mut Model| {
            maze.search.indexing.seen_as = |pose| pose.0[0].entry()
        }),
        mistake("visited-per-cell", |maze: &mut Model| {
            maze.search.indexing.seen_as = |pose| pose.0[1].entry()
        }),
        mistake("visited-per-cell", |maze: &mut Model| {
            maze.search.on_start = mark_both_cells;
            maze.search.on_push = mark_both_cells;
            maze.search.is_new =
                |tables, _, pose| pose.0.iter().any(|cell| !tables.is_visited(cell.entry()));
        }),
    ]
}

fn mark_both_cells(tables: &mut Tables<Pose>, Pose(cells): Pose, _: u32) {
    for cell in cells {
        tables.set_visited(cell.entry());
    }
}

fn in_words(action: Action) -> Message {
    let pose = if action.stands {
        say!(TEXTS, "standing")
    } else {
        say!(TEXTS, "lying")
    };
    let direction = direction_name(action.direction);
    let ends = if action.stands {
        [Up, Down]
    } else {
        [Left, Right]
    };
    match action.pivot {
        None => say!(TEXTS, "a-slide", pose, direction),
        Some(pivot) => say!(
            TEXTS,
            "a-turn",
            pose,
            direction,
            pivot = direction_name(ends[pivot])
        ),
    }
}
