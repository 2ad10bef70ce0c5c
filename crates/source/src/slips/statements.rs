//! Slips of a whole statement: one too many, a missing `pop`, aliased rows, a wrong indentation.

use super::Chance::{Likely, Possible, Unlikely};
use super::Proposals;
use crate::tokens::Kind;
use crate::{Edit, Language, Source};

pub(super) fn propose(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    if source.language() == Language::Python {
        separate_rows(proposals, at);
        reindent(proposals, at);
        match source.word(at) {
            "elif" => proposals.replace_one(Possible, at, "if"),
            "if" if follows_a_branch(source, at) => proposals.replace_one(Likely, at, "elif"),
            "deque" => wrap_first_entry(proposals, at),
            "readline" if source.matches(at + 1, "( )") => {
                proposals.replace(Possible, at..at + 3, "readline().strip()");
            }
            "input" if source.matches(at + 1, "( )") => {
                proposals.replace(Possible, at..at + 3, "input().strip()");
            }
            _ => {}
        }
    } else {
        add_pop(proposals, at);
        if source.matches(at, "else if") {
            proposals.replace(Possible, at..at + 2, "if");
        }
        if source.word(at) == "if" && follows_a_branch(source, at) {
            proposals.replace_one(Possible, at, "else if");
        }
        let ends_header = source.word(at) == ";" && source.word_before(at) == ")";
        if ends_header && source.word(at + 1) == "{" {
            proposals.replace_one(Likely, at, "");
        }
    }
    drop_statement(proposals, at);
    drop_condition(proposals, at);
}

/// Whether the statement before this one, in the same block, starts with an `if`.
fn follows_a_branch(source: &Source, at: usize) -> bool {
    let earlier = (0..at).rev().filter(|&earlier| source.starts_line(earlier));
    let mut outer = earlier.filter(|&earlier| {
        source.indentation(earlier) <= source.indentation(at)
            && !["{", "}"].contains(&source.line_of(earlier).trim_end())
    });
    let is_branch = |earlier: usize| {
        let line = source.line_of(earlier).trim_start_matches(['}', ' ']);
        source.indentation(earlier) == source.indentation(at)
            && ["if", "elif", "else if"]
                .iter()
                .any(|word| line.starts_with(word))
    };
    source.starts_line(at) && outer.next().is_some_and(is_branch)
}

/// `deque((x, y))` is a queue of two numbers, not of one cell.
fn wrap_first_entry(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let end = source.skip(at + 2);
    if source.word(at + 1) == "(" && source.word(at + 2) != ")" && source.word(end) == ")" {
        let entry = source.slice(at + 2..end);
        proposals.replace(Likely, at + 2..end, format!("[{entry}]"));
    }
}

fn drop_statement(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let is_first = match source.language() {
        Language::Python => {
            source.starts_line(at) && ![",", "(", "["].contains(&source.word_before(at))
        }
        _ => [";", "{", "}", ")"].contains(&source.word_before(at)),
    };
    let is_jump = ["break", "continue", "return"].contains(&source.word(at));
    let is_action = source.is(at, Kind::Name)
        && !source.is(at + 1, Kind::Name)
        && !source.is(at + 1, Kind::TypeArgument);
    let end = source.statement_end(at);
    let is_whole = matches!(source.language(), Language::Python | Language::JavaScript)
        || source.word_before(end) == ";";
    if is_first && is_whole && (is_jump || is_action) {
        proposals.add(Unlikely, source.dropping_statement(at));
    }
}

/// One of the tests that `and` or `or` join.
fn drop_condition(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let joins = |at: usize| ["and", "or", "&&", "||"].contains(&source.word(at));
    if !joins(at) || at == 0 {
        return;
    }
    let mut rest = source.outermost(at + 1..source.tokens.len());
    let ends = |&next: &usize| {
        joins(next)
            || [")", ":", ";", "{", "]"].contains(&source.word(next))
            || source.starts_line(next)
    };
    if let Some(end) = rest.find(ends) {
        proposals.replace(Unlikely, at - 1..end, source.word(at - 1));
    }
}

/// `[[0] * m] * n` is one row, `n` times.
fn separate_rows(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let times = source.skip(at);
    if source.matches(at, "[ [") && source.word(times) == "*" && times + 1 < source.tokens.len() {
        let end = source.operand_end(times + 1);
        let row = source.slice(at + 1..times - 1);
        let count = source.slice(times + 1..end);
        proposals.replace(Likely, at..end, format!("[{row} for _ in range({count})]"));
    }
}

/// A line that belongs to the block before it, or to the one around it.
fn reindent(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    if at == 0 || !source.starts_line(at) || source.word_before(at) == ":" {
        return;
    }
    let indentation = |line: u32| {
        let text = source.line(line);
        &text[..text.len() - text.trim_start().len()]
    };
    let line = source.tokens[at].line;
    let end = source.tokens[at].span.start;
    let Some(start) = source.line_span(line).map(|span| span.start) else {
        return;
    };
    // The blocks that are still open, from the innermost out.
    let mut depth = usize::MAX;
    for earlier in (0..at).rev().filter(|&earlier| source.starts_line(earlier)) {
        let other = indentation(source.tokens[earlier].line);
        if other.len() < depth {
            depth = other.len();
            let edit = Edit {
                line,
                span: start..end,
                replacement: other.to_owned(),
            };
            proposals.add(Possible, edit);
        }
    }
}

/// In C++, `front()` and `top()` leave the element in the queue.
fn add_pop(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let peeks = ["front", "top"].contains(&source.word(at + 2)) && source.word(at + 1) == ".";
    if !peeks || source.language() != Language::Cpp {
        return;
    }
    let last = source.statement_end(at) - 1;
    if source.word(last) == ";" {
        let queue = source.word(at);
        proposals.replace_one(Possible, last, format!("; {queue}.pop();"));
    }
}
