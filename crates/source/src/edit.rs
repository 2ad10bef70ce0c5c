//! A change to a source. None adds or removes a line, so every line keeps its number.

use std::ops::Range;

use crate::Source;

/// Some bytes of a source, and what stands in their place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The line on which it starts, from 1.
    pub line: u32,
    /// The bytes that it replaces.
    pub span: Range<usize>,
    /// What replaces them.
    pub replacement: String,
}

impl Source {
    /// The source after an edit.
    #[must_use]
    pub fn edited(&self, edit: &Edit) -> Self {
        Self::new(&self.edited_text(edit), self.language())
    }

    /// Only its text, which is cheaper.
    pub fn edited_text(&self, edit: &Edit) -> String {
        let mut text = self.text().to_owned();
        text.replace_range(edit.span.clone(), &edit.replacement);
        text
    }

    /// The edit's line after it.
    pub fn edited_line(&self, edit: &Edit) -> String {
        let text = self.edited_text(edit);
        let line = text.lines().nth(edit.line as usize - 1);
        line.unwrap_or_default().trim_end().to_owned()
    }

    /// The edit that makes a line what it is in another version of this source.
    pub fn copying_line(&self, other: &Self, line: u32) -> Option<Edit> {
        Some(Edit {
            line,
            span: self.line_span(line)?,
            replacement: other.line(line).to_owned(),
        })
    }

    /// The edit that replaces these tokens. Their line ends are kept.
    pub(crate) fn replacing(&self, tokens: Range<usize>, replacement: impl Into<String>) -> Edit {
        let lines = self.slice(tokens.clone()).matches('\n').count();
        Edit {
            line: self.tokens[tokens.start].line,
            span: self.bytes(tokens),
            replacement: replacement.into() + &"\n".repeat(lines),
        }
    }

    /// The edit that makes the statement which starts here do nothing.
    pub(crate) fn dropping_statement(&self, start: usize) -> Edit {
        let end = self.statement_end(start).max(start + 1);
        let nothing = match (self.language(), self.word(end - 1)) {
            (crate::Language::Python, ";") => "pass;",
            (crate::Language::Python, _) => "pass",
            _ => "{}",
        };
        self.replacing(start..end, nothing)
    }
}
