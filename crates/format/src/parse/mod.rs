//! From the text of a description to its items. Each line is one statement, and starts with a keyword.
//!
//! Only the place of a word makes it a keyword, so a new keyword never takes a name that a user's
//! description already has.

mod arithmetic;
mod declarations;
mod roles;
mod rules;
mod symbols;
mod tokens;

use std::ops::Range;

use gridwright_text::{ReadError, say, shortened};

use crate::expression::{Bounds, Limits};
use crate::item::{Ending, Id, Item, Repeat, Shape, Spelling};
use crate::{Description, TEXTS};
use tokens::{Line, Token};

/// Bounds every recursion over blocks.
const MOST_NESTING: usize = 8;
const MOST_STATEMENTS: usize = 200;
/// These have a meaning within a range.
const RESERVED: [&str; 3] = ["any", "min", "max"];

#[derive(Default)]
struct Parser {
    description: Description,
    /// The repeats that have no `end` yet, with their keywords' places.
    open: Vec<(Id, Range<usize>)>,
    /// The sizes that the next argument or table must use, with their names' places.
    unused_sizes: Vec<(Id, Range<usize>)>,
}

impl Description {
    /// Parses a description. An error points into `source`.
    pub fn parse(source: &str) -> Result<Self, ReadError> {
        let mut parser = Parser::default();
        let mut start = 0;
        let mut statements = 0;
        for text in source.split(['\n', '\r']) {
            let span = start..start + text.len();
            start = span.end + 1;
            let mut line = Line::new(source, span.clone())?;
            if line.peek().is_none() {
                continue;
            }
            statements += 1;
            if statements > MOST_STATEMENTS {
                let cause = say!(TEXTS, "too-many-lines", most = MOST_STATEMENTS);
                return Err(line.error(span, cause));
            }
            parser.statement(&mut line)?;
            line.expect_end()?;
        }
        parser.finish(source)
    }
}

impl Parser {
    fn statement(&mut self, line: &mut Line<'_>) -> Result<(), ReadError> {
        let keyword = line.name()?;
        let is_function = self.description.function.is_some();
        let latest = self.block().last().map(|&id| &self.description.items[id]);
        if latest.is_some_and(Item::runs_to_the_end) {
            return Err(line.error(keyword.span, say!(TEXTS, "after-the-end")));
        }
        let fail = |line: &Line<'_>, cause| Err(line.error(keyword.span.clone(), cause));
        match keyword.text {
            "line" | "table" | "board" | "repeat" | "blank" if is_function => {
                fail(line, say!(TEXTS, "not-in-function"))
            }
            "argument" if !is_function => fail(line, say!(TEXTS, "only-in-function")),
            other if !is_function && other != "table" && !self.unused_sizes.is_empty() => {
                Err(self.misplaced_size(line))
            }
            "function" if is_function || !self.description.items.is_empty() => {
                fail(line, say!(TEXTS, "function-not-first"))
            }
            "function" => {
                self.description.function = Some(line.name()?.text.to_owned());
                Ok(())
            }
            "line" => self.line(line),
            "table" => self.table(line),
            "board" => self.board(line),
            "size" => self.sizes(line),
            "argument" => self.argument(line),
            "repeat" => self.repeat(line, &keyword),
            "end" => self.end(line, &keyword),
            "blank" => self.blank(line, &keyword),
            "has" | "first" | "last" | "border" | "cell" => self.cell_rule(line, &keyword),
            "distinct" | "rising" => self.record_rule(line, &keyword),
            other => fail(
                line,
                say!(TEXTS, "unknown-keyword", found = shortened(other)),
            ),
        }
    }

    /// `repeat K walls`, or `repeat 1..any cases until "0 0"`, or the same `until end`
    fn repeat(&mut self, line: &mut Line<'_>, keyword: &Token<'_>) -> Result<(), ReadError> {
        if self.open.len() == MOST_NESTING {
            let cause = say!(TEXTS, "too-deep", most = MOST_NESTING);
            return Err(line.error(keyword.span.clone(), cause));
        }
        let legal = self.bounds(line)?;
        let name = self.new_name(line)?;
        let ending = if legal.low == legal.high && line.peek() != Some("until") {
            Ending::Count(legal.low.clone())
        } else {
            line.expect("until")?;
            let start = line.start();
            let words = terminator(line)?;
            if words.is_empty() && !self.open.is_empty() {
                return Err(line.error_from(start, say!(TEXTS, "end-within-repeat")));
            }
            Ending::Terminator(words)
        };
        let repeat = Repeat {
            ending,
            body: Vec::new(),
            rules: Vec::new(),
        };
        let tolerated = Some(Bounds::constant(0, i64::MAX));
        let limits = Limits { legal, tolerated };
        let id = self.add(Item::new(name.text, Shape::Repeat(repeat), limits));
        self.open.push((id, keyword.span.clone()));
        Ok(())
    }

    fn end(&mut self, line: &Line<'_>, keyword: &Token<'_>) -> Result<(), ReadError> {
        let has_values = self.has_values();
        match self.open.pop() {
            None => Err(line.error(keyword.span.clone(), say!(TEXTS, "end-without-repeat"))),
            Some((_, span)) if !has_values => Err(line.error(span, say!(TEXTS, "no-values"))),
            Some(_) => Ok(()),
        }
    }

    /// `blank`, or `blank after each layer`
    fn blank(&mut self, line: &mut Line<'_>, keyword: &Token<'_>) -> Result<(), ReadError> {
        if line.accept("after") {
            line.expect("each")?;
            line.expect("layer")?;
            self.latest_table(line, keyword)?.has_blank_after_layers = true;
        } else {
            self.add(Item::new("", Shape::Blank, Limits::exactly(Bounds::ANY)));
        }
        Ok(())
    }

    fn finish(mut self, source: &str) -> Result<Description, ReadError> {
        if let Some((_, span)) = self.open.pop() {
            return Err(ReadError::new(source, span, say!(TEXTS, "end-missing")));
        }
        if let Some((_, span)) = self.unused_sizes.pop() {
            let cause = match self.description.function {
                Some(_) => say!(TEXTS, "size-unused"),
                None => say!(TEXTS, "size-without-row"),
            };
            return Err(ReadError::new(source, span, cause));
        }
        if !self.has_values() {
            return Err(ReadError::new(source, 0..0, say!(TEXTS, "no-values")));
        }
        roles::assign(&mut self.description);
        Ok(self.description)
    }

    /// The items so far of the innermost open block.
    fn block(&self) -> &[Id] {
        match self.open.last() {
            Some(&(id, _)) => self.description.items[id].body(),
            None => &self.description.top,
        }
    }

    fn has_values(&self) -> bool {
        let mut items = self.block().iter().map(|&id| &self.description.items[id]);
        items.any(|item| !matches!(item.shape, Shape::Board(_) | Shape::Blank))
    }

    fn innermost_repeat(&mut self) -> Option<&mut Repeat> {
        match &mut self.description.items[self.open.last()?.0].shape {
            Shape::Repeat(repeat) => Some(repeat),
            _ => None,
        }
    }

    fn add(&mut self, item: Item) -> Id {
        let id = self.description.items.len();
        self.description.items.push(item);
        match self.innermost_repeat() {
            Some(repeat) => repeat.body.push(id),
            None => self.description.top.push(id),
        }
        id
    }

    fn new_name<'a>(&self, line: &mut Line<'a>) -> Result<Token<'a>, ReadError> {
        let name = line.name()?;
        let mut items = self.description.items.iter();
        if RESERVED.contains(&name.text) || items.any(|item| item.name == name.text) {
            let cause = say!(TEXTS, "name-taken", name = shortened(name.text));
            return Err(line.error(name.span, cause));
        }
        Ok(name)
    }

    /// An earlier number of this block, or of one around it.
    fn number_in_scope(&self, name: &str) -> Option<Id> {
        let items = &self.description.items;
        let inner = self.open.iter().flat_map(|&(id, _)| items[id].body());
        let mut in_scope = self.description.top.iter().chain(inner).copied();
        in_scope.find(|&id| {
            items[id].name == name
                && matches!(items[id].shape, Shape::Single | Shape::Size)
                && matches!(items[id].spelling, Spelling::Decimal)
        })
    }
}

fn terminator(line: &mut Line<'_>) -> Result<Vec<String>, ReadError> {
    if line.accept("end") {
        return Ok(Vec::new());
    }
    let words = line.quoted_words()?.into_iter().map(|word| {
        if word.text.bytes().all(symbols::is_symbol) {
            Ok(word.text.to_owned())
        } else {
            Err(line.error(word.span, say!(TEXTS, "bad-terminator")))
        }
    });
    words.collect()
}
