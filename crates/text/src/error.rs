//! Errors that show the line and point at the place.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::{Lang, Message, TEXTS, say};

/// The most characters shown on each side of a place, and of the place itself.
const CONTEXT: usize = 40;

/// Why an input cannot be read, and where.
#[derive(Clone, Debug)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    cause: Message,
    line: usize,
    column: usize,
    width: usize,
    excerpt: String,
    marked: Range<usize>,
}

impl ReadError {
    /// An error about the bytes `span` of `text`. Only its first line is shown.
    pub fn new(text: &str, span: Range<usize>, cause: Message) -> Self {
        let (before, rest) = text.split_at(span.start);
        let rest = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (marked, after) = rest.split_at(span.len().min(rest.len()));
        let left = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        let mut excerpt = match left.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) => format!("...{}", printable(&left[cut..])),
            None => printable(left),
        };
        let start = excerpt.len();
        excerpt += &shortened(marked);
        let width = marked.chars().count();
        let marked = start..excerpt.len();
        excerpt += &shortened(after);
        let line = memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1;
        Self(Box::new(Details {
            cause,
            line,
            column: left.chars().count() + 1,
            width,
            excerpt,
            marked,
        }))
    }

    /// What is wrong.
    pub fn cause(&self) -> &Message {
        &self.0.cause
    }

    /// The line and the column, from 1.
    pub fn position(&self) -> (usize, usize) {
        (self.0.line, self.0.column)
    }

    /// How many characters of that line are at fault.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The cause, then the line with the place underlined. It has terminal colours if `styled`.
    pub fn render(&self, file: &str, lang: Lang, styled: bool) -> String {
        let Details {
            cause,
            line,
            column,
            excerpt,
            marked,
            ..
        } = &*self.0;
        let snippet = Snippet::source(excerpt).line_start(*line).fold(false);
        let report = Level::ERROR
            .with_name(say!(TEXTS, "error").to(lang))
            .primary_title(format!(
                "{}:{line}:{column}: {}",
                printable(file),
                cause.to(lang)
            ))
            .element(snippet.annotation(AnnotationKind::Primary.span(marked.clone())));
        if styled {
            Renderer::styled()
        } else {
            Renderer::plain()
        }
        .render(&[report])
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {}, column {}: {}",
            self.0.line,
            self.0.column,
            self.0.cause.to(Lang::En)
        )
    }
}

impl std::error::Error for ReadError {}

/// The text with everything escaped that a terminal would obey, but for tabs and line ends.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders_text || character.is_control() && !matches!(character, '\t' | '\n') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A user's word, fit to quote in a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}...", printable(&text[..cut])),
        None => printable(text),
    }
}
