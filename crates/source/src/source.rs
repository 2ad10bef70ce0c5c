//! A source with its tokens, and the ways to move about in them. A token is known by its position.

use std::ops::Range;

use crate::Language;
use crate::tokens::{Kind, Token, tokenize};

/// A learner's program as text.
#[derive(Clone, Debug)]
pub struct Source {
    text: String,
    language: Language,
    pub(crate) tokens: Vec<Token>,
    /// For each bracket, the position of the one that matches it.
    partners: Vec<Option<usize>>,
    /// The byte at which each line starts.
    line_starts: Vec<usize>,
}

impl Source {
    /// Every sort of line end becomes `\n`, so lines are numbered as compilers number them.
    pub fn new(text: &str, language: Language) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let tokens = tokenize(&text, language);
        let mut partners = vec![None; tokens.len()];
        let mut open = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            match &text[token.span.clone()] {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => {
                    if let Some(start) = open.pop() {
                        partners[start] = Some(at);
                        partners[at] = Some(start);
                    }
                }
                _ => {}
            }
        }
        let later_starts = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(later_starts).collect();
        Self {
            text,
            language,
            tokens,
            partners,
            line_starts,
        }
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it is written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The bytes of a line without its end. Lines count from 1.
    pub fn line_span(&self, line: u32) -> Option<Range<usize>> {
        let start = *self.line_starts.get((line as usize).checked_sub(1)?)?;
        let next = self.line_starts.get(line as usize);
        Some(start..next.map_or(self.text.len(), |next| next - 1))
    }

    /// The text of a line, which is empty if there is no such line.
    pub fn line(&self, line: u32) -> &str {
        self.line_span(line).map_or("", |span| &self.text[span])
    }

    /// The text of each token.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.positions().map(|at| self.word(at))
    }

    pub(crate) fn positions(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The text of a token, which is empty past the end.
    pub(crate) fn word(&self, at: usize) -> &str {
        let token = self.tokens.get(at);
        token.map_or("", |token| &self.text[token.span.clone()])
    }

    pub(crate) fn word_before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |before| self.word(before))
    }

    pub(crate) fn is(&self, at: usize, kind: Kind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    /// Whether the tokens from here on are these, given with spaces between them.
    pub(crate) fn matches(&self, at: usize, words: &str) -> bool {
        let mut words = words.split(' ').enumerate();
        words.all(|(offset, word)| self.word(at + offset) == word)
    }

    pub(crate) fn has(&self, words: &str) -> bool {
        self.positions().any(|at| self.matches(at, words))
    }

    pub(crate) fn partner(&self, at: usize) -> Option<usize> {
        self.partners.get(at).copied().flatten()
    }

    /// The position after this token, or after its whole group if it opens a bracket.
    pub(crate) fn skip(&self, at: usize) -> usize {
        self.partner(at).map_or(at, |partner| partner.max(at)) + 1
    }

    /// The tokens of a range that are not inside any of its brackets. Opening brackets are among them.
    pub(crate) fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let all = std::iter::successors(Some(range.start), |&at| Some(self.skip(at)));
        all.take_while(move |&at| at < range.end)
    }

    /// The parts of a range between its outermost separators.
    pub(crate) fn split(&self, range: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut start = range.start;
        for at in self.outermost(range.clone()) {
            if self.is(at, Kind::Mark) && self.word(at) == separator {
                parts.push(start..at);
                start = at + 1;
            }
        }
        parts.push(start..range.end);
        parts
    }

    /// The bytes from the first of these tokens to the last. There must be one at least.
    pub(crate) fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }

    pub(crate) fn slice(&self, tokens: Range<usize>) -> &str {
        &self.text[self.bytes(tokens)]
    }

    pub(crate) fn starts_line(&self, at: usize) -> bool {
        at == 0 || self.tokens[at - 1].line < self.tokens[at].line
    }

    /// The text of the token's line, without its indentation.
    pub(crate) fn line_of(&self, at: usize) -> &str {
        self.line(self.tokens[at].line).trim_start()
    }

    /// How far the token's line is indented.
    pub(crate) fn indentation(&self, at: usize) -> usize {
        self.line(self.tokens[at].line).len() - self.line_of(at).len()
    }

    /// Whether the token is on a line such as `#define N 5`.
    pub(crate) fn is_in_directive(&self, at: usize) -> bool {
        self.language.has_preprocessor() && self.line_of(at).starts_with('#')
    }

    /// The position after the simple statement that starts here, its `;` included.
    pub(crate) fn statement_end(&self, start: usize) -> usize {
        let needs_semicolon = !matches!(self.language, Language::Python | Language::JavaScript);
        for at in self.outermost(start..self.tokens.len()) {
            if self.word(at) == ";" {
                return at + 1;
            }
            let is_on_next_line = at > start && self.starts_line(at) && !needs_semicolon;
            if is_on_next_line || [")", "]", "}"].contains(&self.word(at)) {
                return at;
            }
        }
        self.tokens.len()
    }
}
