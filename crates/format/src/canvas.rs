//! An input's first table, as a board that a user paints on.

use std::ops::RangeInclusive;

use crate::alphabet::spelling;
use crate::expression::Expression;
use crate::item::{Id, Item, Shape};
use crate::table::{Cells, Table, volume};
use crate::values::Value;
use crate::{Description, Values};

/// A table, and what may be done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// Layers, rows and columns.
    pub sides: [usize; 3],
    /// Each as it is written, layer by layer and row by row.
    pub cells: Vec<String>,
    /// What a cell may hold.
    pub palette: Palette,
    /// `None` if the rows or the columns are fixed.
    pub resizing: Option<Resizing>,
}

/// What the judge allows in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Palette {
    /// One of these, the plainest first.
    Symbols(Vec<&'static str>),
    /// A number in this range.
    Numbers(RangeInclusive<i64>),
}

/// The sizes that the judge allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resizing {
    /// Its rows.
    pub rows: RangeInclusive<i64>,
    /// Its columns.
    pub columns: RangeInclusive<i64>,
    /// Whether one value gives both.
    pub is_square: bool,
}

impl Values<'_> {
    /// The first table, which of several cases is the first one's.
    pub fn canvas(&mut self) -> Option<Canvas> {
        let description = self.description;
        let site = Site::first(description, self.block, &mut self.values)?;
        let item = site.item(description);
        let Value::Table(table) = &site.values[site.position] else {
            return None;
        };
        let written = |cell: i64| match item.alphabet() {
            Some(_) => spelling(cell as u8).to_owned(),
            None => cell.to_string(),
        };
        let palette = match item.alphabet() {
            Some(alphabet) => {
                Palette::Symbols(alphabet.symbols.iter().copied().map(spelling).collect())
            }
            None => Palette::Numbers(item.limits.legal.widest.clone()),
        };
        let [_, rows, columns] = item.extents()?.each_ref().map(Expression::as_name);
        let range = |id: Id| description.items[id].limits.legal.widest.clone();
        Some(Canvas {
            sides: table.sides,
            cells: table.cells.iter().map(written).collect(),
            palette,
            resizing: rows.zip(columns).map(|(rows, columns)| Resizing {
                rows: range(rows),
                columns: range(columns),
                is_square: rows == columns,
            }),
        })
    }

    /// Replaces that table, and the values that give its sides. The result may break any rule.
    /// `None` if there is no table, or these are not its sort of cells.
    pub fn paint(&mut self, sides: [usize; 3], cells: &[String]) -> Option<()> {
        let site = Site::first(self.description, self.block, &mut self.values)?;
        let item = site.item(self.description);
        let parsed = |cell: &String| match item.alphabet() {
            Some(alphabet) => {
                let mut symbols = alphabet.symbols.iter();
                symbols
                    .find(|&&symbol| spelling(symbol) == cell)
                    .map(|&symbol| symbol.into())
            }
            None => cell.parse().ok(),
        };
        let numbers: Vec<i64> = cells.iter().map(parsed).collect::<Option<_>>()?;
        if numbers.len() != volume(sides) {
            return None;
        }
        for (extent, side) in item.extents()?.iter().zip(sides) {
            let is_its_size = |&id: &Id| extent.as_name() == Some(id);
            if let Some(position) = site.block.iter().position(is_its_size) {
                site.values[position] = Value::Number(side as i64);
            }
        }
        let cells = Cells::of_numbers(&numbers);
        site.values[site.position] = Value::Table(Box::new(Table { sides, cells }));
        Some(())
    }
}

/// Where a table lies: the block that holds it, with that block's values.
struct Site<'a> {
    block: &'a [Id],
    values: &'a mut [Value],
    position: usize,
}

impl<'a> Site<'a> {
    fn first(
        description: &'a Description,
        block: &'a [Id],
        values: &'a mut [Value],
    ) -> Option<Self> {
        let is_table = |&id: &Id| matches!(description.items[id].shape, Shape::Table(_));
        if let Some(position) = block.iter().position(is_table) {
            return Some(Self {
                block,
                values,
                position,
            });
        }
        block.iter().zip(values).find_map(|(&id, value)| {
            let body = description.items[id].body();
            let Value::Records(records) = value else {
                return None;
            };
            Self::first(description, body, records.get_mut(..body.len())?)
        })
    }

    fn item<'d>(&self, description: &'d Description) -> &'d Item {
        &description.items[self.block[self.position]]
    }
}
