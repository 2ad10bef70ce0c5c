//! How learners get the pushes wrong, and the two ends of the way.

use gridwright_engine::grid::{Grid, Place};

use super::model::{ACROSS, BELOW, LYING, Model, Offset, RIGHT, SLANTED, STANDING, START};
use crate::definition::{Patch, mistake};
use crate::families::counting::State;
use crate::families::maze::walk::goal;

/// The cells that a slanted push may be checked for, short of all three.
const TOO_FEW: [&[Offset]; 4] = [
    &[ACROSS],
    &[ACROSS, RIGHT],
    &[ACROSS, BELOW],
    &[RIGHT, BELOW],
];

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = Vec::from(TOO_FEW.map(|needs| {
        mistake("slant-unchecked", move |pipe: &mut Model| {
            pipe.moves[SLANTED].needs = needs;
        })
    }));
    let sharp_turn = |pose: usize| {
        mistake("sharp-turn", move |pipe: &mut Model| {
            pipe.moves[pose].not_from = None;
        })
    };
    let starting = |id: &'static str, starts: fn(&Grid<bool>) -> Vec<State>| {
        mistake(id, move |pipe: &mut Model| pipe.starts = starts)
    };
    let ending = |is_goal: fn(&Grid<bool>, State) -> bool| {
        mistake("final-pose-missing", move |pipe: &mut Model| {
            pipe.is_goal = is_goal;
        })
    };
    all.extend([
        sharp_turn(STANDING).and(|pipe| pipe.moves[LYING].not_from = None),
        sharp_turn(STANDING),
        sharp_turn(LYING),
        starting("top-row-past-wall", after_each_wall),
        starting("top-row-past-wall", on_each_wall),
        starting("wrong-start", |_| vec![lying_at(0)]),
        starting("wrong-start", |_| vec![start_in(SLANTED)]),
        starting("wrong-start", |_| vec![start_in(STANDING)]),
        mistake("goal-wall-ignored", |pipe: &mut Model| {
            pipe.store = without_a_wall_on_the_goal;
        }),
        ending(only_in::<LYING>),
        ending(only_in::<STANDING>),
        ending(only_in::<SLANTED>),
        ending(not_in::<LYING>),
        ending(not_in::<STANDING>),
        ending(not_in::<SLANTED>),
    ]);
    all
}

fn lying_at(column: usize) -> State {
    let at = Place::new(0, column);
    State { at, ..START }
}

fn start_in(layer: usize) -> State {
    State { layer, ..START }
}

/// The loop that writes 1 along the top row goes on past a wall, where it should stop.
fn after_each_wall(walls: &Grid<bool>) -> Vec<State> {
    let follows_a_wall = |&column: &usize| walls[(0, column - 1)] && !walls[(0, column)];
    let columns = (1..walls.columns()).filter(follows_a_wall);
    columns.map(lying_at).chain([START]).collect()
}

/// That loop does not look for walls at all.
fn on_each_wall(walls: &Grid<bool>) -> Vec<State> {
    let columns = (1..walls.columns()).filter(|&column| walls[(0, column)]);
    columns.map(lying_at).chain([START]).collect()
}

fn without_a_wall_on_the_goal(walls: &Grid<bool>) -> Grid<bool> {
    let mut stored = walls.clone();
    stored[goal(walls)] = false;
    stored
}

fn only_in<const POSE: usize>(walls: &Grid<bool>, state: State) -> bool {
    state.at == goal(walls) && state.layer == POSE
}

fn not_in<const POSE: usize>(walls: &Grid<bool>, state: State) -> bool {
    state.at == goal(walls) && state.layer != POSE
}
