//! Test cases: each form as the best one in each position, and values that tempt a wrong shape or bound.

use gridwright_engine::grid::{Grid, Place, Shape, Symmetry};

use super::table::Table;
use super::{CELLS, FORMS, Tetromino};
use crate::boards::{all_images, grid_of};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};

const LEAST: usize = 4;
const FULL: usize = 500;
const MOST: i16 = 1000;

/// A board of ones with twos on these cells.
fn marked(
    rng: &mut Rng,
    rows: usize,
    columns: usize,
    cells: impl IntoIterator<Item = Place>,
) -> Table {
    let cells: Vec<Place> = cells.into_iter().collect();
    Table::Narrow(rng.grid(rows, columns, |_, place| {
        1 + i16::from(cells.contains(&place))
    }))
}

/// The 113 ways to lay a form on the smallest board: each form at each border and corner.
fn on_smallest_board(index: usize) -> Vec<Place> {
    let corners = |form: &Shape| {
        let rows = LEAST + 1 - form.rows();
        let columns = LEAST + 1 - form.columns();
        grid_of(columns, vec![(); rows * columns]).places()
    };
    let mut placements = FORMS
        .iter()
        .flat_map(|form| corners(form).map(|corner| form.at(corner).collect()));
    placements.nth(index).unwrap_or_default()
}

/// Random values, with larger ones under a form in the bottom right corner.
fn with_best_last(rng: &mut Rng, rows: usize, columns: usize, form: &Shape) -> Table {
    let cells: Vec<Place> = form
        .at(Place::new(rows - form.rows(), columns - form.columns()))
        .collect();
    Table::Narrow(rng.grid(rows, columns, |rng, place| {
        if cells.contains(&place) {
            MOST
        } else {
            rng.within(1..=990) as i16
        }
    }))
}

/// A few large values close together, which a wrong shape or a wrong bound takes for the best.
fn decoy(rng: &mut Rng, index: usize) -> Table {
    let rows = rng.within(LEAST..=6);
    let columns = rng.within(LEAST..=6);
    let centre = Place::new(rng.within(1..=rows - 2), rng.within(1..=columns - 2));
    let is_large = |rng: &mut Rng, place: Place| match index % 4 {
        0 => place.distance(centre) <= 1,
        1 => place.distance(centre) <= 2 && rng.chance(45),
        // Neighbours only in a flat array, or through a negative index.
        2 => {
            (place.column == 0 || place.column == columns - 1)
                && place.row.abs_diff(centre.row) <= 1
                && rng.chance(80)
        }
        _ => {
            (place.row == 0 || place.row == rows - 1)
                && place.column.abs_diff(centre.column) <= 1
                && rng.chance(80)
        }
    };
    Table::Narrow(rng.grid(rows, columns, |rng, place| {
        let values = if is_large(rng, place) {
            500..=1000
        } else {
            1..=9
        };
        rng.within(values) as i16
    }))
}

/// The best form has one poor cell, and a rival that is met first is only just worse.
fn near_tie(rng: &mut Rng, form: &Shape) -> Table {
    let best: Vec<Place> = form.at(Place::new(3, rng.below(3))).collect();
    let poor = rng.pick(&best);
    Table::Narrow(rng.grid(8, 6, |_, place| match place {
        _ if place == poor => 4,
        _ if best.contains(&place) => 9,
        Place {
            row: 0,
            column: ..4,
        } => 7 + i16::from(place.column < 2),
        _ => 1,
    }))
}

/// The best form lies along the last row, into the corner. Two pairs of the largest value face each
/// other across each pair of far edges, and would beat it if those edges touched.
///
/// ```text
/// X . . . . . . X
/// X . . . . . . X
/// . . . . . . . .
/// . . . . B B B B
/// ```
fn at_the_edges(rng: &mut Rng, rows: usize, columns: usize) -> Grid<i16> {
    // Just enough to beat any form that takes a pair. The other values are high too, so that a
    // search with a bound prunes as much as on any random board.
    const BEST: i16 = 997;
    let is_end = |position: usize, side: usize| side == FULL && [0, FULL - 1].contains(&position);
    rng.grid(rows, columns, |rng, Place { row, column }| {
        let faces_sideways = is_end(column, columns) && [rows - 4, rows - 3].contains(&row);
        let faces_upright = is_end(row, rows) && [4, 5].contains(&column);
        if faces_sideways || faces_upright {
            MOST
        } else if row == rows - 1 && column >= columns - CELLS {
            BEST
        } else {
            rng.within(1..=990) as i16
        }
    })
}

impl Testing for Tetromino {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("every-placement", 113, |_, rng, index| {
                marked(rng, LEAST, LEAST, on_smallest_board(index))
            }),
            small("inside", FORMS.len(), |_, rng, index| {
                marked(rng, 8, 8, FORMS[index].at(Place::new(2, 2)))
            }),
            small("oblong", 2 * FORMS.len(), |_, rng, index| {
                let (rows, columns) = [(4, 7), (7, 4)][index % 2];
                with_best_last(rng, rows, columns, &FORMS[index / 2])
            }),
            small("decoys", 48, |_, rng, index| decoy(rng, index)),
            small("near-ties", 2 * FORMS.len(), |_, rng, index| {
                near_tie(rng, &FORMS[index % FORMS.len()])
            }),
            small("level", 2, |_, rng, index| {
                Table::Narrow(rng.grid(4, 5, |_, _| [1, MOST][index]))
            }),
            small("random", 80, |problem, rng, index| {
                problem.random(rng, 4 + index / 8)
            }),
            small("long", 6, |_, rng, index| {
                let (rows, columns) = [(LEAST, FULL), (FULL, LEAST)][index % 2];
                let form = rng.below(FORMS.len());
                with_best_last(rng, rows, columns, &FORMS[form])
            }),
            small("edges", Symmetry::ALL.len(), |_, rng, index| {
                Table::Narrow(at_the_edges(rng, LEAST, FULL).transformed(Symmetry::ALL[index]))
            }),
            large("largest", 4, |problem, rng, index| match index {
                0 => problem.largest(rng),
                1 => Table::Narrow(rng.grid(FULL, FULL, |_, _| MOST)),
                _ => {
                    let form = rng.below(FORMS.len());
                    with_best_last(rng, FULL, FULL, &FORMS[form])
                }
            }),
            large("all-edges", 1, |_, rng, _| {
                Table::Narrow(at_the_edges(rng, FULL, FULL))
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Table {
        let (rows, columns) = rng.sides(LEAST, side);
        let most = rng.pick(&[3, 20, MOST as usize]);
        Table::Narrow(rng.grid(rows, columns, |rng, _| rng.within(1..=most) as i16))
    }

    fn largest(&self, rng: &mut Rng) -> Table {
        Table::Narrow(rng.grid(FULL, FULL, |rng, _| rng.within(1..=MOST as usize) as i16))
    }

    fn images(&self, table: &Table) -> Vec<Table> {
        all_images(&table.to_grid())
            .into_iter()
            .map(Table::Wide)
            .collect()
    }
}
