//! From runs of a textbook solver to a replay page.

use gridwright_engine::grid::Place;
use gridwright_picture::{Page, Panel, Replay, Scene, Step};
use gridwright_text::{Lang, Message, say};

use crate::problem::Problem;
use crate::trace::{Code, Event, Recorder, with_commas};
use crate::{Mistake, Printed, Run, TEXTS};

/// The most lines of an output that a page shows.
const MOST_LINES: usize = 400;

/// A problem whose textbook solver can be replayed. Its texts have `account` and `code`.
pub(crate) trait Explaining: Problem {
    /// The steps after which a replayed solver is stopped: a few tenths of a second.
    const BUDGET: u64 = 3_000_000;

    /// Whether the board is small enough to follow step by step.
    fn can_be_followed(&self, instance: &Self::Instance) -> bool;

    /// The mistakes that the page offers, each with the event at which its line is left out.
    fn what_ifs(&self) -> Vec<(Mistake, Event)> {
        Vec::new()
    }
}

/// A place as people count it.
pub(crate) fn spot(place: Place) -> String {
    format!("({}, {})", place.row + 1, place.column + 1)
}

pub(crate) fn stack_panel(lang: Lang, calls: impl ExactSizeIterator<Item = String>) -> Panel {
    Panel::stack(
        say!(TEXTS, "call-stack", depth = calls.len()).to(lang),
        calls,
    )
}

pub(crate) fn queue_panel(
    lang: Lang,
    items: impl ExactSizeIterator<Item = String>,
    has_grown: bool,
) -> Panel {
    Panel::queue(
        say!(TEXTS, "queue", length = items.len()).to(lang),
        items,
        has_grown,
    )
}

/// How the textbook solver works, and how long it takes on this instance.
pub(crate) fn account<P: Explaining>(problem: &P, instance: &P::Instance, lang: Lang) -> String {
    let mut run = Run::new(None, P::BUDGET);
    let work = match problem
        .can_be_followed(instance)
        .then(|| problem.textbook(instance, &mut run))
    {
        Some(Ok(_)) => say!(TEXTS, "work", count = with_commas(run.steps())).to(lang),
        Some(Err(_)) => say!(TEXTS, "much-work", count = with_commas(P::BUDGET)).to(lang),
        None => String::new(),
    };
    format!(
        "{}\n{work}",
        problem.about().texts.message("account").to(lang)
    )
    .trim_end()
    .to_owned()
}

pub(crate) fn page<P: Explaining>(
    problem: &P,
    instance: &P::Instance,
    solved: Result<&P::Solution, &Message>,
    source: &str,
    lang: Lang,
) -> Page {
    let about = problem.about();
    let scene = solved
        .ok()
        .map(|solution| problem.scene(instance, solution, lang));
    let answer = solved
        .ok()
        .map(|solution| problem.answer(solution).output());
    let replayer = Replayer {
        problem,
        instance,
        lang,
        answer: answer.as_deref(),
        scene: scene.as_ref(),
    };
    let runs = std::iter::once(None).chain(problem.what_ifs().into_iter().map(Some));
    let replays: Vec<Replay> = runs
        .filter(|_| problem.can_be_followed(instance))
        .map(|what_if| replayer.replay(what_if))
        .collect();
    Page {
        lang: lang.code(),
        title: about.title().to(lang),
        source: format!("{} · {source}", about.name),
        account: about.texts.message("account").to(lang),
        code: replayer.code().lines(),
        answer: match solved {
            Err(why) => say!(TEXTS, "no-solution", why = why.clone()).to(lang),
            _ => shortened(answer.as_deref().unwrap_or_default()),
        },
        words: Page::word_keys()
            .map(|key| (key, say!(TEXTS, format!("page-{key}")).to(lang)))
            .collect(),
        picture: scene
            .as_ref()
            .filter(|_| replays.is_empty())
            .map(Scene::to_svg)
            .unwrap_or_default(),
        replays,
    }
}

fn shortened(output: &str) -> String {
    output
        .split_inclusive('\n')
        .take(MOST_LINES)
        .chain(output.lines().nth(MOST_LINES).map(|_| "…"))
        .collect()
}

struct Replayer<'a, P: Problem> {
    problem: &'a P,
    instance: &'a P::Instance,
    lang: Lang,
    answer: Option<&'a str>,
    scene: Option<&'a Scene<'a>>,
}

impl<P: Explaining> Replayer<'_, P> {
    fn code(&self) -> Code {
        Code::new(self.problem.about().texts.message("code").to(self.lang))
    }

    fn replay(&self, what_if: Option<(Mistake, Event)>) -> Replay {
        let (lang, mistake) = (self.lang, what_if.map(|(mistake, _)| mistake));
        let solve = |run: &mut Run| self.problem.textbook(self.instance, run);
        let (printed, mut recorder) =
            Run::new(mistake, P::BUDGET).recorded(Recorder::new(lang, self.code()), solve);
        recorder.close(printed.is_err());

        // A search that has no conclusion of its own to show ends on the engine's.
        let scene = self
            .scene
            .filter(|_| mistake.is_none() && !recorder.has_ending);
        let effect = mistake.map(|_| self.effect(&printed, &recorder));
        let sentence = match (&effect, scene) {
            (Some(effect), _) => effect.to(lang),
            (None, Some(scene)) => scene.captions.join(" "),
            (None, None) => say!(TEXTS, "search-over").to(lang),
        };
        let panels = scene.map(|scene| scene.boards.iter().map(Panel::main).collect());
        if mistake.is_some() || !recorder.has_ending {
            recorder.film.push(
                Step {
                    line: None,
                    depth: 0,
                    sentence,
                    is_fold: false,
                },
                panels,
            );
        }

        let folds = match (printed.is_err(), recorder.folded) {
            (true, count) => Some(say!(TEXTS, "note-stopped", count = with_commas(count))),
            (false, 0) => None,
            (false, count) => Some(say!(TEXTS, "note-folded", count = with_commas(count))),
        };
        let output = |printed: Option<String>| {
            printed.map_or(say!(TEXTS, "prints-nothing").to(lang), |output| {
                shortened(&output)
            })
        };
        Replay {
            name: mistake
                .map_or(say!(TEXTS, "correct-run"), |mistake| {
                    self.problem
                        .about()
                        .texts
                        .message(format!("what-if-{}", mistake.id()))
                })
                .to(lang),
            notes: effect
                .into_iter()
                .chain(folds)
                .map(|note| note.to(lang))
                .collect(),
            omitted: what_if.and_then(|(_, event)| self.code().line_of(event)),
            divergence: recorder.divergence,
            printed: mistake.and(printed.ok()).map(output),
            film: recorder.film,
        }
    }

    /// What a mistake does on this board.
    fn effect(&self, printed: &Printed, recorder: &Recorder) -> Message {
        match (printed, recorder.divergence) {
            (Err(_), None) => say!(TEXTS, "effect-unknown"),
            (Err(_), Some(_)) => say!(TEXTS, "effect-long"),
            (Ok(_), None) => say!(TEXTS, "effect-none"),
            (Ok(output), Some(_)) if output.as_deref() == self.answer => {
                say!(TEXTS, "effect-hidden")
            }
            (Ok(_), Some(_)) => say!(TEXTS, "effect-wrong"),
        }
    }
}
