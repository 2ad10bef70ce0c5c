//! A walk from the top left corner to the bottom right one, as the witness of a maze with walls.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Line, Scene, Tone};

use crate::boards::board_of;

pub(crate) const START: Place = Place::new(0, 0);

pub(crate) fn goal<T>(board: &Grid<T>) -> Place {
    Place::new(board.rows() - 1, board.columns() - 1)
}

/// Whether it joins the two corners by steps between cells that share a side.
pub(crate) fn joins_the_corners(walls: &Grid<bool>, walk: &[Place]) -> bool {
    walk.first() == Some(&START)
        && walk.last() == Some(&goal(walls))
        && walk.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
}

/// The walls that it passes through.
pub(crate) fn walls_on(walls: &Grid<bool>, walk: &[Place]) -> impl Iterator<Item = Place> {
    walk.iter().copied().filter(|&cell| walls[cell])
}

/// The walk with its cells numbered, and any wall on it marked.
pub(crate) fn scene<'a>(walls: &'a Grid<bool>, walk: &[Place], caption: String) -> Scene<'a> {
    let mut numbers = walls.map(|_| 0u32);
    for (&cell, number) in walk.iter().zip(1..) {
        numbers[cell] = number;
    }
    let board = board_of(walls, move |place| match (numbers[place], walls[place]) {
        (0, true) => Tone::Wall.into(),
        (0, false) => Tone::Plain.into(),
        (number, true) => Cell::new(number, Tone::Chosen),
        (number, false) => Cell::new(number, Tone::Trail),
    });
    let focus = walls_on(walls, walk).next().unwrap_or(START);
    let line = Line::through(walk.iter().copied(), Tone::Trail);
    Scene::new([board.focused(focus).with_lines([line])], caption)
}
