//! One line of a description, as names, numbers, quoted texts and marks.

use std::ops::Range;

use gridwright_text::{Message, ReadError, say, shortened};

use crate::TEXTS;

/// This also bounds how deep an expression is, and so every recursion over one.
const MOST_TOKENS: usize = 200;
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    /// With its quotes, if it has any.
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

pub(super) struct Line<'a> {
    source: &'a str,
    tokens: Vec<Token<'a>>,
    next: usize,
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

impl<'a> Line<'a> {
    /// Splits the bytes `span` of the source. A `#` outside quotes starts a comment.
    pub(super) fn new(source: &'a str, span: Range<usize>) -> Result<Self, ReadError> {
        let mut tokens = Vec::new();
        let mut rest = &source[span.clone()];
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
            let start = span.end - rest.len();
            let fail = |cause| ReadError::new(source, start..span.end, cause);
            let length = match rest.chars().next() {
                None | Some('#') => break,
                Some('"') => match rest[1..].find('"') {
                    Some(inside) => inside + 2,
                    None => return Err(fail(say!(TEXTS, "quote-open"))),
                },
                Some(first) if is_in_name(first) => {
                    rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())
                }
                Some(_) if rest.starts_with("..") => 2,
                Some(mark) => mark.len_utf8(),
            };
            if tokens.len() == MOST_TOKENS {
                return Err(fail(say!(TEXTS, "line-too-long", most = MOST_TOKENS)));
            }
            tokens.push(Token {
                text: &rest[..length],
                span: start..start + length,
            });
            rest = &rest[length..];
        }
        Ok(Self {
            source,
            tokens,
            next: 0,
        })
    }

    pub(super) fn peek(&self) -> Option<&'a str> {
        self.tokens.get(self.next).map(|token| token.text)
    }

    pub(super) fn is_at_quote(&self) -> bool {
        self.peek().is_some_and(|text| text.starts_with('"'))
    }

    /// Where the next token starts, or else the last one ends.
    pub(super) fn start(&self) -> usize {
        let next = self.tokens.get(self.next);
        next.map_or_else(|| self.end(), |token| token.span.start)
    }

    fn end(&self) -> usize {
        let taken = self.tokens[..self.next].last();
        taken.map_or(0, |token| token.span.end)
    }

    /// The text of the tokens taken since `start`.
    pub(super) fn text_from(&self, start: usize) -> &'a str {
        &self.source[start..self.end().max(start)]
    }

    /// An error about the tokens taken since `start`.
    pub(super) fn error_from(&self, start: usize, cause: Message) -> ReadError {
        self.error(start..self.end().max(start), cause)
    }

    pub(super) fn error(&self, span: Range<usize>, cause: Message) -> ReadError {
        ReadError::new(self.source, span, cause)
    }

    /// An error that `what` should come next.
    pub(super) fn expected(&self, what: Message) -> ReadError {
        match self.tokens.get(self.next) {
            Some(token) => self.error(
                token.span.clone(),
                say!(TEXTS, "expected", what, found = shortened(token.text)),
            ),
            None => self.error_from(self.end(), say!(TEXTS, "expected-more", what)),
        }
    }

    pub(super) fn take_if(&mut self, test: impl Fn(&str) -> bool) -> Option<Token<'a>> {
        let token = self.tokens.get(self.next).filter(|next| test(next.text))?;
        self.next += 1;
        Some(token.clone())
    }

    /// Takes the next token if it is this word or mark.
    pub(super) fn accept(&mut self, text: &str) -> bool {
        self.take_if(|next| next == text).is_some()
    }

    pub(super) fn expect(&mut self, text: &str) -> Result<(), ReadError> {
        if self.accept(text) {
            Ok(())
        } else {
            Err(self.expected(say!(TEXTS, "named", name = text)))
        }
    }

    pub(super) fn expect_end(&self) -> Result<(), ReadError> {
        match self.peek() {
            Some(_) => Err(self.expected(say!(TEXTS, "the-line-end"))),
            None => Ok(()),
        }
    }

    pub(super) fn take_name(&mut self) -> Option<Token<'a>> {
        self.take_if(|text| text.starts_with(|c: char| is_in_name(c) && !c.is_numeric()))
    }

    pub(super) fn name(&mut self) -> Result<Token<'a>, ReadError> {
        let name = self.take_name();
        name.ok_or_else(|| self.expected(say!(TEXTS, "a-name")))
    }

    /// The words within the quotes that come next. There is at least one.
    pub(super) fn quoted_words(&mut self) -> Result<Vec<Token<'a>>, ReadError> {
        let has_words =
            |text: &str| text.starts_with('"') && !text.trim_matches(['"', ' ']).is_empty();
        let Some(quoted) = self.take_if(has_words) else {
            return Err(self.expected(say!(TEXTS, "some-symbols")));
        };
        let mut start = quoted.span.start + 1;
        let mut words = Vec::new();
        for text in quoted.text.trim_matches('"').split(' ') {
            let span = start..start + text.len();
            start = span.end + 1;
            if !text.is_empty() {
                words.push(Token { text, span });
            }
        }
        Ok(words)
    }
}
