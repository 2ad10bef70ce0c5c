//! The one-line edits that would undo a slip of the hand, the likeliest first.
//!
//! A program of sixty lines has a few thousand. Each file here proposes one sort, and says how likely
//! each is, because the search may run out of time.

mod literals;
mod names;
mod omissions;
mod operators;
mod statements;

use std::collections::HashSet;
use std::ops::Range;

use crate::{Edit, Source};

/// A longer source is not searched: no learner's program comes near, and some proposals are quadratic.
const MOST_TOKENS: usize = 20_000;
/// How lines start that hold nothing worth changing.
const FIXED_LINES: [&str; 9] = [
    "#include", "#pragma", "import ", "from ", "package ", "using ", "use ", "typedef ", "global ",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Chance {
    Likely,
    Possible,
    Unlikely,
    Remote,
}

struct Proposals<'a> {
    source: &'a Source,
    edits: Vec<(Chance, Edit)>,
}

impl Proposals<'_> {
    fn replace(&mut self, chance: Chance, tokens: Range<usize>, replacement: impl Into<String>) {
        self.add(chance, self.source.replacing(tokens, replacement));
    }

    fn replace_one(&mut self, chance: Chance, at: usize, replacement: impl Into<String>) {
        self.replace(chance, at..at + 1, replacement);
    }

    fn add(&mut self, chance: Chance, edit: Edit) {
        let old = &self.source.text()[edit.span.clone()];
        if old != edit.replacement && !old.contains('\n') {
            self.edits.push((chance, edit));
        }
    }
}

impl Source {
    /// The edits worth trying, the likeliest first. Each stays within one line.
    pub fn slips(&self) -> Vec<Edit> {
        if self.tokens.len() > MOST_TOKENS {
            return Vec::new();
        }
        let mut proposals = Proposals {
            source: self,
            edits: Vec::new(),
        };
        let names = names::Names::of(self);
        let literals = literals::Literals::of(self);
        for at in self.positions().filter(|&at| self.is_editable(at)) {
            operators::propose(&mut proposals, at);
            literals.propose(&mut proposals, at);
            names.propose(&mut proposals, at);
            statements::propose(&mut proposals, at);
            omissions::propose(&mut proposals, at, names.function_around(self, at));
        }
        for edit in self.prints().into_iter().chain(self.labels()) {
            proposals.add(Chance::Possible, edit);
        }

        proposals.edits.sort_by_key(|(chance, _)| *chance);
        let mut seen = HashSet::new();
        let edits = proposals.edits.into_iter().map(|(_, edit)| edit);
        edits.filter(|edit| seen.insert(edit.clone())).collect()
    }

    fn is_editable(&self, at: usize) -> bool {
        let line = self.line_of(at);
        !FIXED_LINES.iter().any(|start| line.starts_with(start))
    }

    /// Whether an operand ends right before this token, so that a `-` here subtracts.
    fn follows_operand(&self, at: usize) -> bool {
        use crate::tokens::Kind::{Name, Number, Quoted};
        let is_value = at > 0
            && [Name, Number, Quoted]
                .iter()
                .any(|&kind| self.is(at - 1, kind));
        is_value || [")", "]"].contains(&self.word_before(at))
    }

    /// The position after the operand that starts here, with its subscripts, calls and fields.
    fn operand_end(&self, start: usize) -> usize {
        let mut at = self.skip(start);
        while at < self.tokens.len() && !self.starts_line(at) {
            at = match self.word(at) {
                "[" | "(" => self.skip(at),
                "." | "->" => at + 2,
                _ => break,
            };
        }
        at.min(self.tokens.len())
    }
}
