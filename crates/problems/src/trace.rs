//! Records what a textbook solver reports, and folds what does not fit.
//!
//! At first every step is kept. Once that *window* is used up, only the steps of the calls that are
//! already under way are kept, so each new subtree folds into one step. A *highlight*, such as a new
//! best answer, is kept wherever it happens, and opens a short window again.

use gridwright_picture::{Film, Panel, Step};
use gridwright_text::{Lang, Message, say};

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
pub(crate) struct Event {
    pub(crate) name: &'static str,
    pub(crate) weight: Weight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Plain,
    Highlight,
    /// A mistake leaves this line out.
    Slip,
    /// Part of the search's conclusion, which is always kept.
    Ending,
}

/// Declares the events of a textbook solver: `NAME = "name" Weight;`.
macro_rules! events {
    ($($constant:ident = $name:literal $weight:ident;)+) => {
        $(pub(super) const $constant: Event = Event { name: $name, weight: $crate::trace::Weight::$weight };)+
    };
}
pub(crate) use events;

/// A problem's pseudocode. In its message each line starts with the names of its events and a `|`.
pub(crate) struct Code(String);

impl Code {
    pub(crate) fn new(text: String) -> Self {
        Self(text)
    }

    fn parts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .lines()
            .map(|line| line.split_once("| ").unwrap_or(("", line)))
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        self.parts().map(|(_, line)| line.to_owned()).collect()
    }

    pub(crate) fn line_of(&self, event: Event) -> Option<usize> {
        let line = self
            .parts()
            .position(|(names, _)| names.split_whitespace().any(|name| name == event.name));
        debug_assert!(
            line.is_some(),
            "no line of the pseudocode has the event {}",
            event.name
        );
        line
    }
}

pub(crate) struct Recorder {
    lang: Lang,
    code: Code,
    pub(crate) film: Film,
    window: usize,
    /// Outside a window, deeper steps are folded.
    deepest_kept: usize,
    highlights: usize,
    /// The steps folded since the last one kept, and the depth of the first.
    pending: (u64, usize),
    pub(crate) folded: u64,
    /// The step of the first slip.
    pub(crate) divergence: Option<usize>,
    pub(crate) has_ending: bool,
}

impl Recorder {
    pub(crate) fn new(lang: Lang, code: Code) -> Self {
        let film = Film::default();
        Self {
            lang,
            code,
            film,
            window: FIRST_WINDOW,
            deepest_kept: 0,
            highlights: 0,
            pending: (0, 0),
            folded: 0,
            divergence: None,
            has_ending: false,
        }
    }

    /// `view` gives the sentence's arguments and the panels. It is called only if the step is kept.
    pub(crate) fn record(
        &mut self,
        event: Event,
        depth: usize,
        view: impl FnOnce(Lang) -> (Message, Vec<Panel>),
    ) {
        let is_divergence = event.weight == Weight::Slip && self.divergence.is_none();
        let is_highlight = event.weight == Weight::Highlight && self.highlights < MOST_HIGHLIGHTS;
        let has_room = |share: usize| {
            self.film.bytes() < MOST_BYTES * share / 4 && self.film.steps() < MOST_STEPS * share / 4
        };
        let is_in_view = if self.window > 0 {
            has_room(5)
        } else {
            depth <= self.deepest_kept && has_room(4)
        };
        if !(is_in_view || is_divergence || is_highlight || event.weight == Weight::Ending) {
            self.pending = (
                self.pending.0 + 1,
                if self.pending.0 == 0 {
                    depth
                } else {
                    self.pending.1
                },
            );
            return;
        }
        self.fold(|count| say!(TEXTS, "folded", count));
        let opened = if is_divergence {
            SLIP_WINDOW
        } else if is_highlight {
            HIGHLIGHT_WINDOW
        } else {
            0
        };
        (self.window, self.deepest_kept) = (self.window.saturating_sub(1).max(opened), depth);
        self.highlights += usize::from(is_highlight);
        self.has_ending = event.weight == Weight::Ending;
        if is_divergence {
            self.divergence = Some(self.film.steps());
        }
        let (sentence, panels) = view(self.lang);
        self.film.push(
            Step {
                line: self.code.line_of(event),
                depth,
                sentence: sentence.to(self.lang),
                is_fold: false,
            },
            Some(panels),
        );
    }

    /// Ends the recording. If the solver was stopped, the last fold says that it was not counted.
    pub(crate) fn close(&mut self, was_stopped: bool) {
        if was_stopped {
            self.pending.0 = self.pending.0.max(1);
        }
        self.fold(|count| {
            if was_stopped {
                say!(TEXTS, "folded-uncounted", count)
            } else {
                say!(TEXTS, "folded", count)
            }
        });
    }

    fn fold(&mut self, sentence: impl FnOnce(String) -> Message) {
        let (count, depth) = std::mem::take(&mut self.pending);
        if count > 0 {
            self.folded += count;
            self.film.push(
                Step {
                    line: None,
                    depth,
                    sentence: sentence(with_commas(count)).to(self.lang),
                    is_fold: true,
                },
                None,
            );
        }
    }
}

pub(crate) fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}
