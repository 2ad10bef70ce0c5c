//! One reader for every format: values on lines, with the same tolerance and the same errors.

mod brackets;
mod decimal;
mod headless;
mod numbers;
mod symbols;
mod table;
mod title;

use std::ops::Range;

pub use decimal::Decimal;
pub use numbers::Field;
pub use symbols::{Layout, Symbols};
pub use table::{MAX_CELLS, Size};

use crate::error::shortened;
use crate::{Message, ReadError, TEXTS, say};

/// How much a reader forgives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Anything that has one meaning.
    Tolerant,
    /// The judge's layout and ranges, to the byte.
    Strict,
}

/// A value as it was written.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    /// Without the quotes that a spreadsheet may add.
    pub text: &'a str,
    /// Its bytes in the input.
    pub span: Range<usize>,
}

impl Token<'_> {
    /// The text, made fit to quote in a message.
    pub fn quoted(&self) -> String {
        shortened(self.text)
    }
}

/// A position in the input. A format reads the values of a line, and then ends the line.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    text: &'a str,
    mode: Mode,
    /// The line being read, without its line end.
    line: Range<usize>,
    /// The end of the last value read, or the start of the line.
    at: usize,
    /// The end of the last value of the input.
    data_end: usize,
    /// Whether all the input is on one line, so that line ends cannot be asked for.
    is_one_line: bool,
    /// What stands between values, once two have been seen. A space stands for any blanks.
    separator: Option<u8>,
    notes: Vec<Message>,
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c)
}

fn is_delimiter(byte: u8) -> bool {
    is_blank(byte) || matches!(byte, b',' | b';' | b'\n')
}

/// The length of the delimiters at the start, with the empty cells (`""`) of a spreadsheet among them.
fn gap_length(bytes: &[u8]) -> usize {
    let mut length = 0;
    loop {
        match bytes[length..] {
            [byte, ..] if is_delimiter(byte) => length += 1,
            [b'"', b'"', ..] => length += 2,
            _ => return length,
        }
    }
}

impl<'a> Reader<'a> {
    /// A reader at the first value from byte `start` on.
    fn new(text: &'a str, start: usize, mode: Mode) -> Self {
        let data_end = text
            .trim_end_matches(|c: char| u8::try_from(c).is_ok_and(is_delimiter))
            .len();
        let mut reader = Self {
            text,
            mode,
            line: 0..0,
            at: 0,
            data_end,
            is_one_line: false,
            separator: None,
            notes: Vec::new(),
        };
        reader.enter_line(start);
        reader.is_one_line = mode == Mode::Tolerant && reader.is_last_line();
        reader
    }

    /// Moves to the line that starts at `start`; if tolerant, on to the first that has a value.
    fn enter_line(&mut self, start: usize) {
        let bytes = self.text.as_bytes();
        let mut start = start.min(bytes.len());
        if self.mode == Mode::Tolerant {
            let gap = &bytes[start..start + gap_length(&bytes[start..])];
            start += if start + gap.len() == bytes.len() {
                gap.len()
            } else {
                memchr::memrchr(b'\n', gap).map_or(0, |end| end + 1)
            };
        }
        let end =
            memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |length| start + length);
        (self.line, self.at) = (start..end, start);
    }

    fn is_last_line(&self) -> bool {
        self.is_blank_from(self.line.end)
    }

    fn is_blank_from(&self, start: usize) -> bool {
        start + gap_length(&self.text.as_bytes()[start..]) == self.text.len()
    }

    /// Whether the judge's layout and ranges are demanded.
    pub fn is_strict(&self) -> bool {
        self.mode == Mode::Strict
    }

    /// Whether all the input is on one line.
    pub fn is_one_line(&self) -> bool {
        self.is_one_line
    }

    /// Whether no value is left.
    pub fn is_done(&self) -> bool {
        self.is_blank_from(self.at)
    }

    /// How many bytes of the input have been read.
    pub fn position(&self) -> usize {
        self.at
    }

    /// How many lines have a value left, this one included.
    pub fn lines_left(&self) -> usize {
        let lines = self.text.as_bytes()[self.at..].split(|&byte| byte == b'\n');
        lines.filter(|line| gap_length(line) < line.len()).count()
    }

    /// Tells the user something about an input that is read all the same.
    pub fn note(&mut self, note: Message) {
        self.notes.push(note);
    }

    /// An error about these bytes of the input.
    pub fn error(&self, span: Range<usize>, cause: Message) -> ReadError {
        ReadError::new(self.text, span, cause)
    }

    /// An error about the place after the last value read.
    pub fn error_here(&self, cause: Message) -> ReadError {
        let at = self.at.min(self.data_end);
        self.error(at..at, cause)
    }

    /// Fails if the reader is strict and the input is not as the judge has it.
    pub fn demand(
        &self,
        is_legal: bool,
        span: Range<usize>,
        cause: Message,
    ) -> Result<(), ReadError> {
        if self.is_strict() && !is_legal {
            Err(self.error(span, cause))
        } else {
            Ok(())
        }
    }

    /// The values that are left on this line, without reading them.
    pub fn peek_line(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let (text, line_end, mut at) = (self.text, self.line.end, self.at);
        std::iter::from_fn(move || {
            let start = at + gap_length(&text.as_bytes()[at..line_end]);
            at = start
                + text.as_bytes()[start..line_end]
                    .iter()
                    .take_while(|&&byte| !is_delimiter(byte))
                    .count();
            (start < at).then(|| Token {
                text: &text[start..at],
                span: start..at,
            })
        })
        .map(|token| {
            match token
                .text
                .strip_prefix('"')
                .and_then(|text| text.strip_suffix('"'))
            {
                Some(text) => Token {
                    text,
                    span: token.span.start + 1..token.span.end - 1,
                },
                None => token,
            }
        })
    }

    /// The next value on this line.
    fn next_on_line(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        let Some(token) = self.peek_line().next() else {
            return Ok(None);
        };
        let (gap, is_first) = (self.at..token.span.start, self.at == self.line.start);
        let gap_text = &self.text[gap.clone()];
        if self.is_strict() && gap_text != if is_first { "" } else { " " } {
            return Err(self.error(gap, say!(TEXTS, "strict-spacing")));
        }
        let mut marks = gap_text.bytes().filter(|byte| matches!(byte, b',' | b';'));
        let separator = marks.next().unwrap_or(b' ');
        if !is_first && marks.next().is_some() {
            return Err(self.error(gap, say!(TEXTS, "empty-value")));
        }
        let first = if is_first {
            separator
        } else {
            *self.separator.get_or_insert(separator)
        };
        if first != separator {
            let name = |separator| match separator {
                b',' => say!(TEXTS, "commas"),
                b';' => say!(TEXTS, "semicolons"),
                _ => say!(TEXTS, "spaces"),
            };
            return Err(self.error(
                gap,
                say!(
                    TEXTS,
                    "mixed-separators",
                    first = name(first),
                    second = name(separator)
                ),
            ));
        }
        self.at = token.span.end + usize::from(self.text[token.span.end..].starts_with('"'));
        Ok(Some(token))
    }

    /// The next value, which must be on this line. `what` names it in an error.
    pub fn word(&mut self, what: &Message) -> Result<Token<'a>, ReadError> {
        self.next_on_line()?.ok_or_else(|| {
            let what = what.clone();
            self.error_here(match self.data_end {
                0 => say!(TEXTS, "empty-input"),
                _ if self.is_done() => say!(TEXTS, "input-ends", what),
                _ => say!(TEXTS, "line-ends", what),
            })
        })
    }

    /// Moves to the next line; this one must have no value left.
    pub fn end_line(&mut self) -> Result<(), ReadError> {
        if self.is_one_line {
            return Ok(());
        }
        if let Some(extra) = self.next_on_line()? {
            return Err(self.error(
                extra.span.clone(),
                say!(TEXTS, "line-goes-on", value = extra.quoted()),
            ));
        }
        if self.is_strict() && self.at < self.line.end {
            return Err(self.error(self.at..self.line.end, say!(TEXTS, "strict-spacing")));
        }
        if self.is_strict() && self.line.end == self.text.len() {
            return Err(self.error_here(say!(TEXTS, "strict-last-line")));
        }
        self.enter_line(self.line.end + 1);
        Ok(())
    }

    /// Ends the line, unless it goes on with the next part of the input.
    pub fn end_line_if_done(&mut self) -> Result<(), ReadError> {
        if self.is_strict() || self.peek_line().next().is_none() {
            self.end_line()
        } else {
            Ok(())
        }
    }

    /// Fails unless the input is over.
    pub fn expect_end(&mut self) -> Result<(), ReadError> {
        if let Some(extra) = self.next_on_line()? {
            return Err(self.error(
                extra.span.clone(),
                say!(TEXTS, "input-goes-on", value = extra.quoted()),
            ));
        }
        if self.is_strict() && self.at < self.text.len() {
            return Err(self.error(self.at..self.line.end, say!(TEXTS, "strict-spacing")));
        }
        Ok(())
    }
}
