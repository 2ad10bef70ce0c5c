//! A table that any correct search of an input fills in the same way, such as its distances.

use gridwright_text::Message;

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
