//! A statement that was forgotten: the undo after a recursive call, the mark beside a push, or emptying a queue.
//!
//! What to write is taken from nearby. An undo is the opposite of a statement before the call, and a
//! mark sets a cell that a condition before the push has tested.

use std::ops::Range;

use super::Chance::{Likely, Possible};
use super::Proposals;
use crate::tokens::Kind;
use crate::{Language, Source};

/// How many lines above a call or a push are looked at.
const NEARBY_LINES: u32 = 8;
const PUSHES: [&str; 6] = ["append", "push", "push_back", "emplace", "add", "offer"];
/// A value that marks a cell, with the one that clears it.
const MARKS: [(&str, &str); 3] = [("True", "False"), ("true", "false"), ("1", "0")];

/// `function` is the name of the function that the token lies in.
pub(super) fn propose(proposals: &mut Proposals<'_>, at: usize, function: Option<&str>) {
    let source = proposals.source;
    if !starts_statement(source, at) {
        return;
    }
    let is_recursive = function == Some(source.word(at)) && source.word(at + 1) == "(";
    let is_push = source.word(at + 1) == "." && PUSHES.contains(&source.word(at + 2));
    let forgotten: Vec<String> = if is_recursive {
        let undos = nearby(source, at).filter_map(|start| undo(source, start));
        let mut undos: Vec<String> = undos.collect();
        if undos.len() > 1 {
            undos.push(undos.join("; "));
        }
        undos
    } else if is_push {
        let cells = nearby(source, at).filter_map(|start| cell(source, start));
        cells.flat_map(|cell| marks(source, cell)).collect()
    } else {
        return;
    };

    let statement = at..source.statement_end(at);
    let old = source.slice(statement.clone()).trim_end_matches(';');
    let both = |first: &str, second: &str| match source.language() {
        Language::Python => format!("{first}; {second}"),
        // The statement may be the whole body of an `if`.
        _ => format!("{{ {first}; {second}; }}"),
    };
    for new in forgotten {
        proposals.replace(Likely, statement.clone(), both(old, &new));
    }
    // A search that stopped early leaves its queue to the next one.
    if is_push {
        let queue = source.word(at);
        let emptying = match source.language() {
            Language::Cpp => format!("{queue} = {{}}"),
            Language::JavaScript => format!("{queue}.length = 0"),
            _ => format!("{queue}.clear()"),
        };
        proposals.replace(Possible, statement, both(&emptying, old));
    }
}

fn starts_statement(source: &Source, at: usize) -> bool {
    let follows_one = match source.language() {
        Language::Python => source.starts_line(at) || source.word_before(at) == ":",
        _ => [";", "{", "}", ")", "else"].contains(&source.word_before(at)),
    };
    follows_one && source.is(at, Kind::Name)
}

/// The tokens of the few lines before this one.
fn nearby(source: &Source, at: usize) -> impl Iterator<Item = usize> {
    let line = source.tokens[at].line;
    (0..at)
        .rev()
        .take_while(move |&before| source.tokens[before].line + NEARBY_LINES >= line)
}

/// The tokens of a cell such as `visited[x][y]` that starts here.
fn cell(source: &Source, start: usize) -> Option<Range<usize>> {
    let mut end = start + 1;
    while source.word(end) == "[" {
        end = source.skip(end);
    }
    let is_cell = source.is(start, Kind::Name) && end > start + 1;
    (is_cell && end <= source.tokens.len()).then_some(start..end)
}

/// What takes back the statement that starts here.
fn undo(source: &Source, start: usize) -> Option<String> {
    if !starts_statement(source, start) {
        return None;
    }
    if let Some(cell) = cell(source, start).filter(|cell| source.word(cell.end) == "=") {
        let value = source.word(cell.end + 1);
        let mark = MARKS.iter().find(|(mark, _)| *mark == value);
        let cleared = mark.map_or("0", |(_, cleared)| cleared);
        return Some(format!("{} = {cleared}", source.slice(cell)));
    }
    if source.word(start + 1) != "." || source.word(start + 3) != "(" {
        return None;
    }
    let container = source.word(start);
    let argument = source.slice(start + 3..source.skip(start + 3));
    match source.word(start + 2) {
        "append" | "push" => Some(format!("{container}.pop()")),
        "push_back" => Some(format!("{container}.pop_back()")),
        "add" => Some(format!("{container}.remove{argument}")),
        "insert" => Some(format!("{container}.erase{argument}")),
        _ => None,
    }
}

/// The ways to mark a cell. In Python and C++ a 1 is also true.
fn marks(source: &Source, cell: Range<usize>) -> Vec<String> {
    let values: &[&str] = match source.language() {
        Language::Python => &["True"],
        Language::C | Language::Cpp => &["1"],
        _ => &["true", "1"],
    };
    let is_tested = source.word(cell.end) != "=" && source.word_before(cell.start) != "=";
    let cell = source.slice(cell);
    let values = values.iter().filter(|_| is_tested);
    values.map(|value| format!("{cell} = {value}")).collect()
}
