//! The records of a `repeat`: as many as a number said, or up to a closing line or the end.

use gridwright_text::{Decimal, ReadError, say};

use super::Walk;
use crate::TEXTS;
use crate::item::{Ending, Item, Repeat};
use crate::rule::History;
use crate::values::Value;

impl Walk<'_, '_> {
    pub(super) fn records(&mut self, item: &Item, repeat: &Repeat) -> Result<Value, ReadError> {
        self.end_line()?;
        let mut values = Vec::new();
        let mut histories = vec![History::default(); repeat.rules.len()];
        match &repeat.ending {
            Ending::Count(count) => {
                for _ in 0..self.length(count)? {
                    self.record(repeat, &mut values, &mut histories)?;
                }
            }
            Ending::Terminator(words) => {
                let mut count = 0;
                while !self.reads_terminator(item, words, count)? {
                    self.record(repeat, &mut values, &mut histories)?;
                    count += 1;
                }
            }
        }
        Ok(Value::Records(values))
    }

    fn record(
        &mut self,
        repeat: &Repeat,
        values: &mut Vec<Value>,
        histories: &mut [History],
    ) -> Result<(), ReadError> {
        let first = values.len();
        let start = self.reader.position();
        self.block(&repeat.body, values)?;
        // Records that take no input could go on for as long as a header likes.
        if self.reader.position() == start {
            return Err(self.reader.error_here(say!(TEXTS, "empty-record")));
        }
        for (rule, history) in repeat.rules.iter().zip(histories) {
            let applies = self.reader.is_strict() || !rule.is_tolerated;
            if applies && !rule.admits(&values[first..], history) {
                let span = self.spans[repeat.body[rule.positions[0]]].clone();
                return Err(self.reader.error(span, rule.complaint()));
            }
        }
        Ok(())
    }

    /// Reads the closing line, if that comes after these `found` records.
    fn reads_terminator(
        &mut self,
        item: &Item,
        words: &[String],
        found: i64,
    ) -> Result<bool, ReadError> {
        if self.reader.is_done() && found > 0 && !self.reader.is_strict() && !words.is_empty() {
            let line = words.join(" ");
            self.reader.note(say!(TEXTS, "no-terminator", line));
            return Ok(true);
        }
        let (least, most) = item.limits.legal.range(&self.known).into_inner();
        let span = self.next_span();
        let name = &item.name;
        if !self.is_at(words) {
            let too_many = say!(TEXTS, "too-many-records", name, most);
            self.reader.demand(found < most, span, too_many)?;
            return Ok(false);
        }
        let too_few = say!(TEXTS, "too-few-records", name, found, least);
        self.reader.demand(found >= least, span, too_few)?;
        for _ in words {
            self.reader.word(&item.label())?;
        }
        if !words.is_empty() {
            self.reader.end_line()?;
        }
        Ok(true)
    }

    /// Whether the line is these words. A tolerant reader takes any spelling of a number.
    fn is_at(&self, words: &[String]) -> bool {
        if words.is_empty() {
            return self.reader.is_done();
        }
        let mut tokens = self.reader.peek_line();
        let is_tolerant = !self.reader.is_strict();
        let has_words = words.iter().all(|word| {
            tokens.next().is_some_and(|token| {
                let is_same_number = number(word).is_some() && number(word) == number(token.text);
                token.text == word || is_tolerant && is_same_number
            })
        });
        has_words && (self.reader.is_one_line() || tokens.next().is_none())
    }
}

fn number(text: &str) -> Option<i64> {
    match Decimal::parse(text) {
        Some(Decimal::Whole(number)) => Some(number),
        _ => text.parse().ok(),
    }
}
