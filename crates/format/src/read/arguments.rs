//! A table that is a function's argument. The judge writes it as JSON, so its sizes come from the
//! table itself. A tolerant reader also takes a function's only table as plain rows.

use std::ops::Range;

use gridwright_text::{Field, ReadError, Size, Symbols, say};

use super::Walk;
use crate::TEXTS;
use crate::item::{Item, Shape, TableShape};
use crate::rule::{CellRule, Fixed, Region};
use crate::table::{Cells, Table};
use crate::values::Value;

impl Walk<'_, '_> {
    /// Reads the table, and fills in its sizes among the `earlier` values.
    pub(super) fn argument(
        &mut self,
        item: &Item,
        shape: &TableShape,
        earlier: &mut [Value],
    ) -> Result<Value, ReadError> {
        self.end_line()?;
        let start = self.next_span();
        let (columns, cells) = self.argument_cells(item, shape)?;
        let rows = cells.len().checked_div(columns).unwrap_or(0);
        let sides = [1, rows, columns];

        // A function has no repeats, so an item's id is its position.
        let mut sizes = Vec::new();
        for (extent, side) in shape.extents.iter().zip(sides) {
            if let Some(id) = extent
                .as_name()
                .filter(|&id| earlier[id].number().is_none())
            {
                self.known[id] = side as i64;
                self.spans[id] = start.clone();
                earlier[id] = Value::Number(side as i64);
                sizes.push(id);
            }
        }
        for id in sizes {
            self.check_side(&self.description.items[id], self.known[id], &start)?;
        }
        let (expected, _) = self.size(&shape.extents)?;
        if expected != sides {
            let cause = say!(
                TEXTS,
                "wrong-sides",
                rows,
                columns,
                expected_rows = expected[1],
                expected_columns = expected[2]
            );
            return Err(self.reader.error(start, cause));
        }
        let table = Table { sides, cells };
        self.check_rules(item, &table, |_| start)?;
        Ok(Value::Table(Box::new(table)))
    }

    pub(super) fn check_side(
        &self,
        size: &Item,
        side: i64,
        span: &Range<usize>,
    ) -> Result<(), ReadError> {
        let allowed = size.limits.range(&self.known, self.reader.is_strict());
        if allowed.contains(&side) {
            return Ok(());
        }
        let (least, most) = size.limits.legal.range(&self.known).into_inner();
        let cause = say!(
            TEXTS,
            "illegal-size",
            what = size.label(),
            side,
            least,
            most
        );
        Err(self.reader.error(span.clone(), cause))
    }

    /// The number of columns, and the cells.
    fn argument_cells(
        &mut self,
        item: &Item,
        shape: &TableShape,
    ) -> Result<(usize, Cells), ReadError> {
        let Some(alphabet) = item.alphabet() else {
            let field = self.field(item);
            let (columns, numbers) = self.reader.bracketed_numbers(&field)?;
            return Ok((columns, Cells::of_numbers(&numbers)));
        };
        let symbols = alphabet.for_reader(self.reader.is_strict());
        let is_square = shape.extents[1] == shape.extents[2];
        let items = self.description.items.iter();
        let is_alone = items
            .filter(|item| !matches!(item.shape, Shape::Size))
            .count()
            == 1;
        let is_plain = is_alone && !self.reader.is_strict() && !self.reader.is_at_bracket();
        let (columns, cells) = if is_plain {
            let size = if is_square {
                self.plain_square(shape, symbols)?
            } else {
                let columns = self.reader.cells_on_line(symbols);
                Size::fixed(self.reader.lines_left().max(1), columns.max(1))
            };
            (size.columns, self.reader.table(&size, symbols)?)
        } else if is_square {
            self.reader.bracketed_square(symbols)?
        } else {
            self.reader.bracketed_symbols(symbols)?
        };
        Ok((columns, Cells::Symbols(cells)))
    }

    /// The size of a square in plain rows or on one line, with or without its side before it.
    fn plain_square(
        &mut self,
        shape: &TableShape,
        symbols: &Symbols<u8>,
    ) -> Result<Size, ReadError> {
        // Only a first cell that must be 0 tells a row from a side, which never starts with 0.
        let starts_with_zero = shape.rules.iter().any(|rule| {
            matches!(rule, CellRule::Fixed(Fixed { region: Region::First, cell, is_tolerated: false, .. })
                if *cell == i64::from(b'0'))
        });
        let mut tokens = self.reader.peek_line();
        let may_be_side = tokens
            .next()
            .is_some_and(|first| !first.text.starts_with('0'));
        let stands_apart = self.reader.is_one_line() || tokens.next().is_none();
        if starts_with_zero && may_be_side && stands_apart {
            return self
                .reader
                .header([Field::side()], |[side]| [1, side, side]);
        }
        let cells = self.reader.cells_on_line(symbols).max(1);
        let side = if self.reader.is_one_line() {
            (cells - 1).isqrt() + 1
        } else {
            cells
        };
        Ok(Size::fixed(side, side))
    }
}
