//! A walk from cell to cell, as the witness of a maze. Most run from the top left corner to the bottom right one.

use std::collections::HashMap;

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::path::{self, Moves};
use gridwright_engine::{Control, Error};
use gridwright_picture::{Board, Cell, Line, Scene, Tone};
use gridwright_text::json;
use serde::Serialize;

use crate::boards::board_of;
use crate::definition::witness::Cells;

/// The cells of a shortest walk, if there is one.
pub(crate) type Walk = Option<Vec<Place>>;

pub(crate) const START: Place = Place::new(0, 0);

pub(crate) fn goal<T>(board: &Grid<T>) -> Place {
    Place::new(board.rows() - 1, board.columns() - 1)
}

/// A shortest walk that goes round every wall.
pub(crate) fn shortest(walls: &Grid<bool>, control: &Control) -> Result<Walk, Error> {
    let open = walls.map(|&is_wall| !is_wall).into();
    let goals = [goal(walls).into()];
    let found = path::walk(&open, START.into(), &goals, Moves::Rook, control)?;
    Ok(found.map(|walk| walk.cells().map(|cell| cell.place()).collect()))
}

/// The same for a generator, whose boards have an open start.
pub(crate) fn through(walls: &Grid<bool>) -> Walk {
    shortest(walls, &Control::new()).ok().flatten()
}

/// The number of its moves.
pub(crate) fn moves<T>(walk: &Option<Vec<T>>) -> Option<usize> {
    walk.as_ref().map(|cells| cells.len() - 1)
}

/// Its cells, for `--json`.
pub(crate) fn witness(walk: &Option<Vec<impl Copy + Into<[usize; 2]>>>) -> impl Serialize {
    walk.as_ref().map(|cells| Cells {
        cells: json::places(cells),
    })
}

pub(crate) fn wall_or_floor(is_wall: bool) -> Cell {
    if is_wall { Tone::Wall } else { Tone::Plain }.into()
}

/// A cell of the board with a distance on it. A letter on the cell stays, before the number.
pub(crate) fn with_distance(tile: &Cell, distance: impl std::fmt::Display, tone: Tone) -> Cell {
    Cell::new(format!("{}{distance}", tile.text), tone)
}

/// A board on which each of the `visits` shows its number. A cell that is visited twice shows the first.
pub(crate) fn numbered<'a>(
    (rows, columns): (usize, usize),
    visits: impl IntoIterator<Item = (Place, usize)>,
    tile: impl Fn(Place) -> Cell + 'a,
) -> Board<'a> {
    let mut numbers = HashMap::new();
    for (place, number) in visits {
        numbers.entry(place).or_insert(number);
    }
    Board::new(rows, columns, move |[row, column]| {
        let place = Place::new(row, column);
        let tile = tile(place);
        match numbers.get(&place) {
            Some(number) if tile.tone == Tone::Plain => with_distance(&tile, number, Tone::Trail),
            Some(number) => with_distance(&tile, number, Tone::Chosen),
            None => tile,
        }
    })
}

/// The same for a whole walk, numbered by its moves, and with a line along it.
pub(crate) fn drawn<'a>(
    sides: (usize, usize),
    walk: &[Place],
    tile: impl Fn(Place) -> Cell + 'a,
) -> Board<'a> {
    let cells = walk.iter().copied();
    numbered(sides, cells.clone().zip(0..), tile)
        .focused(walk.first().copied().unwrap_or(START))
        .with_lines([Line::through(cells, Tone::Trail)])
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
        (number, true) => Cell::new(number, Tone::Chosen).over(&Tone::Wall.into()),
        (number, false) => Cell::new(number, Tone::Trail),
    });
    let focus = walls_on(walls, walk).next().unwrap_or(START);
    let line = Line::through(walk.iter().copied(), Tone::Trail);
    Scene::new([board.focused(focus).with_lines([line])], caption)
}
