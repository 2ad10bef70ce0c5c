//! The run of a model with no mistake in it.

use std::rc::Rc;

use gridwright_picture::{Panel, Replay, Role};
use gridwright_text::{Lang, Message, say};

use crate::TEXTS;
use crate::definition::{About, Budget};
use crate::entry::{Case, Solved};
use crate::replay::{Recorder, Settings, Trace, counted};

/// The tuned solver's solution, or why there is none.
pub(super) type Solution<'a> = Result<&'a dyn Solved, &'a Message>;

/// The most lines of an output that a page shows.
const MOST_LINES: usize = 400;

/// What the runs with mistakes are measured against.
pub(super) struct CorrectRun {
    pub(super) trace: Rc<Trace>,
    /// The steps of the budget that it used, unless it was stopped.
    pub(super) work: Option<u64>,
    /// The tuned solver's output, or nothing if there is no solution.
    pub(super) answer: String,
}

impl CorrectRun {
    pub(super) fn record(
        case: &dyn Case,
        settings: Settings,
        solved: Solution<'_>,
        lang: Lang,
    ) -> (Self, Replay) {
        let about = case.problem().about();
        let mut recorder = Recorder::new(about.texts, lang);
        let mut budget = Budget::new(settings.budget);
        let printed = case.replay_model(&[], &mut budget, &mut recorder);
        let was_stopped = printed.is_err();
        recorder.close(was_stopped);

        // A search that has no conclusion of its own to show ends on the tuned solver's.
        match solved {
            _ if recorder.has_ending => {}
            Ok(solution) => {
                let scene = solution.scene(lang);
                let panels = scene.boards.iter().map(Panel::main).collect();
                recorder.end_on(scene.captions.join(" "), Role::Solution, Some(panels));
            }
            Err(_) => recorder.end_on(shown_answer(solved, lang), Role::Told, None),
        }
        let answer = solved.map(|solution| solution.answer().output());
        let run = Self {
            trace: Rc::new(recorder.take_trace(was_stopped)),
            work: (!was_stopped).then_some(budget.steps()),
            answer: answer.unwrap_or_default(),
        };
        let note = note_on_folds(about, was_stopped, recorder.folded);
        let replay = Replay {
            notes: note.iter().map(|note| note.to(lang)).collect(),
            answer: shown_answer(solved, lang),
            film: recorder.film,
        };
        (run, replay)
    }
}

/// The right output as a page shows it, or why there is none.
pub(super) fn shown_answer(solved: Solution<'_>, lang: Lang) -> String {
    match solved {
        Ok(solution) => shortened(&solution.answer().output()),
        Err(why) => say!(TEXTS, "no-solution", why = why.clone()).to(lang),
    }
}

pub(super) fn shortened(output: &str) -> String {
    let mut shown: String = output.split_inclusive('\n').take(MOST_LINES).collect();
    if output.lines().count() > MOST_LINES {
        shown.push('…');
    }
    shown
}

fn note_on_folds(about: &About, was_stopped: bool, folded: u64) -> Option<Message> {
    let count = counted(folded);
    if was_stopped {
        Some(say!(about, "note-stopped", count))
    } else {
        (folded > 0).then(|| say!(about, "note-folded", count))
    }
}
