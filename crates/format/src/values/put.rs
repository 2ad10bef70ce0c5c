//! From a problem's own types to values. A size such as `N` is set along with what it measures.

use gridwright_engine::grid::{Grid, Volume};

use super::{Value, Values};
use crate::Description;
use crate::expression::Expression;
use crate::item::{Ending, Id, Repeat, Shape};
use crate::table::{Cells, Table};

impl Description {
    /// An input with no values yet. All must be put before it is written or shrunk.
    pub fn values(&self) -> Values<'_> {
        self.empty(&self.top)
    }

    /// A record of this `repeat`, with no values yet.
    pub fn record(&self, name: &str) -> Values<'_> {
        self.empty(self.items[self.id(name)].body())
    }

    fn empty<'d>(&'d self, block: &'d [Id]) -> Values<'d> {
        Values {
            description: self,
            block,
            values: vec![Value::Absent; block.len()],
        }
    }
}

impl<'d> Values<'d> {
    /// Puts a number, or a word by its position among the possible words.
    #[must_use]
    pub fn with_number(mut self, name: &str, number: i64) -> Self {
        let position = self.position(name);
        self.values[position] = Value::Number(number);
        self
    }

    /// Puts a size or a position.
    #[must_use]
    pub fn with_size(self, name: &str, size: usize) -> Self {
        self.with_number(name, size as i64)
    }

    /// Puts a list.
    #[must_use]
    pub fn with_list(self, name: &str, numbers: &[i64]) -> Self {
        self.with_table(name, [1, 1, numbers.len()], Cells::of_numbers(numbers))
    }

    /// Puts a flat table of symbols. `symbol` gives each cell's byte.
    #[must_use]
    pub fn with_grid<T>(self, name: &str, grid: &Grid<T>, symbol: impl FnMut(&T) -> u8) -> Self {
        let sides = [1, grid.rows(), grid.columns()];
        self.with_symbols(name, sides, grid.cells().iter().map(symbol).collect())
    }

    /// Puts a layered table of symbols. `symbol` gives each cell's byte.
    #[must_use]
    pub fn with_volume<T>(
        self,
        name: &str,
        volume: &Volume<T>,
        symbol: impl FnMut(&T) -> u8,
    ) -> Self {
        let sides = [volume.layers(), volume.rows(), volume.columns()];
        self.with_symbols(name, sides, volume.cells().iter().map(symbol).collect())
    }

    /// Puts a table of symbols with these layers, rows and columns.
    #[must_use]
    pub fn with_symbols(self, name: &str, sides: [usize; 3], cells: Vec<u8>) -> Self {
        self.with_table(name, sides, Cells::Symbols(cells))
    }

    /// Puts a flat table of numbers.
    #[must_use]
    pub fn with_numbers<T: Copy + Into<i64>>(self, name: &str, grid: &Grid<T>) -> Self {
        let mut cells = Cells::Narrow(Vec::with_capacity(grid.cells().len()));
        for row in grid.iter_rows() {
            cells.extend(&row.iter().map(|&cell| cell.into()).collect::<Vec<_>>());
        }
        self.with_table(name, [1, grid.rows(), grid.columns()], cells)
    }

    /// Puts the records of a `repeat`, each made from [`Description::record`].
    #[must_use]
    pub fn with_records(
        mut self,
        name: &str,
        records: impl IntoIterator<Item = Values<'d>>,
    ) -> Self {
        let position = self.position(name);
        let item = &self.description.items[self.block[position]];
        let mut values = Vec::new();
        for record in records {
            assert_eq!(record.block, item.body(), "not a record of `{name}`");
            values.extend(record.values);
        }
        if let Shape::Repeat(Repeat {
            ending: Ending::Count(count),
            body,
            ..
        }) = &item.shape
        {
            self.set_size(count, values.len() / body.len());
        }
        self.values[position] = Value::Records(values);
        self
    }

    fn with_table(mut self, name: &str, sides: [usize; 3], cells: Cells) -> Self {
        assert_eq!(sides.iter().product::<usize>(), cells.len());
        let position = self.position(name);
        let extents = self.description.items[self.block[position]].extents();
        let extents = extents.unwrap_or_else(|| panic!("`{name}` is not a table or a list"));
        for (extent, side) in extents.iter().zip(sides) {
            self.set_size(extent, side);
        }
        self.values[position] = Value::Table(Box::new(Table { sides, cells }));
        self
    }

    /// Sets the size that `extent` is the name of, if that is in this block.
    fn set_size(&mut self, extent: &Expression, size: usize) {
        let mut ids = self.block.iter();
        if let Some(position) = ids.position(|&id| extent.as_name() == Some(id)) {
            self.values[position] = Value::Number(size as i64);
        }
    }
}
