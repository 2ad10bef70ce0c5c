//! An input in memory: one value for each item of a block.
//!
//! A problem takes its own types out (`take.rs`), and puts them back to write or shrink (`put.rs`).

mod put;
mod take;

pub use take::Numbers;

use crate::Description;
use crate::item::Id;
use crate::table::Table;

#[derive(Clone, Debug, Default)]
pub(crate) enum Value {
    /// For a board or a blank line, and for what has been taken or not yet put.
    #[default]
    Absent,
    Number(i64),
    Table(Box<Table>),
    /// The values of all records, one record after another: a long list needs no block of memory
    /// for each of its lines.
    Records(Vec<Value>),
}

impl Value {
    pub(crate) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

/// The values of a whole input, or of one record of a `repeat`.
///
/// Methods that take a name panic unless this block has a value of that name and sort.
#[derive(Clone, Debug)]
pub struct Values<'d> {
    pub(crate) description: &'d Description,
    pub(crate) block: &'d [Id],
    pub(crate) values: Vec<Value>,
}

impl<'d> Values<'d> {
    pub(crate) fn whole(description: &'d Description, values: Vec<Value>) -> Self {
        Self {
            description,
            block: &description.top,
            values,
        }
    }

    pub(crate) fn position(&self, name: &str) -> usize {
        let is_named = |&id: &Id| self.description.items[id].name == name;
        let position = self.block.iter().position(is_named);
        position.unwrap_or_else(|| panic!("this block has no `{name}`"))
    }
}
