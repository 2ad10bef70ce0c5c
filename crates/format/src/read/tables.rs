//! Tables, through the reader's fast paths, and the rules that they must keep.

use std::ops::Range;

use gridwright_text::{ReadError, Size};

use super::Walk;
use crate::item::{Extents, Id, Item, TableShape};
use crate::table::{Cells, Table, volume};
use crate::values::Value;

impl Walk<'_, '_> {
    /// The layers, rows and columns, and the same for the reader.
    pub(super) fn size(&self, extents: &Extents) -> Result<([usize; 3], Size), ReadError> {
        let [layers, rows, columns] = extents.each_ref().map(|extent| self.length(extent));
        let sides = [layers?, rows?, columns?];
        let size = match self.span_of(extents) {
            Some(header) => Size::declared(sides, header),
            None => Size::fixed(sides[0].saturating_mul(sides[1]), sides[2]),
        };
        self.reader.check_size(&size)?;
        Ok((sides, size))
    }

    /// The value of a `size`, which only the row after it shows.
    pub(super) fn length_of_next_row(&mut self, size: Id) -> Result<i64, ReadError> {
        self.end_line()?;
        let items = &self.description.items;
        let length = match items[size + 1].alphabet() {
            Some(alphabet) => self.reader.cells_on_line(alphabet.for_reader(false)),
            None => self.reader.peek_line().count(),
        };
        // A row that is missing is reported as such when it is read.
        let length = length.max(1) as i64;
        let span = self.next_span();
        self.check_side(&items[size], length, &span)?;
        self.known[size] = length;
        self.spans[size] = span;
        Ok(length)
    }

    pub(super) fn table(&mut self, item: &Item, shape: &TableShape) -> Result<Value, ReadError> {
        let (sides, mut size) = self.size(&shape.extents)?;
        self.end_line()?;
        let start = self.reader.clone();
        let first_value = self.next_span();
        let mut cells = match item.alphabet() {
            Some(_) => Cells::Symbols(Vec::new()),
            None => Cells::Narrow(Vec::with_capacity(self.reader.room_for(&size))),
        };
        if volume(sides) == 0 {
            // An empty table has no lines.
        } else if shape.has_blank_after_layers && self.reader.is_strict() {
            size.layers = 1;
            size.rows = sides[1];
            for _ in 0..sides[0] {
                self.append_rows(item, &size, &mut cells)?;
                self.blank_line()?;
            }
        } else {
            self.append_rows(item, &size, &mut cells)?;
        }
        let table = Table { sides, cells };
        self.check_rules(item, &table, |cell| match (cell, item.alphabet()) {
            (None, _) => first_value,
            (Some(cell), None) => start.span_of_number(cell),
            (Some(cell), Some(alphabet)) => start.span_of_symbol(alphabet.for_reader(false), cell),
        })?;
        Ok(Value::Table(Box::new(table)))
    }

    fn append_rows(
        &mut self,
        item: &Item,
        size: &Size,
        cells: &mut Cells,
    ) -> Result<(), ReadError> {
        let (Some(alphabet), Cells::Symbols(bytes)) = (item.alphabet(), &mut *cells) else {
            let field = self.field(item);
            return self
                .reader
                .number_rows(size, &field, |row| cells.extend(row));
        };
        let symbols = alphabet.for_reader(self.reader.is_strict());
        let rows = self.reader.table(size, symbols)?;
        if bytes.is_empty() {
            *bytes = rows;
        } else {
            bytes.extend(rows);
        }
        Ok(())
    }

    /// `locate` finds the cell that breaks a rule, or the table if no one cell does.
    pub(super) fn check_rules(
        &self,
        item: &Item,
        table: &Table,
        locate: impl FnOnce(Option<usize>) -> Range<usize>,
    ) -> Result<(), ReadError> {
        let mut rules = item.cell_rules().iter();
        match rules.find_map(|rule| rule.check(table, &self.known, self.reader.is_strict())) {
            Some(violation) => {
                let cause = item.complaint.clone().unwrap_or(violation.cause);
                Err(self.reader.error(locate(violation.cell), cause))
            }
            None => Ok(()),
        }
    }
}
