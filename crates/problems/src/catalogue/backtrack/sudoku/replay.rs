//! The replay: the grid, the marks of one cell's units, and the calls.

use gridwright_engine::sudoku::Puzzle;
use gridwright_picture::{Board, Cell, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::{CellByCell, DigitSearch, Guess, blocking_unit, next_blank};
use super::sheet::{BLANK, CELLS, DIGITS, SIDE, UnitKind, cell_at, place_of, units};
use super::{TEXTS, why_unsolvable};
use crate::boards::lit_mark;
use crate::definition::{Budget, Printed};
use crate::families::backtrack::Event;
use crate::families::backtrack::replay::{
    DEAD_END, NO_RETURN, RETURN, Successes, WITHOUT_RETURN, WITHOUT_UNDO, shared_tone, undo_step,
};
use crate::replay::{Omission, Recorder, Replayed, StepKind, spot, stack_panel};

const NEXT_BLANK: StepKind = StepKind::plain("blank");
const TAKEN: StepKind = StepKind::plain("taken");
const WRITE: StepKind = StepKind::plain("write");
const FULL: StepKind = StepKind::highlight("full");

impl Replayed for CellByCell {
    const BUDGET: u64 = 4_000_000;
    const OMISSIONS: &[Omission] = &[WITHOUT_RETURN, WITHOUT_UNDO];
    const GRID_ROWS: Option<usize> = Some(SIDE);

    fn can_be_followed(&self, _: &Puzzle) -> bool {
        true
    }

    fn replay(&self, puzzle: &Puzzle, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let givens = puzzle.cells();
        if let Some(clash) = puzzle.clash() {
            let remark = say!(TEXTS, "no-search", why = why_unsolvable(puzzle));
            let board = clashing(givens, &clash.map(cell_at));
            recorder.conclude(&remark, Some(vec![Panel::main(&board)]));
        }
        let mut successes = Successes::default();
        let undo = undo_step(recorder, WITHOUT_UNDO);
        let mut calls = Vec::new();
        let mut observe = |search: &DigitSearch<'_>, event| {
            if matches!(event, Event::Entered) {
                calls.push(next_blank(search));
            }
            let no_digit = |cell| Guess { cell, digit: BLANK };
            let (step, guess) = match event {
                Event::Entered => (NEXT_BLANK, no_digit(calls[calls.len() - 1])),
                Event::Exhausted => (DEAD_END, no_digit(calls[calls.len() - 1])),
                Event::Completed => (FULL, no_digit(CELLS - 1)),
                Event::Rejected(guess) => (TAKEN, guess),
                Event::Applied(guess) => (WRITE, guess),
                Event::Stopped(guess) => (RETURN, guess),
                Event::WentOn(guess) => (NO_RETURN, guess),
                Event::Undone(guess) => (undo, guess),
            };
            let step = successes.step_for(&event, search.path.len(), step);
            let view = View {
                search,
                givens,
                calls: &calls,
                step,
                guess,
            };
            // The call that finds the grid full has no blank, and so is not among the calls.
            let depth = calls.len() + usize::from(step == FULL);
            recorder.record(step, depth, |lang| (view.sentence(), view.panels(lang)));
            if matches!(event, Event::Stopped(_) | Event::Exhausted) {
                calls.pop();
            }
        };
        self.solve_by(givens, |search| search.explore(budget, &mut observe))
    }
}

/// The given digits, of which those in the cells `at_fault` cannot all stand.
pub(crate) fn clashing<'a>(givens: &'a [u8], at_fault: &[usize]) -> Board<'a> {
    let at_fault = at_fault.to_vec();
    Board::new(SIDE, SIDE, move |[row, column]| {
        let cell = cell_at((row, column).into());
        let drawn = match givens[cell] {
            BLANK => Tone::Plain.into(),
            digit if at_fault.contains(&cell) => Cell::new(digit, Tone::Bad),
            digit => Cell::new(digit, Tone::Given),
        };
        drawn.in_region(UnitKind::Box.unit_of(cell))
    })
}

/// A step, and the cell and digit that it is about.
struct View<'a> {
    search: &'a DigitSearch<'a>,
    givens: &'a [u8],
    /// The blank of each call under way.
    calls: &'a [usize],
    step: StepKind,
    guess: Guess,
}

impl View<'_> {
    fn sentence(&self) -> Message {
        say!(
            TEXTS,
            format!("step-{}", self.step.name),
            cell = spot(place_of(self.guess.cell)),
            digit = self.guess.digit,
            unit = unit_name(self.blocking_unit().unwrap_or(0))
        )
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let board = Board::new(SIDE, SIDE, |[row, column]| {
            self.cell(cell_at((row, column).into()))
        });
        let call = |&cell: &usize| {
            let place = spot(place_of(cell));
            match self.search.state.sheet.cells[cell] {
                BLANK => format!("{place}=?"),
                digit => format!("{place}={digit}"),
            }
        };
        vec![
            Panel::main(&board),
            self.marks(lang),
            stack_panel(lang, self.calls.iter().map(call)),
        ]
    }

    fn focus(&self) -> Tone {
        match self.step {
            WRITE => Tone::Placed,
            step => shared_tone(step).unwrap_or(Tone::Read),
        }
    }

    /// Why the step's digit is skipped, if it is.
    fn blocking_unit(&self) -> Option<usize> {
        blocking_unit(self.search, self.guess).filter(|_| self.step == TAKEN)
    }

    fn cell(&self, cell: usize) -> Cell {
        let is_in_blocking_unit = self
            .blocking_unit()
            .is_some_and(|unit| units(cell).contains(&unit));
        let (digit, tone) = match self.search.state.sheet.cells[cell] {
            _ if cell == self.guess.cell && self.step != FULL => (self.guess.digit, self.focus()),
            digit if digit == self.guess.digit && is_in_blocking_unit => (digit, Tone::Bad),
            BLANK => (BLANK, Tone::Plain),
            digit if self.givens[cell] != BLANK => (digit, Tone::Given),
            digit if self.calls.contains(&cell) => (digit, Tone::Trail),
            // No call stands behind a digit that a mistake left on the board.
            digit => (digit, Tone::Undone),
        };
        let text = match digit {
            BLANK => String::new(),
            digit => digit.to_string(),
        };
        Cell::new(text, tone).in_region(UnitKind::Box.unit_of(cell))
    }

    fn marks(&self, lang: Lang) -> Panel {
        let units = units(self.guess.cell);
        let mark = |row: usize, column: usize| {
            let digit = column as u8 + 1;
            let is_marked = self.search.state.sheet.is_marked(units[row], digit);
            let tone = if self.step == TAKEN && is_marked {
                Tone::Bad
            } else {
                self.focus()
            };
            lit_mark(is_marked, (digit == self.guess.digit).then_some(tone))
        };
        Panel::table(
            say!(TEXTS, "marks").to(lang),
            units.map(|unit| unit_name(unit).to(lang)).into(),
            DIGITS.map(|digit| digit.to_string()).collect(),
            mark,
        )
    }
}

fn unit_name(unit: usize) -> Message {
    let id = ["unit-row", "unit-column", "unit-box"][unit / SIDE];
    say!(TEXTS, id, number = unit % SIDE + 1)
}
