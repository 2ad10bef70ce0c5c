//! Tables without a header: the first row gives the width, and the input ends them.

use std::ops::Range;

use super::table::Cells;
use super::{Field, MAX_CELLS, Reader, Size, Symbols};
use crate::{ReadError, TEXTS, say};

impl<'a> Reader<'a> {
    /// Reads the rest of the input as rows of numbers. Returns their size.
    pub fn numbers_to_the_end(&mut self, take_row: impl FnMut(&[i64])) -> Result<Size, ReadError> {
        self.rows_to_the_end(&Field::cell(), false, take_row)
    }

    /// Reads the rest of the input as rows of symbols. If `is_layered`, blank lines separate layers of one size.
    pub fn symbols_to_the_end<T: Copy>(
        &mut self,
        symbols: &Symbols<T>,
        is_layered: bool,
        take_row: impl FnMut(&[T]),
    ) -> Result<Size, ReadError> {
        self.rows_to_the_end(symbols, is_layered, take_row)
    }

    fn rows_to_the_end<C: Cells>(
        &mut self,
        cells: &C,
        is_layered: bool,
        mut take_row: impl FnMut(&[C::Cell]),
    ) -> Result<Size, ReadError> {
        if self.is_done() {
            return Err(self.error_here(say!("empty-input")));
        }
        let (mut size, mut row, mut in_layer, mut total) = (Size::fixed(0, self.width(cells)), Vec::new(), 0, 0);
        let gaps = self.empty_fields();
        loop {
            total += 1;
            if total * size.columns > MAX_CELLS {
                return Err(self.error(self.line.clone(), say!("too-many-cells")));
            }
            let is_clean = self.row_of(&size, cells, total - 1, &mut row)?;
            // A clean line has no empty field, so it needs no second look.
            let own_gaps = if is_clean { Vec::new() } else { self.empty_fields() };
            if own_gaps != gaps {
                return Err(self.error(self.line.clone(), say!("uneven-gaps")));
            }
            take_row(&row);
            in_layer += 1;
            let last_row = self.line.clone();
            self.end_line()?;
            if self.is_done() || is_layered && self.follows_blank_line(&last_row) {
                size.rows = if total == in_layer { total } else { size.rows };
                if std::mem::take(&mut in_layer) != size.rows {
                    return Err(self.error(last_row, say!("uneven-layer", rows = size.rows)));
                }
            }
            if self.is_done() {
                size.layers = total / size.rows;
                return Ok(size);
            }
        }
    }

    /// A spreadsheet's empty cells before the line's last value. With no header to count against, rows
    /// that have them in different columns would be shifted unnoticed.
    fn empty_fields(&self) -> Vec<usize> {
        let line = self.text[self.line.clone()].trim_end_matches([' ', '\t', ',', ';', '"']);
        // A tab before a glued row is only an indent.
        let mark =
            [',', ';'].into_iter().find(|&mark| line.contains(mark)).or(line.trim().contains('\t').then_some('\t'));
        let fields = mark.into_iter().flat_map(|mark| line.split(mark).enumerate());
        fields.filter(|(_, field)| field.trim_matches([' ', '\t', '"']).is_empty()).map(|(at, _)| at).collect()
    }

    fn follows_blank_line(&self, previous: &Range<usize>) -> bool {
        self.line.start > previous.end + 1
    }

    /// The rest of the input as it is, and where it starts; for a format in which spaces have a meaning.
    pub fn take_rest(&mut self) -> (&'a str, usize) {
        let start = self.line.start;
        self.enter_line(self.text.len());
        (&self.text[start..], start)
    }
}
