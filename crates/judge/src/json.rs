//! The objects that the JSON of `test`, of `grade` and of the site share. Their keys are released.

use gridwright_text::Lang;
use serde::Serialize;

use crate::{Counterexample, Finding};

/// The most bytes of a wrong output, or of an input that is set aside, that go into JSON.
const MOST_OUTPUT_BYTES: usize = 1 << 16;

/// A finding.
#[derive(Clone, Serialize)]
pub struct FindingJson {
    /// The code of its sort.
    pub kind: &'static str,
    /// From 1.
    pub line: Option<u32>,
    /// What was seen.
    pub text: String,
    /// For an edit, the whole new line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replacement: Option<String>,
    /// For a joint edit, the other lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<OtherLineJson>,
}

/// One more line of a joint edit.
#[derive(Clone, Serialize)]
pub struct OtherLineJson {
    /// From 1.
    pub line: u32,
    /// The whole new line.
    pub replacement: String,
}

impl FindingJson {
    /// A hint says where to look, but not what is wrong there.
    pub fn new(finding: &Finding, is_hint: bool, lang: Lang) -> Self {
        let text = if is_hint {
            &finding.kind.hint()
        } else {
            &finding.text
        };
        let others = finding.others.iter().filter(|_| !is_hint).cloned();
        Self {
            kind: finding.kind.code(),
            line: finding.line,
            text: text.to(lang),
            replacement: finding.replacement.clone().filter(|_| !is_hint),
            others: others
                .map(|(line, replacement)| OtherLineJson { line, replacement })
                .collect(),
        }
    }
}

/// A failing case.
#[derive(Clone, Serialize)]
pub struct EvidenceJson {
    /// What the program read.
    pub input: String,
    /// A right output.
    pub expected: String,
    /// The start of the program's output.
    pub actual: String,
    /// Its standard error.
    pub errors: String,
    minimal: bool,
}

impl EvidenceJson {
    /// `input` is the text of its case.
    pub fn new<Case, Mistake>(found: &Counterexample<Case, Mistake>, input: String) -> Self {
        Self {
            input,
            expected: found.expected.clone(),
            actual: start_of(&found.outcome.output),
            errors: found.outcome.errors.clone(),
            minimal: found.is_minimal,
        }
    }
}

/// As much of a text as goes into JSON.
pub fn start_of(text: &str) -> String {
    text[..text.floor_char_boundary(MOST_OUTPUT_BYTES)].to_owned()
}
