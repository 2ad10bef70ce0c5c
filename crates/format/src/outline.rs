//! A description without its ranges and rules: only what a program must know to read the input.

use gridwright_text::Layout;

use crate::Description;
use crate::alphabet::spelling;
use crate::expression::Expression;
use crate::item::{Ending, Id, Item, Shape, Spelling};

/// A part of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement<'d> {
    /// A line of single values.
    Line(Vec<Field<'d>>),
    /// A line that is one list.
    List(Field<'d>),
    /// A line for each row.
    Table(TableOutline<'d>),
    /// An empty line.
    Blank,
    /// Records of the same form.
    Repeat {
        /// What the description calls them.
        name: &'d str,
        /// How many there are.
        repetition: Repetition<'d>,
        /// The parts of each.
        body: Vec<Statement<'d>>,
    },
}

/// A value, or each value of a list or a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field<'d> {
    /// What the description calls it.
    pub name: &'d str,
    /// Whether it is always an integer.
    pub is_number: bool,
}

/// How a table is laid out. A count is a number, or the name of an earlier value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableOutline<'d> {
    /// Its name, and the sort of its cells.
    pub cell: Field<'d>,
    /// The count of layers, unless it is flat.
    pub layers: Option<String>,
    /// The count of rows in a layer.
    pub rows: String,
    /// Whether cells have no space between them.
    pub is_glued: bool,
    /// Whether an empty line follows each layer.
    pub has_blank_after_layers: bool,
}

/// Where records end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repetition<'d> {
    /// After this count.
    Count(String),
    /// At a line of these words, or at the end of the input if there are none.
    Until(&'d [String]),
}

impl Description {
    /// The parts of the input in order. `None` if a count needs arithmetic, or a list shares its line.
    pub fn outline(&self) -> Option<Vec<Statement<'_>>> {
        self.outline_of(&self.top)
    }

    fn outline_of(&self, block: &[Id]) -> Option<Vec<Statement<'_>>> {
        let mut statements = Vec::new();
        for item in block.iter().map(|&id| &self.items[id]) {
            let statement = match (&item.shape, statements.last_mut()) {
                (Shape::Size | Shape::Board(_), _) => continue,
                (Shape::Single, Some(Statement::Line(fields))) if !item.starts_line => {
                    fields.push(field(item));
                    continue;
                }
                (Shape::Single | Shape::List(_), _) if !item.starts_line => return None,
                (Shape::Single, _) => Statement::Line(vec![field(item)]),
                (Shape::List(_), _) => Statement::List(field(item)),
                (Shape::Blank, _) => Statement::Blank,
                (Shape::Table(table), _) => {
                    let [layers, rows, _] = &table.extents;
                    let layout = item.alphabet().map(|alphabet| alphabet.layout);
                    Statement::Table(TableOutline {
                        cell: field(item),
                        layers: Some(self.count(layers)?).filter(|layers| layers != "1"),
                        rows: self.count(rows)?,
                        is_glued: layout == Some(Layout::Glued),
                        has_blank_after_layers: table.has_blank_after_layers,
                    })
                }
                (Shape::Repeat(repeat), _) => Statement::Repeat {
                    name: &item.name,
                    repetition: match &repeat.ending {
                        Ending::Count(count) => Repetition::Count(self.count(count)?),
                        Ending::Terminator(words) => Repetition::Until(words),
                    },
                    body: self.outline_of(&repeat.body)?,
                },
            };
            statements.push(statement);
        }
        Some(statements)
    }

    fn count(&self, count: &Expression) -> Option<String> {
        match count {
            Expression::Constant(number) => Some(number.to_string()),
            Expression::Name(id) => Some(self.items[*id].name.clone()),
            Expression::Operation(..) => None,
        }
    }
}

fn field(item: &Item) -> Field<'_> {
    let is_integer = |&symbol: &u8| spelling(symbol).parse::<i64>().is_ok();
    Field {
        name: &item.name,
        is_number: match &item.spelling {
            Spelling::Decimal => true,
            Spelling::Word(_) => false,
            Spelling::Symbols(alphabet) => alphabet.symbols.iter().all(is_integer),
        },
    }
}
