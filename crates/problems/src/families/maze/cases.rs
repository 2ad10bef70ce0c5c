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
    lanes(rng, rows, columns, 3)
}

/// The same between thin walls.
pub(crate) fn long_snake(rng: &mut Rng, rows: usize, columns: usize) -> Grid<bool> {
    lanes(rng, rows, columns, 2)
}

/// A corridor to and fro, with a lane every `period` rows.
fn lanes(rng: &mut Rng, rows: usize, columns: usize, period: usize) -> Grid<bool> {
    let turn = |row: usize| {
        if (row / period).is_multiple_of(2) {
            columns - 1
        } else {
            0
        }
    };
    rng.grid(rows, columns, |_, at| {
        at.row % period != 0 && at.row != rows - 1 && at.column != turn(at.row)
    })
}

/// A corridor to and fro along the diagonals. It fills two cells in three, where lanes fill one in two.
///
/// ```text
/// . . . . . # .
/// . # . . # . .
/// # . . # . . .
/// . . # . . # .
/// . # . . # . .
/// . . . # . . #
/// . . # . . . .
/// ```
pub(crate) fn staircases(rng: &mut Rng, side: usize) -> Grid<bool> {
    let last = side - 1;
    rng.grid(side, side, |_, Place { row, column }| {
        let diagonal = row + column;
        let (near, far) = if diagonal % 2 == 0 {
            (row, column)
        } else {
            (column, row)
        };
        diagonal % 3 == 2 && near != 0 && far != last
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

/// Passages that branch and end blind, with a way between the corners. Each gap in a wall adds a loop.
pub(crate) fn labyrinth(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    percent_gaps: usize,
) -> Grid<bool> {
    // The rooms are the cells in even rows and columns. A depth-first search joins them into a tree.
    let mut walls = rng.grid(rows, columns, |_, at| at != START);
    let mut trail = vec![START];
    while let Some(&room) = trail.last() {
        let beyond = |door: Place| {
            let next = door.offset(
                door.row as isize - room.row as isize,
                door.column as isize - room.column as isize,
            )?;
            (walls.get(next) == Some(&true)).then_some([door, next])
        };
        let ways: Vec<[Place; 2]> = walls.neighbours(room).filter_map(beyond).collect();
        if ways.is_empty() {
            trail.pop();
        } else {
            let [door, next] = rng.pick(&ways);
            walls[door] = false;
            walls[next] = false;
            trail.push(next);
        }
    }
    // If a side is even, the goal is no room, and is joined to the nearest.
    let last_room_column = (columns - 1) / 2 * 2;
    rng.grid(rows, columns, |rng, at| {
        let leads_to_the_goal = at.row == rows - 1 && at.column >= last_room_column;
        walls[at] && !leads_to_the_goal && !rng.chance(percent_gaps)
    })
}

/// Any cell of the board.
pub(crate) fn any_place<T>(rng: &mut Rng, board: &Grid<T>) -> Place {
    Place::new(rng.below(board.rows()), rng.below(board.columns()))
}

/// Builds or removes a wall, except in the two corners.
pub(crate) fn flip(rng: &mut Rng, walls: &mut Grid<bool>) {
    let place = any_place(rng, walls);
    walls[place] = !walls[place] && ![START, goal(walls)].contains(&place);
}

/// Changes a case again and again, and keeps each change that does not lower its score.
/// With the answer for a score, the way winds more and more, and soon needs every rule.
pub(crate) fn improved<Case: Clone, Score: Ord>(
    rng: &mut Rng,
    mut best: Case,
    change: impl Fn(&mut Rng, &mut Case),
    score: impl Fn(&Case) -> Score,
) -> Case {
    const CHANGES: usize = 200;
    let mut best_score = score(&best);
    for _ in 0..CHANGES {
        let mut changed = best.clone();
        change(rng, &mut changed);
        let new_score = score(&changed);
        if new_score >= best_score {
            best = changed;
            best_score = new_score;
        }
    }
    best
}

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
