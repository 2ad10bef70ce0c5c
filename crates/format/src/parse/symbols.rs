//! What stands in quotes: the symbols of a table, and the sets that make a word.

use gridwright_text::{Layout, ReadError, say, shortened};

use super::tokens::Line;
use crate::TEXTS;
use crate::alphabet::{Alphabet, MOST_SYMBOLS, Word, minus, spelling};

/// The value of a word this long still fits in 64 bits.
const MOST_SETS: usize = 10;

/// The reader takes commas and semicolons for separators, and quotes for a spreadsheet's.
pub(super) fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_graphic() && !b",;\"".contains(&byte)
}

/// `"0 -1 a..f"`
pub(super) fn symbols(line: &mut Line<'_>) -> Result<Vec<u8>, ReadError> {
    symbols_beside(line, &[])
}

/// Symbols that can be told from each other, and from the `earlier` ones.
fn symbols_beside(line: &mut Line<'_>, earlier: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut all = earlier.to_vec();
    for word in line.quoted_words()? {
        let fail = |cause| line.error(word.span.clone(), cause);
        let run = match *word.text.as_bytes() {
            [byte] if is_symbol(byte) => byte..=byte,
            [b'-', digit @ b'1'..=b'9'] => minus(digit)..=minus(digit),
            [first, b'.', b'.', last] if first <= last && (first..=last).all(is_symbol) => {
                first..=last
            }
            _ => {
                return Err(fail(say!(
                    TEXTS,
                    "bad-symbol",
                    found = shortened(word.text)
                )));
            }
        };
        for symbol in run {
            let own = spelling(symbol);
            let mut others = all.iter().map(|&other| spelling(other));
            if let Some(other) =
                others.find(|other| own.starts_with(other) || other.starts_with(own))
            {
                return Err(fail(say!(TEXTS, "symbols-clash", symbol = own, other)));
            }
            if all.len() == MOST_SYMBOLS {
                return Err(fail(say!(TEXTS, "too-many-symbols", most = MOST_SYMBOLS)));
            }
            all.push(symbol);
        }
    }
    Ok(all.split_off(earlier.len()))
}

/// Symbols that must all be among a table's own.
pub(super) fn symbols_among(line: &mut Line<'_>, own: &[u8]) -> Result<Vec<u8>, ReadError> {
    let start = line.start();
    let symbols = symbols(line)?;
    match symbols.iter().find(|symbol| !own.contains(symbol)) {
        Some(&foreign) => {
            let cause = say!(TEXTS, "foreign-cell", cell = spelling(foreign));
            Err(line.error_from(start, cause))
        }
        None => Ok(symbols),
    }
}

pub(super) fn one_symbol_among(line: &mut Line<'_>, own: &[u8]) -> Result<u8, ReadError> {
    let start = line.start();
    match symbols_among(line, own)?[..] {
        [symbol] => Ok(symbol),
        _ => Err(line.error_from(start, say!(TEXTS, "one-cell"))),
    }
}

/// `"0..9" glued tolerate ". _" as "0"`
pub(super) fn alphabet(line: &mut Line<'_>) -> Result<Alphabet, ReadError> {
    let own = symbols(line)?;
    let layout = if line.accept("glued") {
        Layout::Glued
    } else {
        Layout::Spaced
    };
    let mut taken = own.clone();
    let mut aliases = Vec::new();
    while line.accept("tolerate") {
        let others = symbols_beside(line, &taken)?;
        line.expect("as")?;
        let meaning = one_symbol_among(line, &own)?;
        aliases.extend(others.iter().map(|&other| (other, meaning)));
        taken.extend(others);
    }
    Ok(Alphabet::new(own, layout, &aliases))
}

/// `"A..I" "1..9"`
pub(super) fn word(line: &mut Line<'_>) -> Result<Word, ReadError> {
    let start = line.start();
    let mut sets = Vec::new();
    while line.is_at_quote() && sets.len() < MOST_SETS {
        sets.push(symbols(line)?);
    }
    let source = shortened(line.text_from(start));
    Ok(Word { sets, source })
}
