//! A problem's pseudocode.
//!
//! In its message each line starts with the names of its steps and a `|`. Where a what-if leaves out only a part of a
//! line, that part stands between `~~` and `~~`:
//!
//! ```text
//! return no-return |     if fill(): ~~return true~~
//! ```

use gridwright_picture::Omitted;
use gridwright_text::{Lang, Texts};

use super::StepKind;

const STRIKE: &str = "~~";

pub(crate) struct Code(String);

impl Code {
    pub(crate) fn new(texts: &'static Texts, lang: Lang) -> Self {
        Self(texts.message("code").to(lang))
    }

    fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .lines()
            .map(|line| line.split_once("| ").unwrap_or(("", line)))
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let lines = self.parts().map(|(_, line)| line.replace(STRIKE, ""));
        lines.collect()
    }

    pub(crate) fn line_of(&self, kind: StepKind) -> Option<usize> {
        let has_step = |names: &str| names.split_whitespace().any(|name| name == kind.name);
        self.parts().position(|(names, _)| has_step(names))
    }

    /// What is left out at this step.
    pub(crate) fn omitted_at(&self, kind: StepKind) -> Option<Omitted> {
        let line = self.line_of(kind)?;
        let (_, text) = self.parts().nth(line)?;
        let words = text.split(STRIKE).nth(1).unwrap_or(text);
        Some(Omitted {
            line,
            words: words.trim().to_owned(),
        })
    }
}
