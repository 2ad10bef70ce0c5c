//! From values to a problem's own types. Tables are moved out, not copied.

use gridwright_engine::grid::{Grid, Volume};

use super::{Value, Values};
use crate::table::{Cells, Table};

const WHOLE: &str = "the table has cells, within the limit";

/// A table of numbers, at two bytes a cell if all of them fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Every value fits in 16 bits.
    Narrow(Grid<i16>),
    /// Some value may not.
    Wide(Grid<i64>),
}

impl Numbers {
    /// The table in 64 bits, which copies a narrow one.
    pub fn into_wide(self) -> Grid<i64> {
        match self {
            Self::Narrow(grid) => grid.map(|&value| value.into()),
            Self::Wide(grid) => grid,
        }
    }
}

impl<'d> Values<'d> {
    /// A number. For a word such as `B7`, its position among the possible words, from 0.
    pub fn number(&self, name: &str) -> i64 {
        let number = self.values[self.position(name)].number();
        number.unwrap_or_else(|| panic!("`{name}` is not a number"))
    }

    /// A number that the description keeps from being negative.
    pub fn size(&self, name: &str) -> usize {
        usize::try_from(self.number(name)).unwrap_or(usize::MAX)
    }

    /// The values of a list.
    pub fn take_list(&mut self, name: &str) -> Vec<i64> {
        self.take_table(name).cells.iter().collect()
    }

    /// A table of symbols, with its layers one below another. `convert` gets each symbol's byte, and
    /// works in place if `T` is one byte too. The table must not be empty.
    pub fn take_grid<T>(&mut self, name: &str, convert: impl FnMut(u8) -> T) -> Grid<T> {
        let ([layers, rows, columns], cells) = self.take_symbols(name, convert);
        Grid::new(layers * rows, columns, cells).expect(WHOLE)
    }

    /// As [`Values::take_grid`], with the layers kept.
    pub fn take_volume<T>(&mut self, name: &str, convert: impl FnMut(u8) -> T) -> Volume<T> {
        let ([layers, rows, columns], cells) = self.take_symbols(name, convert);
        Volume::new(layers, rows, columns, cells).expect(WHOLE)
    }

    /// A table of numbers, with its layers one below another. It must not be empty.
    pub fn take_numbers(&mut self, name: &str) -> Numbers {
        let table = self.take_table(name);
        let [layers, rows, columns] = table.sides;
        let rows = layers * rows;
        match table.cells {
            Cells::Narrow(cells) => Numbers::Narrow(Grid::new(rows, columns, cells).expect(WHOLE)),
            Cells::Wide(cells) => Numbers::Wide(Grid::new(rows, columns, cells).expect(WHOLE)),
            Cells::Symbols(_) => panic!("`{name}` has symbols, not numbers"),
        }
    }

    /// The records of a `repeat`.
    pub fn take_records(&mut self, name: &str) -> impl Iterator<Item = Values<'d>> + use<'d> {
        let position = self.position(name);
        let Value::Records(values) = std::mem::take(&mut self.values[position]) else {
            panic!("`{name}` is not a repeat");
        };
        let description = self.description;
        let block = description.items[self.block[position]].body();
        let count = values.len() / block.len();
        let mut values = values.into_iter();
        (0..count).map(move |_| Values {
            description,
            block,
            values: values.by_ref().take(block.len()).collect(),
        })
    }

    fn take_symbols<T>(
        &mut self,
        name: &str,
        convert: impl FnMut(u8) -> T,
    ) -> ([usize; 3], Vec<T>) {
        let table = self.take_table(name);
        let Cells::Symbols(cells) = table.cells else {
            panic!("`{name}` has numbers, not symbols");
        };
        (table.sides, cells.into_iter().map(convert).collect())
    }

    fn take_table(&mut self, name: &str) -> Table {
        let position = self.position(name);
        match std::mem::take(&mut self.values[position]) {
            Value::Table(table) => *table,
            _ => panic!("`{name}` is not a table or a list"),
        }
    }
}
