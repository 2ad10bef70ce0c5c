//! Reads an input by walking its description. All the tolerance is the [`Reader`]'s, and so is the
//! choice between a tolerant and a strict reading.

mod arguments;
mod records;
mod tables;

use std::ops::Range;

use gridwright_text::{Field, Message, ReadError, Reader, say};

use crate::expression::Expression;
use crate::item::{Id, Item, Shape, Spelling};
use crate::table::{Cells, Table};
use crate::values::Value;
use crate::{Description, TEXTS, Values};

/// A value of a `line` that has just been read, for a problem's own checks.
pub struct Seen<'s> {
    /// Its name in the description.
    pub name: &'s str,
    /// The value, as [`Values::number`] would give it.
    pub value: i64,
    description: &'s Description,
    known: &'s [i64],
}

impl Seen<'_> {
    /// The latest value of this name.
    pub fn earlier(&self, name: &str) -> i64 {
        self.known[self.description.id(name)]
    }
}

type Check<'c> = dyn FnMut(&Seen<'_>) -> Result<(), Message> + 'c;

impl Description {
    /// Reads an input, in time and memory that grow with its length and not with what it claims.
    pub fn read(&self, reader: &mut Reader<'_>) -> Result<Values<'_>, ReadError> {
        self.read_checked(reader, |_| Ok(()))
    }

    /// As [`Description::read`], and shows `check` each value of each `line`. If it objects, the
    /// error points at that value.
    pub fn read_checked(
        &self,
        reader: &mut Reader<'_>,
        mut check: impl FnMut(&Seen<'_>) -> Result<(), Message>,
    ) -> Result<Values<'_>, ReadError> {
        let mut walk = Walk {
            description: self,
            reader,
            check: &mut check,
            known: vec![0; self.items.len()],
            spans: vec![0..0; self.items.len()],
            is_line_open: false,
        };
        let mut values = Vec::new();
        walk.block(&self.top, &mut values)?;
        // Only a sound input may make the caller lay out the `board` that its header asks for.
        reader.expect_end()?;
        Ok(Values::whole(self, values))
    }
}

struct Walk<'w, 'a> {
    description: &'w Description,
    reader: &'w mut Reader<'a>,
    check: &'w mut Check<'w>,
    /// The latest value of each item, and its bytes in the input.
    known: Vec<i64>,
    spans: Vec<Range<usize>>,
    /// Whether a `line` has been read but not ended.
    is_line_open: bool,
}

impl Walk<'_, '_> {
    /// Appends one value for each item.
    fn block(&mut self, block: &[Id], values: &mut Vec<Value>) -> Result<(), ReadError> {
        for &id in block {
            let item = &self.description.items[id];
            let value = match &item.shape {
                Shape::Size if self.description.function.is_some() => Value::Absent,
                Shape::Size => Value::Number(self.length_of_next_row(id)?),
                Shape::Single => {
                    self.join_line(item)?;
                    Value::Number(self.value(id, &self.field(item))?)
                }
                Shape::List([.., length]) => self.list(id, length)?,
                Shape::Board(extents) => {
                    self.size(extents)?;
                    Value::Absent
                }
                Shape::Table(shape) if self.description.function.is_some() => {
                    self.argument(item, shape, values)?
                }
                Shape::Table(shape) => self.table(item, shape)?,
                Shape::Repeat(repeat) => self.records(item, repeat)?,
                Shape::Blank => {
                    self.blank_line()?;
                    Value::Absent
                }
            };
            values.push(value);
        }
        self.end_line()
    }

    /// Moves to the item's line. A tolerant reader also takes two `line`s written as one.
    fn join_line(&mut self, item: &Item) -> Result<(), ReadError> {
        if item.starts_line && self.is_line_open {
            let before = self.reader.position();
            self.reader.end_line_if_done()?;
            self.is_line_open = self.reader.position() == before;
        }
        // The line of an empty list is blank, and a tolerant reader is already past it.
        self.is_line_open |= self.reader.is_strict();
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        if std::mem::take(&mut self.is_line_open) {
            self.reader.end_line()?;
        }
        Ok(())
    }

    fn blank_line(&mut self) -> Result<(), ReadError> {
        self.end_line()?;
        if !self.reader.is_strict() {
            return Ok(());
        }
        let span = self.next_span();
        let is_blank = span.is_empty() && self.reader.room_for_the_rest() > 0;
        self.reader
            .demand(is_blank, span, say!(TEXTS, "blank-missing"))?;
        self.reader.end_line()
    }

    /// The next value on this line, or else the present place.
    fn next_span(&self) -> Range<usize> {
        let here = self.reader.position();
        let next = self.reader.peek_line().next();
        next.map_or(here..here, |token| token.span)
    }

    fn field(&self, item: &Item) -> Field {
        let range = item.limits.range(&self.known, self.reader.is_strict());
        Field::new(item.label(), range)
    }

    /// The next value on this line.
    fn value(&mut self, id: Id, field: &Field) -> Result<i64, ReadError> {
        let item = &self.description.items[id];
        let (value, span) = match &item.spelling {
            Spelling::Word(word) => {
                let token = self.reader.word(field.name())?;
                let Some(value) = word.parse(token.text, self.reader.is_strict()) else {
                    let what = field.name().clone();
                    let usual = say!(TEXTS, "bad-word", what, sets = &word.source);
                    let cause = item.complaint.clone().unwrap_or(usual);
                    let cause = cause.with("value", token.quoted());
                    return Err(self.reader.error(token.span, cause));
                };
                (value, token.span)
            }
            _ => self.reader.integer(field)?,
        };
        self.is_line_open = true;
        self.known[id] = value;
        self.spans[id] = span.clone();
        let seen = Seen {
            name: &item.name,
            value,
            description: self.description,
            known: &self.known,
        };
        (self.check)(&seen).map_err(|cause| self.reader.error(span, cause))?;
        Ok(value)
    }

    fn list(&mut self, id: Id, length: &Expression) -> Result<Value, ReadError> {
        let item = &self.description.items[id];
        let length = self.length(length)?;
        self.join_line(item)?;
        let field = self.field(item);
        let mut cells = Cells::Narrow(Vec::new());
        for _ in 0..length {
            cells.extend(&[self.value(id, &field)?]);
        }
        let sides = [1, 1, length];
        Ok(Value::Table(Box::new(Table { sides, cells })))
    }

    fn length(&self, extent: &Expression) -> Result<usize, ReadError> {
        extent.length(&self.known).ok_or_else(|| {
            let span = self.span_of(std::slice::from_ref(extent));
            let cause = say!(TEXTS, "negative-size", size = extent.value(&self.known));
            self.reader.error(span.unwrap_or(self.next_span()), cause)
        })
    }

    /// The bytes of the input that these extents come from, if any.
    fn span_of(&self, extents: &[Expression]) -> Option<Range<usize>> {
        let names = extents.iter().flat_map(Expression::names);
        let spans = names.map(|id| self.spans[id].clone());
        spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
    }
}
