//! Boards on which a cheap route winds between walls. A problem gives the walls and the floor their values.

use gridwright_engine::grid::{Grid, Place};

use crate::boards::{grid_of, transposed_if_odd};
use crate::cases::{Rng, first_accepted};
use crate::families::maze::cases::zigzag;
use crate::families::maze::walk::{START, goal};

/// 1 for a wall and 0 for the floor.
pub(crate) fn digits(walls: &Grid<bool>) -> Grid<u8> {
    walls.map(|&is_wall| is_wall.into())
}

/// Random corridors with exactly one way between the corners, and then this share of the walls taken out.
pub(crate) fn labyrinth(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    percent_opened: usize,
) -> Grid<bool> {
    let walls = first_accepted(|| {
        let mut walls = rng.grid(rows, columns, |_, at| at != START);
        let mut trail = vec![START];
        while let Some(&cell) = trail.last() {
            let touches_only_this = |next: &Place| {
                walls[*next] && walls.neighbours(*next).filter(|&at| !walls[at]).count() == 1
            };
            let choices: Vec<Place> = walls.neighbours(cell).filter(touches_only_this).collect();
            if choices.is_empty() {
                trail.pop();
                continue;
            }
            let next = rng.pick(&choices);
            walls[next] = false;
            trail.push(next);
        }
        (!walls[goal(&walls)]).then_some(walls)
    });
    walls.map(|&is_wall| is_wall && !rng.chance(percent_opened))
}

/// One corridor to and fro along the diagonals, which turns at almost every cell.
///
/// ```text
/// . . . . . #
/// . # . . # .
/// # . . # . .
/// . . # . . #
/// . # . . # .
/// . . . . . .
/// ```
pub(crate) fn staircase(rng: &mut Rng, side: usize) -> Grid<bool> {
    rng.grid(side, side, |_, at| {
        let diagonal = at.row + at.column;
        let is_gap = if (diagonal / 3).is_multiple_of(2) {
            at.row == 0 || at.column == side - 1
        } else {
            at.column == 0 || at.row == side - 1
        };
        diagonal % 3 == 2 && !is_gap
    })
}

/// The fewest rows of [`toll_road`] at which cutting through costs more than all its tolls.
pub(crate) const TOLL_ROAD_ROWS: usize = 13;

/// A [`zigzag`] with a wall in each of its three long lanes. A step across an edge would save one of them.
pub(crate) fn toll_road(rng: &mut Rng, rows: usize, columns: usize) -> Grid<bool> {
    let mut walls = zigzag(rng, rows, columns);
    for row in [0, rows / 2, rows - 1] {
        walls[(row, rng.within(1..=columns - 2))] = true;
    }
    walls
}

/// The board turned so that its rows are its columns, and so that its corners change places.
pub(crate) fn images(board: &Grid<u8>) -> Vec<Grid<u8>> {
    let transposed = transposed_if_odd(board.clone(), 1);
    let backwards = board.cells().iter().rev().copied().collect();
    vec![transposed, grid_of(board.columns(), backwards)]
}
