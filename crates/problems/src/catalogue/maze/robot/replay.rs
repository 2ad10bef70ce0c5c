//! The robot on its board with the move that it tries, the queue, and a table of times for each way to lie.

use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_picture::{Cell, Line, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::TEXTS;
use super::model::{Action, Model, Pose, end_of_turn};
use crate::boards::{board_of, direction_name};
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Attempt, Entry, Event, Point, Search, State};
use crate::replay::{Recorder, Replayed, StepKind, queue_panel, spot};

const BEGIN: StepKind = StepKind::plain("begin");
const TAKE: StepKind = StepKind::plain("take");
const BLOCKED: StepKind = StepKind::plain("blocked");
const SWEEP_BLOCKED: StepKind = StepKind::plain("sweep-blocked");
const SEEN: StepKind = StepKind::plain("seen");
const SLIDE: StepKind = StepKind::plain("slide");
const TURN: StepKind = StepKind::plain("turn");
const ARRIVE: StepKind = StepKind::highlight("arrive");

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 14;

impl Replayed for Model {
    fn can_be_followed(&self, open: &Grid<bool>) -> bool {
        open.rows() <= MOST_SIDE
    }

    fn replay(&self, open: &Grid<bool>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        self.solve(open, budget, |event, search| {
            let mut record = |kind: StepKind, pose: Pose, action: Option<Action>| {
                let view = View {
                    open,
                    search,
                    kind,
                    pose,
                    action,
                };
                recorder.record(kind, action.is_some().into(), |lang| {
                    (view.sentence(), view.panels(lang))
                });
            };
            match event {
                Event::Started => record(BEGIN, search.queue[0].0, None),
                Event::Taken(pose) => record(TAKE, pose, None),
                Event::Arrived(pose) => {
                    record(TAKE, pose, None);
                    record(ARRIVE, pose, None);
                }
                Event::Tried(pose, action, attempt) if action.stands == pose.stands() => {
                    let kind = match attempt {
                        Attempt::Entered(_) if action.pivot.is_some() => TURN,
                        Attempt::Entered(_) => SLIDE,
                        Attempt::Seen => SEEN,
                        Attempt::Blocked if end_of_turn(&search.map, pose, action).is_some() => {
                            SWEEP_BLOCKED
                        }
                        Attempt::Blocked => BLOCKED,
                    };
                    record(kind, pose, Some(action));
                }
                _ => {}
            }
        })
    }
}

fn name(pose: Pose) -> String {
    let arrow = if pose.stands() { '↕' } else { '↔' };
    format!("{arrow}{}", spot(pose.0[0].place()))
}

struct View<'a> {
    open: &'a Grid<bool>,
    search: &'a Search<'a, bool, Pose, Action>,
    kind: StepKind,
    pose: Pose,
    /// The move that was just tried from the pose.
    action: Option<Action>,
}

impl View<'_> {
    /// The neighbour of one of the robot's cells in the direction of the move.
    fn beside(&self, cell: Point) -> Option<Point> {
        self.search.map.step(cell, self.action?.direction)
    }

    fn pivot(&self) -> Option<Point> {
        Some(self.pose.0[self.action?.pivot?])
    }

    fn swept(&self) -> Option<Point> {
        self.beside(self.pose.0[1 - self.action?.pivot?])
    }

    /// Where the move would end, if it could sweep through walls.
    fn target(&self) -> Option<Pose> {
        let action = self.action?;
        let map = &self.search.map;
        end_of_turn(map, self.pose, action).or_else(|| (action.make)(map, self.pose, action))
    }

    fn sentence(&self) -> Message {
        let direction =
            direction_name(self.action.map_or(Direction::Up, |action| action.direction));
        let tried = match self.pivot() {
            Some(pivot) => say!(TEXTS, "try-turn", direction, pivot = spot(pivot.place())),
            None => say!(TEXTS, "try-slide", direction),
        };
        let swept = self
            .swept()
            .map(|cell| spot(cell.place()))
            .unwrap_or_default();
        let time = self.search.tables.distance(self.pose.entry()).unwrap_or(0);
        let id = format!("step-{}", self.kind.name);
        say!(
            TEXTS,
            id,
            pose = name(self.pose),
            time,
            later = time + 1,
            tried,
            swept
        )
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let has_moved = [SLIDE, TURN].contains(&self.kind);
        // With a mistake the robot may stick out of the board, so the indices keep their signs.
        let line = |pose: Pose, tone: Tone| Line {
            points: pose
                .0
                .map(|cell| [cell.row as f32, cell.column as f32])
                .into(),
            tone,
        };
        let target = self
            .target()
            .map(|pose| line(pose, if has_moved { Tone::Placed } else { Tone::Bad }));
        let lines = [line(self.pose, Tone::Read)].into_iter().chain(target);
        let waiting = self
            .search
            .queue
            .iter()
            .map(|&(pose, time)| format!("{} {time}", name(pose)));
        vec![
            Panel::main(&board_of(self.open, |place| self.cell(place.into())).with_lines(lines)),
            queue_panel(lang, waiting, has_moved),
            self.times(false, say!(TEXTS, "times-lying").to(lang)),
            self.times(true, say!(TEXTS, "times-standing").to(lang)),
        ]
    }

    fn cell(&self, point: Point) -> Cell {
        let is_in_the_way = self
            .pose
            .0
            .iter()
            .any(|&cell| self.beside(cell) == Some(point));
        let is_goal = point == self.search.map.last();
        match self.search.map[point] {
            false if is_in_the_way => Tone::Bad.into(),
            false => Tone::Wall.into(),
            true if self.swept() == Some(point) => Cell::new('↷', Tone::Read),
            true if self.pivot() == Some(point) => Cell::new('●', Tone::Plain),
            true if is_goal && self.kind == ARRIVE => Cell::new('⚑', Tone::Chosen),
            true if is_goal => Cell::new('⚑', Tone::Plain),
            true => Tone::Plain.into(),
        }
    }

    fn times(&self, stands: bool, title: String) -> Panel {
        let cell = |place: Place| {
            let entry = Entry {
                cell: place.into(),
                plane: stands.into(),
            };
            match self.search.tables.distance(entry) {
                Some(time) if self.search.is_waiting(entry) => Cell::new(time, Tone::Waiting),
                Some(time) => Cell::new(time, Tone::Trail),
                None if self.open[place] => Tone::Plain.into(),
                None => Tone::Wall.into(),
            }
        };
        Panel::side(&board_of(self.open, cell).titled(title))
    }
}
