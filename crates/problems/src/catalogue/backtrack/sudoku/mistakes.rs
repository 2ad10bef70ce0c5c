//! The known ways to get a Sudoku wrong.

use gridwright_text::{Layout, say};

use super::model::{CellByCell, DigitSearch, Guess, fits, guesses};
use super::sheet::{BLANK, CELLS, UnitKind, stands_in};
use super::{TEXTS, lines};
use crate::definition::{Budget, OutOfSteps, Patch, mistake};
use crate::families::backtrack::AtSolution;
use crate::families::backtrack::mistakes::{NO_UNDO, no_return, no_undo};

pub(super) fn all() -> Vec<Patch<CellByCell>> {
    let mut all = in_the_search();
    all.push(mistake("no-spaces", |model: &mut CellByCell| {
        model.layout = Layout::Glued
    }));
    all
}

/// Those that do not depend on how the grid is printed.
pub(crate) fn in_the_search() -> Vec<Patch<CellByCell>> {
    let mut all = vec![no_return(|model: &mut CellByCell| &mut model.parts)];
    all.extend(bad_undos());
    // Such a search often fails, and then it shows where the program prints.
    all.extend(bad_undos().map(|patch| patch.and(print_at_the_end)));
    all.push(mistake(
        "printed-after-unwinding",
        |model: &mut CellByCell| {
            model.parts.at_solution = AtSolution::GoOn;
            print_at_the_end(model);
        },
    ));
    all.extend(UnitKind::ALL.map(unit_unchecked));
    all.push(only_forced_cells());
    all
}

/// The variants of `no-undo`.
pub(super) fn bad_undos() -> [Patch<CellByCell>; 4] {
    let nothing_undone = || no_undo(|model: &mut CellByCell| &mut model.parts);
    [
        nothing_undone(),
        mistake(NO_UNDO, |model: &mut CellByCell| {
            model.parts.undo = keep_the_digit
        }),
        mistake(NO_UNDO, |model: &mut CellByCell| {
            model.parts.undo = keep_the_marks
        }),
        nothing_undone().and(scan_for_digits),
    ]
}

fn keep_the_digit(search: &mut DigitSearch<'_>, guess: Guess) {
    search.state.sheet.set_marks(guess.cell, guess.digit, false);
}

fn keep_the_marks(search: &mut DigitSearch<'_>, guess: Guess) {
    search.state.sheet.cells[guess.cell] = BLANK;
}

/// A program with no marks forgets a digit as soon as it is overwritten.
fn scan_for_digits(model: &mut CellByCell) {
    model.has_digit = |sheet, unit, digit| stands_in(&sheet.cells, unit, digit);
}

/// The grid is printed once, as the search leaves it.
fn print_at_the_end(model: &mut CellByCell) {
    model.parts.record = |_| {};
    model.output = |search| Some(lines(&search.state.sheet.cells, search.model.layout));
}

pub(super) fn unit_unchecked(forgotten: UnitKind) -> Patch<CellByCell> {
    let name = match forgotten {
        UnitKind::Row => say!(TEXTS, "row"),
        UnitKind::Column => say!(TEXTS, "column"),
        UnitKind::Box => say!(TEXTS, "box"),
    };
    let forget = move |model: &mut CellByCell| model.unit_kinds.retain(|&kind| kind != forgotten);
    mistake("unit-unchecked", forget).with_detail(name)
}

pub(super) fn only_forced_cells() -> Patch<CellByCell> {
    mistake("only-forced-cells", |model: &mut CellByCell| {
        model.fill = fill_forced_cells;
        print_at_the_end(model);
    })
}

/// Each round fills a blank, so this ends without the budget.
fn fill_forced_cells(search: &mut DigitSearch<'_>, _: &mut Budget) -> Result<bool, OutOfSteps> {
    while let Some(guess) = (0..CELLS).find_map(|cell| only_guess(search, cell)) {
        search.state.sheet.write(guess.cell, guess.digit);
    }
    Ok(search.state.sheet.next_blank(0).is_none())
}

fn only_guess(search: &DigitSearch<'_>, cell: usize) -> Option<Guess> {
    if search.state.sheet.cells[cell] != BLANK {
        return None;
    }
    let mut fitting = guesses(cell).filter(|&guess| fits(search, guess));
    let first = fitting.next()?;
    fitting.next().is_none().then_some(first)
}
