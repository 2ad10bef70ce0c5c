//! Backtracking: cells in reading order, digits rising, with a mark for each digit in each unit.

use super::replay as event;
use super::{lines, units};
use crate::catalogue::prelude::*;

rules! {
    STOP_AT_THE_FIRST = "no-return-true";
    /// The digit and its marks stay; only the digit; only the marks; or the digit, in a program that
    /// scans the board. Then the same four in a program that prints the grid even if it fails.
    UNDO = "no-undo".ways(8);
    PRINT_BEFORE_UNWINDING = "printed-after-unwinding";
    /// The row, the column or the box is not checked.
    EVERY_UNIT = "unit-unchecked".ways(3);
    GUESS = "only-forced-cells";
    SPACES = "no-spaces";
}

pub(crate) fn solve(givens: &[u8], run: &mut Run) -> Printed {
    let mut search = Search {
        givens,
        calls: Vec::new(),
        cells: vec![0; 81],
        used: [[false; 10]; 27],
        printed: None,
        run,
    };
    for (cell, &digit) in givens.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        if search.holder(cell, digit).is_some() {
            return Ok(None);
        }
        search.write(cell, digit);
    }
    if !search.run.keeps(&GUESS) {
        search.fill_forced_cells();
    } else if search.fill(0)?
        || search.run.keeps(&PRINT_BEFORE_UNWINDING) && search.run.breaks(&UNDO) < Some(4)
    {
        return Ok(search.printed);
    }
    Ok(Some(lines(&search.cells, Layout::Spaced)))
}

pub(super) struct Search<'a> {
    pub(super) givens: &'a [u8],
    pub(super) cells: Vec<u8>,
    /// The blank of each call under way.
    pub(super) calls: Vec<usize>,
    /// For each row, column and box: whether it has each digit.
    pub(super) used: [[bool; 10]; 27],
    pub(super) printed: Option<String>,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    /// A unit of the cell that has the digit already.
    pub(super) fn holder(&self, cell: usize, digit: u8) -> Option<usize> {
        let has_digit = |unit: usize| match self.run.breaks(&UNDO) {
            Some(3 | 7) => {
                (0..81).any(|other| self.cells[other] == digit && units(other).contains(&unit))
            }
            _ => self.used[unit][usize::from(digit)],
        };
        units(cell)
            .into_iter()
            .find(|&unit| has_digit(unit) && self.run.breaks(&EVERY_UNIT) != Some(unit / 9))
    }

    fn write(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
        units(cell)
            .iter()
            .for_each(|&unit| self.used[unit][usize::from(digit)] = true);
    }

    fn undo(&mut self, cell: usize, digit: u8) {
        let way = self.run.breaks(&UNDO).map(|way| way % 4);
        if matches!(way, None | Some(2)) {
            self.cells[cell] = 0;
        }
        if matches!(way, None | Some(1)) {
            units(cell)
                .iter()
                .for_each(|&unit| self.used[unit][usize::from(digit)] = false);
        }
    }

    fn fill(&mut self, cell: usize) -> Result<bool, OutOfSteps> {
        self.run.step()?;
        if cell == 81 {
            let layout = if self.run.keeps(&SPACES) {
                Layout::Spaced
            } else {
                Layout::Glued
            };
            self.printed
                .get_or_insert_default()
                .push_str(&lines(&self.cells, layout));
            self.tell(event::FULL, cell, 0);
            return Ok(true);
        }
        if self.cells[cell] != 0 {
            return self.fill(cell + 1);
        }
        self.calls.push(cell);
        let is_filled = self.try_digits(cell)?;
        self.calls.pop();
        Ok(is_filled)
    }

    fn try_digits(&mut self, cell: usize) -> Result<bool, OutOfSteps> {
        self.tell(event::BLANK, cell, 0);
        for digit in 1..=9 {
            if self.holder(cell, digit).is_some() {
                self.tell(event::TAKEN, cell, digit);
                continue;
            }
            self.write(cell, digit);
            self.tell(event::WRITE, cell, digit);
            if self.fill(cell + 1)? {
                if self.run.keeps(&STOP_AT_THE_FIRST) && self.run.keeps(&PRINT_BEFORE_UNWINDING) {
                    self.tell(event::RETURN, cell, digit);
                    return Ok(true);
                }
                self.tell(event::NO_RETURN, cell, digit);
            }
            self.undo(cell, digit);
            self.tell(
                if self.run.keeps(&UNDO) {
                    event::UNDO
                } else {
                    event::NO_UNDO
                },
                cell,
                digit,
            );
        }
        self.tell(event::DEAD_END, cell, 0);
        Ok(false)
    }

    fn fill_forced_cells(&mut self) {
        let only_digit = |search: &Self, cell: usize| {
            let mut digits = (1..=9)
                .filter(|&digit| search.cells[cell] == 0 && search.holder(cell, digit).is_none());
            digits
                .next()
                .filter(|_| digits.next().is_none())
                .map(|digit| (cell, digit))
        };
        while let Some((cell, digit)) = (0..81).find_map(|cell| only_digit(self, cell)) {
            self.write(cell, digit);
        }
    }
}
