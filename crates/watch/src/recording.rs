//! A run of a learner's program, as steps. A step is a line that has run, with all that it changed.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

/// A place in a table. The last index of a table with two axes is 0.
pub(crate) type Place = [usize; 3];

/// One run, line by line.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The layers, rows and columns of the input.
    pub board: [usize; 3],
    /// Every table with two or three axes that the program had.
    pub tables: Vec<Table>,
    /// In the order in which they ran.
    pub steps: Vec<Step>,
    /// All that was printed.
    pub output: String,
    /// Why there is no further step.
    pub ending: Ending,
}

/// Why a recording ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The program returned or called `exit`.
    Finished,
    /// With this exception or signal.
    Crashed(String),
    /// The program was still running when the recorder's budget ran out.
    Cut,
}

/// A table, under the first name that it had. Parameters that refer to it are the same table.
#[derive(Clone, Debug)]
pub struct Table {
    /// The function whose variable it is, or nothing for a global.
    pub function: String,
    /// The variable.
    pub name: String,
    /// The most cells that were recorded along each axis.
    pub sides: Vec<usize>,
    /// The most cells that it had along each axis. A huge array is recorded only near its origin.
    pub full_sides: Vec<usize>,
    /// How many different tables the variable held, one after another.
    pub generations: usize,
}

/// A line that has run. It holds only differences from the step before.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Step {
    /// From 1.
    pub line: u32,
    /// How many calls of the step before are still under way.
    pub keep: usize,
    /// The calls on top of those, the outermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Call>,
    /// Variables other than tables.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// The cells that this line wrote.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<Write>,
    /// The bytes of output so far.
    pub printed: usize,
    /// How many steps before this one were folded into it.
    pub folded: usize,
    /// Whether a long loop ran unwatched, so that any of its lines may have made these changes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_skipped: bool,
}

/// A function that is under way.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Call {
    /// Its name.
    pub function: String,
    /// The line of its caller, or 0 if the learner's code did not call it.
    pub from_line: u32,
}

/// A variable's new value.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// The call that it belongs to, from 1, or 0 for a global.
    pub depth: usize,
    /// The variable.
    pub name: String,
    /// `None` once it is out of scope.
    pub value: Option<Value>,
}

/// What a variable holds, as the learner's language writes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// A number, a string, a tuple or a structure.
    Scalar(String),
    /// Anything with items in one row.
    Collection {
        /// What sort it is.
        kind: Kind,
        /// How many items it has.
        size: usize,
        /// The first of them.
        items: Vec<String>,
    },
}

/// The sorts of collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An array or a list.
    List,
    /// Its front comes first.
    Queue,
    /// Its bottom comes first.
    Stack,
    /// In no useful order. A heap counts as one.
    Set,
    /// Each item is a key with its value.
    Map,
}

/// A cell's new value.
#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    /// A position in [`Recording::tables`].
    pub table: usize,
    /// The indices, as the program writes them. A table with two axes has 0 for the third.
    pub at: Place,
    /// `None` if the table no longer has this cell.
    pub value: Option<Cell>,
    /// Whether the cell came into being with this value.
    pub is_initial: bool,
}

/// What a cell of a table holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    /// A whole number.
    Number(i64),
    /// Anything else, such as a character or a truth value.
    Text(String),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A page has thousands, so each is a short array. The value is text, as JavaScript would round a number.
impl Serialize for Write {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = self.value.as_ref().map(Cell::to_string);
        (self.table, self.at, value, u8::from(self.is_initial)).serialize(serializer)
    }
}

impl Table {
    /// A cell as the learner's code names it, such as `dist[1][2]`.
    pub fn cell_name(&self, at: Place) -> String {
        let indices = at.iter().take(self.sides.len());
        indices.fold(self.name.clone(), |name, index| format!("{name}[{index}]"))
    }
}

impl Step {
    /// How many calls are under way.
    pub fn depth(&self) -> usize {
        self.keep + self.calls.len()
    }

    /// Ends the calls above this depth, and forgets their variables.
    pub(crate) fn return_to(&mut self, depth: usize) {
        self.calls.truncate(depth.saturating_sub(self.keep));
        self.keep = self.keep.min(depth);
        self.changes.retain(|change| change.depth <= depth);
    }

    /// Adds a change, in place of an earlier one of the same variable.
    pub(crate) fn change(&mut self, change: Change) {
        let is_same = |old: &&mut Change| old.depth == change.depth && old.name == change.name;
        match self.changes.iter_mut().find(is_same) {
            Some(old) => *old = change,
            None => self.changes.push(change),
        }
    }
}
