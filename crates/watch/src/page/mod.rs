//! The page that shows a recording: one HTML file, whose script only replays the steps.
//!
//! The learner's source, names and values travel as JSON, and the script puts them into text nodes.

mod boards;

use std::collections::BTreeMap;

use gridwright_picture::Document;
use gridwright_text::{Lang, Message, say};
use serde::Serialize;

use self::boards::{Board, TrueBoard};
use crate::fold::{folded, position_among};
use crate::recording::Place;
use crate::{Comparison, Ending, Run, Step, TEXTS};

const MARKUP: &str = include_str!("page.html");
/// The words that the script uses, beside those in the markup. It puts a number or a name for `%`.
const SCRIPT_WORDS: [&str; 16] = [
    "truth",
    "line",
    "calls",
    "returns",
    "prints",
    "no-change",
    "made",
    "cells",
    "fold",
    "skipped",
    "more",
    "empty",
    "globals",
    "nothing",
    "cropped",
    "written-by",
];
/// The bytes shown of an input, an output and a source.
const MOST_TEXT: usize = 20_000;
const MOST_SOURCE: usize = 200_000;

/// A learner's run, with what a reader needs to judge it.
pub struct Page<'a> {
    /// The problem.
    pub title: String,
    /// The learner's file, without its folders.
    pub file: &'a str,
    /// Its text.
    pub source: &'a str,
    /// What the program read.
    pub input: &'a str,
    /// A right output, if there is one.
    pub expected: Option<&'a str>,
    /// What the program printed when nothing watched it.
    pub actual: &'a str,
    /// Why the judge would refuse that run, if it would.
    pub refusal: Option<Message>,
    /// The recorded run.
    pub run: &'a Run,
    /// Which of its tables is the true one, if that is known.
    pub comparison: Option<&'a Comparison>,
}

/// What the script gets. `state.js` has the same types.
#[derive(Serialize)]
struct Data<'a> {
    title: &'a str,
    file: &'a str,
    source: Vec<&'a str>,
    input: String,
    expected: String,
    actual: String,
    /// What the recorded run printed, which `Step::printed` counts in bytes.
    output: String,
    verdict: String,
    is_right: bool,
    /// What the comparison found, or why there is none.
    comparison: Option<String>,
    first_wrong: Option<FirstWrong>,
    notes: Vec<String>,
    /// What follows the last step.
    ending: String,
    has_crashed: bool,
    boards: Vec<Board>,
    true_boards: Vec<TrueBoard>,
    steps: &'a [Step],
    words: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct FirstWrong {
    step: usize,
    line: u32,
    table: usize,
    at: Place,
}

impl Page<'_> {
    /// The whole file.
    pub fn to_html(&self, lang: Lang) -> String {
        let recording = &self.run.recording;
        let wrong = self
            .comparison
            .and_then(|comparison| Some((comparison.table, comparison.first_wrong.as_ref()?)));
        let steps = folded(&recording.steps, wrong.map(|(_, wrong)| wrong.step));
        let word = |key| (key, say!(TEXTS, format!("page-{key}")).to(lang));
        let source = &self.source[..self.source.floor_char_boundary(MOST_SOURCE)];
        let data = Data {
            title: &self.title,
            file: self.file,
            source: source.lines().collect(),
            input: shortened(self.input),
            expected: self
                .expected
                .map_or_else(|| say!(TEXTS, "no-solution").to(lang), shortened),
            actual: shortened(self.actual),
            output: shortened(&recording.output),
            verdict: self
                .refusal
                .clone()
                .unwrap_or_else(|| say!(TEXTS, "is-right"))
                .to(lang),
            is_right: self.refusal.is_none(),
            comparison: self.comparison_in_words().map(|words| words.to(lang)),
            first_wrong: wrong.map(|(table, wrong)| FirstWrong {
                step: position_among(&steps, wrong.step),
                line: wrong.line,
                table,
                at: wrong.at,
            }),
            notes: self
                .notes(&steps)
                .iter()
                .map(|note| note.to(lang))
                .collect(),
            ending: ending_in_words(&recording.ending).to(lang),
            has_crashed: matches!(recording.ending, Ending::Crashed(_)),
            boards: boards::of_program(self.run, self.comparison),
            true_boards: boards::of_truth(self.run, self.comparison, lang),
            steps: &steps,
            words: Document::word_keys(MARKUP)
                .chain(SCRIPT_WORDS)
                .map(word)
                .collect(),
        };
        let document = Document {
            lang: lang.code(),
            title: &format!("{} · {}", self.file, self.title),
            style: include_str!("page.css"),
            markup: MARKUP,
            modules: &[
                include_str!("state.js"),
                include_str!("source.js"),
                include_str!("boards.js"),
                include_str!("variables.js"),
                include_str!("sentence.js"),
                include_str!("main.js"),
            ],
        };
        document.to_html(&data)
    }

    fn comparison_in_words(&self) -> Option<Message> {
        let Some(comparison) = self.comparison else {
            let is_missed = self.refusal.is_some() && !self.run.true_tables.is_empty();
            return is_missed.then(|| say!(TEXTS, "not-compared"));
        };
        comparison
            .finding(self.run)
            .or_else(|| comparison.evidence(self.run))
    }

    /// What the page leaves out.
    fn notes(&self, shown: &[Step]) -> Vec<Message> {
        let steps = self.run.recording.steps.len();
        let mut notes = Vec::new();
        if self.run.recording.ending == Ending::Cut {
            notes.push(say!(TEXTS, "note-cut", steps));
        }
        if shown.len() < steps {
            let whole = shown.iter().filter(|step| step.folded == 0).count();
            notes.push(say!(TEXTS, "note-folded", steps, whole));
        }
        notes
    }
}

fn ending_in_words(ending: &Ending) -> Message {
    match ending {
        Ending::Finished => say!(TEXTS, "ending-finished"),
        Ending::Crashed(fault) => say!(TEXTS, "ending-crashed", fault),
        Ending::Cut => say!(TEXTS, "ending-cut"),
    }
}

fn shortened(text: &str) -> String {
    if text.len() <= MOST_TEXT {
        return text.to_owned();
    }
    format!("{}\n…", &text[..text.floor_char_boundary(MOST_TEXT)])
}
