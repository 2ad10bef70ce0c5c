//! A wrong name, such as `n` for `m` or `dx` for `dy`; two names in the wrong order; a name that is off by one.
//!
//! Without types, a name is exchanged only for one that is used in the same way and is in reach.

use std::collections::{BTreeMap, BTreeSet};

use super::Chance::{Likely, Possible, Remote, Unlikely};
use super::{Chance, Proposals};
use crate::tokens::Kind;
use crate::{Language, Source};

/// Names of types and of the library, which are no variables of the learner's.
const FOREIGN: &str = "_ args cin cout endl ios ios_base sys stdin self System Math Arrays Integer String \
    StringTokenizer BufferedReader Scanner IOException Exception int str list map range len input print string \
    usize i32 i64 __name__ out ll console br bw st sc sb";
const PAIRS: [(&str, &str); 5] = [
    ("row", "col"),
    ("r", "c"),
    ("h", "w"),
    ("n", "m"),
    ("i", "j"),
];
const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];

/// What stands around a name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Value,
    Table,
    Object,
    Field,
    Function,
}

#[derive(Default)]
struct Mentions {
    /// The function of each, by the position of its first token. 0 is the top level.
    scopes: BTreeSet<usize>,
    lines: BTreeSet<u32>,
}

pub(super) struct Names<'a> {
    mentions: BTreeMap<(Use, &'a str), Mentions>,
    /// The function that each token lies in.
    scopes: Vec<usize>,
    /// Names that stand side by side in some list, as in `int n, m`.
    neighbours: BTreeSet<(&'a str, &'a str)>,
    /// Names that are subscripted or have methods, and so are no numbers.
    containers: BTreeSet<&'a str>,
}

impl<'a> Names<'a> {
    pub(super) fn of(source: &'a Source) -> Self {
        let mut names = Self {
            mentions: BTreeMap::new(),
            scopes: scopes(source),
            neighbours: BTreeSet::new(),
            containers: BTreeSet::new(),
        };
        for at in source.positions().filter(|&at| source.is_editable(at)) {
            let Some(usage) = usage(source, at) else {
                continue;
            };
            let name = source.word(at);
            let mentions = names.mentions.entry((usage, name)).or_default();
            mentions.scopes.insert(names.scopes[at]);
            mentions.lines.insert(source.tokens[at].line);
            if matches!(usage, Use::Table | Use::Object) {
                names.containers.insert(name);
            }
            if [",", ">>"].contains(&source.word(at + 1)) {
                names.neighbours.insert((name, source.word(at + 2)));
                names.neighbours.insert((source.word(at + 2), name));
            }
        }
        names
    }

    /// The name of the outermost function that a token lies in.
    pub(super) fn function_around(&self, source: &'a Source, at: usize) -> Option<&'a str> {
        let name = self.scopes[at].checked_sub(1)?;
        Some(source.word(name))
    }

    pub(super) fn propose(&self, proposals: &mut Proposals<'_>, at: usize) {
        let source = proposals.source;
        swap_order(proposals, at);
        let Some(usage) = usage(source, at).filter(|_| !is_declared(source, at)) else {
            return;
        };
        let name = source.word(at);
        for (&(other_usage, other), mentions) in &self.mentions {
            let is_in_reach = usage == Use::Field
                || mentions.scopes.contains(&0)
                || mentions.scopes.contains(&self.scopes[at]);
            let is_same_sort = usage != Use::Value
                || self.containers.contains(name) == self.containers.contains(other);
            if other_usage == usage && is_in_reach && is_same_sort {
                let chance = self.chance(name, other, mentions, source.tokens[at].line);
                if usage != Use::Function || chance == Likely {
                    proposals.replace_one(chance, at, other);
                }
            }
        }
        if usage == Use::Table || usage == Use::Value && !self.containers.contains(name) {
            shift_by_one(proposals, at);
        }
    }

    fn chance(&self, name: &str, other: &str, mentions: &Mentions, line: u32) -> Chance {
        let is_near = mentions
            .lines
            .range(line.saturating_sub(2)..=line + 2)
            .next()
            .is_some();
        let is_similar = strsim::levenshtein(name, other) == 1;
        if are_twins(name, other) {
            Likely
        } else if self.neighbours.contains(&(name, other)) || is_similar && is_near {
            Possible
        } else if is_near || is_similar {
            Unlikely
        } else {
            Remote
        }
    }
}

/// Whether they differ only as `x` and `y` do, or a row and a column.
fn are_twins(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(str::to_lowercase);
    let axes = [("x", "y"), ("y", "z"), ("x", "z")];
    PAIRS.iter().chain(&axes).any(|(first, second)| {
        one.replace(first, second) == other || other.replace(first, second) == one
    })
}

fn usage(source: &Source, at: usize) -> Option<Use> {
    let name = source.word(at);
    let is_type = source.language() != Language::Python
        && (source.is(at + 1, Kind::Name) && !source.starts_line(at + 1)
            || source.is(at + 1, Kind::TypeArgument));
    if !source.is(at, Kind::Name) || is_type || FOREIGN.split_whitespace().any(|word| word == name)
    {
        return None;
    }
    let is_member = [".", "->", "::"].contains(&source.word_before(at));
    Some(match source.word(at + 1) {
        "(" | "!" if is_member => return None,
        _ if is_member => Use::Field,
        "(" => Use::Function,
        "[" => Use::Table,
        "." | "->" => Use::Object,
        _ => Use::Value,
    })
}

/// Whether the name is introduced here. Changing it there would only leave its uses undefined.
fn is_declared(source: &Source, at: usize) -> bool {
    let before = source.word_before(at);
    let follows_type = at > 0
        && !source.starts_line(at)
        && (source.is(at - 1, Kind::Name) || source.is(at - 1, Kind::TypeArgument));
    let declarers =
        "def class struct int long char bool boolean auto void short let const var mut fn function";
    follows_type || declarers.split(' ').any(|word| word == before)
}

/// `n` for `n - 1`, where that can be written without brackets.
fn shift_by_one(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let end = source.operand_end(at);
    let before = source.word_before(at);
    let ends_term = [")", "]", ",", ";", ":", "}", "&&", "||", "and", "or", ""]
        .contains(&source.word(end))
        || COMPARISONS.contains(&source.word(end))
        || source.starts_line(end);
    let chance = match before {
        _ if !ends_term => return,
        "=" | "return" | "<<" => Possible,
        "(" if ["range", "print", "println"].contains(&source.word_before(at - 1)) => Possible,
        "[" | "(" | "," | "+" | "-" => Unlikely,
        _ if COMPARISONS.contains(&before) => Possible,
        _ => return,
    };
    for sign in ["+", "-"] {
        proposals.replace(
            chance,
            at..end,
            format!("{} {sign} 1", source.slice(at..end)),
        );
    }
}

/// `f(y, x)` for `f(x, y)`, `a[j][i]` for `a[i][j]`, and `m, n = ...` for `n, m = ...`.
fn swap_order(proposals: &mut Proposals<'_>, at: usize) {
    let source = proposals.source;
    let mut swap = |first: std::ops::Range<usize>, second: std::ops::Range<usize>| {
        if first.is_empty() || second.is_empty() {
            return;
        }
        let between = source.bytes(first.clone()).end..source.bytes(second.clone()).start;
        let tokens = first.start..second.end;
        let swapped = [
            source.slice(second),
            &source.text()[between],
            source.slice(first),
        ];
        proposals.replace(Possible, tokens, swapped.concat());
    };
    if ["(", "[", "{"].contains(&source.word(at)) && !source.is(at, Kind::TypeArgument) {
        let close = source.skip(at) - 1;
        let parts = source.split(at + 1..close.max(at + 1), ",");
        if source.word(at) != "{" || !(at..close).any(|inner| source.word(inner) == ";") {
            for pair in parts.windows(2) {
                swap(pair[0].clone(), pair[1].clone());
            }
        }
        if source.word(at) == "[" && source.word(close + 1) == "[" {
            swap(at + 1..close, close + 2..source.skip(close + 1) - 1);
        }
    } else if source.is(at, Kind::Name)
        && [",", ">>"].contains(&source.word(at + 1))
        && source.is(at + 2, Kind::Name)
        && [",", ">>", "=", ";", "in"].contains(&source.word(at + 3))
    {
        swap(at..at + 1, at + 2..at + 3);
    }
}

/// For each token, the first token of the outermost function around it, or 0.
fn scopes(source: &Source) -> Vec<usize> {
    let mut scopes = vec![0; source.tokens.len()];
    let mut at = 0;
    while at < scopes.len() {
        let end = if source.language() == Language::Python {
            python_function_end(source, at)
        } else {
            let is_header = source.word(at) == "(" && at > 0 && source.is(at - 1, Kind::Name);
            let after = (source.skip(at)..scopes.len()).take(6);
            let mut after = after.take_while(|&next| source.word(next) != ";");
            let body = after.find(|&next| source.word(next) == "{");
            body.filter(|_| is_header).map(|body| source.skip(body))
        };
        let Some(end) = end else {
            at += 1;
            continue;
        };
        scopes[at..end].fill(at);
        at = end;
    }
    scopes
}

/// Where the function ends whose parameters open here.
fn python_function_end(source: &Source, at: usize) -> Option<usize> {
    if at < 2 || source.word(at - 2) != "def" {
        return None;
    }
    let mut rest = source.outermost(at..source.tokens.len());
    let end = rest.find(|&next| {
        source.starts_line(next) && source.indentation(next) <= source.indentation(at)
    });
    Some(end.unwrap_or(source.tokens.len()).max(at + 1))
}
