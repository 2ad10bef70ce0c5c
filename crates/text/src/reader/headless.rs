//! Tables without a header: the first row gives the width, and the input ends them.

use super::{Field, MAX_CELLS, Reader, Size};
use crate::sheet::Row;
use crate::{ReadError, TEXTS, say};

impl<'a> Reader<'a> {
    /// Reads the rest of the input as rows of numbers. Returns their size.
    pub fn numbers_to_the_end(
        &mut self,
        mut take_row: impl FnMut(&[i64]),
    ) -> Result<Size, ReadError> {
        if self.is_done() {
            return Err(self.error_here(say!(TEXTS, "empty-input")));
        }
        let field = Field::cell();
        let first_line = self.line.clone();
        let gaps = self.empty_cells();
        let mut size = Size::fixed(0, self.width(&field));
        let mut first_row = Vec::new();
        let mut row = Vec::new();
        while !self.is_done() {
            if (size.rows + 1) * size.columns > MAX_CELLS {
                return Err(self.error(self.line.clone(), say!(TEXTS, "too-many-cells")));
            }
            if size.rows == 1
                && size.columns == 2
                && self.width(&field) > 2
                && first_row[1] == self.width(&field) as i64
            {
                return Err(self.error(first_line, say!(TEXTS, "size-above-table")));
            }
            let is_clean = self.row_of(&size, &field, size.rows, &mut row)?;
            // A clean line has no empty cell, so it needs no second look.
            let own_gaps = if is_clean {
                Vec::new()
            } else {
                self.empty_cells()
            };
            if own_gaps != gaps {
                return Err(self.error(self.line.clone(), say!(TEXTS, "uneven-gaps")));
            }
            if size.rows == 0 {
                first_row.clone_from(&row);
            }
            take_row(&row);
            size.rows += 1;
            self.end_line()?;
        }
        // pandas numbers the columns unless it is told not to.
        let counts_columns =
            size.columns > 2 && first_row.iter().copied().eq(0..size.columns as i64);
        if size.rows > 2 && (counts_columns || first_row == [size.rows as i64 - 1, 2]) {
            self.note(say!(TEXTS, "first-row-is-data"));
        }
        Ok(size)
    }

    /// A spreadsheet's empty cells before the line's last value. With no header to count against, rows
    /// that have them in different columns would be shifted unnoticed.
    fn empty_cells(&self) -> Vec<usize> {
        let line = self.text[self.line.clone()].trim_end_matches([' ', '\t', ',', ';', '"']);
        let delimiter = match [b',', b';']
            .into_iter()
            .find(|delimiter| line.as_bytes().contains(delimiter))
        {
            Some(delimiter) => delimiter,
            // A tab before a spaced row is only an indent.
            None if line.trim().contains('\t') => b'\t',
            None => return Vec::new(),
        };
        let row = Row::new(line, delimiter);
        row.cells()
            .enumerate()
            .filter(|(_, cell)| cell.is_empty())
            .map(|(column, _)| column)
            .collect()
    }

    /// The rest of the input as it is, and where it starts; for a format in which spaces have a meaning.
    pub fn take_rest(&mut self) -> (&'a str, usize) {
        let start = self.line.start;
        self.enter_line(self.text.len());
        (&self.text[start..], start)
    }
}
