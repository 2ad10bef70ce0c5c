//! The rows that a spreadsheet saves, cut into cells by `csv`'s parser.
//!
//! The parser is used without its reader, since messages point at cells and lists arrive a line at a time.

use std::cell::RefCell;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// What a spreadsheet may put between cells.
pub const DELIMITERS: [u8; 3] = *b",;\t";

thread_local! {
    /// Making a parser takes far longer than reading a row.
    static PARSERS: RefCell<[Option<Reader>; 3]> = const { RefCell::new([None, None, None]) };
}

/// One row of a sheet.
pub struct Row<'a> {
    text: &'a str,
    /// The bytes of each cell, without its quotes and the spaces around it.
    pub spans: Vec<Range<usize>>,
    /// Whether the text ends inside quotes, so that its last cell goes on in the next line.
    pub is_unfinished: bool,
}

impl<'a> Row<'a> {
    /// Cuts the text at a delimiter, which must be one of [`DELIMITERS`].
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        let index = DELIMITERS
            .iter()
            .position(|&known| known == delimiter)
            .expect("a known delimiter");
        PARSERS.with_borrow_mut(|parsers| {
            let parser = parsers[index]
                .get_or_insert_with(|| ReaderBuilder::new().delimiter(delimiter).build());
            parser.reset();
            Self::parse(text, parser)
        })
    }

    fn parse(text: &'a str, parser: &mut Reader) -> Self {
        let mut unquoted = [0; 256];
        let mut spans = Vec::new();
        let mut start = 0;
        let mut at = 0;
        while at < text.len() {
            let (result, read, _) = parser.read_field(&text.as_bytes()[at..], &mut unquoted);
            at += read;
            if let ReadFieldResult::Field { .. } = result {
                spans.push(trimmed(text, start..at - 1));
                start = at;
            }
        }
        spans.push(trimmed(text, start..text.len()));
        // Within quotes, a line end is part of the cell.
        let (_, _, written) = parser.read_field(b"\n", &mut unquoted);
        Self {
            text,
            spans,
            is_unfinished: written > 0,
        }
    }

    /// The text of each cell.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.spans.iter().map(|span| &self.text[span.clone()])
    }
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let padding = [' ', '\t', '"'];
    let cell = text[span.clone()].trim_start_matches(padding);
    let start = span.end - cell.len();
    start..start + cell.trim_end_matches(padding).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_hide_delimiters_and_line_ends() {
        let cells = |text| Row::new(text, b',').cells().collect::<Vec<_>>();
        assert_eq!(cells("1,\"a,b\", c ,,\"\""), ["1", "a,b", "c", "", ""]);
        assert_eq!(cells("\"가\n나\",2,"), ["가\n나", "2", ""]);
        assert!(Row::new("1;\"open", b';').is_unfinished);
        assert!(
            !Row::new("1;5\" tall;\"shut\"", b';').is_unfinished
                && !Row::new("", b';').is_unfinished
        );
    }
}
