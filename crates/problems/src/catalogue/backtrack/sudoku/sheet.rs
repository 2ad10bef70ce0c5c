//! A 9×9 grid being filled in, which the models of Sudoku and Sudominoku share.
//!
//! Cells are numbered in reading order. A *unit* is a row, a column or a box.

use std::ops::RangeInclusive;

use gridwright_engine::grid::Place;

pub(crate) const BOX_SIDE: usize = 3;
pub(crate) const SIDE: usize = BOX_SIDE * BOX_SIDE;
pub(crate) const CELLS: usize = SIDE * SIDE;
pub(crate) const UNITS: usize = UnitKind::ALL.len() * SIDE;
pub(crate) const DIGITS: RangeInclusive<u8> = 1..=SIDE as u8;
pub(crate) const BLANK: u8 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum UnitKind {
    Row,
    Column,
    Box,
}

impl UnitKind {
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The unit of this kind that the cell is in.
    pub(crate) fn unit_of(self, cell: usize) -> usize {
        units(cell)[self as usize]
    }
}

/// The row, column and box of a cell. The rows are numbered first, then the columns, then the boxes.
pub(crate) fn units(cell: usize) -> [usize; 3] {
    // Looked up, since the divisions would be most of a search's work.
    static OF_CELL: [[usize; 3]; CELLS] = {
        let mut table = [[0; 3]; CELLS];
        let mut cell = 0;
        while cell < CELLS {
            let Place { row, column } = place_of(cell);
            let box_number = row / BOX_SIDE * BOX_SIDE + column / BOX_SIDE;
            table[cell] = [row, SIDE + column, 2 * SIDE + box_number];
            cell += 1;
        }
        table
    };
    OF_CELL[cell]
}

pub(crate) const fn place_of(cell: usize) -> Place {
    Place::new(cell / SIDE, cell % SIDE)
}

pub(crate) fn cell_at(place: Place) -> usize {
    place.row * SIDE + place.column
}

/// Whether the digit stands anywhere in the unit.
pub(crate) fn stands_in(cells: &[u8], unit: usize, digit: u8) -> bool {
    (0..CELLS).any(|cell| cells[cell] == digit && units(cell).contains(&unit))
}

/// Whether each unit has each digit.
pub(crate) fn is_complete(cells: &[u8]) -> bool {
    let is_full = |unit| {
        DIGITS
            .into_iter()
            .all(|digit| stands_in(cells, unit, digit))
    };
    cells.len() == CELLS && (0..UNITS).all(is_full)
}

/// The digits, with a mark for each digit in each unit.
pub(crate) struct Sheet {
    pub(crate) cells: [u8; CELLS],
    marks: [[bool; SIDE + 1]; UNITS],
}

impl Sheet {
    pub(crate) const EMPTY: Self = Self {
        cells: [BLANK; CELLS],
        marks: [[false; SIDE + 1]; UNITS],
    };

    /// The first blank at or after `from`.
    pub(crate) fn next_blank(&self, from: usize) -> Option<usize> {
        (from..CELLS).find(|&cell| self.cells[cell] == BLANK)
    }

    pub(crate) fn is_marked(&self, unit: usize, digit: u8) -> bool {
        self.marks[unit][usize::from(digit)]
    }

    pub(crate) fn set_marks(&mut self, cell: usize, digit: u8, is_marked: bool) {
        for unit in units(cell) {
            self.marks[unit][usize::from(digit)] = is_marked;
        }
    }

    pub(crate) fn write(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
        self.set_marks(cell, digit, true);
    }

    pub(crate) fn erase(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = BLANK;
        self.set_marks(cell, digit, false);
    }
}
