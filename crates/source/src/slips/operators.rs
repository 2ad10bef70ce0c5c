//! A wrong operator or stock word: `<` for `<=`, `min` for `max`, the other end of the queue.

use super::Chance::{Likely, Possible, Unlikely};
use super::{Chance, Proposals};
use crate::Language;
use crate::tokens::Kind;

/// Within a group, any word may have been typed for any other.
const CONFUSIONS: &[(Chance, &str)] = &[
    (Likely, "< <="),
    (Likely, "> >="),
    (Likely, "== !="),
    (Likely, "=== !=="),
    (Likely, "&& ||"),
    (Likely, "and or"),
    (Likely, "++ --"),
    (Likely, "+= -="),
    (Likely, ".. ..="),
    (Likely, "min max"),
    (Likely, "true false"),
    (Likely, "True False"),
    (Likely, "break continue"),
    (Likely, "pop popleft"),
    (Likely, "append appendleft"),
    (Likely, "front back"),
    (Likely, "first second"),
    (Likely, "pop_front pop_back"),
    (Likely, "push_front push_back"),
    (Likely, "pollFirst pollLast"),
    (Likely, "addFirst addLast"),
    (Likely, "offerFirst offerLast"),
    (Likely, "removeFirst removeLast"),
    (Likely, "poll peek"),
    (Likely, "MIN_VALUE MAX_VALUE"),
    (Likely, "INT_MIN INT_MAX"),
    (Possible, "< <= > >= == !="),
    (Possible, "< <= > >= === !=="),
    (Possible, "poll pollLast"),
    (Possible, "add addFirst"),
    (Possible, "shift pop"),
    (Possible, "any all"),
    (Possible, "|= &= ^="),
    (Unlikely, "+= ="),
    (Unlikely, "-= ="),
];
/// The same for operators that stand between two operands, but also have other uses.
const BINARY_CONFUSIONS: &[(Chance, &str)] = &[
    (Likely, "+ -"),
    (Possible, "* +"),
    (Possible, "* / %"),
    (Possible, "* // %"),
    (Possible, "// /"),
    (Possible, "| & ^"),
    (Possible, "<< >>"),
];
const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];

pub(super) fn propose(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    if source.is(at, Kind::TypeArgument) {
        return;
    }
    confuse(proposals, at, CONFUSIONS);
    let is_stream = ["cin", "cout"]
        .iter()
        .any(|name| source.line_of(at).contains(name));
    let is_shift = ["<<", ">>"].contains(&source.word(at));
    if source.follows_operand(at) && !(is_stream && is_shift) {
        confuse(proposals, at, BINARY_CONFUSIONS);
    }
    negate(proposals, at);
    unchain(proposals, at);
    match source.word(at) {
        "pop" if source.matches(at + 1, "( 0 )") => proposals.replace(Likely, at..at + 4, "pop()"),
        "pop" if source.matches(at + 1, "( )") && source.language() == Language::Python => {
            proposals.replace(Likely, at..at + 3, "pop(0)");
        }
        "=" if is_in_condition(proposals, at) => proposals.replace_one(Likely, at, "=="),
        "==" if source
            .line_of(at)
            .starts_with(source.word(source.start_of_operand(at))) =>
        {
            proposals.replace_one(Likely, at, "=");
        }
        _ => {}
    }
}

fn confuse(proposals: &mut Proposals<'_>, at: usize, groups: &[(Chance, &str)]) {
    let word = proposals.source.word(at);
    let language = proposals.source.language();
    let exists = |other: &&str| match *other {
        "===" | "!==" => language == Language::JavaScript,
        "//" => language == Language::Python,
        _ => true,
    };
    for &(chance, group) in groups {
        if group.split(' ').any(|member| member == word) {
            for other in group.split(' ').filter(exists) {
                proposals.replace_one(chance, at, other);
            }
        }
    }
}

/// A `not` or a minus sign too many, or a `not` too few.
fn negate(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let is_python = source.language() == Language::Python;
    let word = source.word(at);
    if ["!", "not", "-", "~"].contains(&word) && !source.follows_operand(at) {
        if at + 1 < source.tokens.len() {
            proposals.replace(Possible, at..at + 2, source.word(at + 1));
        }
    } else if source.matches(at, "not in") {
        proposals.replace(Possible, at..at + 2, "in");
    } else if word == "in" && is_python && !source.line_of(at).starts_with("for ") {
        proposals.replace_one(Possible, at, "not in");
    }

    let opens_condition = match source.word_before(at) {
        "(" => ["if", "while"].contains(&source.word_before(at - 1)),
        before => ["if", "elif", "while", "and", "or", "&&", "||", "return"].contains(&before),
    };
    let is_own_bracket =
        word == "(" && !is_python && ["if", "while"].contains(&source.word_before(at));
    if opens_condition && (source.is(at, Kind::Name) || word == "(") && !is_own_bracket {
        let not = if is_python { "not " } else { "!" };
        proposals.replace_one(Possible, at, format!("{not}{word}"));
    }
}

/// Outside Python, `0 <= c < m` compares a truth value with `m`.
fn unchain(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    if source.language() == Language::Python || !ORDERINGS.contains(&source.word(at)) {
        return;
    }
    let mut end = source.operand_end(at + 1);
    while ["+", "-"].contains(&source.word(end)) {
        end = source.operand_end(end + 1);
    }
    if ORDERINGS.contains(&source.word(end)) {
        let middle = source.slice(at + 1..end);
        proposals.replace(Likely, at + 1..end, format!("{middle} && {middle}"));
    }
}

fn is_in_condition(proposals: &Proposals<'_>, at: usize) -> bool {
    let source = proposals.source;
    let before = source.start_of_operand(at).saturating_sub(1);
    ["&&", "||"].contains(&source.word(before))
        || source.word(before) == "(" && ["if", "while"].contains(&source.word_before(before))
}

impl crate::Source {
    /// Where the operand starts that ends right before this token.
    fn start_of_operand(&self, after: usize) -> usize {
        let mut at = after.saturating_sub(1);
        while self.word(at) == "]" {
            at = self.partner(at).unwrap_or(at).saturating_sub(1);
            if at == 0 {
                break;
            }
        }
        self.start_of_name(at)
    }
}
