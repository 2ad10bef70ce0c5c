//! Records the steps of a model, and folds what does not fit.
//!
//! A run with a mistake is recorded only from its *divergence*, the first step at which it differs from the correct
//! run. The sentences give the reasons of the correct search, so they are dropped from there on. Only a run that
//! diverges at a *slip* keeps them: its replay knows the mistake, and words its steps to fit.

use std::rc::Rc;

use gridwright_picture::{Film, Panel, Role, Step};
use gridwright_text::{Argument, Lang, Message, Texts, say};

use super::code::Code;
use super::comparison::{Comparison, KeptStep, Trace, fingerprint};
use super::window::Window;
use crate::TEXTS;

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

/// What a recorder does with the next step.
enum Task {
    /// Keeps or folds it, and remembers it for comparisons.
    Tracing(Vec<KeptStep>),
    Counting,
    /// Looks for the divergence.
    Comparing(Comparison),
    /// Keeps or folds it.
    Diverged(Divergence),
}

/// Where a run leaves the correct one.
#[derive(Clone, Copy)]
pub(crate) struct Divergence {
    /// How many steps of the correct film come before its own.
    pub(crate) shared: usize,
    /// Its position among both.
    pub(crate) position: usize,
    /// The position of the correct run's step that stands in its place.
    pub(crate) counterpart: Option<usize>,
    pub(crate) is_slip: bool,
}

/// Takes the steps of one run.
pub struct Recorder {
    /// The problem's own texts.
    pub(crate) texts: &'static Texts,
    /// The id of this run's mistake, if that is one of the model's [`Omission`](super::Omission)s.
    pub(crate) omission: Option<&'static str>,
    /// The number of the case that the steps are about, if the input has several.
    pub(crate) case: Option<usize>,
    lang: Lang,
    code: Code,
    task: Task,
    window: Window,
    pub(crate) film: Film,
    /// The steps so far, kept or not.
    pub(crate) steps: u64,
    /// The number of the last step, if it is known. It is kept, so that the run ends on its true board.
    pub(crate) last: Option<u64>,
    /// The steps folded since the last one kept.
    pending: u64,
    /// The depth of the first of them.
    pending_depth: usize,
    pub(crate) folded: u64,
    pub(crate) has_ending: bool,
}

impl Recorder {
    /// For a correct run.
    pub(crate) fn new(texts: &'static Texts, lang: Lang) -> Self {
        Self {
            texts,
            omission: None,
            case: None,
            lang,
            code: Code::new(texts, lang),
            task: Task::Tracing(Vec::new()),
            window: Window::WIDE,
            film: Film::default(),
            steps: 0,
            last: None,
            pending: 0,
            pending_depth: 0,
            folded: 0,
            has_ending: false,
        }
    }

    /// One that only counts the steps.
    pub(crate) fn counting(self) -> Self {
        let task = Task::Counting;
        Self { task, ..self }
    }

    /// One for a run with a mistake.
    pub(crate) fn comparing_with(self, correct: Rc<Trace>) -> Self {
        let task = Task::Comparing(Comparison::new(correct));
        Self { task, ..self }
    }

    /// `view` gives the sentence and the panels. It is called only if the step is kept or compared.
    pub(crate) fn record(
        &mut self,
        kind: StepKind,
        depth: usize,
        view: impl FnOnce(Lang) -> (Message, Vec<Panel>),
    ) {
        self.steps += 1;
        if self.needs(kind, depth) {
            let (sentence, panels) = view(self.lang);
            self.take(kind, depth, sentence, panels);
        } else {
            if self.pending == 0 {
                self.pending_depth = depth;
            }
            self.pending += 1;
        }
    }

    fn needs(&self, kind: StepKind, depth: usize) -> bool {
        match &self.task {
            Task::Counting => false,
            Task::Comparing(comparison) => {
                kind.weight == Weight::Slip
                    || comparison.counterpart(self.steps).is_some()
                    || comparison.is_past_the_end(self.steps)
            }
            Task::Tracing(_) | Task::Diverged(_) => {
                let is_highlight = kind.weight == Weight::Highlight;
                kind.weight == Weight::Ending
                    || self.last == Some(self.steps)
                    || self.window.admits(depth, is_highlight, &self.film)
            }
        }
    }

    fn take(&mut self, kind: StepKind, depth: usize, sentence: Message, panels: Vec<Panel>) {
        let mut sentence = self.in_its_case(sentence);
        let mut role = Role::Told;
        if let Task::Comparing(comparison) = &mut self.task {
            if comparison.agrees(self.steps, fingerprint(&sentence, &panels)) {
                self.pending = 0;
                return;
            }
            let is_slip = kind.weight == Weight::Slip;
            let remark = self.diverge(is_slip);
            if !is_slip {
                sentence = remark.to(self.lang);
                role = Role::Untold;
            }
        } else if let Task::Diverged(divergence) = self.task {
            // An ending says that everything has been tried, which a mistake may have prevented.
            if !divergence.is_slip || kind.weight == Weight::Ending {
                sentence = self.in_its_case("");
                role = Role::Untold;
            }
        }

        self.fold("folded");
        self.window.keep(depth, kind.weight == Weight::Highlight);
        self.has_ending = kind.weight == Weight::Ending;
        if let Task::Tracing(kept) = &mut self.task {
            kept.push(KeptStep {
                number: self.steps,
                position: self.film.steps(),
                fingerprint: fingerprint(&sentence, &panels),
                sentence: sentence.clone(),
            });
        }
        // A mistake may lead to a step that the correct search never takes.
        let line = self.code.line_of(kind);
        debug_assert!(
            line.is_some() || role == Role::Untold,
            "no line of the pseudocode has the step {}",
            kind.name
        );
        let step = Step {
            line,
            depth,
            sentence,
            role,
        };
        self.film.push(step, Some(panels));
    }

    fn in_its_case(&self, text: impl Into<Argument>) -> String {
        match self.case {
            Some(number) => say!(TEXTS, "in-case", number, text),
            None => say!(TEXTS, "in-only-case", text),
        }
        .to(self.lang)
    }

    /// Ends the comparison at the present step. Returns what can be said of that step.
    fn diverge(&mut self, is_slip: bool) -> Message {
        let Task::Comparing(comparison) = &self.task else {
            unreachable!("a run diverges once");
        };
        let counterpart = comparison.counterpart(self.steps);
        let remark = match counterpart {
            Some(step) => say!(TEXTS, "first-difference", correct = &step.sentence),
            None => say!(TEXTS, "past-the-end"),
        };
        let shared = comparison.shared();
        self.task = Task::Diverged(Divergence {
            shared,
            position: shared + usize::from(self.pending > 0),
            counterpart: counterpart.map(|step| step.position),
            is_slip,
        });
        self.window = if is_slip {
            Window::MIDDLING
        } else {
            Window::NARROW
        };
        remark
    }

    /// Ends a correct run on a remark. Without panels of its own, it stands beside those of the step before.
    pub(crate) fn conclude(&mut self, remark: &Message, panels: Option<Vec<Panel>>) {
        if let Task::Tracing(_) = self.task {
            self.fold("folded");
            self.has_ending = true;
            self.end_on(remark.to(self.lang), Role::Told, panels);
        }
    }

    /// Adds a step that belongs to no line.
    pub(crate) fn end_on(&mut self, sentence: String, role: Role, panels: Option<Vec<Panel>>) {
        let step = Step {
            line: None,
            depth: 0,
            sentence,
            role,
        };
        self.film.push(step, panels);
    }

    /// Ends the recording. If the model was stopped, the last fold says that it was not counted.
    pub(crate) fn close(&mut self, was_stopped: bool) {
        if let Task::Comparing(comparison) = &self.task {
            // To run out of steps while the correct run has more is a difference too.
            let ends_early = !was_stopped && self.steps > 0 && comparison.goes_on_after(self.steps);
            if !ends_early {
                return;
            }
            self.diverge(false);
            self.fold("folded");
            let remark = say!(TEXTS, "ends-early").to(self.lang);
            self.end_on(remark, Role::Told, None);
            if let Task::Diverged(divergence) = &mut self.task {
                divergence.counterpart = None;
            }
        } else if was_stopped {
            self.pending = self.pending.max(1);
            self.fold("folded-uncounted");
        } else {
            self.fold("folded");
        }
    }

    pub(crate) fn divergence(&self) -> Option<Divergence> {
        match self.task {
            Task::Diverged(divergence) => Some(divergence),
            _ => None,
        }
    }

    /// What a correct run leaves for others to be compared with.
    pub(crate) fn take_trace(&mut self, was_stopped: bool) -> Trace {
        let kept = match &mut self.task {
            Task::Tracing(kept) => std::mem::take(kept),
            _ => Vec::new(),
        };
        let last = (!was_stopped).then_some(self.steps);
        Trace { kept, last }
    }

    /// Adds the pending steps as one, under the message `id`.
    fn fold(&mut self, id: &'static str) {
        let count = std::mem::take(&mut self.pending);
        if count > 0 {
            self.folded += count;
            let step = Step {
                line: None,
                depth: self.pending_depth,
                sentence: say!(TEXTS, id, count = counted(count)).to(self.lang),
                role: Role::Fold,
            };
            self.film.push(step, None);
        }
    }
}

/// A count for a message. A small one stays a number, so that it can select a singular; a large one gets commas.
pub(crate) fn counted(number: u64) -> Argument {
    if number < 1000 {
        number.into()
    } else {
        with_commas(number).into()
    }
}

fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}
