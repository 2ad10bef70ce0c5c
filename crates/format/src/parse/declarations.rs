//! The statements that name values: lines, tables, boards, and a function's sizes and arguments.

use gridwright_text::{Layout, ReadError, say};

use super::Parser;
use super::symbols::{alphabet, word};
use super::tokens::Line;
use crate::TEXTS;
use crate::alphabet::spelling;
use crate::expression::{Bounds, Expression, Limits};
use crate::item::{Extents, Id, Item, Shape, Spelling, TableShape};

/// One to three subscripts as layers, rows and columns.
fn extents(subscripts: Vec<Expression>) -> Option<Extents> {
    if subscripts.is_empty() {
        return None;
    }
    let mut extents = vec![Expression::Constant(1); 3usize.checked_sub(subscripts.len())?];
    extents.extend(subscripts);
    extents.try_into().ok()
}

impl Parser {
    /// `line N in 1..100, A[N] in 0..9`
    pub(super) fn line(&mut self, line: &mut Line<'_>) -> Result<(), ReadError> {
        let mut starts_line = true;
        while starts_line || line.accept(",") {
            let name = self.new_name(line)?;
            let subscripts = self.subscripts(line)?;
            if subscripts.len() > 1 {
                return Err(line.error_from(name.span.start, say!(TEXTS, "list-shape")));
            }
            let shape = extents(subscripts).map_or(Shape::Single, Shape::List);
            line.expect("in")?;
            let mut item = Item::new(name.text, shape, Limits::exactly(Bounds::ANY));
            if line.is_at_quote() {
                let word = word(line)?;
                item.limits.legal = Bounds::constant(0, word.count() - 1);
                item.spelling = Spelling::Word(word);
            } else {
                item.limits = self.limits(line)?;
            }
            item.starts_line = std::mem::take(&mut starts_line);
            self.add(item);
        }
        Ok(())
    }

    /// `table map[N][M] in "0 1" glued`
    pub(super) fn table(&mut self, line: &mut Line<'_>) -> Result<(), ReadError> {
        let name = self.new_name(line)?;
        let Some(extents) = extents(self.subscripts(line)?) else {
            return Err(line.error_from(name.span.start, say!(TEXTS, "table-shape")));
        };
        let is_single_row = extents[..2]
            .iter()
            .all(|extent| *extent == Expression::Constant(1));
        match self.unused_sizes[..] {
            [] => {}
            [(size, _)] if is_single_row && extents[2].as_name() == Some(size) => {}
            _ => return Err(self.misplaced_size(line)),
        }
        self.unused_sizes.clear();
        let item = self.table_of(line, name.text, extents)?;
        self.add(item);
        Ok(())
    }

    /// The error for a `size` that is not followed by the row that it measures.
    pub(super) fn misplaced_size(&self, line: &Line<'_>) -> ReadError {
        line.error(
            self.unused_sizes[0].1.clone(),
            say!(TEXTS, "size-without-row"),
        )
    }

    /// The rest of a table's line, from `in` on.
    fn table_of(
        &self,
        line: &mut Line<'_>,
        name: &str,
        extents: Extents,
    ) -> Result<Item, ReadError> {
        let shape = Shape::Table(TableShape {
            extents,
            has_blank_after_layers: false,
            rules: Vec::new(),
        });
        line.expect("in")?;
        if !line.is_at_quote() {
            return Ok(Item::new(name, shape, self.limits(line)?));
        }
        let alphabet = alphabet(line)?;
        let ordinals = Bounds::constant(0, alphabet.symbols.len() as i64 - 1);
        let mut item = Item::new(name, shape, Limits::exactly(ordinals));
        item.spelling = Spelling::Symbols(Box::new(alphabet));
        Ok(item)
    }

    /// `board [N][M]`
    pub(super) fn board(&mut self, line: &mut Line<'_>) -> Result<(), ReadError> {
        let start = line.start();
        let Some(extents) = extents(self.subscripts(line)?) else {
            return Err(line.error_from(start, say!(TEXTS, "table-shape")));
        };
        self.add(Item::new(
            "",
            Shape::Board(extents),
            Limits::exactly(Bounds::ANY),
        ));
        Ok(())
    }

    /// `size n in 1..100, m in 1..100`
    pub(super) fn sizes(&mut self, line: &mut Line<'_>) -> Result<(), ReadError> {
        loop {
            let name = self.new_name(line)?;
            line.expect("in")?;
            let start = line.start();
            let limits = self.limits(line)?;
            // JSON has no way to write how wide a table of no rows is, and an empty row has no line.
            if *limits.legal.widest.start() < 1 {
                return Err(line.error_from(start, say!(TEXTS, "size-below-one")));
            }
            let id = self.add(Item::new(name.text, Shape::Size, limits));
            self.unused_sizes.push((id, name.span));
            if !line.accept(",") {
                return Ok(());
            }
        }
    }

    /// `argument k in 1..10`, or `argument board[n][m] in "0 1"`
    pub(super) fn argument(&mut self, line: &mut Line<'_>) -> Result<(), ReadError> {
        let name = self.new_name(line)?;
        let subscripts = self.subscripts(line)?;
        if ![0, 2].contains(&subscripts.len()) {
            return Err(line.error_from(name.span.start, say!(TEXTS, "argument-shape")));
        }
        let used: Vec<Id> = subscripts.iter().filter_map(Expression::as_name).collect();
        if let Some((_, span)) = self
            .unused_sizes
            .drain(..)
            .find(|(id, _)| !used.contains(id))
        {
            return Err(line.error(span, say!(TEXTS, "size-unused")));
        }
        let start = line.start();
        let item = match extents(subscripts) {
            Some(extents) => self.table_of(line, name.text, extents)?,
            None => {
                line.expect("in")?;
                Item::new(name.text, Shape::Single, self.limits(line)?)
            }
        };
        if let Some(alphabet) = item.alphabet() {
            let is_number = |&symbol: &u8| spelling(symbol).parse::<i8>().is_ok();
            if alphabet.layout == Layout::Glued || !alphabet.symbols.iter().all(is_number) {
                return Err(line.error_from(start, say!(TEXTS, "argument-shape")));
            }
        }
        self.add(item);
        Ok(())
    }
}
