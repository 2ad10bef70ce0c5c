//! Hundreds of edited programs as one, which is told at run time which edit to make.
//!
//! A compiler takes a second for a program, so one build for each edit would try twenty of them.
//! Here each slot that has edits becomes a choice, with every edit on a line of its own:
//!
//! ```text
//! if ((gridwright_edit(0) ? !!(x <= n) :
//!      gridwright_edit(1) ? !!(x < m) :
//!      !!(x < n)))
//! ```
//!
//! A compiler's error then names the line of the edit that is to be left out.

use std::ops::Range;

use crate::slots::{Outline, Role, Slot};
use crate::{Edit, Language, Source};

/// Combines edits of one source.
pub struct Combiner<'a> {
    source: &'a Source,
    outline: Outline<'a>,
}

/// The text of a combined program.
pub struct Combined {
    /// In C and C++ it calls `gridwright_edit(NUMBER)`, and in Java `gridwright.Server.edit(NUMBER)`.
    pub text: String,
    /// For each line, the numbers of the edits that are to blame for an error there.
    suspects: Vec<Vec<usize>>,
}

impl Combined {
    /// The numbers of the edits to leave out after an error on this line. Lines count from 1.
    pub fn to_blame(&self, line: u32) -> &[usize] {
        let suspects = self.suspects.get((line as usize).wrapping_sub(1));
        suspects.map_or(&[], Vec::as_slice)
    }

    fn push(&mut self, text: &str) {
        self.text += text;
        let lines = self.suspects.len() + text.matches('\n').count();
        self.suspects.resize(lines, Vec::new());
    }

    fn push_line(&mut self, text: &str, suspects: Vec<usize>) {
        self.suspects.pop();
        self.suspects.extend([suspects, Vec::new()]);
        self.text += text;
        self.text.push('\n');
    }
}

impl<'a> Combiner<'a> {
    /// `None` for a language whose edits cannot be combined.
    pub fn new(source: &'a Source) -> Option<Self> {
        let is_known = matches!(
            source.language(),
            Language::C | Language::Cpp | Language::Java
        );
        is_known.then(|| Self {
            source,
            outline: Outline::of(source),
        })
    }

    /// Whether the edit can be part of a combined program.
    pub fn can_take(&self, edit: &Edit) -> bool {
        self.slot_of(edit).is_some()
    }

    fn slot_of(&self, edit: &Edit) -> Option<usize> {
        let bytes = |slot: &Slot| self.source.bytes(slot.tokens.clone());
        let slots = &self.outline.slots;
        let position = slots.partition_point(|slot| bytes(slot).start <= edit.span.start);
        let slot = &slots[position.checked_sub(1)?];
        let unsets_a_local = self.source.language() == Language::Java
            && slot.role == Role::Statement
            && edit.span.start <= self.source.tokens[slot.tokens.start + 1].span.start
            && self
                .outline
                .unset_locals
                .contains(self.source.word(slot.tokens.start));
        (edit.span.end <= bytes(slot).end && !unsets_a_local).then_some(position - 1)
    }

    /// The program with these numbered edits. Those that it cannot take are left out.
    pub fn combine(&self, edits: &[(usize, &Edit)]) -> Combined {
        let mut edits_of = vec![Vec::new(); self.outline.slots.len()];
        for &(number, edit) in edits {
            if let Some(slot) = self.slot_of(edit) {
                edits_of[slot].push((number, edit));
            }
        }
        let mut combined = Combined {
            text: String::new(),
            suspects: vec![Vec::new()],
        };
        let mut copied = 0;
        for (slot, edits) in self.outline.slots.iter().zip(edits_of) {
            if !edits.is_empty() {
                let bytes = self.source.bytes(slot.tokens.clone());
                combined.push(&self.source.text()[copied..bytes.start]);
                self.write_choice(&mut combined, slot, &edits);
                copied = bytes.end;
            }
        }
        combined.push(&self.source.text()[copied..]);
        combined
    }

    fn write_choice(&self, combined: &mut Combined, slot: &Slot, edits: &[(usize, &Edit)]) {
        let is_java = self.source.language() == Language::Java;
        let asks = if is_java {
            "gridwright.Server.edit"
        } else {
            "gridwright_edit"
        };
        let (open, cast, close) = match slot.role {
            Role::Statement => ("{", "", "}"),
            Role::Effect if is_java => ("gridwright.Server.discard(", "", ")"),
            Role::Effect => ("(", "(void)", ")"),
            Role::Condition if !is_java => ("(", "!!", ")"),
            Role::Condition | Role::Value => ("(", "", ")"),
        };
        let all: Vec<usize> = edits.iter().map(|&(number, _)| number).collect();
        combined.push_line(open, all.clone());
        for &(number, edit) in edits {
            let code = self.on_one_line(slot.tokens.clone(), Some(edit));
            let branch = match slot.role {
                Role::Statement => format!("if ({asks}({number})) {{ {code} }} else"),
                _ => format!("{asks}({number}) ? {cast}({code}) :"),
            };
            combined.push_line(&branch, vec![number]);
        }
        let code = self.on_one_line(slot.tokens.clone(), None);
        let unedited = match slot.role {
            Role::Statement => format!("{{ {code} }}{close}"),
            _ => format!("{cast}({code}){close}"),
        };
        combined.push_line(&unedited, all);
    }

    /// The tokens with spaces between them, and no comment that could swallow what follows.
    fn on_one_line(&self, tokens: Range<usize>, edit: Option<&Edit>) -> String {
        let mut words = Vec::new();
        for at in tokens {
            let start = self.source.tokens[at].span.start;
            match edit {
                Some(edit) if edit.span.start == start => words.push(edit.replacement.trim_end()),
                Some(edit) if edit.span.contains(&start) => {}
                _ => words.push(self.source.word(at)),
            }
        }
        words.join(" ")
    }
}
