//! Backtracking: cells in reading order, digits rising, with a mark for each digit in each unit.

use gridwright_engine::sudoku::Puzzle;
use gridwright_text::Layout;

use super::lines;
use super::sheet::{BLANK, CELLS, SIDE, Sheet, UnitKind};
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::backtrack::{AtSolution, Backtracking, Parts, Search};

/// A digit for a cell.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) cell: usize,
    pub(crate) digit: u8,
}

pub(crate) struct Filling {
    pub(crate) sheet: Sheet,
    /// The grids printed so far, if any.
    printed: Option<String>,
}

pub(crate) type DigitSearch<'m> = Search<'m, CellByCell>;

pub(crate) struct CellByCell {
    pub(crate) parts: Parts<Self>,
    /// What is checked before a digit is written.
    pub(super) unit_kinds: Vec<UnitKind>,
    /// Whether a unit has a digit.
    pub(super) has_digit: fn(&Sheet, usize, u8) -> bool,
    /// Fills the blanks, once the givens are written.
    pub(crate) fill: fn(&mut DigitSearch<'_>, &mut Budget) -> Result<bool, OutOfSteps>,
    pub(crate) layout: Layout,
    /// What has been printed when the program ends.
    pub(super) output: fn(DigitSearch<'_>) -> Option<String>,
}

impl CellByCell {
    pub(crate) fn new() -> Self {
        Self {
            parts: Parts {
                is_complete: |search| next_blank(search) == CELLS,
                record: print,
                fits,
                apply: |search, guess| search.state.sheet.write(guess.cell, guess.digit),
                undo: |search, guess| search.state.sheet.erase(guess.cell, guess.digit),
                at_solution: AtSolution::Stop,
            },
            unit_kinds: UnitKind::ALL.into(),
            has_digit: Sheet::is_marked,
            fill: |search, budget| search.explore(budget, &mut |_, _| {}),
            layout: Layout::Spaced,
            output: |search| search.state.printed,
        }
    }

    pub(crate) fn solve(&self, givens: &[u8], budget: &mut Budget) -> Printed {
        self.solve_by(givens, |search| (self.fill)(search, budget))
    }

    /// Writes the givens, and leaves the blanks to `fill`.
    pub(super) fn solve_by(
        &self,
        givens: &[u8],
        fill: impl FnOnce(&mut DigitSearch<'_>) -> Result<bool, OutOfSteps>,
    ) -> Printed {
        let filling = Filling {
            sheet: Sheet::EMPTY,
            printed: None,
        };
        let mut search = Search::new(self, filling);
        for (cell, &digit) in givens.iter().enumerate() {
            if digit == BLANK {
                continue;
            }
            if !fits(&search, Guess { cell, digit }) {
                return Ok(None);
            }
            search.state.sheet.write(cell, digit);
        }
        fill(&mut search)?;
        Ok((self.output)(search))
    }
}

/// The cell after the last guess.
fn next_cell(search: &DigitSearch<'_>) -> usize {
    search.path.last().map_or(0, |guess| guess.cell + 1)
}

/// The first blank after the last guess, or [`CELLS`] if there is none.
pub(super) fn next_blank(search: &DigitSearch<'_>) -> usize {
    search
        .state
        .sheet
        .next_blank(next_cell(search))
        .unwrap_or(CELLS)
}

/// A unit of the cell that has the digit already.
pub(super) fn blocking_unit(search: &DigitSearch<'_>, guess: Guess) -> Option<usize> {
    let model = search.model;
    let mut units = model.unit_kinds.iter().map(|kind| kind.unit_of(guess.cell));
    units.find(|&unit| (model.has_digit)(&search.state.sheet, unit, guess.digit))
}

pub(crate) fn fits(search: &DigitSearch<'_>, guess: Guess) -> bool {
    blocking_unit(search, guess).is_none()
}

/// Each digit for the cell, rising.
pub(crate) fn guesses(cell: usize) -> impl Iterator<Item = Guess> {
    (1..SIDE as u8 + 1).map(move |digit| Guess { cell, digit })
}

fn print(search: &mut DigitSearch<'_>) {
    let grid = lines(&search.state.sheet.cells, search.model.layout);
    search.state.printed.get_or_insert_default().push_str(&grid);
}

impl Backtracking for CellByCell {
    type State = Filling;
    type Choice = Guess;

    fn parts(&self) -> &Parts<Self> {
        &self.parts
    }

    fn choices<'m>(search: &DigitSearch<'m>) -> impl Iterator<Item = Guess> + use<'m> {
        guesses(next_blank(search))
    }

    /// The judge's promise counts a call for each cell, filled or not.
    fn steps(search: &DigitSearch<'_>) -> usize {
        let passed_over = next_blank(search) - next_cell(search);
        passed_over + 1
    }
}

impl Model for CellByCell {
    type Instance = Puzzle;

    fn run(&self, puzzle: &Puzzle, budget: &mut Budget) -> Printed {
        self.solve(puzzle.cells(), budget)
    }
}
