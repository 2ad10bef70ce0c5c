//! What spans several lines: a spreadsheet's cell with line breaks in it, and the tags of XML.

use gridwright_text::sheet::Row;
use quick_xml::events::Event;

use super::line::{fields, puzzle_fields, table_of};
use super::prose::has_word;

/// A quote or a tag that stays open for longer was never meant to be closed.
const MOST_LINES: usize = 64;

/// Lines that wait for the end of their quote or tag.
#[derive(Default)]
pub(super) struct Held {
    /// The number of the first.
    pub(super) line: usize,
    pub(super) lines: Vec<String>,
}

impl Held {
    /// Whether this line cannot go on from the held ones. A stray quote must not swallow the puzzles below.
    pub(super) fn is_ended_by(&self, next: &str) -> bool {
        let has_puzzle = |line: &str| puzzle_fields(line, None).any(|cells| cells.codes.len() > 16);
        let is_second_puzzle =
            || has_puzzle(next) && self.lines.iter().any(|line| has_puzzle(line));
        self.lines.len() == MOST_LINES
            || self
                .lines
                .first()
                .is_some_and(|first| !is_markup(first) && is_second_puzzle())
    }
}

/// Whether a line has a tag. `<5>` is a marked given.
pub(super) fn is_markup(line: &str) -> bool {
    let starts_tag = |rest: &str| match rest.as_bytes() {
        [b'?' | b'!' | b'/', ..] | [b'p', b'>', ..] => true,
        [first, second, ..] => first.is_ascii_alphabetic() && second.is_ascii_alphabetic(),
        _ => false,
    };
    line.trim_start().strip_prefix('<').is_some_and(starts_tag)
        || line.contains("</")
        || line.contains("<br")
}

/// The puzzles and rows within markup, as plain lines. `None` if a tag is still open.
pub(super) fn lines_in_markup(markup: &str) -> Option<Vec<String>> {
    let mut reader = quick_xml::Reader::from_str(markup);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    let has_puzzle = |text: &str| puzzle_fields(text, None).next().is_some();
    let mut lines = Vec::new();
    let mut element = String::new();
    loop {
        let text = match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                element = tag.local_name().as_ref().to_owned();
                let values: Vec<_> = tag
                    .html_attributes()
                    .flatten()
                    .map(|attribute| attribute.value)
                    .collect();
                values
                    .into_iter()
                    .filter(|value| has_puzzle(value) || is_saved_game(value))
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Event::Text(text) => text.into_inner().into_owned(),
            Event::CData(text) => text.into_inner().into_owned(),
            Event::Eof => return Some(lines),
            _ => continue,
        };
        for line in text.lines() {
            // The element's name may say that this is a solution.
            if has_puzzle(line) || is_saved_game(line) {
                lines.push(format!("{element} {line}"));
            } else if !has_word(line) && fields(line).map(str::len).sum::<usize>() == 9 {
                lines.push(line.to_owned());
            }
        }
    }
}

/// Whether it holds a whole grid in some program's own way. It cannot be read, but must keep its place.
fn is_saved_game(value: &str) -> bool {
    value.matches('|').count() >= 81
}

/// A spreadsheet's row as one line. `None` if a quoted cell is still open.
pub(super) fn record_as_line(record: &str) -> Option<String> {
    let first_line = record.lines().next().unwrap_or_default();
    let row = Row::new(
        record,
        table_of(first_line).map_or(b',', |(delimiter, _)| delimiter),
    );
    if row.is_unfinished {
        return None;
    }
    let mut line = record.to_owned();
    for span in row
        .spans
        .iter()
        .rev()
        .filter(|&span| record[span.clone()].contains('\n'))
    {
        // A cell may hold a whole grid.
        let cell = &record[span.clone()];
        let joined: String = if has_word(cell) {
            cell.replace('\n', " ")
        } else {
            fields(cell).flat_map(str::lines).collect()
        };
        line.replace_range(span.clone(), &joined);
    }
    Some(line)
}
