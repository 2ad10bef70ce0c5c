//! Rows of cells of any kind, and what to say when they do not match their header.

use std::ops::Range;

use super::{Field, Reader, Token, is_blank};
use crate::{ReadError, TEXTS, say};

/// The most cells on a board.
pub const MAX_CELLS: usize = 100_000_000;

/// The size of a table, within [`MAX_CELLS`].
#[derive(Clone, Debug)]
pub struct Size {
    /// 1 for a flat table.
    pub layers: usize,
    /// The rows of one layer.
    pub rows: usize,
    /// The cells of a row.
    pub columns: usize,
    /// The header that gave it, if any.
    header: Option<Range<usize>>,
    /// Whether the header's line is still to be ended.
    is_header_open: bool,
}

impl Size {
    /// The size of a table that has no header.
    pub const fn fixed(rows: usize, columns: usize) -> Self {
        Self {
            layers: 1,
            rows,
            columns,
            header: None,
            is_header_open: false,
        }
    }

    /// The size that the bytes `header` gave, on a line that the caller ends.
    pub const fn declared([layers, rows, columns]: [usize; 3], header: Range<usize>) -> Self {
        Self {
            layers,
            rows,
            columns,
            header: Some(header),
            is_header_open: false,
        }
    }

    pub(super) fn cells(&self) -> usize {
        self.layers
            .saturating_mul(self.rows)
            .saturating_mul(self.columns)
    }
}

/// A kind of cell.
pub(super) trait Cells {
    type Cell;

    /// How many cells a word would hold.
    fn count_in(&self, word: &str) -> usize;

    /// Appends the cells of a word.
    fn read_token(
        &self,
        reader: &Reader<'_>,
        token: &Token<'_>,
        row: &mut Vec<Self::Cell>,
    ) -> Result<(), ReadError>;

    /// The fast way: replaces `row` if the line is just `columns` cells with one `separator` between.
    /// It may decline any line, which is then read word by word.
    fn read_clean_line(
        &self,
        text: &[u8],
        line: Range<usize>,
        separator: u8,
        columns: usize,
        row: &mut Vec<Self::Cell>,
    ) -> bool;
}

impl Reader<'_> {
    /// Reads a header of `N` numbers, which `arrange` puts in the order layers, rows, columns.
    /// The line is not ended.
    pub fn header<const N: usize>(
        &mut self,
        fields: [Field; N],
        arrange: fn([usize; N]) -> [usize; 3],
    ) -> Result<Size, ReadError> {
        let start = self
            .peek_line()
            .next()
            .map_or(self.at, |token| token.span.start);
        let mut numbers = [0; N];
        for (number, field) in numbers.iter_mut().zip(&fields) {
            *number = self.number(field)?;
        }
        let [layers, rows, columns] = arrange(numbers);
        let size = Size {
            layers,
            rows,
            columns,
            header: Some(start..self.at),
            is_header_open: true,
        };
        self.check_size(&size)?;
        Ok(size)
    }

    /// Fails if a table of this size would be past [`MAX_CELLS`].
    pub fn check_size(&self, size: &Size) -> Result<(), ReadError> {
        if size.cells() > MAX_CELLS {
            return Err(self.error(
                size.header.clone().unwrap_or(self.line.clone()),
                say!(TEXTS, "too-many-cells"),
            ));
        }
        Ok(())
    }

    pub(super) fn rows<C: Cells>(
        &mut self,
        size: &Size,
        cells: &C,
        mut take_row: impl FnMut(&[C::Cell]),
    ) -> Result<(), ReadError> {
        self.check_size(size)?;
        if size.is_header_open {
            self.end_line()?;
        }
        let rows = size.layers * size.rows;
        // One line under the header is the whole table, unless it could be a column written as a row.
        let is_run_on = !self.is_strict() && self.is_last_line() && rows > 1 && size.columns > 1;
        if self.is_one_line || is_run_on && self.width(cells) > size.columns.max(size.rows) {
            return self.rows_on_one_line(size, cells, take_row);
        }
        let mut row = Vec::new();
        for found in 0..rows {
            if self.is_done() {
                return Err(self.error_here(if self.data_end == 0 {
                    say!(TEXTS, "empty-input")
                } else {
                    say!(TEXTS, "rows-missing", rows, found)
                }));
            }
            self.row_of(size, cells, found, &mut row)?;
            take_row(&row);
            self.end_line()?;
        }
        Ok(())
    }

    /// Replaces `row` by this line, which is the table's row `index`. Returns whether it was a clean line.
    pub(super) fn row_of<C: Cells>(
        &mut self,
        size: &Size,
        cells: &C,
        index: usize,
        row: &mut Vec<C::Cell>,
    ) -> Result<bool, ReadError> {
        let start = self.at;
        // The first row settles the separator.
        let is_clean = index > 0 && self.read_clean_row(cells, size.columns, row);
        if !is_clean {
            self.read_row(cells, row)?;
        }
        if row.len() != size.columns {
            self.at = start;
            return Err(self.wrong_width(size, cells, index));
        }
        Ok(is_clean)
    }

    fn read_clean_row<C: Cells>(
        &mut self,
        cells: &C,
        columns: usize,
        row: &mut Vec<C::Cell>,
    ) -> bool {
        let text = self.text.as_bytes();
        let trailing = text[self.line.clone()]
            .iter()
            .rev()
            .take_while(|&&byte| is_blank(byte))
            .count();
        let line = self.line.start..self.line.end - trailing;
        let separator = match self.separator {
            Some(b' ')
                if text[line.clone()]
                    .iter()
                    .take(24)
                    .any(|&byte| byte == b'\t') =>
            {
                b'\t'
            }
            // No byte of UTF-8 is 0xff, so until a separator is known only glued rows pass.
            separator => separator.unwrap_or(0xff),
        };
        let is_read =
            !self.is_strict() && cells.read_clean_line(text, line, separator, columns, row);
        if is_read {
            self.at = self.line.end;
        }
        is_read
    }

    /// Replaces `row` by the rest of this line. Its words must be equally long: `1 10 0` is a slip.
    fn read_row<C: Cells>(&mut self, cells: &C, row: &mut Vec<C::Cell>) -> Result<(), ReadError> {
        row.clear();
        let mut first = None;
        while let Some(token) = self.next_on_line()? {
            self.read_word(cells, token, &mut first, row)?;
        }
        Ok(())
    }

    fn read_word<'t, C: Cells>(
        &self,
        cells: &C,
        token: Token<'t>,
        first: &mut Option<(usize, Token<'t>)>,
        row: &mut Vec<C::Cell>,
    ) -> Result<(), ReadError> {
        let before = row.len();
        cells.read_token(self, &token, row)?;
        let length = row.len() - before;
        let (first_length, first) = first.get_or_insert_with(|| (length, token.clone()));
        if length != *first_length {
            let odd = if length == 1 { first } else { &token };
            return Err(self.error(
                odd.span.clone(),
                say!(TEXTS, "uneven-word", value = odd.quoted()),
            ));
        }
        Ok(())
    }

    fn rows_on_one_line<C: Cells>(
        &mut self,
        size: &Size,
        cells: &C,
        mut take_row: impl FnMut(&[C::Cell]),
    ) -> Result<(), ReadError> {
        let (expected, mut taken, mut row, mut first) = (size.cells(), 0, Vec::new(), None);
        while taken < expected {
            let Some(token) = self.next_on_line()? else {
                let found = taken + row.len();
                return Err(self.error_here(if self.data_end == 0 {
                    say!(TEXTS, "empty-input")
                } else {
                    say!(TEXTS, "cells-missing", expected, found)
                }));
            };
            self.read_word(cells, token.clone(), &mut first, &mut row)?;
            // A word is a cell, a row or the whole table.
            let found = cells.count_in(token.text);
            if ![1, size.columns, expected].contains(&found) {
                let is_swapped = found == size.rows && self.width(cells) + found == expected;
                return Err(match &size.header {
                    Some(header) if is_swapped => self.error(
                        header.clone(),
                        say!(TEXTS, "swapped", rows = size.rows, columns = size.columns),
                    ),
                    _ => self.error(
                        token.span,
                        say!(TEXTS, "odd-word", found, columns = size.columns, expected),
                    ),
                });
            }
            if row.len() >= size.columns {
                row.chunks(size.columns).for_each(&mut take_row);
                taken += row.len();
                row.clear();
            }
        }
        Ok(())
    }

    pub(super) fn width(&self, cells: &impl Cells) -> usize {
        self.peek_line()
            .map(|token| cells.count_in(token.text))
            .sum()
    }

    /// Where cell `index` of the table that starts here is written.
    pub(super) fn span_of_cell(&self, cells: &impl Cells, mut index: usize) -> Range<usize> {
        let mut rest = self.clone();
        while !rest.is_done() {
            for token in rest.peek_line() {
                let count = cells.count_in(token.text);
                if index >= count {
                    index -= count;
                } else if count == token.text.len() {
                    let start = token.span.start + index;
                    return start..start + 1;
                } else {
                    return token.span;
                }
            }
            rest.enter_line(rest.line.end + 1);
        }
        self.at..self.at
    }

    /// Explains why this line, the table's row `index`, is not as wide as expected.
    fn wrong_width(&self, size: &Size, cells: &impl Cells, index: usize) -> ReadError {
        let (found, rows, columns) = (self.width(cells), size.rows, size.columns);
        if let (0, Some(header)) = (index, &size.header) {
            let (mut rest, mut regular_rows) = (self.clone(), 0);
            while !rest.is_done() && rest.width(cells) == found {
                rest.enter_line(rest.line.end + 1);
                regular_rows += 1;
            }
            if rest.is_done() && found == rows && regular_rows == columns * size.layers {
                return self.error(header.clone(), say!(TEXTS, "swapped", rows, columns));
            }
            if rest.is_done() && regular_rows > 1 {
                return self.error(header.clone(), say!(TEXTS, "wrong-header", columns, found));
            }
        }
        let mut seen = 0;
        let extra = self.peek_line().find(|token| {
            seen += cells.count_in(token.text);
            seen > columns
        });
        let end = self
            .peek_line()
            .last()
            .map_or(self.at, |token| token.span.end);
        match extra {
            Some(token) => self.error(
                token.span.start..end,
                say!(TEXTS, "row-too-long", columns, found),
            ),
            None => self.error(end..end, say!(TEXTS, "row-too-short", columns, found)),
        }
    }
}
