//! The known ways to find a solution that is not the smallest, besides those to get any Sudoku wrong.

use gridwright_text::Layout;

use super::sudoku::mistakes::in_the_search;
use super::sudoku::model::{CellByCell, DigitSearch, Guess, fits, guesses};
use super::sudoku::sheet::{BLANK, CELLS, SIDE};
use crate::definition::{Budget, OutOfSteps, Patch, mistake};

/// The guesses that a call tries, in order: `None` if no blank is left.
type Order = fn(&DigitSearch<'_>) -> Option<Vec<Guess>>;

pub(super) fn all() -> Vec<Patch<CellByCell>> {
    let mut all = vec![
        mistake("tightest-cell-first", |model: &mut CellByCell| {
            model.fill = |search, budget| fill(search, tightest_cell, budget);
        }),
        mistake("columns-first", |model: &mut CellByCell| {
            model.fill = |search, budget| fill(search, column_by_column, budget);
        }),
        mistake("last-blank-first", |model: &mut CellByCell| {
            model.fill = |search, budget| fill(search, last_blank, budget);
        }),
        mistake("digits-falling", |model: &mut CellByCell| {
            model.fill = |search, budget| fill(search, digits_falling, budget);
        }),
        mistake("spaces-printed", |model: &mut CellByCell| {
            model.layout = Layout::Spaced;
        }),
    ];
    all.extend(in_the_search());
    all
}

/// Backtracks to the first solution in another order.
fn fill(
    search: &mut DigitSearch<'_>,
    order: Order,
    budget: &mut Budget,
) -> Result<bool, OutOfSteps> {
    budget.step()?;
    let parts = &search.model.parts;
    let Some(guesses) = order(search) else {
        (parts.record)(search);
        return Ok(true);
    };
    for guess in guesses {
        (parts.apply)(search, guess);
        if fill(search, order, budget)? {
            return Ok(true);
        }
        (parts.undo)(search, guess);
    }
    Ok(false)
}

/// The guesses that fit each blank among these cells.
fn options(
    search: &DigitSearch<'_>,
    cells: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Vec<Guess>> {
    let blanks = cells.filter(|&cell| search.state.sheet.cells[cell] == BLANK);
    blanks.map(|cell| guesses(cell).filter(|&guess| fits(search, guess)).collect())
}

fn tightest_cell(search: &DigitSearch<'_>) -> Option<Vec<Guess>> {
    options(search, 0..CELLS).min_by_key(Vec::len)
}

fn column_by_column(search: &DigitSearch<'_>) -> Option<Vec<Guess>> {
    let transposed = (0..CELLS).map(|cell| cell % SIDE * SIDE + cell / SIDE);
    options(search, transposed).next()
}

fn last_blank(search: &DigitSearch<'_>) -> Option<Vec<Guess>> {
    options(search, (0..CELLS).rev()).next()
}

fn digits_falling(search: &DigitSearch<'_>) -> Option<Vec<Guess>> {
    let rising = options(search, 0..CELLS).next()?;
    Some(rising.into_iter().rev().collect())
}
