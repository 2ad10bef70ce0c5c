//! Small helpers for boards, which several problems use.

use gridwright_engine::grid::{Direction, Grid, Place, Symmetry, Volume};
use gridwright_picture::{Board, Cell, Tone};
use gridwright_text::{Message, say};

use crate::TEXTS;

/// Wraps cells that the reader or a generator has already counted.
pub(crate) fn grid_of<T>(columns: usize, cells: Vec<T>) -> Grid<T> {
    Grid::new(cells.len() / columns, columns, cells)
        .expect("the cells are whole rows within the limit")
}

/// As [`grid_of`], for a board in layers.
pub(crate) fn volume_of<T>(rows: usize, columns: usize, cells: Vec<T>) -> Volume<T> {
    Volume::new(cells.len() / (rows * columns), rows, columns, cells)
        .expect("the cells are whole layers within the limit")
}

pub(crate) fn all_images<T: Clone>(grid: &Grid<T>) -> Vec<Grid<T>> {
    Symmetry::ALL
        .map(|symmetry| grid.transformed(symmetry))
        .into()
}

/// The board with its rows as columns if `index` is odd, so that two cases cover both directions.
pub(crate) fn transposed_if_odd<T: Clone>(grid: Grid<T>, index: usize) -> Grid<T> {
    if index.is_multiple_of(2) {
        return grid;
    }
    let cell = |at: Place| grid[(at.column, at.row)].clone();
    Grid::from_fn(grid.columns(), grid.rows(), cell).expect("it has as many cells as before")
}

/// The cells of the board that are one step from `place`, in the order of the directions.
pub(crate) fn steps<T, D: IntoIterator<Item = Direction>>(
    grid: &Grid<T>,
    place: Place,
    directions: D,
) -> impl Iterator<Item = Place> + use<T, D> {
    let (rows, columns) = (grid.rows(), grid.columns());
    let moved = directions
        .into_iter()
        .map(Direction::offset)
        .filter_map(move |(down, right)| place.offset(down, right));
    moved.filter(move |next| next.row < rows && next.column < columns)
}

pub(crate) fn direction_name(direction: Direction) -> Message {
    match direction {
        Direction::Up => say!(TEXTS, "up"),
        Direction::Right => say!(TEXTS, "right"),
        Direction::Down => say!(TEXTS, "down"),
        Direction::Left => say!(TEXTS, "left"),
    }
}

/// A drawing of the grid's size.
pub(crate) fn board_of<'a, T>(grid: &Grid<T>, cell: impl Fn(Place) -> Cell + 'a) -> Board<'a> {
    Board::new(grid.rows(), grid.columns(), move |[row, column]| {
        cell(Place::new(row, column))
    })
}

/// An entry of an array of marks.
pub(crate) fn mark(is_set: bool) -> Cell {
    lit_mark(is_set, None)
}

/// The same, in the tone of a step that is about it.
pub(crate) fn lit_mark(is_set: bool, tone: Option<Tone>) -> Cell {
    let usual = if is_set { Tone::Trail } else { Tone::Plain };
    Cell::new(
        if is_set || tone == Some(Tone::Undone) {
            "✓"
        } else {
            ""
        },
        tone.unwrap_or(usual),
    )
}
