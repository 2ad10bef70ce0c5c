//! Records the steps of a model, and folds what does not fit.
//!
//! At first every step is kept. Once that *window* is used up, only the steps of the calls that are
//! already under way are kept, so each new subtree folds into one step. A *highlight*, such as a new
//! best answer, is kept wherever it happens, and opens a short window again.

use gridwright_picture::{Film, Panel, Step};
use gridwright_text::{Lang, Message, Texts, say};

use crate::TEXTS;

const FIRST_WINDOW: usize = 900;
const HIGHLIGHT_WINDOW: usize = 8;
const SLIP_WINDOW: usize = 250;
const MOST_HIGHLIGHTS: usize = 40;
/// Past this only highlights are kept. Three runs, with what may follow, stay within 2 MiB.
const MOST_BYTES: usize = 400_000;
const MOST_STEPS: usize = 2500;

/// A kind of step. Its sentence is the message `step-NAME`, and its line the one labelled `NAME` in `code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepKind {
    pub(crate) name: &'static str,
    weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Weight {
    Plain,
    Highlight,
    Slip,
    Ending,
}

impl StepKind {
    /// A step that may be folded.
    pub(crate) const fn plain(name: &'static str) -> Self {
        Self {
            name,
            weight: Weight::Plain,
        }
    }

    /// A step that is kept even deep within a long search.
    pub(crate) const fn highlight(name: &'static str) -> Self {
        Self {
            name,
            weight: Weight::Highlight,
        }
    }

    /// A step at which a what-if leaves a line out.
    pub(crate) const fn slip(name: &'static str) -> Self {
        Self {
            name,
            weight: Weight::Slip,
        }
    }

    /// A part of the search's conclusion, which is always kept.
    pub(crate) const fn ending(name: &'static str) -> Self {
        Self {
            name,
            weight: Weight::Ending,
        }
    }
}

/// A problem's pseudocode. In its message each line starts with the names of its steps and a `|`.
pub(super) struct Code(String);

impl Code {
    pub(super) fn new(texts: &'static Texts, lang: Lang) -> Self {
        Self(texts.message("code").to(lang))
    }

    fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .lines()
            .map(|line| line.split_once("| ").unwrap_or(("", line)))
    }

    pub(super) fn lines(&self) -> Vec<String> {
        self.parts().map(|(_, line)| line.to_owned()).collect()
    }

    pub(super) fn line_of(&self, kind: StepKind) -> Option<usize> {
        let has_step = |names: &str| names.split_whitespace().any(|name| name == kind.name);
        let line = self.parts().position(|(names, _)| has_step(names));
        debug_assert!(
            line.is_some(),
            "no line of the pseudocode has the step {}",
            kind.name
        );
        line
    }
}

/// Takes the steps of one run.
pub(crate) struct Recorder {
    /// The problem's own texts.
    pub(crate) texts: &'static Texts,
    /// The id of the mistake that this run makes, if it is a what-if.
    pub(crate) what_if: Option<&'static str>,
    /// The number of the case that the steps are about, if the input has several.
    pub(crate) case: Option<usize>,
    lang: Lang,
    code: Code,
    pub(super) film: Film,
    window: usize,
    /// Outside a window, deeper steps are folded.
    deepest_kept: usize,
    highlights: usize,
    /// The steps folded since the last one kept.
    pending: u64,
    /// The depth of the first of them.
    pending_depth: usize,
    pub(super) folded: u64,
    /// The step of the first slip.
    pub(super) divergence: Option<usize>,
    pub(super) has_ending: bool,
}

impl Recorder {
    pub(super) fn new(texts: &'static Texts, lang: Lang, what_if: Option<&'static str>) -> Self {
        Self {
            texts,
            what_if,
            case: None,
            lang,
            code: Code::new(texts, lang),
            film: Film::default(),
            window: FIRST_WINDOW,
            deepest_kept: 0,
            highlights: 0,
            pending: 0,
            pending_depth: 0,
            folded: 0,
            divergence: None,
            has_ending: false,
        }
    }

    /// `view` gives the sentence and the panels. It is called only if the step is kept.
    pub(crate) fn record(
        &mut self,
        kind: StepKind,
        depth: usize,
        view: impl FnOnce(Lang) -> (Message, Vec<Panel>),
    ) {
        let is_divergence = kind.weight == Weight::Slip && self.divergence.is_none();
        let is_highlight = kind.weight == Weight::Highlight && self.highlights < MOST_HIGHLIGHTS;
        let is_ending = kind.weight == Weight::Ending;
        if !(self.is_in_view(depth) || is_divergence || is_highlight || is_ending) {
            if self.pending == 0 {
                self.pending_depth = depth;
            }
            self.pending += 1;
            return;
        }
        self.fold(|count| say!(TEXTS, "folded", count));

        self.window = self.window.saturating_sub(1);
        self.deepest_kept = depth;
        self.has_ending = is_ending;
        if is_highlight {
            self.highlights += 1;
            self.window = self.window.max(HIGHLIGHT_WINDOW);
        }
        if is_divergence {
            self.divergence = Some(self.film.steps());
            self.window = self.window.max(SLIP_WINDOW);
        }
        let (mut sentence, panels) = view(self.lang);
        if let Some(number) = self.case {
            sentence = say!(TEXTS, "in-case", number, text = sentence);
        }
        let step = Step {
            line: self.code.line_of(kind),
            depth,
            sentence: sentence.to(self.lang),
            is_fold: false,
        };
        self.film.push(step, Some(panels));
    }

    /// Ends the run on a remark, beside the panels of the step before.
    pub(crate) fn conclude(&mut self, remark: &Message) {
        self.fold(|count| say!(TEXTS, "folded", count));
        self.has_ending = true;
        let step = Step {
            line: None,
            depth: 0,
            sentence: remark.to(self.lang),
            is_fold: false,
        };
        self.film.push(step, None);
    }

    /// A window may go a quarter past the limits, so that a highlight is not cut off from what follows it.
    fn is_in_view(&self, depth: usize) -> bool {
        let is_within = |percent: usize| {
            self.film.bytes() < MOST_BYTES * percent / 100
                && self.film.steps() < MOST_STEPS * percent / 100
        };
        if self.window > 0 {
            is_within(125)
        } else {
            depth <= self.deepest_kept && is_within(100)
        }
    }

    /// Ends the recording. If the model was stopped, the last fold says that it was not counted.
    pub(super) fn close(&mut self, was_stopped: bool) {
        if was_stopped {
            self.pending = self.pending.max(1);
            self.fold(|count| say!(TEXTS, "folded-uncounted", count));
        } else {
            self.fold(|count| say!(TEXTS, "folded", count));
        }
    }

    fn fold(&mut self, sentence: impl FnOnce(String) -> Message) {
        let count = std::mem::take(&mut self.pending);
        let depth = std::mem::take(&mut self.pending_depth);
        if count > 0 {
            self.folded += count;
            let sentence = sentence(with_commas(count)).to(self.lang);
            self.film.push(
                Step {
                    line: None,
                    depth,
                    sentence,
                    is_fold: true,
                },
                None,
            );
        }
    }
}

pub(super) fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}
