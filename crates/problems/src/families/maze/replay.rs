//! The replay of a maze with walls: a copy of the board for each plane, and the queue.
//!
//! The problem's texts have `plane` for the title of a copy, `state` for an entry of the queue, and a `step-NAME`
//! for each step below. All get `$cell`, `$plane` and `$length`.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Tone};
use gridwright_text::{Lang, Message, Texts};

use super::Maze;
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Attempt, Entry, Event, Search, State, Step};
use crate::replay::{Recorder, Replayed, StepKind, queue_panel, spot};

const START: StepKind = StepKind::plain("start");
const TAKE: StepKind = StepKind::plain("take");
const WALK: StepKind = StepKind::plain("walk");
/// A move into another plane.
const CHANGE: StepKind = StepKind::plain("change");
const BLOCKED: StepKind = StepKind::plain("blocked");
const ARRIVE: StepKind = StepKind::highlight("arrive");
const FAIL: StepKind = StepKind::highlight("fail");

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 14;

impl<S: State> Replayed for Maze<Grid<bool>, S, Step> {
    fn can_be_followed(&self, walls: &Grid<bool>) -> bool {
        walls.rows().max(walls.columns()) <= MOST_SIDE
    }

    fn replay(&self, walls: &Grid<bool>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let texts = recorder.texts;
        self.solve(walls, budget, |event, search| {
            let Some((kind, focus)) = step_of(event, search) else {
                return;
            };
            let depth = usize::from(matches!(event, Event::Tried(..)));
            let view = View {
                walls,
                search,
                texts,
                counts_from: self.counts_from,
                kind,
                focus,
            };
            recorder.record(kind, depth, |lang| {
                (
                    view.say(format!("step-{}", kind.name), focus),
                    view.panels(lang),
                )
            });
        })
    }
}

/// The step that an event is shown as, if any, and the entry that it is about.
fn step_of<S: State>(
    event: Event<S, Step>,
    search: &Search<'_, bool, S, Step>,
) -> Option<(StepKind, Entry)> {
    Some(match event {
        Event::Started => (START, search.queue.front()?.0.entry()),
        Event::Taken(state) => (TAKE, state.entry()),
        Event::Tried(from, _, Attempt::Entered(next))
            if next.entry().plane == from.entry().plane =>
        {
            (WALK, next.entry())
        }
        Event::Tried(_, _, Attempt::Entered(next)) => (CHANGE, next.entry()),
        Event::Tried(from, step, Attempt::Blocked) => {
            let cell = search.map.step(from.entry().cell, step)?;
            (
                BLOCKED,
                Entry {
                    cell,
                    ..from.entry()
                },
            )
        }
        Event::Arrived(state) => (ARRIVE, state.entry()),
        Event::Exhausted => (
            FAIL,
            Entry {
                cell: search.map.last(),
                plane: S::PLANES - 1,
            },
        ),
        Event::Tried(_, _, Attempt::Seen) | Event::Expanded(_) => return None,
    })
}

struct View<'a, S> {
    walls: &'a Grid<bool>,
    search: &'a Search<'a, bool, S, Step>,
    texts: &'static Texts,
    counts_from: i64,
    kind: StepKind,
    focus: Entry,
}

impl<S: State> View<'_, S> {
    fn length(&self, entry: Entry) -> Option<i64> {
        self.search
            .tables
            .distance(entry)
            .map(|moves| i64::from(moves) + self.counts_from)
    }

    fn say(&self, id: String, entry: Entry) -> Message {
        let message = self
            .texts
            .message(id)
            .with("cell", spot(entry.cell.place()));
        message
            .with("plane", entry.plane)
            .with("length", self.length(entry).unwrap_or(0))
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let waiting = self
            .search
            .queue
            .iter()
            .map(|(state, _)| self.say("state".into(), state.entry()).to(lang));
        let queue = queue_panel(lang, waiting, [WALK, CHANGE].contains(&self.kind));
        (0..S::PLANES)
            .map(|plane| self.plane(plane, lang))
            .chain([queue])
            .collect()
    }

    fn plane(&self, plane: usize, lang: Lang) -> Panel {
        let focus_tone = match self.kind {
            TAKE => Tone::Read,
            ARRIVE => Tone::Chosen,
            BLOCKED | FAIL => Tone::Bad,
            _ => Tone::Placed,
        };
        let cell = |place: Place| {
            let entry = Entry {
                cell: place.into(),
                plane,
            };
            match self.length(entry) {
                Some(length) if entry == self.focus => Cell::new(length, focus_tone),
                Some(length) if self.search.is_waiting(entry) => Cell::new(length, Tone::Waiting),
                Some(length) => Cell::new(length, Tone::Trail),
                None if entry == self.focus => focus_tone.into(),
                None if self.walls[place] => Tone::Wall.into(),
                None => Tone::Plain.into(),
            }
        };
        let title = self.say(
            "plane".into(),
            Entry {
                plane,
                ..self.focus
            },
        );
        Panel::main(&board_of(self.walls, cell).titled(title.to(lang)))
    }
}
