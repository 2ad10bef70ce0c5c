//! Tables whose cells are one character each, or a minus and one character.

use std::ops::Range;

use super::table::Cells;
use super::{Reader, Size, Token};
use crate::{ReadError, TEXTS, say};

/// How the judge writes a row. A tolerant reader takes either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `0 1 1`
    Spaced,
    /// `011`
    Glued,
}

/// The cells of a format, and how each is written.
#[derive(Clone, Debug)]
pub struct Symbols<T> {
    layout: Layout,
    symbols: Vec<(&'static str, T)>,
    /// The index in `symbols` of each byte: alone, and after a minus.
    indices: [[u8; 256]; 2],
}

const UNKNOWN: u8 = 0x80;
/// The index of a minus that starts a symbol.
const PREFIX: u8 = 0x40;
/// What tells an ASCII letter from its capital.
const CASE_BIT: u8 = 0x20;

impl<T: Copy> Symbols<T> {
    /// Takes up to 64 ASCII symbols. A letter is also read in the other case, unless that is a symbol
    /// too. Of two symbols for one cell, the first is the judge's.
    pub fn new(layout: Layout, symbols: impl IntoIterator<Item = (&'static str, T)>) -> Self {
        let symbols: Vec<_> = symbols.into_iter().collect();
        let mut indices = [[UNKNOWN; 256]; 2];
        for (index, (symbol, _)) in symbols.iter().enumerate() {
            let (last, is_signed) = (symbol.as_bytes()[symbol.len() - 1], symbol.len() > 1);
            for byte in [last.to_ascii_lowercase(), last.to_ascii_uppercase()] {
                let slot = &mut indices[usize::from(is_signed)][usize::from(byte)];
                if byte == last || *slot == UNKNOWN {
                    *slot = index as u8;
                }
            }
            if is_signed {
                indices[0][usize::from(b'-')] = PREFIX;
            }
        }
        Self {
            layout,
            symbols,
            indices,
        }
    }

    /// Appends rows of `columns` cells as the judge writes them.
    pub fn write(&self, cells: &[T], columns: usize, out: &mut String)
    where
        T: PartialEq,
    {
        for row in cells.chunks(columns) {
            for (column, cell) in row.iter().enumerate() {
                if column > 0 && self.layout == Layout::Spaced {
                    out.push(' ');
                }
                out.extend(
                    self.symbols
                        .iter()
                        .find(|symbol| symbol.1 == *cell)
                        .map(|symbol| symbol.0),
                );
            }
            out.push('\n');
        }
    }

    /// The symbols for an error message, with long runs such as `A-Z` shortened.
    fn listed(&self) -> String {
        let follows = |a: &(&str, T), b: &(&str, T)| {
            a.0.len() + b.0.len() == 2 && a.0.as_bytes()[0] + 1 == b.0.as_bytes()[0]
        };
        let runs = self.symbols.chunk_by(follows).flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!("`{}`-`{}`", first.0, last.0)],
            _ => run.iter().map(|symbol| format!("`{}`", symbol.0)).collect(),
        });
        runs.collect::<Vec<_>>().join(", ")
    }

    /// The symbol that `bytes` start with.
    fn first_in(&self, bytes: &[u8]) -> Option<&(&'static str, T)> {
        let index = match self.indices[0][usize::from(*bytes.first()?)] {
            PREFIX => self.indices[1][usize::from(*bytes.get(1)?)],
            index => index,
        };
        self.symbols.get(usize::from(index))
    }
}

impl<T: Copy> Cells for Symbols<T> {
    type Cell = T;

    fn count_in(&self, word: &str) -> usize {
        word.chars()
            .filter(|&c| c != '-' || self.indices[0][usize::from(b'-')] != PREFIX)
            .count()
    }

    fn read_token(
        &self,
        reader: &Reader<'_>,
        token: &Token<'_>,
        row: &mut Vec<T>,
    ) -> Result<(), ReadError> {
        let mut at = 0;
        while let Some(character) = token.text[at..].chars().next() {
            let rest = &token.text[at..];
            let Some(&(symbol, cell)) = self
                .first_in(rest.as_bytes())
                .filter(|s| !reader.is_strict() || rest.starts_with(s.0))
            else {
                // In a long row, the character says more than the whole word.
                let part = if token.text.len() > 4 {
                    at..at + character.len_utf8()
                } else {
                    0..token.text.len()
                };
                let bad = Token {
                    text: &token.text[part.clone()],
                    span: token.span.start + part.start..token.span.start + part.end,
                };
                return Err(reader.error(
                    bad.span.clone(),
                    say!(
                        TEXTS,
                        "not-a-cell",
                        value = bad.quoted(),
                        symbols = self.listed()
                    ),
                ));
            };
            if reader.is_strict()
                && if self.layout == Layout::Spaced {
                    at > 0
                } else {
                    at == 0 && !row.is_empty()
                }
            {
                let cause = if self.layout == Layout::Spaced {
                    say!(TEXTS, "strict-spaced")
                } else {
                    say!(TEXTS, "strict-glued")
                };
                return Err(reader.error(token.span.clone(), cause));
            }
            row.push(cell);
            at += symbol.len();
        }
        Ok(())
    }

    fn read_clean_line(
        &self,
        text: &[u8],
        line: Range<usize>,
        separator: u8,
        columns: usize,
        row: &mut Vec<T>,
    ) -> bool {
        let bytes = &text[line];
        let mut cells = [self.symbols[0].1; PREFIX as usize];
        cells
            .iter_mut()
            .zip(&self.symbols)
            .for_each(|(cell, symbol)| *cell = symbol.1);
        let cell = |index: u8| cells[usize::from(index % PREFIX)];
        row.resize(columns + 1, cell(0));
        let (mut count, mut is_faulty) = (0, false);
        if bytes.len() == columns {
            // A pass for each symbol runs on vectors, and most rows have only the first few symbols.
            for &(symbol, cell) in self.symbols.iter().filter(|symbol| symbol.0.len() == 1) {
                let own = symbol.as_bytes()[0];
                let index_of = |byte: u8| self.indices[0][usize::from(byte)];
                let has_either_case = index_of(own) == index_of(own ^ CASE_BIT);
                let case = if has_either_case { CASE_BIT } else { 0 };
                count += paint(row, bytes, |byte| byte | case == own | case, cell);
                if count == columns {
                    break;
                }
            }
        } else {
            // Every byte writes a cell, and only the last byte of a symbol moves on: no branch to mispredict.
            let mut previous = UNKNOWN;
            let mut follows_minus = false;
            for &byte in bytes {
                let index = self.indices[usize::from(follows_minus)][usize::from(byte)];
                // Taken from the byte and not from `index`, so that no lookup waits for the one before.
                follows_minus = self.indices[0][usize::from(byte)] == PREFIX;
                let Some(slot) = row.get_mut(count) else {
                    return false;
                };
                *slot = cell(index);
                count += usize::from(index < PREFIX);
                is_faulty |= if previous < PREFIX {
                    byte != separator
                } else {
                    index == UNKNOWN
                };
                previous = index;
            }
            is_faulty |= previous >= PREFIX;
        }
        row.truncate(columns);
        !is_faulty && count == columns
    }
}

/// Puts `cell` wherever the byte is its symbol, and returns how often that was.
fn paint<T: Copy>(row: &mut [T], bytes: &[u8], is_symbol: impl Fn(u8) -> bool, cell: T) -> usize {
    let mut count = 0;
    // Counting in bytes keeps all lanes one width.
    for (slots, bytes) in row.chunks_mut(224).zip(bytes.chunks(224)) {
        let mut found = 0u8;
        for (slot, &byte) in slots.iter_mut().zip(bytes) {
            *slot = std::hint::select_unpredictable(is_symbol(byte), cell, *slot);
            found = found.wrapping_add(is_symbol(byte).into());
        }
        count += usize::from(found);
    }
    count
}

impl Reader<'_> {
    /// Reads a table, and returns its cells in reading order.
    pub fn table<T: Copy>(
        &mut self,
        size: &Size,
        symbols: &Symbols<T>,
    ) -> Result<Vec<T>, ReadError> {
        let mut cells = Vec::with_capacity(self.room_for(size));
        self.rows(size, symbols, |row| cells.extend_from_slice(row))?;
        Ok(cells)
    }

    /// Where cell `index` of the table that starts here is written.
    pub fn span_of_symbol<T: Copy>(&self, symbols: &Symbols<T>, index: usize) -> Range<usize> {
        self.span_of_cell(symbols, index)
    }

    /// How many cells are left on this line.
    pub fn cells_on_line<T: Copy>(&self, symbols: &Symbols<T>) -> usize {
        self.width(symbols)
    }
}
