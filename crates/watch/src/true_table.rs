//! A table that any correct search of an input fills in the same way, such as its distances.

use gridwright_text::{Message, say};

use crate::TEXTS;

/// What a correct search holds for each cell of the board once it has run to its end.
#[derive(Clone, Debug)]
pub struct TrueTable {
    /// What a cell holds, such as "the day on which each tomato ripens".
    pub name: Message,
    /// Rows and columns, or layers, rows and columns. A layer may be a state, such as "a wall is broken".
    pub sides: Vec<usize>,
    /// In reading order. `None` where a correct search writes nothing: a wall, or a cell out of reach.
    pub cells: Vec<Option<i64>>,
}

impl TrueTable {
    /// What a cell holds in a program that adds `offset` to each value.
    pub(crate) fn counted_from(&self, offset: i64) -> Message {
        let name = self.name.clone();
        match offset {
            0 => name,
            1.. => say!(TEXTS, "meaning-plus", name, more = offset),
            _ => say!(TEXTS, "meaning-minus", name, less = offset.unsigned_abs()),
        }
    }
}
