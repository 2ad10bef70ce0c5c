//! A state is the pipe's head and its pose. Every push goes right or down, so the table fills in reading order.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Tone};

use crate::families::counting::{Counter, State, fill};
use crate::families::maze::walk::goal;

pub(super) type Model = Counter<bool, Push>;

pub(super) const LYING: usize = 0;
pub(super) const STANDING: usize = 1;
pub(super) const SLANTED: usize = 2;
pub(super) const POSES: usize = 3;

/// So many rows down from the head, and columns to its right.
pub(super) type Offset = (isize, isize);

pub(super) const RIGHT: Offset = (0, 1);
pub(super) const BELOW: Offset = (1, 0);
pub(super) const ACROSS: Offset = (1, 1);

pub(super) const START: State = State {
    at: Place::new(0, 1),
    layer: LYING,
};

#[derive(Clone, Copy)]
pub(crate) struct Push {
    /// The pose that it leaves the pipe in.
    pose: usize,
    to: Offset,
    /// The pose from which it would be a turn of 90°.
    pub(super) not_from: Option<usize>,
    /// The cells that must be free.
    pub(super) needs: &'static [Offset],
}

/// In the order of their poses.
const PUSHES: [Push; POSES] = [
    Push {
        pose: LYING,
        to: RIGHT,
        not_from: Some(STANDING),
        needs: &[RIGHT],
    },
    Push {
        pose: STANDING,
        to: BELOW,
        not_from: Some(LYING),
        needs: &[BELOW],
    },
    Push {
        pose: SLANTED,
        to: ACROSS,
        not_from: None,
        needs: &[RIGHT, BELOW, ACROSS],
    },
];

fn step(walls: &Grid<bool>, from: State, push: Push) -> Option<State> {
    let cell = |(down, right): Offset| from.at.offset(down, right);
    let at = cell(push.to).filter(|&at| walls.contains(at))?;
    let is_free = |&offset: &Offset| cell(offset).is_some_and(|place| !walls[place]);
    let is_allowed = push.not_from != Some(from.layer) && push.needs.iter().all(is_free);
    let layer = push.pose;
    is_allowed.then_some(State { at, layer })
}

pub(super) fn glyph(&is_wall: &bool) -> Cell {
    Cell::from(if is_wall { Tone::Wall } else { Tone::Plain })
}

pub(super) fn model() -> Model {
    Counter {
        layers: POSES,
        starts: |_| vec![START],
        moves: PUSHES.into(),
        step,
        is_goal: |walls, state| state.at == goal(walls),
        fill: fill::in_reading_order,
        recall: |count| count,
        store: Grid::clone,
        glyph,
    }
}
