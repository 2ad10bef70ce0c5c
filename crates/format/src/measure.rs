//! What can be counted in an input: the sides of its board, and amounts such as its number of walls.
//!
//! The cases on which a program fails often share one of these. The description alone decides which
//! amounts there are, so that any two inputs can be compared amount by amount.

use std::collections::BTreeSet;

use gridwright_text::{Message, say};

use crate::alphabet::spelling;
use crate::item::{Ending, Id, Item, Role, Shape, Spelling, sides};
use crate::values::Value;
use crate::{Description, TEXTS, Values};

/// The largest alphabet whose symbols are counted one by one. It has room for the digits.
const MOST_COUNTED_SYMBOLS: usize = 10;

/// A noun phrase, and how much of that an input has.
type Amount = (Message, i64);

impl Values<'_> {
    /// The layers, rows and columns of the input's table or board, if it has exactly one.
    pub fn board(&self) -> Option<[usize; 3]> {
        match Census::of(self).boards[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The other things that can be counted, each under a noun phrase. All inputs of a description
    /// have the same ones, in the same order. The largest of no values is 0.
    pub fn amounts(&self) -> Vec<Amount> {
        Census::of(self).amounts(self.block, false)
    }
}

/// An input's values, sorted by item. An item in a `repeat` has one for each record.
struct Census<'v> {
    description: &'v Description,
    values_of: Vec<Vec<&'v Value>>,
    boards: Vec<[usize; 3]>,
}

impl<'v> Census<'v> {
    fn of(input: &'v Values<'_>) -> Self {
        let items = input.description.items.len();
        let mut census = Self {
            description: input.description,
            values_of: vec![Vec::new(); items],
            boards: Vec::new(),
        };
        census.add(input.block, &input.values, &mut vec![0; items]);
        census
    }

    /// `known` has the latest number of each item, from which a `board` takes its sides.
    fn add(&mut self, block: &[Id], values: &'v [Value], known: &mut [i64]) {
        for (&id, value) in block.iter().zip(values) {
            self.values_of[id].push(value);
            match (&self.description.items[id].shape, value) {
                (_, Value::Number(number)) => known[id] = *number,
                (Shape::Table(_), Value::Table(table)) => self.boards.push(table.sides),
                (Shape::Board(extents), _) => self.boards.extend(sides(extents, known)),
                (Shape::Repeat(repeat), Value::Records(records)) => {
                    for record in records.chunks(repeat.body.len()) {
                        self.add(&repeat.body, record, known);
                    }
                }
                _ => {}
            }
        }
    }

    fn amounts(&self, block: &[Id], is_repeated: bool) -> Vec<Amount> {
        let mut amounts = Vec::new();
        for &id in block {
            let item = &self.description.items[id];
            match &item.shape {
                Shape::Single | Shape::Size if is_amount(item) => {
                    let name = if is_repeated {
                        say!(TEXTS, "amount-highest", of = item.label())
                    } else {
                        item.label()
                    };
                    amounts.push((name, self.numbers(id).max().unwrap_or(0)));
                }
                Shape::List(_) | Shape::Table(_) => amounts.extend(self.amounts_of_cells(id)),
                Shape::Repeat(_) => amounts.extend(self.amounts_of_records(id)),
                _ => {}
            }
        }
        amounts
    }

    fn amounts_of_cells(&self, id: Id) -> Vec<Amount> {
        let item = &self.description.items[id];
        let amounts = match &item.spelling {
            Spelling::Word(_) => Vec::new(),
            Spelling::Decimal => {
                let largest = self.cells(id).max().unwrap_or(0);
                vec![(say!(TEXTS, "amount-largest"), largest)]
            }
            Spelling::Symbols(alphabet) if alphabet.symbols.len() > MOST_COUNTED_SYMBOLS => {
                let distinct: BTreeSet<i64> = self.cells(id).collect();
                vec![(say!(TEXTS, "amount-distinct"), distinct.len() as i64)]
            }
            Spelling::Symbols(alphabet) => {
                let count = |&symbol: &u8| {
                    let cells = self.cells(id).filter(|&cell| cell == i64::from(symbol));
                    let name = say!(TEXTS, "amount-symbol", symbol = spelling(symbol));
                    (name, cells.count() as i64)
                };
                alphabet.symbols.iter().map(count).collect()
            }
        };
        // Only where there are several tables or lists does a phrase need to say which it means.
        let items = self.description.items.iter();
        if items.filter(|item| item.extents().is_some()).count() == 1 {
            return amounts;
        }
        let placed = |(amount, value): Amount| {
            let name = say!(TEXTS, "amount-in", amount = amount, name = &item.name);
            (name, value)
        };
        amounts.into_iter().map(placed).collect()
    }

    fn amounts_of_records(&self, id: Id) -> Vec<Amount> {
        let items = &self.description.items;
        let Shape::Repeat(repeat) = &items[id].shape else {
            return Vec::new();
        };
        let is_single = |&id: &Id| matches!(items[id].shape, Shape::Single);
        let are_cases = !repeat.body.iter().all(is_single);
        let mut amounts = Vec::new();
        // A count that is written down is an amount already.
        if matches!(repeat.ending, Ending::Terminator(_)) {
            let name = if are_cases {
                say!(TEXTS, "amount-cases")
            } else {
                say!(TEXTS, "amount-records", name = &items[id].name)
            };
            amounts.push((name, self.values_of[repeat.body[0]].len() as i64));
        }
        // The values in a list of lines, such as the places of walls, say little about the whole.
        if are_cases {
            amounts.extend(self.amounts(&repeat.body, true));
        }
        amounts
    }

    fn numbers(&self, id: Id) -> impl Iterator<Item = i64> {
        self.values_of[id].iter().filter_map(|value| value.number())
    }

    fn cells(&self, id: Id) -> impl Iterator<Item = i64> {
        let tables = self.values_of[id].iter().filter_map(|value| match value {
            Value::Table(table) => Some(table),
            _ => None,
        });
        tables.flat_map(|table| table.cells.iter())
    }
}

/// Whether a single value is a number, and no side of a board.
fn is_amount(item: &Item) -> bool {
    matches!(item.spelling, Spelling::Decimal)
        && matches!(item.role, None | Some(Role::Length | Role::Cases))
}
