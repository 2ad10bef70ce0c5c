//! What the JSON of `test` and of `grade` says of a folder.

use gridwright_folder::Legality;
use gridwright_judge::json::start_of;
use gridwright_text::Lang;
use serde::Serialize;

use crate::subject::Cases;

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
