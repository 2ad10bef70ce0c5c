//! The replay of a maze: a copy of the board for each plane and layer, and the queue.
//!
//! The texts are `plane` for the title of a copy, `state` for an entry of the queue, and a `step-NAME` for each step
//! below. The family has them all, and a problem's own come first. They get `$cell`, `$layer`, `$plane`, `$length`,
//! and `$tile` for the letter on the cell, which is `none` if it has none. A step also gets `$state`.

use std::collections::BTreeSet;

use gridwright_engine::grid::Place;
use gridwright_picture::{self as picture, Cell, Panel, Tone};
use gridwright_text::{Argument, Lang, Message, Texts};

use super::walk::{wall_or_floor, with_distance};
use super::{Maze, TEXTS};
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{
    Attempt, Board, Entry, Event, Map, Point, Search, State, Step,
};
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
pub(crate) const MOST_SIDE: i32 = 14;
/// The most copies of the board that are shown at once.
const MOST_COPIES: usize = 6;

/// How a state is shown on a board of cells `T`.
pub(crate) trait Shown<T>: State {
    /// A cell before the search reaches it. What can stop a move has the tone `Wall` or `Faint`.
    fn tile(cell: T) -> Cell;

    /// What the texts get as `$plane`.
    fn plane_name(plane: usize) -> Argument {
        plane.into()
    }

    /// The cells that it stands on.
    fn covers(self) -> Vec<Point> {
        vec![self.entry().cell]
    }

    /// The cells that can stop this move.
    fn needs(self, step: Step) -> Vec<Point> {
        vec![self.entry().cell.moved(step)]
    }

    /// The cell to point at if there is no way. A goal that has a letter needs none.
    fn goal(_map: &Map<'_, T>) -> Option<Point> {
        None
    }
}

impl<S: State> Shown<bool> for S {
    fn tile(is_wall: bool) -> Cell {
        wall_or_floor(is_wall)
    }

    fn goal(walls: &Map<'_, bool>) -> Option<Point> {
        Some(walls.last())
    }
}

impl<B: Board, S: Shown<B::Cell>> Replayed for Maze<B, S, Step> {
    fn can_be_followed(&self, board: &B) -> bool {
        let sides = board.sides();
        sides.rows.max(sides.columns) <= MOST_SIDE && sides.layers as usize <= MOST_COPIES
    }

    fn replay(&self, board: &B, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let texts = recorder.texts;
        let mut latest = None;
        self.solve(board, budget, |event, search| {
            let Some(moment) = Moment::of(event, search) else {
                return;
            };
            // Two moves that the same cells block would look like one step, shown twice.
            let obstacles = (moment.kind == BLOCKED).then(|| moment.lit.clone());
            if obstacles.is_some() && obstacles == latest {
                return;
            }
            latest = obstacles;
            let depth = usize::from(matches!(event, Event::Tried(..)));
            let view = View {
                search,
                texts,
                counts_from: self.counts_from,
                moment,
            };
            recorder.record(view.moment.kind, depth, |lang| {
                (view.sentence(), view.panels(lang))
            });
        })
    }
}

/// A step of the replay.
struct Moment {
    kind: StepKind,
    /// What its sentence is about.
    focus: Entry,
    /// The cells of that plane that get the step's tone.
    lit: Vec<Point>,
    /// The cells from which a blocked move was tried.
    held_up: Vec<Point>,
}

impl Moment {
    /// What an event is shown as, if anything.
    fn of<T: Copy, S: Shown<T>>(
        event: Event<S, Step>,
        search: &Search<'_, T, S, Step>,
    ) -> Option<Self> {
        let wrapped = |cell| search.map.sides.wrapped(cell);
        let at = |kind: StepKind, state: S| Self {
            kind,
            focus: state.entry(),
            lit: state.covers().into_iter().map(wrapped).collect(),
            held_up: Vec::new(),
        };
        Some(match event {
            Event::Started => at(START, search.queue.front()?.0),
            Event::Taken(state) => at(TAKE, state),
            Event::Tried(from, _, Attempt::Entered(next)) => {
                let stays = next.entry().plane == from.entry().plane;
                at(if stays { WALK } else { CHANGE }, next)
            }
            Event::Tried(from, step, Attempt::Blocked) => Self::blocked(&search.map, from, step)?,
            Event::Arrived(state) => at(ARRIVE, state),
            Event::Exhausted => Self {
                kind: FAIL,
                focus: Entry {
                    cell: search.map.last(),
                    plane: search.tables.planes - 1,
                },
                lit: Vec::from_iter(S::goal(&search.map)),
                held_up: Vec::new(),
            },
            Event::Tried(_, _, Attempt::Seen) | Event::Expanded(_) => return None,
        })
    }

    /// A move is shown as blocked only if there is something on the board to point at.
    fn blocked<T: Copy, S: Shown<T>>(map: &Map<'_, T>, from: S, step: Step) -> Option<Self> {
        let mut obstacles = from.needs(step);
        obstacles.retain(|&cell| {
            map.sides.contains(cell) && matches!(S::tile(map[cell]).tone, Tone::Wall | Tone::Faint)
        });
        Some(Self {
            kind: BLOCKED,
            focus: Entry {
                cell: *obstacles.first()?,
                ..from.entry()
            },
            lit: obstacles,
            held_up: from.covers(),
        })
    }

    /// The tone that this step gives to an entry, if any.
    fn tone_of(&self, entry: Entry) -> Option<Tone> {
        if entry.plane != self.focus.plane {
            return None;
        }
        if self.held_up.contains(&entry.cell) {
            return Some(Tone::Read);
        }
        self.lit.contains(&entry.cell).then_some(match self.kind {
            TAKE => Tone::Read,
            ARRIVE => Tone::Chosen,
            BLOCKED | FAIL => Tone::Bad,
            _ => Tone::Placed,
        })
    }
}

struct View<'a, T, S> {
    search: &'a Search<'a, T, S, Step>,
    texts: &'static Texts,
    counts_from: i64,
    moment: Moment,
}

impl<T: Copy, S: Shown<T>> View<'_, T, S> {
    fn length(&self, entry: Entry) -> Option<i64> {
        self.search
            .tables
            .distance(entry)
            .map(|moves| i64::from(moves) + self.counts_from)
    }

    fn say(&self, id: String, entry: Entry) -> Message {
        let texts = if self.texts.has(&id) {
            self.texts
        } else {
            &TEXTS
        };
        let letter = S::tile(self.search.map[entry.cell]).text;
        texts
            .message(id)
            .with("cell", spot(entry.cell.place()))
            .with("layer", entry.cell.layer + 1)
            .with("plane", S::plane_name(entry.plane))
            .with("length", self.length(entry).unwrap_or(0))
            .with("tile", if letter.is_empty() { "none" } else { &letter })
    }

    fn sentence(&self) -> Message {
        let Moment { kind, focus, .. } = self.moment;
        self.say(format!("step-{}", kind.name), focus)
            .with("state", self.say("state".into(), focus))
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let waiting = || self.search.queue.iter().map(|(state, _)| state.entry());
        let is_waiting = waiting().map(|entry| (entry.plane, entry.cell)).collect();
        let mut panels = Vec::new();
        for plane in self.planes_shown() {
            for layer in 0..self.search.map.sides.layers {
                panels.push(self.copy(plane, layer, &is_waiting, lang));
            }
        }
        let names = waiting().map(|entry| self.say("state".into(), entry).to(lang));
        let has_grown = [WALK, CHANGE].contains(&self.moment.kind);
        panels.push(queue_panel(lang, names, has_grown));
        panels
    }

    /// All planes if they fit. Otherwise those that the search has reached, and of these the nearest to the step's.
    fn planes_shown(&self) -> Vec<usize> {
        let mut planes: Vec<usize> = (0..self.search.tables.planes).collect();
        if planes.len() > MOST_COPIES {
            planes.retain(|&plane| {
                let mut cells = self.search.map.points();
                cells.any(|cell| self.length(Entry { cell, plane }).is_some())
            });
            planes.sort_by_key(|plane| plane.abs_diff(self.moment.focus.plane));
            planes.truncate(MOST_COPIES);
            planes.sort_unstable();
        }
        planes
    }

    fn copy(
        &self,
        plane: usize,
        layer: i32,
        waiting: &BTreeSet<(usize, Point)>,
        lang: Lang,
    ) -> Panel {
        let map = &self.search.map;
        let entry_at = |[row, column]: [usize; 2]| Entry {
            cell: Point {
                layer,
                ..Place::new(row, column).into()
            },
            plane,
        };
        let cell = |spot| {
            let entry = entry_at(spot);
            let tile = S::tile(map[entry.cell]);
            let reached = |length, tone| with_distance(&tile, length, tone).over(&tile);
            match (self.length(entry), self.moment.tone_of(entry)) {
                (Some(length), Some(tone)) => reached(length, tone),
                (Some(length), None) if waiting.contains(&(plane, entry.cell)) => {
                    reached(length, Tone::Waiting)
                }
                (Some(length), None) => reached(length, Tone::Trail),
                (None, Some(tone)) => Cell::new(tile.text, tone),
                (None, None) => tile,
            }
        };
        let title = self.say("plane".into(), entry_at([0, 0])).to(lang);
        let board = picture::Board::new(map.sides.rows as usize, map.sides.columns as usize, cell);
        Panel::main(&board.titled(title))
    }
}
