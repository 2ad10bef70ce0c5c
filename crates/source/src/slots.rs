//! The places in C, C++ or Java where the program can choose at run time between two ways of writing.
//!
//! Those are a condition, a value that a variable starts with, and a statement that declares nothing.
//! The size of a C array or a macro is none: the compiler must know it.

use std::collections::HashSet;
use std::ops::Range;

use crate::tokens::Kind;
use crate::{Language, Source};

const MODIFIERS: [&str; 9] = [
    "static",
    "const",
    "final",
    "public",
    "private",
    "protected",
    "unsigned",
    "register",
    "struct",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Condition,
    Value,
    /// An expression whose value is not used, such as the `i++` of a loop.
    Effect,
    /// With its `;`.
    Statement,
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub(crate) role: Role,
    pub(crate) tokens: Range<usize>,
}

pub(crate) struct Outline<'a> {
    source: &'a Source,
    /// In the order of the source. None overlaps another.
    pub(crate) slots: Vec<Slot>,
    /// Local variables that are declared without a value. Java demands that every path gives them one.
    pub(crate) unset_locals: HashSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(source: &'a Source) -> Self {
        let mut outline = Self {
            source,
            slots: Vec::new(),
            unset_locals: HashSet::new(),
        };
        // Where the function ends that is being read.
        let mut function_end = 0;
        let mut at = 0;
        while at < source.tokens.len() {
            let next = if source.is_in_directive(at) {
                at + 1
            } else if at < function_end {
                outline.statement(at)
            } else {
                outline.member(at, &mut function_end)
            };
            at = next.max(at + 1);
        }
        outline
    }

    /// Reads what stands outside any function, and returns where to go on.
    fn member(&mut self, start: usize, function_end: &mut usize) -> usize {
        let source = self.source;
        let mut has_parameters = false;
        for at in source.outermost(start..source.tokens.len()) {
            match source.word(at) {
                "=" if source.word_before(at) != "operator" => break,
                ";" | "}" => return at + 1,
                "(" => has_parameters = true,
                "enum" | "typedef" | "using" | "constexpr" => return source.statement_end(at),
                "{" if source.word_before(at) == "]" => break,
                "{" => {
                    if has_parameters || source.word_before(at) == "static" {
                        *function_end = source.skip(at);
                    }
                    return at + 1;
                }
                _ => {}
            }
        }
        let end = source.statement_end(start);
        // C computes nothing before `main`.
        if source.language() != Language::C && end > start {
            self.declaration(start..end - 1, false);
        }
        end
    }

    /// Reads a simple statement or the head of another, and returns where to go on.
    fn statement(&mut self, start: usize) -> usize {
        let source = self.source;
        let after_group = source.skip(start + 1);
        let inside = start + 2..after_group.saturating_sub(1).max(start + 2);
        match source.word(start) {
            "{" | "}" | ";" | "else" | "do" | "try" | "finally" => return start + 1,
            "case" => {
                let mut rest = start..source.tokens.len();
                let colon = rest.find(|&at| [":", "->"].contains(&source.word(at)));
                return colon.unwrap_or(start) + 1;
            }
            _ if source.word(start + 1) == ":" => return start + 2,
            "if" => self.add(Role::Condition, inside),
            // Java knows that nothing follows `while (true)`, but only if it is written so.
            "while" if source.matches(start + 1, "( true )") => {}
            "while" => self.add(Role::Condition, inside),
            "for" => self.loop_head(inside),
            _ if source.word(start + 1) == "("
                && source.word(after_group) != ";"
                && !source.is(after_group, Kind::Mark)
                || source.word(start + 1) == "(" && source.word(after_group) == "{" => {}
            _ => return self.simple_statement(start),
        }
        after_group
    }

    fn simple_statement(&mut self, start: usize) -> usize {
        let source = self.source;
        let end = source.statement_end(start);
        if end <= start || source.word(end - 1) != ";" {
            return end;
        }
        // It holds a lambda or a class, whose own statements are the slots.
        if (start..end - 1).any(|at| source.word(at) == ";") {
            return (start..end)
                .find(|&at| source.word(at) == "{")
                .unwrap_or(end);
        }
        if self.is_declaration(start) {
            self.declaration(start..end - 1, true);
        } else if !["this", "super"].contains(&source.word(start)) || source.word(start + 1) != "("
        {
            self.add(Role::Statement, start..end);
        }
        end
    }

    fn loop_head(&mut self, inside: Range<usize>) {
        let [first, condition, steps] = &self.source.split(inside, ";")[..] else {
            return;
        };
        self.declaration(first.clone(), false);
        self.add(Role::Condition, condition.clone());
        for step in self.source.split(steps.clone(), ",") {
            self.add(Role::Effect, step);
        }
    }

    /// Whether a type stands here, and then a name.
    fn is_declaration(&self, start: usize) -> bool {
        let source = self.source;
        let first = source.word(start);
        if [
            "return", "break", "continue", "throw", "goto", "new", "delete",
        ]
        .contains(&first)
        {
            return false;
        }
        if MODIFIERS.contains(&first) || first == "auto" {
            return true;
        }
        let mut at = start + 1;
        loop {
            at += match source.word(at) {
                _ if source.is(at, Kind::TypeArgument) => 1,
                "::" | "." => 2,
                "[" if source.word(at + 1) == "]" => 2,
                "*" | "&" => 1,
                _ => break,
            };
        }
        !source.is(start, Kind::Mark) && (source.is(at, Kind::Name) || source.is(at, Kind::Keyword))
    }

    fn declaration(&mut self, tokens: Range<usize>, is_local: bool) {
        let source = self.source;
        // A constant may be the size of an array.
        let is_constant = source.language() != Language::Java
            && tokens
                .clone()
                .any(|at| ["const", "constexpr"].contains(&source.word(at)));
        for part in source
            .split(tokens, ",")
            .into_iter()
            .filter(|part| !part.is_empty())
        {
            let last = part.end - 1;
            let equals = source
                .outermost(part.clone())
                .find(|&at| source.word(at) == "=");
            match equals {
                Some(_) if is_constant && source.word(last) != "}" => {}
                Some(equals) => self.value(equals + 1..part.end),
                None if source.word(last) == "}" => self.elements(last),
                None if source.word(last) == ")" && is_local => self.elements(last),
                None if is_local => _ = self.unset_locals.insert(source.word(last)),
                None => {}
            }
        }
    }

    fn value(&mut self, tokens: Range<usize>) {
        if tokens.is_empty() {
            return;
        }
        if self.source.word(tokens.end - 1) == "}" {
            self.elements(tokens.end - 1);
        } else {
            self.add(Role::Value, tokens);
        }
    }

    /// The values in the brackets that close here.
    fn elements(&mut self, close: usize) {
        let Some(open) = self.source.partner(close) else {
            return;
        };
        if (open..close).all(|at| self.source.word(at) != ";") {
            for element in self.source.split(open + 1..close, ",") {
                self.value(element);
            }
        }
    }

    fn add(&mut self, role: Role, tokens: Range<usize>) {
        let is_whole = tokens.end <= self.source.tokens.len()
            && tokens.clone().all(|at| !self.source.is_in_directive(at));
        if is_whole && !tokens.is_empty() {
            self.slots.push(Slot { role, tokens });
        }
    }
}
