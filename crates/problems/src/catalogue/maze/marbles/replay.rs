//! The board as it was taken from the queue, the board after the tilt that is tried, and the queue.

use gridwright_engine::grid::{Direction, Grid};
use gridwright_picture::{Board, Cell, Line, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::{Model, Pair, tilt};
use super::{BLUE, HOLE, MOST_TILTS, Places, RED, TEXTS};
use crate::boards::{board_of, direction_name};
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Attempt, Event, Search, State};
use crate::families::maze::{MOST_SIDE, lettered};
use crate::replay::{Recorder, Replayed, StepKind, queue_panel, spot};

const START: StepKind = StepKind::plain("start");
const TAKE: StepKind = StepKind::plain("take");
const LOST: StepKind = StepKind::plain("lost");
const SEEN: StepKind = StepKind::plain("seen");
const NEW: StepKind = StepKind::plain("new");
const WIN: StepKind = StepKind::highlight("win");
const LATE: StepKind = StepKind::highlight("late");
const FAIL: StepKind = StepKind::highlight("fail");

const RED_SHADE: usize = 2;
const BLUE_SHADE: usize = 4;

/// The marbles at their new places, with a line along the way that each has rolled.
pub(super) fn drawn(board: &Grid<u8>, before: Places, after: Places) -> Board<'_> {
    let [red, blue] = after;
    let cell = move |place| match board[place] {
        HOLE if place == blue => Cell::new(if place == red { "RB" } else { "B" }, Tone::Bad),
        HOLE if place == red => Cell::new('R', Tone::Chosen),
        HOLE => Cell::new('O', Tone::Hole),
        _ if place == red => Cell::new('R', Tone::Given).shaded(RED_SHADE),
        _ if place == blue => Cell::new('B', Tone::Given).shaded(BLUE_SHADE),
        RED | BLUE => Tone::Plain.into(),
        symbol => lettered::tile(symbol),
    };
    let rolls = before
        .into_iter()
        .zip(after)
        .filter(|(from, to)| from != to);
    board_of(board, cell).with_lines(rolls.map(|(from, to)| Line::through([from, to], Tone::Trail)))
}

impl Replayed for Model {
    fn can_be_followed(&self, board: &Grid<u8>) -> bool {
        board.rows().max(board.columns()) <= MOST_SIDE as usize
    }

    fn replay(&self, board: &Grid<u8>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        self.solve(board, budget, |event, search| {
            let start = || (self.start)(&search.map);
            let is_in_time = search.arrival <= Some(MOST_TILTS as u32);
            let (kind, pair, direction) = match event {
                Event::Started => (START, start(), None),
                Event::Taken(pair) => (TAKE, pair, None),
                Event::Tried(pair, to, Attempt::Blocked) => (LOST, pair, Some(to)),
                Event::Tried(pair, to, Attempt::Seen) => (SEEN, pair, Some(to)),
                Event::Tried(pair, to, Attempt::Entered(_)) => (NEW, pair, Some(to)),
                Event::Arrived(pair) => (if is_in_time { WIN } else { LATE }, pair, None),
                Event::Exhausted => (FAIL, start(), None),
                Event::Expanded(_) => return,
            };
            recorder.record(kind, direction.is_some().into(), |lang| {
                // A tilt that loses gives no state, but is drawn all the same.
                let after = |to| {
                    let state = (self.search.step)(&search.map, pair, to);
                    state.unwrap_or_else(|| tilt(&search.map, pair, to))
                };
                let next = direction.map_or(pair, after);
                view(board, search, (kind, pair, direction), next, lang)
            });
        })
    }
}

fn name(pair: Pair) -> Message {
    let [red, blue] = pair.places().map(spot);
    say!(TEXTS, "state", red, blue)
}

fn view(
    board: &Grid<u8>,
    search: &Search<'_, u8, Pair, Direction>,
    (kind, pair, direction): (StepKind, Pair, Option<Direction>),
    next: Pair,
    lang: Lang,
) -> (Message, Vec<Panel>) {
    let tilts = search.tables.distance(pair.entry()).unwrap_or(0);
    let mut sentence = say!(
        TEXTS,
        format!("step-{}", kind.name),
        tilts,
        state = name(next)
    );
    let mut title = say!(TEXTS, "no-tilt-yet");
    if let Some(direction) = direction.map(direction_name) {
        sentence = sentence.with("direction", direction.clone());
        title = say!(TEXTS, "tilt", number = tilts + 1, direction);
    }
    let panel = |after: Pair, title: Message| {
        Panel::main(&drawn(board, pair.places(), after.places()).titled(title.to(lang)))
    };
    let mut panels = vec![panel(pair, say!(TEXTS, "taken", tilts)), panel(next, title)];
    let waiting = search.queue.iter().map(|&(pair, _)| name(pair).to(lang));
    panels.push(queue_panel(lang, waiting, kind == NEW));
    (sentence, panels)
}
