//! Changes to an input, gathered and then written out. A line that is not touched keeps its spacing.

use std::collections::HashMap;

use crate::lines::{Lines, WordId};

pub(super) struct Revision<'a> {
    lines: &'a Lines,
    is_line_dropped: Vec<bool>,
    is_word_dropped: Vec<bool>,
    replacements: HashMap<WordId, String>,
}

impl<'a> Revision<'a> {
    pub(super) fn of(lines: &'a Lines) -> Self {
        Self {
            lines,
            is_line_dropped: vec![false; lines.len()],
            is_word_dropped: vec![false; lines.word_count()],
            replacements: HashMap::new(),
        }
    }

    pub(super) fn drop_line(&mut self, line: usize) {
        self.is_line_dropped[line] = true;
        self.is_word_dropped[self.lines.words_of(line)].fill(true);
    }

    pub(super) fn drop_word(&mut self, word: WordId) {
        self.is_word_dropped[word] = true;
    }

    pub(super) fn keeps(&self, word: WordId) -> bool {
        !self.is_word_dropped[word]
    }

    pub(super) fn replace(&mut self, word: WordId, text: impl ToString) {
        self.replacements.insert(word, text.to_string());
    }

    /// Puts what `change` makes of each symbol and its position in place of a word.
    pub(super) fn respell(&mut self, word: WordId, change: impl Fn(usize, char) -> Option<char>) {
        let symbols = self.lines.word(word).chars().enumerate();
        let text = symbols.filter_map(|(position, symbol)| change(position, symbol));
        self.replacements.insert(word, text.collect());
    }

    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for line in (0..self.lines.len()).filter(|&line| !self.is_line_dropped[line]) {
            let words = self.lines.words_of(line);
            let is_touched = |word| !self.keeps(word) || self.replacements.contains_key(&word);
            if words.clone().any(is_touched) {
                let spelt = |word| match self.replacements.get(&word) {
                    Some(replacement) => replacement.as_str(),
                    None => self.lines.word(word),
                };
                let kept: Vec<&str> = words.filter(|&word| self.keeps(word)).map(spelt).collect();
                text += &kept.join(" ");
            } else {
                text += self.lines.line(line);
            }
            text.push('\n');
        }
        text
    }
}
