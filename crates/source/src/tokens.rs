//! Cuts a source into words, numbers, strings and marks, and leaves out its comments.

use std::ops::Range;

use crate::Language;

/// Marks of several characters, the longest first.
const LONG_MARKS: [&str; 32] = [
    "===", "!==", "<<=", ">>=", "//=", "..=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=",
    "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<", ">>", "->", "=>", "::", "//", "**", "..", ":=",
    "?.",
];
/// What may stand right before a Python string.
const STRING_PREFIXES: [&str; 6] = ["f", "r", "b", "u", "rb", "fr"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    Keyword,
    Number,
    /// A string or a character.
    Quoted,
    Mark,
    /// Any token of the `<int, int>` of a type.
    TypeArgument,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    /// Its bytes in the source.
    pub(crate) span: Range<usize>,
    /// From 1.
    pub(crate) line: u32,
}

pub(crate) fn tokenize(text: &str, language: Language) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    while start < text.len() {
        let rest = &text[start..];
        let (kind, length) = next_token(rest, language);
        if let Some(kind) = kind {
            let span = start..start + length;
            tokens.push(Token { kind, span, line });
        }
        line += rest[..length].matches('\n').count() as u32;
        start += length;
    }
    if language.has_type_arguments() {
        mark_type_arguments(text, &mut tokens);
    }
    tokens
}

/// The kind and the length of what `rest` starts with. White space and comments have no kind.
fn next_token(rest: &str, language: Language) -> (Option<Kind>, usize) {
    let first = rest.chars().next().unwrap_or(' ');
    if first.is_whitespace() || first == '\\' {
        return (None, first.len_utf8());
    }
    let mut comments = language.comments().iter();
    if let Some((open, close)) = comments.find(|(open, _)| rest.starts_with(open)) {
        return (None, enclosed_length(rest, open, close));
    }
    if let Some(length) = quoted_length(rest, language) {
        return (Some(Kind::Quoted), length);
    }
    if first.is_ascii_digit() {
        return (Some(Kind::Number), number_length(rest));
    }
    let word = rest.split(|c| !is_in_word(c)).next().unwrap_or_default();
    if word.is_empty() {
        let mark = LONG_MARKS.iter().find(|mark| rest.starts_with(**mark));
        return (Some(Kind::Mark), mark.map_or(first.len_utf8(), |m| m.len()));
    }
    if language == Language::Python
        && STRING_PREFIXES.contains(&word)
        && let Some(length) = quoted_length(&rest[word.len()..], language)
    {
        return (Some(Kind::Quoted), word.len() + length);
    }
    if language.is_keyword(word) {
        (Some(Kind::Keyword), word.len())
    } else {
        (Some(Kind::Name), word.len())
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

fn enclosed_length(rest: &str, open: &str, close: &str) -> usize {
    let inner = rest[open.len()..].find(close);
    inner.map_or(rest.len(), |inner| open.len() + inner + close.len())
}

/// A short string ends at its quote, or at the end of its line if that is missing.
fn quoted_length(rest: &str, language: Language) -> Option<usize> {
    let mut long_quotes = language.long_quotes().iter();
    if let Some(quote) = long_quotes.find(|quote| rest.starts_with(**quote)) {
        return Some(enclosed_length(rest, quote, quote));
    }
    let quote = rest.chars().next().filter(|first| "\"'".contains(*first))?;
    let is_character = rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'');
    if language == Language::Rust && quote == '\'' && !is_character {
        // A lifetime or a label.
        return None;
    }
    let mut characters = rest.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' => return Some(at),
            _ if character == quote => return Some(at + 1),
            _ => {}
        }
    }
    Some(rest.len())
}

/// Takes in `1.5`, `1'000` and `1e9`, but not the dots of `0..n`.
fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let goes_on = |at: usize| match bytes[at] {
        b'.' | b'\'' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    (0..bytes.len()).take_while(|&at| goes_on(at)).count()
}

/// A `<` opens type arguments if it closes before anything comes that a type cannot hold.
fn mark_type_arguments(text: &str, tokens: &mut [Token]) {
    /// No learner's type is longer, and the bound keeps the search linear.
    const MOST_TOKENS: usize = 64;
    for open in 1..tokens.len() {
        let is_opening = tokens[open].kind == Kind::Mark && &text[tokens[open].span.clone()] == "<";
        if !is_opening || tokens[open - 1].kind == Kind::Number {
            continue;
        }
        let mut depth = 0;
        for close in (open..tokens.len()).take(MOST_TOKENS) {
            depth += match &text[tokens[close].span.clone()] {
                "<" => 1,
                ">" => -1,
                ">>" => -2,
                "," | "::" | "[" | "]" | "*" | "?" | "." => 0,
                _ if tokens[close].kind == Kind::Mark => break,
                _ => 0,
            };
            if depth == 0 {
                for token in &mut tokens[open..=close] {
                    token.kind = Kind::TypeArgument;
                }
            }
            if depth <= 0 {
                break;
            }
        }
    }
}
