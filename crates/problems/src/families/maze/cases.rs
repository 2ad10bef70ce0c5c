//! Boards of walls for the edges of a maze whose way runs between two open corners.

use gridwright_engine::grid::{Grid, Place, Symmetry};

use super::walk::{START, goal};
use crate::cases::Rng;

/// Random walls. With 0 or 100 percent, it gives the open board and the shut one.
pub(crate) fn scattered(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    percent_walls: usize,
) -> Grid<bool> {
    let corners = [START, Place::new(rows - 1, columns - 1)];
    rng.grid(rows, columns, |rng, place| {
        rng.chance(percent_walls) && !corners.contains(&place)
    })
}

/// Case `index` of four with one side at its largest, and the other 1 or 2.
pub(crate) fn thin(rng: &mut Rng, index: usize, full: usize) -> Grid<bool> {
    let across = 1 + index / 2;
    let sides = if index.is_multiple_of(2) {
        (across, full)
    } else {
        (full, across)
    };
    // A wall would shut a single lane.
    scattered(rng, sides, if across == 1 { 0 } else { 2 })
}

/// A corridor to and fro, between walls that are two cells thick.
pub(crate) fn snake(rng: &mut Rng, rows: usize, columns: usize) -> Grid<bool> {
    let turn = |row: usize| {
        if (row / 3).is_multiple_of(2) {
            columns - 1
        } else {
            0
        }
    };
    rng.grid(rows, columns, |_, at| {
        at.row % 3 != 0 && at.row != rows - 1 && at.column != turn(at.row)
    })
}

/// One corridor through all four corners. Its answer needs every edge of the board, and a step
/// across the left or the right edge would be a shortcut.
///
/// ```text
/// . . . . . .
/// # # # # # .
/// # # # # # .
/// . . . . . .
/// . # # # # #
/// . # # # # #
/// . . . . . .
/// ```
pub(crate) fn zigzag(rng: &mut Rng, rows: usize, columns: usize) -> Grid<bool> {
    let middle = rows / 2;
    rng.grid(rows, columns, |_, at| {
        let turn = if at.row < middle { columns - 1 } else { 0 };
        ![0, middle, rows - 1].contains(&at.row) && at.column != turn
    })
}

/// The fewest rows of a [`zigzag`] whose walls are two cells thick.
pub(crate) const ZIGZAG_ROWS: usize = 7;

/// The turns and mirror images that keep the two corners, or swap them.
pub(crate) fn images(walls: &Grid<bool>) -> Vec<Grid<bool>> {
    let keeping_corners = |symmetry: Symmetry| {
        let image = walls.transformed(symmetry);
        let start = symmetry.apply(START, walls.rows(), walls.columns());
        [START, goal(&image)].contains(&start).then_some(image)
    };
    Symmetry::ALL
        .into_iter()
        .filter_map(keeping_corners)
        .collect()
}
