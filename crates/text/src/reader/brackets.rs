//! A table as a program prints it: `[[0, 1], [1, 0]]`, or with braces.

use std::ops::Range;

use super::table::Cells;
use super::{Field, MAX_CELLS, Reader, Symbols, Token, is_delimiter};
use crate::{ReadError, TEXTS, say};

fn is_bracket(byte: u8) -> bool {
    b"[]{}".contains(&byte)
}

impl Reader<'_> {
    /// Whether the next value opens a bracket.
    pub fn is_at_bracket(&self) -> bool {
        self.peek_line()
            .next()
            .is_some_and(|token| token.text.starts_with(['[', '{']))
    }

    /// Reads a square array of rows, over any number of lines. Returns the side and the cells.
    /// A strict reader wants JSON.
    pub fn bracketed_square<T: Copy>(
        &mut self,
        symbols: &Symbols<T>,
    ) -> Result<(usize, Vec<T>), ReadError> {
        self.bracketed(symbols, true)
    }

    /// As [`Reader::bracketed_square`], for any rectangle. Returns the columns and the cells.
    pub fn bracketed_symbols<T: Copy>(
        &mut self,
        symbols: &Symbols<T>,
    ) -> Result<(usize, Vec<T>), ReadError> {
        self.bracketed(symbols, false)
    }

    /// As [`Reader::bracketed_symbols`], for numbers.
    pub fn bracketed_numbers(&mut self, field: &Field) -> Result<(usize, Vec<i64>), ReadError> {
        self.bracketed(field, false)
    }

    fn bracketed<C: Cells>(
        &mut self,
        symbols: &C,
        is_square: bool,
    ) -> Result<(usize, Vec<C::Cell>), ReadError> {
        let (mut cells, mut rows, mut columns) = (Vec::new(), 0, 0);
        let start = self.at;
        self.opening()?;
        while !self.closes()? {
            let row_start = self.separated_piece(rows > 0)?.start;
            self.opening()?;
            let mut found = 0;
            while !self.closes()? {
                let span = self.separated_piece(found > 0)?;
                let token = Token {
                    text: &self.text[span.clone()],
                    span,
                };
                symbols.read_token(self, &token, &mut cells)?;
                found += 1;
                self.at = token.span.end;
                if cells.len() != rows * columns + found {
                    return Err(self.error(
                        token.span.clone(),
                        say!(TEXTS, "uneven-word", value = token.quoted()),
                    ));
                }
                if cells.len() > MAX_CELLS {
                    return Err(self.error(token.span, say!(TEXTS, "too-many-cells")));
                }
            }
            columns = if rows == 0 { found } else { columns };
            if found != columns {
                let cause = if found < columns {
                    say!(TEXTS, "row-too-short", columns, found)
                } else {
                    say!(TEXTS, "row-too-long", columns, found)
                };
                return Err(self.error(row_start..self.at, cause));
            }
            rows += 1;
        }
        if is_square && (rows != columns || rows == 0) {
            return Err(self.error(start..self.at, say!(TEXTS, "not-square", rows, columns)));
        }
        let end = self.at;
        self.enter_line(
            self.text[..end]
                .rfind('\n')
                .map_or(0, |line_end| line_end + 1),
        );
        self.at = end;
        self.end_line()?;
        Ok((columns, cells))
    }

    /// The next bracket or word.
    fn piece(&self) -> Result<Range<usize>, ReadError> {
        let bytes = self.text.as_bytes();
        let start = self.at
            + bytes[self.at..]
                .iter()
                .take_while(|&&byte| is_delimiter(byte))
                .count();
        let length = bytes[start..]
            .iter()
            .take_while(|&&byte| !is_delimiter(byte) && !is_bracket(byte))
            .count();
        if start == bytes.len() {
            return Err(self.error_here(say!(TEXTS, "bracket-missing")));
        }
        Ok(start..start + length.max(1))
    }

    /// The next piece, with the comma before it read: one comma if it `follows` another, else none.
    fn separated_piece(&mut self, follows: bool) -> Result<Range<usize>, ReadError> {
        let piece = self.piece()?;
        let gap = self.at..piece.start;
        let marks: String = self.text[gap.clone()].matches([',', ';']).collect();
        if marks.len() > usize::from(follows) {
            return Err(self.error(gap, say!(TEXTS, "empty-value")));
        }
        self.demand(!follows || marks == ",", gap, say!(TEXTS, "strict-json"))?;
        self.at = piece.start;
        Ok(piece)
    }

    fn opening(&mut self) -> Result<(), ReadError> {
        let span = self.piece()?;
        let token = Token {
            text: &self.text[span.clone()],
            span,
        };
        if !matches!(token.text, "[" | "{") {
            return Err(self.error(
                token.span.clone(),
                say!(TEXTS, "bracket-expected", value = token.quoted()),
            ));
        }
        self.bracket(token.span, "[")
    }

    /// Reads a closing bracket, if that is next.
    fn closes(&mut self) -> Result<bool, ReadError> {
        let span = self.piece()?;
        let closes = matches!(&self.text[span.clone()], "]" | "}");
        if closes {
            self.bracket(span, "]")?;
        }
        Ok(closes)
    }

    fn bracket(&mut self, span: Range<usize>, json: &str) -> Result<(), ReadError> {
        self.demand(
            self.text[self.at..span.end].trim_start() == json,
            span.clone(),
            say!(TEXTS, "strict-json"),
        )?;
        self.at = span.end;
        Ok(())
    }
}
