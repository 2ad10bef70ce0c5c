//! The replay of an escape: the fire's minutes, the runner's minutes, and the queue of whoever is searching.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Tone};
use gridwright_text::{Lang, say};

use super::model::{Escape, Runner, Running};
use super::{FIRE, Maze, RUNNER, TEXTS, WALL};
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Attempt, Event, Point, Step};
use crate::replay::{Recorder, Replayed, StepKind, queue_panel, spot};

const FIRES: StepKind = StepKind::plain("fires");
const TAKE_FIRE: StepKind = StepKind::plain("take-fire");
const BURN: StepKind = StepKind::plain("burn");
const START: StepKind = StepKind::highlight("start");
const TAKE: StepKind = StepKind::plain("take");
const RUN: StepKind = StepKind::plain("run");
const TOO_LATE: StepKind = StepKind::plain("too-late");
const OUT: StepKind = StepKind::highlight("out");
const TRAPPED: StepKind = StepKind::highlight("trapped");

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 14;

/// The position of orange in the pictures' palette.
pub(super) const EMBER: usize = 1;

/// A cell of the input.
pub(super) fn glyph(symbol: u8) -> Cell {
    match symbol {
        WALL => Tone::Wall.into(),
        FIRE => Cell::new('F', Tone::Bad),
        RUNNER => Cell::new('J', Tone::Given),
        _ => Tone::Plain.into(),
    }
}

/// A step, with the cell and the minute that it is about.
type Moment = (StepKind, Option<(Point, u32)>);

struct View<'a> {
    maze: &'a Maze,
    fire: Grid<Option<u32>>,
    runner: Grid<Option<u32>>,
}

impl Replayed for Escape {
    fn can_be_followed(&self, maze: &Maze) -> bool {
        maze.rows().max(maze.columns()) <= MOST_SIDE
    }

    fn replay(&self, maze: &Maze, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let mut view = View {
            maze,
            fire: maze.map(|&symbol| (symbol == FIRE).then_some(0)),
            runner: maze.map(|_| None),
        };
        let ground = self.ground(maze, budget, |event, search| {
            let timed = |cell: Point| search.distance_to(cell).map(|minute| (cell, minute));
            let moment = match event {
                Event::Started => (FIRES, None),
                Event::Taken(cell) => (TAKE_FIRE, timed(cell)),
                Event::Tried(_, _, Attempt::Entered(cell)) => (BURN, timed(cell)),
                _ => return,
            };
            view.show(moment, search.queue.iter().copied().collect(), recorder);
        })?;
        self.flee(maze, &ground, budget, |event, search| {
            if let Some(moment) = view.moment_of(event, search) {
                let queue = search
                    .queue
                    .iter()
                    .map(|&(runner, minute)| (runner.at, minute));
                view.show(moment, queue.collect(), recorder);
            }
        })
    }
}

impl View<'_> {
    fn moment_of(&self, event: Event<Runner, Step>, search: &Running<'_>) -> Option<Moment> {
        let timed = |runner: Runner| Some((runner.at, runner.minute));
        Some(match event {
            Event::Started => (START, timed(search.queue[0].0)),
            Event::Taken(runner) => (TAKE, timed(runner)),
            Event::Tried(_, _, Attempt::Entered(runner)) => (RUN, timed(runner)),
            Event::Tried(from, step, Attempt::Blocked) => {
                let cell = search.map.step(from.at, step)?;
                // Walls and his own trail need no comment.
                if self.maze[cell.place()] == WALL || self.runner[cell.place()].is_some() {
                    return None;
                }
                (TOO_LATE, Some((cell, from.minute + 1)))
            }
            Event::Arrived(runner) => (OUT, timed(runner)),
            Event::Exhausted => (TRAPPED, None),
            _ => return None,
        })
    }

    fn show(&mut self, (kind, focus): Moment, queue: Vec<(Point, u32)>, recorder: &mut Recorder) {
        let (cell, minute) = focus.unwrap_or_default();
        match kind {
            BURN => self.fire[cell.place()] = Some(minute),
            START | RUN => self.runner[cell.place()] = Some(minute),
            _ => {}
        }
        let depth = usize::from([BURN, RUN, TOO_LATE].contains(&kind));
        recorder.record(kind, depth, |lang| {
            let burns = self.fire[cell.place()];
            let id = match kind {
                RUN if burns.is_none() => "step-run-freely".into(),
                _ => format!("step-{}", kind.name),
            };
            let sentence = say!(TEXTS, id, cell = spot(cell.place()), minute)
                .with("burns", burns.unwrap_or(0))
                .with("answer", minute + 1)
                .with("count", queue.len());
            let focus = focus.map(|(cell, _)| cell.place());
            (sentence, self.panels(kind, focus, &queue, lang))
        });
    }

    fn panels(
        &self,
        kind: StepKind,
        focus: Option<Place>,
        queue: &[(Point, u32)],
        lang: Lang,
    ) -> Vec<Panel> {
        let is_burning = [FIRES, TAKE_FIRE, BURN].contains(&kind);
        let is_waiting = |at: Place| queue.iter().any(|(cell, _)| cell.place() == at);
        let lit = match kind {
            TAKE_FIRE | TAKE => Tone::Read,
            TOO_LATE => Tone::Bad,
            OUT => Tone::Chosen,
            _ => Tone::Placed,
        };
        let fire = |at: Place| match self.fire[at] {
            Some(minute) if Some(at) == focus && is_burning => Cell::new(minute, lit),
            Some(minute) if Some(at) == focus && [RUN, TOO_LATE].contains(&kind) => {
                Cell::new(minute, Tone::Read)
            }
            Some(minute) if is_burning && is_waiting(at) => Cell::new(minute, Tone::Waiting),
            Some(minute) => Cell::new(minute, Tone::Trail).shaded(EMBER),
            None => glyph(self.maze[at]),
        };
        let runner = |at: Place| match self.runner[at] {
            Some(minute) if Some(at) == focus => Cell::new(minute, lit),
            Some(minute) if is_waiting(at) => Cell::new(minute, Tone::Waiting),
            Some(minute) => Cell::new(minute, Tone::Trail),
            None if Some(at) == focus && kind == TOO_LATE => lit.into(),
            None => glyph(self.maze[at]),
        };
        let waiting = queue
            .iter()
            .map(|(cell, minute)| format!("{} {minute}", spot(cell.place())));
        vec![
            Panel::main(&board_of(self.maze, fire).titled(say!(TEXTS, "fire-minutes").to(lang))),
            Panel::main(
                &board_of(self.maze, runner).titled(say!(TEXTS, "runner-minutes").to(lang)),
            ),
            queue_panel(lang, waiting, [BURN, RUN].contains(&kind)),
        ]
    }
}
