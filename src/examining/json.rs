//! The objects that the JSON of `test` and of `grade` share.

use gridwright_folder::Legality;
use gridwright_judge::Finding;
use gridwright_text::Lang;
use serde::Serialize;

use super::Counterexample;
use crate::subject::Cases;

/// The most bytes of a wrong output, or of an input that is set aside, that go into JSON.
const MOST_OUTPUT_BYTES: usize = 1 << 16;

#[derive(Clone, Serialize)]
pub(crate) struct FindingJson {
    pub(crate) kind: &'static str,
    pub(crate) line: Option<u32>,
    pub(crate) text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) replacement: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) others: Vec<OtherLineJson>,
}

/// One more line of a joint edit.
#[derive(Clone, Serialize)]
pub(crate) struct OtherLineJson {
    pub(crate) line: u32,
    pub(crate) replacement: String,
}

impl FindingJson {
    /// A hint says where to look, but not what is wrong there.
    pub(crate) fn new(finding: &Finding, is_hint: bool, lang: Lang) -> Self {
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
pub(crate) struct EvidenceJson {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) actual: String,
    pub(crate) errors: String,
    minimal: bool,
}

impl EvidenceJson {
    pub(crate) fn new(found: &Counterexample) -> Self {
        Self {
            input: found.case.text(),
            expected: found.expected.clone(),
            actual: start_of(&found.outcome.output),
            errors: found.outcome.errors.clone(),
            minimal: found.is_minimal,
        }
    }
}

fn start_of(text: &str) -> String {
    text[..text.floor_char_boundary(MOST_OUTPUT_BYTES)].to_owned()
}

/// How far a folder's verdicts can be trusted.
#[derive(Serialize)]
pub(crate) struct FolderJson {
    legality: &'static str,
    set_aside: Vec<SetAsideJson>,
    checker_failures: usize,
}

#[derive(Serialize)]
struct SetAsideJson {
    kind: String,
    why: String,
    input: Option<String>,
}

impl FolderJson {
    /// `None` for a problem of the catalogue.
    pub(crate) fn new(cases: &Cases, lang: Lang) -> Option<Self> {
        let legality = match cases.legality()? {
            Legality::Validated => "validator",
            Legality::Described => "description",
            Legality::Unchecked => "unchecked",
        };
        let set_aside = cases.set_aside().into_iter().map(|case| SetAsideJson {
            kind: case.kind,
            why: case.why.to(lang),
            input: case.input.as_deref().map(start_of),
        });
        Some(Self {
            legality,
            set_aside: set_aside.collect(),
            checker_failures: cases.checker_failures(),
        })
    }
}
