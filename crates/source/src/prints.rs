//! Where a source prints, and the edits that take a print or its wording away.

use crate::tokens::Kind;
use crate::{Edit, Language, Source};

/// The functions and streams that print, in any of the languages.
const PRINTERS: [&str; 13] = [
    "print", "println", "printf", "pprint", "puts", "putchar", "cout", "write", "writeln",
    "newLine", "log", "table", "dir",
];
/// Words that print only after `console.`.
const CONSOLE_ONLY: [&str; 3] = ["log", "table", "dir"];

impl Source {
    /// An edit for each statement that prints, which drops it.
    pub fn prints(&self) -> Vec<Edit> {
        let starts = self.printers().map(|at| self.start_of_name(at));
        starts.map(|start| self.dropping_statement(start)).collect()
    }

    /// Edits that take the words out of a print or a prompt, such as the `"answer:"` before a number.
    pub fn labels(&self) -> Vec<Edit> {
        let prompts = self.positions().filter(|&at| self.matches(at, "input ("));
        let prompts = prompts.filter(|&at| self.is(at + 2, Kind::Quoted));
        let mut edits: Vec<Edit> = prompts
            .map(|at| self.replacing(at + 2..at + 3, ""))
            .collect();
        for printer in self.printers() {
            let quoted =
                (printer..self.statement_end(printer)).filter(|&at| self.is(at, Kind::Quoted));
            edits.extend(quoted.filter_map(|at| self.without_label(at)));
        }
        edits
    }

    fn without_label(&self, at: usize) -> Option<Edit> {
        let string = self.word(at);
        let open = string.find(['"', '\'', '`'])? + 1;
        let placeholder = string.find(['%', '{', '$']);
        let label = string.get(open..placeholder.unwrap_or(string.len() - 1))?;
        if label.replace("\\n", "").trim().is_empty() {
            return None;
        }
        if placeholder.is_none() && self.word(at + 1) == "," {
            return Some(self.replacing(at..at + 2, ""));
        }
        let rest = &string[open + label.len()..];
        Some(self.replacing(at..at + 1, [&string[..open], rest].concat()))
    }

    pub(crate) fn printers(&self) -> impl Iterator<Item = usize> {
        self.positions().filter(|&at| {
            let word = self.word(at);
            let is_used = match self.language() {
                _ if word == "cout" => self.word(at + 1) == "<<",
                Language::Rust => self.word(at + 1) == "!",
                _ => self.word(at + 1) == "(",
            };
            let start = self.start_of_name(at);
            let is_defined = ["def", "void", "function"].contains(&self.word_before(start));
            let is_other = CONSOLE_ONLY.contains(&word) && self.word(start) != "console";
            let is_error = (start..at).any(|part| ["err", "stderr"].contains(&self.word(part)));
            PRINTERS.contains(&word) && is_used && !is_defined && !is_other && !is_error
        })
    }

    /// Where a name such as `System.out.println` starts, given its last word.
    pub(crate) fn start_of_name(&self, mut at: usize) -> usize {
        while at >= 2 && [".", "::"].contains(&self.word(at - 1)) {
            at -= 2;
        }
        at
    }
}
