//! The mistakes of programs that walk, and of those that list the 19 forms in a table.
//!
//! The model has no such table. It meets every placement, so a wrong table is a wrong score for some.

use gridwright_engine::grid::{Direction, Grid, Place, Shape, Symmetry};
use gridwright_text::{Message, say};

use super::model::{Observer, Walker, WalksAndTees, sum, try_tees};
use super::{CELLS, FORMS, TEXTS};
use crate::boards::grid_of;
use crate::definition::{Budget, OutOfSteps, Patch, mistake};
use crate::families::backtrack::Backtracking;
use crate::families::directions::in_every_order;

pub(super) const MARK_NOT_UNDONE: &str = "mark-not-undone";

/// The pieces that differ from their mirror images.
const L_PIECE: [(usize, usize); CELLS] = [(0, 0), (1, 0), (2, 0), (2, 1)];
const S_PIECE: [(usize, usize); CELLS] = [(0, 0), (0, 1), (1, 1), (1, 2)];

type Mistakes = Vec<Patch<WalksAndTees>>;

pub(super) fn all() -> Mistakes {
    let mut all = about_the_t();
    all.extend(no_mirror());
    all.extend(form_missing());
    all.extend(last_line_skipped());
    all.push(mistake("sides-swapped", |model: &mut WalksAndTees| {
        model.store = |table| grid_of(table.rows(), table.to_grid().cells().to_vec());
    }));
    for patch in about_walks() {
        all.extend(in_every_order(&patch, |model| &mut model.directions));
    }
    all
}

fn about_the_t() -> Mistakes {
    vec![
        mistake("no-t", |model: &mut WalksAndTees| {
            model.is_centre = |_| false;
        }),
        mistake("t-not-at-border", |model: &mut WalksAndTees| {
            model.is_centre = |neighbours| neighbours.len() == Direction::ALL.len();
        }),
        mistake("t-with-four-arms", |model: &mut WalksAndTees| {
            model.choose_arms = |neighbours| vec![neighbours.to_vec()];
        }),
    ]
}

fn about_walks() -> Mistakes {
    let undoing = |undo: fn(&mut Walker<'_>, Place)| {
        mistake(MARK_NOT_UNDONE, move |model: &mut WalksAndTees| {
            model.parts.undo = undo
        })
    };
    vec![
        undoing(|_, _| {}),
        undoing(keep_the_first_mark),
        undoing(keep_marks_until_the_next_start),
        mistake("unsound-pruning", |model: &mut WalksAndTees| {
            model.scan = scan_with_pruning;
        }),
    ]
}

fn keep_the_first_mark(walker: &mut Walker<'_>, place: Place) {
    if !walker.path.is_empty() {
        walker.state.visited[place] = false;
    }
}

fn keep_marks_until_the_next_start(walker: &mut Walker<'_>, place: Place) {
    if walker.path.is_empty() {
        clear_marks_around(&mut walker.state.visited, place);
    }
}

/// The marks hang together. Clearing the whole array would take time that no budget counts.
fn clear_marks_around(visited: &mut Grid<bool>, place: Place) {
    visited[place] = false;
    let neighbours: Vec<Place> = visited.neighbours(place).collect();
    for next in neighbours {
        if visited[next] {
            clear_marks_around(visited, next);
        }
    }
}

/// The model does not prune, so this is a loop of its own over the model's parts. It reports no steps.
fn scan_with_pruning(
    walker: &mut Walker<'_>,
    budget: &mut Budget,
    _: Observer<'_>,
) -> Result<(), OutOfSteps> {
    let largest = walker
        .state
        .table
        .cells()
        .iter()
        .copied()
        .max()
        .unwrap_or(0);
    for place in walker.state.table.places() {
        walk_with_pruning(walker, place, largest.into(), budget)?;
        try_tees(walker, place, &mut |_, _| ());
    }
    Ok(())
}

fn walk_with_pruning(
    walker: &mut Walker<'_>,
    place: Place,
    largest: i128,
    budget: &mut Budget,
) -> Result<(), OutOfSteps> {
    budget.step()?;
    let parts = walker.model.parts();
    (parts.apply)(walker, place);
    walker.path.push(place);
    if (parts.is_complete)(walker) {
        (parts.record)(walker);
    } else if unsound_bound(walker, largest) > walker.state.best {
        for next in WalksAndTees::choices(walker) {
            if (parts.fits)(walker, next) {
                walk_with_pruning(walker, next, largest, budget)?;
            }
        }
    }
    walker.path.pop();
    (parts.undo)(walker, place);
    Ok(())
}

/// Hopes for the largest value in one cell fewer than are still to come.
fn unsound_bound(walker: &Walker<'_>, largest: i128) -> Option<i128> {
    let hoped_for = CELLS - walker.path.len() - 1;
    Some(sum(&walker.state.table, &walker.path)? + largest * hoped_for as i128)
}

/// Scores the cells that `seen_as` makes of a placement, and skips it if there are none.
/// It keeps the score that it finds, so that several such mistakes add up.
fn misplace(
    model: &mut WalksAndTees,
    seen_as: impl Fn(&Grid<i64>, &[Place]) -> Option<Vec<Place>> + 'static,
) {
    let score = std::mem::replace(&mut model.score, Box::new(sum));
    model.score = Box::new(move |table, cells| score(table, &seen_as(table, cells)?));
}

fn skip(model: &mut WalksAndTees, is_skipped: impl Fn(&Grid<i64>, &[Place]) -> bool + 'static) {
    misplace(model, move |table, cells| {
        (!is_skipped(table, cells)).then(|| cells.to_vec())
    });
}

/// The top left corner of the box around the cells, if they have this form.
fn corner_of(form: &Shape, cells: &[Place]) -> Option<Place> {
    let top = cells.iter().map(|cell| cell.row).min()?;
    let left = cells.iter().map(|cell| cell.column).min()?;
    let corner = Place::new(top, left);
    let has_form = cells.len() == CELLS && form.at(corner).all(|cell| cells.contains(&cell));
    has_form.then_some(corner)
}

/// The turns of a piece, and those of its mirror image.
fn hands(piece: [(usize, usize); CELLS]) -> [Vec<Shape>; 2] {
    let shape = Shape::new(piece).expect("a piece has cells");
    let turns = shape.forms(&Symmetry::TURNS);
    let mut mirrored = shape.forms(&Symmetry::ALL);
    mirrored.retain(|form| !turns.contains(form));
    [turns, mirrored]
}

/// Either hand of the L, and of the S, may be the one that is lost.
fn no_mirror() -> Mistakes {
    let mut patches = Vec::new();
    for lost_s in hands(S_PIECE) {
        for lost_l in hands(L_PIECE) {
            let lost = [lost_l, lost_s.clone()].concat();
            patches.push(mistake("no-mirror", move |model| {
                let lost = lost.clone();
                skip(model, move |_, cells| {
                    lost.iter().any(|form| corner_of(form, cells).is_some())
                });
            }));
        }
    }
    patches
}

/// A form may be left out, or have one of its cells typed as any cell of a 4×4 square.
fn form_missing() -> Mistakes {
    let mut patches: Mistakes = FORMS.iter().map(left_out).collect();
    for typed in grid_of(CELLS, vec![(); CELLS * CELLS]).places() {
        for position in 0..CELLS {
            patches.extend(FORMS.iter().map(|form| mistyped(form, position, typed)));
        }
    }
    patches
}

fn left_out(form: &'static Shape) -> Patch<WalksAndTees> {
    let change = move |model: &mut WalksAndTees| {
        skip(model, move |_, cells| corner_of(form, cells).is_some());
    };
    mistake("form-missing", change).with_detail(drawing(form))
}

/// The form's cell at `position` is `typed` instead.
fn mistyped(form: &'static Shape, position: usize, typed: Place) -> Patch<WalksAndTees> {
    let seen_as = move |_: &Grid<i64>, cells: &[Place]| {
        let Some(corner) = corner_of(form, cells) else {
            return Some(cells.to_vec());
        };
        let mut cells: Vec<Place> = form.at(corner).collect();
        cells[position] = Place::new(corner.row + typed.row, corner.column + typed.column);
        Some(cells)
    };
    mistake("form-missing", move |model| misplace(model, seen_as))
        .with_detail(drawing(form))
        .rare()
}

fn drawing(form: &Shape) -> Message {
    let mut drawing = String::new();
    for row in 0..form.rows() {
        let mut line = String::new();
        for column in 0..form.columns() {
            let is_filled = form.cells().contains(&Place::new(row, column));
            line += if is_filled { "[]" } else { "  " };
        }
        drawing += "\n    ";
        drawing += line.trim_end();
    }
    say!(TEXTS, "form", drawing)
}

/// The last row and column, the row alone, or the column alone.
fn last_line_skipped() -> Mistakes {
    let skipping = |is_lost: fn(&Grid<i64>, Place) -> bool| {
        mistake("last-line-skipped", move |model| {
            skip(model, move |table, cells| {
                cells.iter().any(|&cell| is_lost(table, cell))
            });
        })
    };
    vec![
        skipping(|table, cell| is_in_last_row(table, cell) || is_in_last_column(table, cell)),
        skipping(is_in_last_row),
        skipping(is_in_last_column),
    ]
}

fn is_in_last_row(table: &Grid<i64>, cell: Place) -> bool {
    cell.row + 1 == table.rows()
}

fn is_in_last_column(table: &Grid<i64>, cell: Place) -> bool {
    cell.column + 1 == table.columns()
}
