//! A wrong constant: off by one, an entry of a direction table, the wrong symbol of the board.

use std::collections::BTreeSet;

use super::Chance::{Likely, Possible, Remote, Unlikely};
use super::Proposals;
use crate::Source;
use crate::tokens::Kind;

/// From here on a number may be meant as "more than any answer", or as the size of an array.
const LARGE: i64 = 50;
const INFINITY: i64 = 1_000_000_000;
/// A table of shapes has few different constants. A table of answers would give thousands of edits.
const MOST_BORROWED: usize = 12;

/// The constants of a source. One of them may have been typed for another.
pub(super) struct Literals<'a> {
    numbers: BTreeSet<i64>,
    symbols: BTreeSet<&'a str>,
}

impl<'a> Literals<'a> {
    pub(super) fn of(source: &'a Source) -> Self {
        Self {
            numbers: source
                .words()
                .filter_map(|word| word.parse().ok())
                .collect(),
            symbols: source.words().filter(|word| is_symbol(word)).collect(),
        }
    }

    pub(super) fn propose(&self, proposals: &mut Proposals<'_>, at: usize) {
        let source = proposals.source;
        let word = source.word(at);
        if is_symbol(word) {
            let byte = word.as_bytes()[1];
            for neighbour in [byte - 1, byte + 1]
                .into_iter()
                .filter(u8::is_ascii_alphanumeric)
            {
                let symbol = word.replace(char::from(byte), &char::from(neighbour).to_string());
                proposals.replace_one(Likely, at, symbol);
            }
            for other in self.symbols.iter().take(MOST_BORROWED) {
                proposals.replace_one(Possible, at, *other);
            }
        } else if source.is(at, Kind::Number)
            && let Ok(digits) = word.parse::<i32>()
        {
            self.propose_numbers(proposals, at, digits.into());
        }
    }

    fn propose_numbers(&self, proposals: &mut Proposals<'_>, at: usize, digits: i64) {
        let source = proposals.source;
        let is_signed = source.word_before(at) == "-" && !source.follows_operand(at - 1);
        let is_term = !is_signed && ["+", "-"].contains(&source.word_before(at));
        let (start, value) = if is_signed {
            (at - 1, -digits)
        } else {
            (at, digits)
        };
        if is_term && at >= 2 {
            proposals.replace(Likely, at - 2..at + 1, source.word(at - 2));
        }
        let mut propose = |chance, other: i64| {
            // `x - -1` would read badly, and `x --1` would not compile.
            if other >= 0 || !is_term {
                proposals.replace(chance, start..at + 1, other.to_string());
            }
        };
        propose(Likely, value + 1);
        propose(Likely, value - 1);
        for other in [0, 1] {
            propose(Possible, other);
        }
        if value.abs() <= 2 {
            propose(Possible, -value);
        }
        if value >= LARGE {
            propose(Possible, 2 * value);
            propose(Unlikely, 10 * value);
            propose(Unlikely, INFINITY);
        }
        for other in [value + 2, value - 2, -1] {
            propose(Unlikely, other);
        }
        for &other in self.numbers.iter().take(MOST_BORROWED) {
            propose(Remote, other);
        }
    }
}

/// Such as `'#'` or `"1"`.
fn is_symbol(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'\'', b'!'..=b'~', b'\''] | [b'"', b'!'..=b'~', b'"']
    )
}
