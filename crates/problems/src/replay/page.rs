//! A replay page: the correct run, and one for each what-if.

use gridwright_picture::{Page, Panel, Replay, Scene, Step};
use gridwright_text::{Lang, Message, say};

use super::recorder::{Code, Recorder, with_commas};
use super::{Replayed, WhatIf};
use crate::TEXTS;
use crate::definition::{About, Budget, Model, Printed, Problem};

/// The most lines of an output that a page shows.
const MOST_LINES: usize = 400;

/// What is explained, and in which language.
pub(crate) struct Subject<'a, P: Problem> {
    pub(crate) problem: &'a P,
    pub(crate) instance: &'a P::Instance,
    pub(crate) lang: Lang,
}

/// How the model works, and how long it takes on this instance.
pub(crate) fn account<P: Problem<Model: Replayed>>(subject: &Subject<'_, P>) -> String {
    let about = subject.problem.about();
    let method = about.message("account").to(subject.lang);
    let model = subject.problem.model();
    if !model.can_be_followed(subject.instance) {
        return method;
    }
    let mut budget = Budget::new(P::Model::BUDGET);
    let work = match model.run(subject.instance, &mut budget) {
        Ok(_) => say!(about, "work", count = with_commas(budget.steps())),
        Err(_) => say!(about, "much-work", count = with_commas(P::Model::BUDGET)),
    };
    format!("{method}\n{}", work.to(subject.lang))
}

/// `solved` is the tuned solver's solution, or why there is none. `source` is what the user calls the input.
pub(crate) fn page<P: Problem<Model: Replayed>>(
    subject: &Subject<'_, P>,
    solved: Result<&P::Solution, &Message>,
    source: &str,
) -> Page {
    let Subject {
        problem,
        instance,
        lang,
    } = *subject;
    let about = problem.about();
    let scene = solved
        .ok()
        .map(|solution| problem.scene(instance, solution, lang));
    let answer = solved
        .ok()
        .map(|solution| problem.answer(solution).output());

    let mut replays = Vec::new();
    let mut picture = String::new();
    if problem.model().can_be_followed(instance) {
        replays.push(correct_run(subject, scene.as_ref()));
        let what_ifs = P::Model::WHAT_IFS.iter();
        replays.extend(what_ifs.map(|&what_if| what_if_run(subject, what_if, answer.as_deref())));
    } else if let Some(scene) = &scene {
        picture = scene.to_svg();
    }
    let word = |key| (key, say!(about, format!("page-{key}")).to(lang));
    Page {
        lang: lang.code(),
        title: about.title().to(lang),
        source: format!("{} · {source}", about.name),
        account: about.message("account").to(lang),
        code: Code::new(about.texts, lang).lines(),
        answer: match solved {
            Err(why) => say!(TEXTS, "no-solution", why = why.clone()).to(lang),
            Ok(_) => shortened(answer.as_deref().unwrap_or_default()),
        },
        words: Page::word_keys().map(word).collect(),
        picture,
        replays,
    }
}

fn shortened(output: &str) -> String {
    let mut shown: String = output.split_inclusive('\n').take(MOST_LINES).collect();
    if output.lines().count() > MOST_LINES {
        shown.push('…');
    }
    shown
}

fn record<P: Problem<Model: Replayed>>(
    subject: &Subject<'_, P>,
    model: &P::Model,
    what_if: Option<&'static str>,
) -> (Printed, Recorder) {
    let mut recorder = Recorder::new(subject.problem.about().texts, subject.lang, what_if);
    let printed = model.replay(
        subject.instance,
        &mut Budget::new(P::Model::BUDGET),
        &mut recorder,
    );
    recorder.close(printed.is_err());
    (printed, recorder)
}

fn last_step(sentence: String) -> Step {
    Step {
        line: None,
        depth: 0,
        sentence,
        is_fold: false,
    }
}

fn correct_run<P: Problem<Model: Replayed>>(
    subject: &Subject<'_, P>,
    scene: Option<&Scene<'_>>,
) -> Replay {
    let lang = subject.lang;
    let (printed, mut recorder) = record(subject, &subject.problem.model(), None);
    // A search that has no conclusion of its own to show ends on the tuned solver's.
    if !recorder.has_ending {
        let sentence = scene.map_or(say!(TEXTS, "search-over").to(lang), |scene| {
            scene.captions.join(" ")
        });
        let panels = scene.map(|scene| scene.boards.iter().map(Panel::main).collect());
        recorder.film.push(last_step(sentence), panels);
    }
    Replay {
        name: say!(TEXTS, "correct-run").to(lang),
        notes: note_on_folds(subject.problem.about(), &printed, &recorder)
            .iter()
            .map(|note| note.to(lang))
            .collect(),
        omitted: None,
        divergence: None,
        printed: None,
        film: recorder.film,
    }
}

fn what_if_run<P: Problem<Model: Replayed>>(
    subject: &Subject<'_, P>,
    what_if: WhatIf,
    answer: Option<&str>,
) -> Replay {
    let Subject { problem, lang, .. } = *subject;
    let patch = problem
        .mistakes()
        .into_iter()
        .find(|patch| patch.id == what_if.mistake);
    let model = patch
        .expect("a what-if names a known mistake")
        .applied_to(problem.model());
    let (printed, mut recorder) = record(subject, &model, Some(what_if.mistake));

    let effect = match (&printed, recorder.divergence) {
        (Err(_), None) => say!(TEXTS, "effect-unknown"),
        (Err(_), Some(_)) => say!(TEXTS, "effect-long"),
        (Ok(_), None) => say!(TEXTS, "effect-none"),
        (Ok(output), Some(_)) if output.as_deref() == answer => say!(TEXTS, "effect-hidden"),
        (Ok(_), Some(_)) => say!(TEXTS, "effect-wrong"),
    };
    recorder.film.push(last_step(effect.to(lang)), None);
    let notes =
        [effect]
            .into_iter()
            .chain(note_on_folds(subject.problem.about(), &printed, &recorder));
    let shown = |output: Option<String>| {
        output.map_or(say!(TEXTS, "prints-nothing").to(lang), |text| {
            shortened(&text)
        })
    };
    Replay {
        name: problem
            .about()
            .message(format!("what-if-{}", what_if.mistake))
            .to(lang),
        notes: notes.map(|note| note.to(lang)).collect(),
        omitted: Code::new(problem.about().texts, lang).line_of(what_if.step),
        divergence: recorder.divergence,
        printed: printed.ok().map(shown),
        film: recorder.film,
    }
}

fn note_on_folds(about: &About, printed: &Printed, recorder: &Recorder) -> Option<Message> {
    let count = with_commas(recorder.folded);
    match printed {
        Err(_) => Some(say!(about, "note-stopped", count)),
        Ok(_) if recorder.folded == 0 => None,
        Ok(_) => Some(say!(about, "note-folded", count)),
    }
}
