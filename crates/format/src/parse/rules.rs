//! The lines that add a rule to the table above them, or to the repeat around them.

use gridwright_text::{ReadError, say, shortened};

use super::Parser;
use super::symbols::{one_symbol_among, symbols_among};
use super::tokens::{Line, Token};
use crate::TEXTS;
use crate::expression::Limits;
use crate::item::{Item, Shape, TableShape};
use crate::rule::{CellRule, Count, Fixed, RecordRule, Region};

/// `tolerate any`, if that is next.
fn is_tolerated(line: &mut Line<'_>) -> Result<bool, ReadError> {
    let is_tolerated = line.accept("tolerate");
    if is_tolerated {
        line.expect("any")?;
    }
    Ok(is_tolerated)
}

fn unquoted(text: &str) -> String {
    shortened(text.trim_matches('"'))
}

impl Parser {
    /// The table that a rule with this keyword is about.
    pub(super) fn latest_table(
        &mut self,
        line: &Line<'_>,
        keyword: &Token<'_>,
    ) -> Result<&mut TableShape, ReadError> {
        let latest = self.block().last().copied();
        match latest.map(|id| &mut self.description.items[id].shape) {
            Some(Shape::Table(table)) => Ok(table),
            _ => Err(line.error(keyword.span.clone(), say!(TEXTS, "rule-without-table"))),
        }
    }

    pub(super) fn cell_rule(
        &mut self,
        line: &mut Line<'_>,
        keyword: &Token<'_>,
    ) -> Result<(), ReadError> {
        self.latest_table(line, keyword)?;
        let table = &self.description.items[self.description.items.len() - 1];
        let rule = match keyword.text {
            "has" => CellRule::Count(self.count(line, table)?),
            _ => CellRule::Fixed(self.fixed(line, keyword, table)?),
        };
        self.latest_table(line, keyword)?.rules.push(rule);
        Ok(())
    }

    /// `has 2..10 of "2"`, or `has 1..any of 1..10` in a table of numbers.
    fn count(&self, line: &mut Line<'_>, table: &Item) -> Result<Count, ReadError> {
        let legal = self.bounds(line)?;
        line.expect("of")?;
        let start = line.start();
        let cells = match table.alphabet() {
            Some(alphabet) => {
                let symbols = symbols_among(line, &alphabet.symbols)?.into_iter();
                symbols.map(|byte| byte.into()..=byte.into()).collect()
            }
            None => {
                let (low, high) = self.numbers_among(line, table)?;
                vec![low..=high]
            }
        };
        let source = unquoted(line.text_from(start));
        let tolerated = self.tolerated(line)?;
        Ok(Count {
            limits: Limits { legal, tolerated },
            cells,
            source,
        })
    }

    /// `first is "0"`, and the same with `last`, `border` or `cell[ROW][COLUMN]`.
    fn fixed(
        &self,
        line: &mut Line<'_>,
        keyword: &Token<'_>,
        table: &Item,
    ) -> Result<Fixed, ReadError> {
        let region = match keyword.text {
            "first" => Region::First,
            "last" => Region::Last,
            "border" => Region::Border,
            _ => match self.subscripts(line)?.try_into() {
                Ok(place) => Region::At(place),
                Err(_) => {
                    return Err(line.error_from(keyword.span.start, say!(TEXTS, "cell-place")));
                }
            },
        };
        line.expect("is")?;
        let start = line.start();
        let cell = match table.alphabet() {
            Some(alphabet) => one_symbol_among(line, &alphabet.symbols)?.into(),
            None => match self.numbers_among(line, table)? {
                (low, high) if low == high => low,
                _ => return Err(line.error_from(start, say!(TEXTS, "one-cell"))),
            },
        };
        Ok(Fixed {
            region,
            cell,
            source: unquoted(line.text_from(start)),
            is_tolerated: is_tolerated(line)?,
        })
    }

    /// The ends of a constant range within the table's own.
    fn numbers_among(&self, line: &mut Line<'_>, table: &Item) -> Result<(i64, i64), ReadError> {
        let start = line.start();
        let bounds = self.bounds(line)?;
        if !bounds.low.names().is_empty() || !bounds.high.names().is_empty() {
            return Err(line.error_from(start, say!(TEXTS, "constant-cells")));
        }
        let (low, high) = bounds.widest.into_inner();
        let own = &table.limits.legal.widest;
        if !own.contains(&low) || !own.contains(&high) {
            let cell = shortened(line.text_from(start));
            return Err(line.error_from(start, say!(TEXTS, "foreign-cell", cell)));
        }
        Ok((low, high))
    }

    /// `distinct X, Y` or `rising X`
    pub(super) fn record_rule(
        &mut self,
        line: &mut Line<'_>,
        keyword: &Token<'_>,
    ) -> Result<(), ReadError> {
        let start = line.start();
        let mut positions = Vec::new();
        while positions.is_empty() || line.accept(",") {
            let name = line.name()?;
            let mut members = self.block().iter().map(|&id| &self.description.items[id]);
            let is_named =
                |item: &Item| item.name == name.text && matches!(item.shape, Shape::Single);
            match members.position(is_named) {
                Some(position) if !self.open.is_empty() => positions.push(position),
                _ => return Err(line.error(name.span, say!(TEXTS, "rule-without-repeat"))),
            }
        }
        let rule = RecordRule {
            positions,
            is_rising: keyword.text == "rising",
            source: shortened(line.text_from(start)),
            is_tolerated: is_tolerated(line)?,
        };
        if let Some(repeat) = self.innermost_repeat() {
            repeat.rules.push(rule);
        }
        Ok(())
    }
}
