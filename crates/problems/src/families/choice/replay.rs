//! The replay of a choice being tried: the board as the picks leave it, and the picks themselves.
//!
//! A problem's texts have the steps `pick`, `no-better` and `best`, and `fail` if a choice can fail.
//! Their sentences may use `$pick`, `$score` and `$best`. Its `code` also places `start`, `undo` and `no-undo`.

use gridwright_engine::grid::{Direction, Place};
use gridwright_picture::{Board, Cell, Panel, Tone};
use gridwright_text::{Lang, Message, Texts, say};

use super::search::{Event, Search};
use super::{Chooser, Rules, TEXTS, mistakes};
use crate::definition::{Budget, Printed};
use crate::replay::{Omission, Recorder, Replayed, StepKind, spot};

const START: StepKind = StepKind::plain("start");
const PICK: StepKind = StepKind::plain("pick");
const FAIL: StepKind = StepKind::plain("fail");
const NO_BETTER: StepKind = StepKind::plain("no-better");
const BEST: StepKind = StepKind::highlight("best");
const UNDO: StepKind = StepKind::plain("undo");
const NO_UNDO: StepKind = StepKind::slip("no-undo");

/// On a wider board the cells are too small to read.
const LARGEST_FOLLOWED: usize = 14;

/// A pick as a replay shows it.
pub(crate) trait Labelled: Copy {
    /// A few characters that tell it from the others.
    fn label(self) -> String;

    /// The cell that it is about, if there is one.
    fn place(self) -> Option<Place> {
        None
    }
}

impl Labelled for Place {
    fn label(self) -> String {
        spot(self)
    }

    fn place(self) -> Option<Place> {
        Some(self)
    }
}

impl Labelled for Direction {
    fn label(self) -> String {
        let arrow = match self {
            Self::Up => '↑',
            Self::Right => '→',
            Self::Down => '↓',
            Self::Left => '←',
        };
        arrow.into()
    }
}

/// Rules whose states can be drawn.
pub(crate) trait Drawn: Rules<Pick: Labelled> {
    /// The rows and the columns of the board.
    fn sides(instance: &Self::Instance) -> (usize, usize);

    fn cell(instance: &Self::Instance, state: &Self::State, place: Place) -> Cell;
}

impl<R: Drawn> Chooser<R> {
    /// The board after these picks have been made and scored.
    pub(crate) fn board<'a>(&self, instance: &'a R::Instance, picks: &[R::Pick]) -> Board<'a> {
        let (state, _) = self.try_out(instance, picks);
        let (rows, columns) = R::sides(instance);
        let focus = picks.first().and_then(|&pick| pick.place());
        let cell = move |[row, column]: [usize; 2]| R::cell(instance, &state, (row, column).into());
        Board::new(rows, columns, cell).focused(focus.unwrap_or_default())
    }
}

impl<R: Drawn> Replayed for Chooser<R> {
    const BUDGET: u64 = 2_500_000;
    const OMISSIONS: &[Omission] = &[Omission {
        mistake: mistakes::NO_UNDO,
        step: NO_UNDO,
    }];

    fn can_be_followed(&self, instance: &R::Instance) -> bool {
        let (rows, columns) = R::sides(instance);
        rows.max(columns) <= LARGEST_FOLLOWED
    }

    fn replay(
        &self,
        instance: &R::Instance,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed {
        let texts = recorder.texts;
        let undo = if recorder.omission.is_some() {
            NO_UNDO
        } else {
            UNDO
        };
        let mut search = self.on(instance);
        search.explore(0, budget, &mut |search, event| {
            let picks = search.picks.len();
            let (step, depth) = match event {
                Event::Started => (START, 0),
                Event::Picked(_) => (PICK, picks - 1),
                Event::Failed => (FAIL, picks),
                Event::NoBetter(_) => (NO_BETTER, picks),
                Event::Improved(_) => (BEST, picks),
                Event::Undone(_) => (undo, picks),
            };
            let view = View {
                instance,
                search,
                step,
                event,
            };
            recorder.record(step, depth, |lang| {
                (view.sentence(texts), view.panels(lang))
            });
        })?;
        Ok(search.printed())
    }
}

struct View<'a, R: Drawn> {
    instance: &'a R::Instance,
    search: &'a Search<'a, R>,
    step: StepKind,
    event: Event<R::Pick>,
}

impl<R: Drawn> View<'_, R> {
    fn best(&self) -> String {
        self.search.best.map_or("-".into(), |best| best.to_string())
    }

    /// The problem's own sentence, or else the family's.
    fn sentence(&self, own: &'static Texts) -> Message {
        let id = format!("step-{}", self.step.name);
        let texts = if own.has(&id) { own } else { &TEXTS };
        let sentence = texts.message(id).with("best", self.best());
        match self.event {
            Event::Picked(pick) | Event::Undone(pick) => sentence.with("pick", pick.label()),
            Event::NoBetter(score) | Event::Improved(score) => sentence.with("score", score),
            Event::Started | Event::Failed => sentence,
        }
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let (rows, columns) = R::sides(self.instance);
        let board = Board::new(rows, columns, |[row, column]| {
            self.cell(Place::new(row, column))
        });
        let title = say!(
            TEXTS,
            "picks",
            made = self.search.picks.len(),
            slots = self.search.menu.slots.len(),
            best = self.best()
        );
        let labels = self.search.picks.iter().map(|&pick| pick.label());
        vec![Panel::main(&board), Panel::stack(title.to(lang), labels)]
    }

    fn cell(&self, place: Place) -> Cell {
        let cell = R::cell(self.instance, &self.search.state, place);
        let (pick, tone) = match self.event {
            Event::Picked(pick) => (pick, Tone::Placed),
            Event::Undone(pick) if self.step == NO_UNDO => (pick, Tone::Bad),
            Event::Undone(pick) => (pick, Tone::Undone),
            _ => return cell,
        };
        if pick.place() == Some(place) {
            Cell::new(cell.text, tone)
        } else {
            cell
        }
    }
}
