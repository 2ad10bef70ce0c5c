//! The parts of a parsed description. A block is a list of items, and each item has one value.

use gridwright_text::{Field, Message, say};

use crate::TEXTS;
use crate::alphabet::{Alphabet, Word};
use crate::expression::{Expression, Limits};
use crate::rule::{CellRule, RecordRule};

/// The position of an item among all those of its description.
pub(crate) type Id = usize;

#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Empty for a board or a blank line.
    pub(crate) name: String,
    pub(crate) shape: Shape,
    /// The range of the value or of each cell; for a repeat, of the number of its records.
    pub(crate) limits: Limits,
    pub(crate) spelling: Spelling,
    /// Whether it is the first of its line.
    pub(crate) starts_line: bool,
    /// What it measures, if it is a size.
    pub(crate) role: Option<Role>,
    pub(crate) index: Option<Index>,
    /// The catalogue's translation of its name.
    pub(crate) label: Option<Message>,
    /// The catalogue's own words for a bad word or a broken rule.
    pub(crate) complaint: Option<Message>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Single,
    /// A side of a function's argument, or the length of a single row. It is not written.
    Size,
    /// Several values on a line. Its extents are 1, 1 and the length.
    List(Extents),
    Table(TableShape),
    /// The size of a board whose cells are not written.
    Board(Extents),
    Repeat(Repeat),
    Blank,
}

/// Layers, rows and columns.
pub(crate) type Extents = [Expression; 3];

#[derive(Clone, Debug)]
pub(crate) struct TableShape {
    pub(crate) extents: Extents,
    pub(crate) has_blank_after_layers: bool,
    pub(crate) rules: Vec<CellRule>,
}

#[derive(Clone, Debug)]
pub(crate) struct Repeat {
    pub(crate) ending: Ending,
    /// The block of each record. It is never empty.
    pub(crate) body: Vec<Id>,
    pub(crate) rules: Vec<RecordRule>,
}

#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Count(Expression),
    /// The words of the line after the last record. With none, the records go on to the end of the input.
    Terminator(Vec<String>),
}

#[derive(Clone, Debug)]
pub(crate) enum Spelling {
    Decimal,
    Word(Word),
    Symbols(Box<Alphabet>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Layers,
    Rows,
    Columns,
    /// Both the rows and the columns.
    Side,
    /// The length of a list, or the number of records of single values.
    Length,
    /// The number of records that have sizes of their own.
    Cases,
}

/// Marks a value in `1..N` or `0..N-1`, which must follow when `N` is cut.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Index {
    pub(crate) size: Id,
    /// The value that stands for the first position.
    pub(crate) first: i64,
    /// On a square, such values are taken for a row and a column in turn.
    pub(crate) is_column: bool,
}

impl Item {
    pub(crate) fn new(name: &str, shape: Shape, limits: Limits) -> Self {
        Self {
            name: name.to_owned(),
            shape,
            limits,
            spelling: Spelling::Decimal,
            starts_line: true,
            role: None,
            index: None,
            label: None,
            complaint: None,
        }
    }

    /// What messages call the value, or each cell.
    pub(crate) fn label(&self) -> Message {
        if let Some(label) = &self.label {
            return label.clone();
        }
        let field = match (self.role, &self.shape) {
            (Some(Role::Layers), _) => Field::layers(),
            (Some(Role::Rows), _) => Field::rows(),
            (Some(Role::Columns), _) => Field::columns(),
            (Some(Role::Side), _) => Field::side(),
            (_, Shape::Table(_)) => Field::cell(),
            _ => return say!(TEXTS, "named", name = &self.name),
        };
        field.name().clone()
    }

    /// The extents of a list or a table.
    pub(crate) fn extents(&self) -> Option<&Extents> {
        match &self.shape {
            Shape::List(extents) | Shape::Table(TableShape { extents, .. }) => Some(extents),
            _ => None,
        }
    }

    pub(crate) fn cell_rules(&self) -> &[CellRule] {
        match &self.shape {
            Shape::Table(table) => &table.rules,
            _ => &[],
        }
    }

    /// The block of each record, if it is a repeat.
    pub(crate) fn body(&self) -> &[Id] {
        match &self.shape {
            Shape::Repeat(repeat) => &repeat.body,
            _ => &[],
        }
    }

    pub(crate) fn runs_to_the_end(&self) -> bool {
        matches!(&self.shape, Shape::Repeat(Repeat { ending: Ending::Terminator(words), .. }) if words.is_empty())
    }

    pub(crate) fn alphabet(&self) -> Option<&Alphabet> {
        match &self.spelling {
            Spelling::Symbols(alphabet) => Some(alphabet),
            _ => None,
        }
    }

    /// A symbol's position in its alphabet, which is what the limits are about. A number is itself.
    pub(crate) fn ordinal(&self, cell: i64) -> i64 {
        let Some(alphabet) = self.alphabet() else {
            return cell;
        };
        let mut symbols = alphabet.symbols.iter();
        let position = symbols.position(|&symbol| i64::from(symbol) == cell);
        position.map_or(i64::MAX, |position| position as i64)
    }

    /// The inverse of [`Item::ordinal`].
    pub(crate) fn cell(&self, ordinal: i64) -> i64 {
        match self.alphabet() {
            Some(alphabet) => alphabet.symbols[ordinal as usize].into(),
            None => ordinal,
        }
    }
}

/// The layers, rows and columns for these earlier values, unless one is negative.
pub(crate) fn sides(extents: &Extents, known: &[i64]) -> Option<[usize; 3]> {
    let [layers, rows, columns] = extents.each_ref().map(|extent| extent.length(known));
    Some([layers?, rows?, columns?])
}
