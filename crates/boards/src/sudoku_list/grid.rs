//! Gathers rows into grids.
//!
//! A *rule* is a line such as `---------` or `,,,,,,,,`: a row of blanks, or a mere border. Rules are kept
//! until the grid is complete, and then each way to take them is tried. Rows in the wrong place nearly always
//! make givens clash within a box, which settles it.

use gridwright_engine::sudoku::Boxes;
use gridwright_text::{Message, say};

use super::cells::{Cells, EMPTY, Reading, SIDES, is_blank, usual_boxes};
use crate::TEXTS;

/// More rules in a row than this cannot all belong to one grid.
const MOST_RULES: usize = 16;

struct Row {
    line: usize,
    cells: Cells,
    is_rule: bool,
}

/// A grid or its fault, with its line.
pub(super) type Found = (usize, Result<Reading, Message>);

/// The rows that are not yet in a grid.
#[derive(Default)]
pub(super) struct Rows {
    /// Those of `--box`.
    boxes: Option<Boxes>,
    rows: Vec<Row>,
    is_double_spaced: bool,
}

impl Rows {
    pub(super) fn new(boxes: Option<Boxes>) -> Self {
        Self {
            boxes,
            ..Self::default()
        }
    }

    fn sure(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.is_rule)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn is_in_grid(&self) -> bool {
        self.sure().next().is_some()
    }

    /// The side of `--box`, or else the possible length that most rows have.
    pub(super) fn side(&self) -> Option<usize> {
        let rows_of = |side: usize| {
            self.sure()
                .filter(|row| row.cells.codes.len() == side)
                .count()
        };
        let usual = SIDES
            .into_iter()
            .filter(|&side| rows_of(side) > 0)
            .max_by_key(|&side| (rows_of(side), side == 9));
        self.boxes.map(Boxes::side).or(usual)
    }

    pub(super) fn push_rule(&mut self, line: usize, cells: Cells, found: &mut Vec<Found>) {
        if self.rows.iter().rev().take_while(|row| row.is_rule).count() == MOST_RULES {
            self.finish(found);
        }
        self.rows.push(Row {
            line,
            cells,
            is_rule: true,
        });
    }

    pub(super) fn push_row(&mut self, line: usize, cells: Cells, found: &mut Vec<Found>) {
        // Two lines of impossible lengths are two faults.
        if self.side().is_none() && !SIDES.contains(&cells.codes.len()) {
            self.finish(found);
        }
        self.rows.push(Row {
            line,
            cells,
            is_rule: false,
        });
        if self.side().is_some_and(|side| self.sure().count() >= side) {
            found.push(self.take_grid());
        }
    }

    /// Blank lines may stand between all rows or between bands. Elsewhere one ends the grid.
    pub(super) fn push_blank_line(&mut self, found: &mut Vec<Found>) {
        let sure = self.sure().count();
        if sure == 0 {
            return;
        }
        self.is_double_spaced |= self.rows.len() == 1 || sure == 1;
        let Some(side) = self.side() else {
            return self.finish(found);
        };
        let stacks = self.sure().find_map(|row| row.cells.stacks);
        let band = self
            .boxes
            .or(usual_boxes(side, stacks))
            .map_or(side, Boxes::rows);
        let possible = self.possible_rows(side).count();
        let is_between_bands = sure.is_multiple_of(band) || possible.is_multiple_of(band);
        if possible == side || !is_between_bands && !self.is_double_spaced {
            self.finish(found);
        }
    }

    /// Ends the grid that is being read.
    pub(super) fn finish(&mut self, found: &mut Vec<Found>) {
        while self.is_in_grid() {
            found.push(self.take_grid());
        }
        self.rows.clear();
    }

    /// The positions of the sure rows, and of the rules that are drawn in this grid's own blank.
    fn possible_rows(&self, side: usize) -> impl Iterator<Item = usize> {
        let codes = || self.sure().flat_map(|row| &row.cells.codes);
        let blank = codes().copied().find(|&code| is_blank(code));
        let has_zeros = blank.is_none() && codes().any(|&code| code == 0);
        let is_possible = move |row: &Row| {
            let own = row.cells.codes.first().copied();
            !row.is_rule
                || row.cells.codes.len() == side
                    && (own == blank || blank.is_none() && !has_zeros && own == Some(EMPTY))
        };
        (0..self.rows.len()).filter(move |&at| is_possible(&self.rows[at]))
    }

    /// The ways to choose the rows of the first grid, the likeliest first.
    fn choices(&self, side: usize) -> Vec<Vec<usize>> {
        let sure: Vec<usize> = (0..self.rows.len())
            .filter(|&at| !self.rows[at].is_rule)
            .collect();
        let possible: Vec<usize> = self.possible_rows(side).collect();
        let leading = possible
            .iter()
            .take_while(|&&at| self.rows[at].is_rule)
            .count();
        let windows = possible
            .windows(side)
            .take(leading + 1)
            .map(<[usize]>::to_vec);
        let mut choices: Vec<Vec<usize>> = windows
            .filter(|rows| rows.contains(&sure[0]))
            .rev()
            .collect();
        if let Some(without_rules) = sure
            .get(..side)
            .filter(|rows| !choices.iter().any(|known| known == rows))
        {
            // Borders stand between all bands, or between all rows.
            let borders = possible
                .iter()
                .filter(|&at| (sure[0]..sure[side - 1]).contains(at) && self.rows[*at].is_rule);
            let above: Vec<usize> = borders
                .map(|border| sure.partition_point(|row| row < border))
                .collect();
            let bands = above.len() + 1;
            let are_borders = above
                .iter()
                .zip(1..)
                .all(|(&rows, border)| rows * bands == border * side);
            choices.insert(
                if are_borders { 0 } else { choices.len() },
                without_rules.to_vec(),
            );
        }
        choices
    }

    /// Takes the first grid out, or all the rows if they are too few.
    fn take_grid(&mut self) -> Found {
        self.is_double_spaced = false;
        let side = self.side();
        let choices = side.map_or(Vec::new(), |side| self.choices(side));
        let mut readings: Vec<(usize, Found)> = choices
            .iter()
            .map(|rows| (rows[rows.len() - 1], self.read(rows)))
            .collect();
        let is_sound = |(_, (_, read)): &(usize, Found)| {
            read.as_ref()
                .is_ok_and(|read| read.puzzle.clash().is_none())
        };
        if readings.len() > 1 && readings.iter().any(is_sound) {
            readings.retain(is_sound);
        }
        let is_unsure = readings.len() > 1 && is_sound(&readings[0]);
        let Some((last, mut found)) = readings.into_iter().next() else {
            let sure: Vec<usize> = (0..self.rows.len())
                .filter(|&at| !self.rows[at].is_rule)
                .collect();
            let short = (
                self.rows[sure[0]].line,
                say!(
                    TEXTS,
                    "rows-short",
                    rows = sure.len(),
                    side = side.unwrap_or(0)
                ),
            );
            let (line, cause) = self.first_fault(&sure).unwrap_or(short);
            self.rows.clear();
            return (line, Err(cause));
        };
        if let (true, Ok(reading)) = (is_unsure, &mut found.1) {
            reading.remark = Some(say!(
                TEXTS,
                "unsure-rows",
                first = found.0,
                last = self.rows[last].line
            ));
        }
        self.rows.drain(..=last);
        found
    }

    fn first_fault(&self, rows: &[usize]) -> Option<(usize, Message)> {
        let side = self.side();
        rows.iter().map(|&at| &self.rows[at]).find_map(|row| {
            let found = row.cells.codes.len();
            let wrong_length = match side {
                Some(side) => (found != side).then(|| say!(TEXTS, "row-length", found, side)),
                None => Some(say!(TEXTS, "cell-count", found)),
            };
            Some((row.line, row.cells.fault.clone().or(wrong_length)?))
        })
    }

    fn read(&self, rows: &[usize]) -> Found {
        if let Some((line, cause)) = self.first_fault(rows) {
            return (line, Err(cause));
        }
        let cells = rows.iter().map(|&at| &self.rows[at].cells);
        let whole = Cells {
            codes: cells.clone().flat_map(|row| &row.codes).copied().collect(),
            stacks: { cells }.find_map(|row| row.stacks),
            fault: None,
        };
        (self.rows[rows[0]].line, whole.read(self.boxes))
    }
}
