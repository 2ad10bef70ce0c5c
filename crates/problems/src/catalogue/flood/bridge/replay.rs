//! The replay of a bridge: the islands get their numbers, and then grow until they meet.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Tone};
use gridwright_text::{Lang, say};

use super::TEXTS;
use super::model::{Bridging, Growth, Meeting};
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::breadth_first::{Attempt, Event, Point};
use crate::families::regions::replay::Pass;
use crate::families::regions::{EMPTY, Filling, numbered};
use crate::replay::{Recorder, Replayed, StepKind, queue_panel, spot};

const SHORES: StepKind = StepKind::highlight("shores");
const LEAVE: StepKind = StepKind::plain("leave");
const GROW: StepKind = StepKind::plain("grow");
const MEET: StepKind = StepKind::plain("meet");
const BEST: StepKind = StepKind::highlight("best");

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 14;

impl Replayed for Bridging {
    fn can_be_followed(&self, map: &Grid<u8>) -> bool {
        map.rows() <= MOST_SIDE
    }

    fn replay(&self, map: &Grid<u8>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let glyph = |place, island| numbered(map[place] != EMPTY, island);
        let mut numbering = Pass::new(map, say!(TEXTS, "islands-title"), &glyph);
        let islands = numbering.follow(&self.fill, budget, recorder)?;

        let mut best = u32::MAX;
        self.bridge(map, islands, budget, |event, meeting, growth, search| {
            let (kind, focus) = match (event, meeting) {
                (_, Some(meeting)) if meeting.length() < best => (BEST, meeting.cells.into()),
                (_, Some(meeting)) => (MEET, meeting.cells.into()),
                (Event::Started, _) => (SHORES, Vec::new()),
                (Event::Taken(cell), _) => (LEAVE, vec![cell]),
                (Event::Tried(from, _, Attempt::Entered(cell)), _) => (GROW, vec![from, cell]),
                _ => return,
            };
            best = best.min(meeting.as_ref().map_or(best, Meeting::length));
            let view = View {
                growth,
                search,
                kind,
                focus,
            };
            let depth = usize::from(matches!(event, Event::Tried(..)));
            recorder.record(kind, depth, |lang| {
                let cell = view.focus.last().copied().unwrap_or_default();
                let [own, other] = meeting.map_or([0; 2], |meeting| meeting.distances);
                let sentence = say!(TEXTS, format!("step-{}", kind.name), own, other, best)
                    .with("cell", spot(cell.place()))
                    .with("number", growth.owners[cell.place()].unwrap_or(0))
                    .with("distance", search.distance_to(cell).unwrap_or(0))
                    .with("length", own + other);
                (sentence, view.panels(lang))
            });
        })
    }
}

struct View<'a> {
    growth: &'a Growth,
    search: &'a Filling<'a>,
    kind: StepKind,
    /// The cell that was taken from the queue, and the neighbour that the step is about.
    focus: Vec<Point>,
}

impl View<'_> {
    fn glyph(&self, place: Place) -> Cell {
        let cell = Point::from(place);
        let (Some(owner), Some(distance)) =
            (self.growth.owners[place], self.search.distance_to(cell))
        else {
            return Tone::Plain.into();
        };
        let glyph = match self.kind {
            _ if !self.focus.contains(&cell) => Cell::new(distance, Tone::Trail).shaded(owner),
            BEST => Cell::new(distance, Tone::Chosen),
            GROW if self.focus[1] == cell => Cell::new(distance, Tone::Placed),
            _ => Cell::new(distance, Tone::Read),
        };
        glyph.in_region(owner)
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let board = board_of(&self.growth.owners, |place| self.glyph(place));
        let waiting = self.search.queue.iter();
        let waiting = waiting.map(|(cell, distance)| format!("{} {distance}", spot(cell.place())));
        vec![
            Panel::main(&board.titled(say!(TEXTS, "growth-title").to(lang))),
            queue_panel(lang, waiting, self.kind == GROW),
        ]
    }
}
