//! An input as lines of words.

use std::ops::Range;

/// The position of a word among all those of its input.
pub(crate) type WordId = usize;

pub(crate) struct Lines {
    text: String,
    /// The bytes of each line, and its words.
    lines: Vec<(Range<usize>, Range<WordId>)>,
    /// The bytes of each word.
    words: Vec<Range<usize>>,
    /// The number of lines before the blank ones at the end.
    filled: usize,
}

impl Lines {
    pub(crate) fn new(text: &str) -> Self {
        let span = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            start..start + part.len()
        };
        let mut lines = Vec::new();
        let mut words = Vec::new();
        for line in text.lines() {
            let first = words.len();
            words.extend(line.split_ascii_whitespace().map(span));
            lines.push((span(line), first..words.len()));
        }
        let last_filled = lines.iter().rposition(|(_, words)| !words.is_empty());
        Self {
            text: text.to_owned(),
            filled: last_filled.map_or(0, |last| last + 1),
            lines,
            words,
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    /// The number of lines before the blank ones at the end.
    pub(crate) fn filled(&self) -> usize {
        self.filled
    }

    pub(crate) fn word_count(&self) -> usize {
        self.words.len()
    }

    pub(crate) fn line(&self, line: usize) -> &str {
        &self.text[self.lines[line].0.clone()]
    }

    pub(crate) fn words_of(&self, line: usize) -> Range<WordId> {
        self.lines[line].1.clone()
    }

    pub(crate) fn line_of(&self, word: WordId) -> usize {
        self.lines.partition_point(|(_, words)| words.end <= word)
    }

    pub(crate) fn width(&self, line: usize) -> usize {
        self.words_of(line).len()
    }

    pub(crate) fn word(&self, word: WordId) -> &str {
        &self.text[self.words[word].clone()]
    }

    /// The word as a whole number. `007` is none, since its zeros mean something.
    pub(crate) fn number(&self, word: WordId) -> Option<i64> {
        let text = self.word(word);
        let is_padded = text != "0" && text.trim_start_matches('-').starts_with(['0', '+']);
        text.parse().ok().filter(|_| !is_padded)
    }
}
