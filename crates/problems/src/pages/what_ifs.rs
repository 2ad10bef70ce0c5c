//! A what-if for each known mistake of a problem.
//!
//! A mistake is a patch, so no problem needs code for this. Each is tried on the user's input. One that does not go
//! wrong there is shown on a stored input that exposes it.

use gridwright_engine::Control;
use gridwright_picture::{Page, Role, WhatIf};
use gridwright_text::{Mode, say};

use super::correct_run::CorrectRun;
use super::effect::{Effect, Output};
use super::exposing::Exposing;
use super::trial::{Stage, Trial};
use crate::TEXTS;
use crate::entry::Mistake;
use crate::replay::{Code, counted};

/// A mistake that has been tried on the user's input.
struct Tried<'m> {
    variants: &'m [Mistake],
    trial: Trial<'m>,
}

/// Adds them to a page that has the correct run. Those that the input exposes come first.
pub(super) fn add_to(page: &mut Page, stage: &Stage<'_>) {
    let mistakes = grouped(stage.case.problem().mistakes());
    let mut unexposed = Vec::new();
    for variants in &mistakes {
        let trial = stage.try_variants(variants);
        if trial.effect == Effect::Wrong {
            page.what_ifs.push(what_if(stage, &trial, trial.effect));
        } else {
            unexposed.push(Tried { variants, trial });
        }
    }
    for stored in Exposing::all_of(stage.case.problem().about()) {
        show_elsewhere(page, stage, &stored, &mut unexposed);
    }
    unexposed.sort_by_key(|tried| tried.trial.effect);
    for Tried { trial, .. } in unexposed {
        page.what_ifs.push(what_if(stage, &trial, trial.effect));
    }
}

/// The variants of each mistake, in their order.
fn grouped(all: Vec<Mistake>) -> Vec<Vec<Mistake>> {
    let mut mistakes: Vec<Vec<Mistake>> = Vec::new();
    for variant in all {
        match mistakes
            .iter_mut()
            .find(|known| known[0].id() == variant.id())
        {
            Some(variants) => variants.push(variant),
            None => mistakes.push(vec![variant]),
        }
    }
    mistakes
}

/// Moves to the page those of `unexposed` that a stored input exposes.
fn show_elsewhere<'m>(
    page: &mut Page,
    own: &Stage<'_>,
    stored: &Exposing,
    unexposed: &mut Vec<Tried<'m>>,
) {
    let exposed_variant = |tried: &Tried<'m>| {
        let position = stored.variant_of(tried.variants[0].id())?;
        Some((position, tried.variants.get(position)?))
    };
    if unexposed
        .iter()
        .all(|tried| exposed_variant(tried).is_none())
    {
        return;
    }
    let read = own
        .case
        .problem()
        .read(&stored.input.into(), Mode::Tolerant);
    let (case, _) = read.expect("a stored input is legal");
    let solved = case.solve(&Control::new().with_threads(1));
    let solved = solved.expect("a stored input has a solution");
    let (correct, replay) = CorrectRun::record(&*case, own.settings, Ok(&*solved), own.lang);
    let stage = Stage {
        case: &*case,
        correct,
        base: page.replays.len(),
        ..*own
    };
    page.replays.push(replay);
    unexposed.retain(|tried| {
        let Some((position, variant)) = exposed_variant(tried) else {
            return true;
        };
        let trial = stage.try_patiently(variant, position);
        if trial.effect == Effect::Wrong {
            page.what_ifs
                .push(what_if(&stage, &trial, tried.trial.effect));
        }
        trial.effect != Effect::Wrong
    });
}

/// `own_effect` is what the mistake does on the user's input.
fn what_if(stage: &Stage<'_>, trial: &Trial<'_>, own_effect: Effect) -> WhatIf {
    let lang = stage.lang;
    let problem = stage.case.problem();
    let mut recorder = stage.record(trial);
    let divergence = recorder.divergence();

    let output = trial.printed.as_ref().ok().map(|printed| Output {
        text: printed.as_deref().unwrap_or_default(),
        grid_rows: stage.settings.grid_rows,
    });
    let outcome = match output {
        None => say!(TEXTS, "effect-unknown"),
        Some(_) if trial.effect == Effect::Hidden => match stage.extra_work(trial) {
            0 => say!(TEXTS, "effect-hidden"),
            percent => say!(TEXTS, "effect-slower", percent = counted(percent)),
        },
        Some(output) => output.in_place_of(&stage.correct.answer),
    };
    let ending = match divergence {
        Some(_) => outcome.clone(),
        None => say!(TEXTS, "no-steps", outcome = outcome.clone()),
    };
    recorder.end_on(ending.to(lang), Role::Told, None);

    let advice = problem.describe(trial.mistake).to(lang);
    let mut notes = vec![say!(TEXTS, "note-advice", advice = &advice).to(lang)];
    let mut group = trial.effect.heading();
    let mut effect = outcome;
    if stage.base > 0 {
        group = say!(TEXTS, "group-elsewhere");
        effect = match own_effect {
            Effect::Unknown => say!(TEXTS, "effect-too-long-here", outcome = effect),
            _ => say!(TEXTS, "effect-hidden-here", outcome = effect),
        };
        let heading = say!(TEXTS, "note-other-input").to(lang);
        notes.push(format!("{heading}\n{}", stage.case.text()));
    }

    let code = Code::new(problem.about().texts, lang);
    WhatIf {
        id: trial.mistake.id(),
        name: first_sentence(&advice).to_owned(),
        group: group.to(lang),
        is_wrong: trial.effect == Effect::Wrong,
        effect: effect.to(lang),
        notes,
        omitted: trial
            .omission
            .and_then(|omission| code.omitted_at(omission.step)),
        base: stage.base,
        shared: divergence.map_or(0, |divergence| divergence.shared),
        divergence: divergence.map(|divergence| divergence.position),
        counterpart: divergence.and_then(|divergence| divergence.counterpart),
        printed: output.map(|output| output.blocks(lang)).unwrap_or_default(),
        film: recorder.film,
    }
}

/// A mistake's text says what is wrong, and then how to mend it.
fn first_sentence(text: &str) -> &str {
    let mut ends = text.match_indices('.').map(|(at, _)| at + 1);
    let end = ends.find(|&end| text[end..].starts_with(char::is_whitespace));
    &text[..end.unwrap_or(text.len())]
}
