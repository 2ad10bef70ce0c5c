//! How a first breadth-first search goes wrong.

use gridwright_text::Message;

use super::Model;
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{Point, Sides, Step};
use crate::families::directions::right_and_down_only;

fn of_both() -> Vec<Patch<Model>> {
    let mut all = vec![
        Model::moves_counted(),
        mistake("walls-ignored", |maze: &mut Model| {
            maze.search.step = |walls, from, step| walls.step(from, step);
        }),
        // It seldom arrives, so its output is hard to tell from a constant.
        mistake("walls-swapped", |maze: &mut Model| {
            maze.search.step = |walls, from, step| walls.step(from, step).filter(|&at| walls[at]);
        })
        .rare(),
        mistake("rows-joined", |maze: &mut Model| {
            maze.search.neighbour = in_one_long_row;
        }),
        mistake("diagonals", |maze: &mut Model| {
            let diagonals = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
            let steps = diagonals.map(|(rows, columns)| Step::by(rows, columns));
            maze.search.moves.extend(steps);
        }),
        right_and_down_only(|maze: &mut Model| &mut maze.search.moves),
    ];
    all.extend(Model::common_mistakes());
    all
}

pub(super) fn of_a_program() -> Vec<Patch<Model>> {
    // With two rows and two columns, a program that cannot go right or down never arrives at all.
    // Nor does one whose rows share their marks, and then there is only a constant to see.
    let judged = |patch: Patch<Model>| match (patch.id, patch.detail.as_ref().map(Message::id)) {
        ("aliased-rows", _) | (_, Some("right" | "down")) => patch.rare(),
        _ => patch,
    };
    of_both().into_iter().map(judged).collect()
}

/// A function gets its rows ready made. It cannot read them askew, but it can check the wrong bounds.
pub(super) fn of_a_function() -> Vec<Patch<Model>> {
    let mut all = of_both();
    all.retain(|patch| patch.id != "axes-swapped");
    all.extend([
        Model::no_minus_one(),
        mistake("bounds-swapped", |maze: &mut Model| {
            maze.search.neighbour = within_the_shorter_side;
        }),
        mistake("taken-for-a-square", |maze: &mut Model| {
            maze.search.neighbour = within_the_shorter_side;
            maze.search.is_goal = |walls, at| at.row == walls.last().row && at.column == at.row;
        }),
    ]);
    all
}

/// The cells are numbered, and only the number is checked against the bounds.
fn in_one_long_row(sides: Sides, from: Point, step: Step) -> Option<Point> {
    let next = from.moved(step);
    let number = next.row * sides.columns + next.column;
    let cell = Point::new(0, number / sides.columns, number % sides.columns);
    sides.contains(cell).then_some(cell)
}

/// Beyond the shorter side a program with the wrong bounds either stops or crashes.
fn within_the_shorter_side(sides: Sides, from: Point, step: Step) -> Option<Point> {
    let inside = 0..sides.rows.min(sides.columns);
    Some(from.moved(step)).filter(|at| inside.contains(&at.row) && inside.contains(&at.column))
}
