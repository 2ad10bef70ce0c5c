//! Shows the matching on the room itself: a line joins the two seats of each pair.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Line, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::TEXTS;
use super::model::{Clashes, SeatMatching};
use super::seating::Seating;
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::matching::{Event, Side, State};
use crate::replay::{Recorder, Replayed, StepKind, spot};

const MOST_FOLLOWED_SIDE: usize = 10;

impl Replayed for SeatMatching {
    fn can_be_followed(&self, seats: &Grid<bool>) -> bool {
        seats.rows().max(seats.columns()) <= MOST_FOLLOWED_SIDE
    }

    fn replay(&self, seats: &Grid<bool>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let clashes = &self.clashes_in(seats);
        let mut observer = |event, state: &State| {
            let view = View {
                seats,
                clashes,
                state,
                event,
            };
            let kind = step_kind(event);
            recorder.record(kind, state.depth_of(event), |lang| {
                (view.sentence(kind), view.panels(lang))
            });
        };
        let pairs = self.matcher.run(&clashes.graph, budget, &mut observer)?;
        Ok(Some(format!("{}\n", clashes.seats() - pairs)))
    }
}

fn step_kind(event: Event) -> StepKind {
    match event {
        Event::Begin => StepKind::plain("graph"),
        Event::Start { .. } => StepKind::plain("start"),
        Event::Visited { .. } => StepKind::plain("visited"),
        Event::Ask { .. } => StepKind::plain("ask"),
        Event::Take { .. } => StepKind::plain("pair"),
        Event::MoveIn { .. } => StepKind::plain("move-in"),
        Event::Fail { .. } => StepKind::plain("fail"),
        Event::Done => StepKind::ending("seat"),
    }
}

/// One step of the search.
struct View<'a> {
    seats: &'a Grid<bool>,
    clashes: &'a Clashes,
    state: &'a State,
    event: Event,
}

impl View<'_> {
    /// The seat that is looking for a partner.
    fn seeker(&self) -> Option<Place> {
        let left = self.event.seeker(&self.clashes.graph)?;
        Some(self.clashes.left[left])
    }

    fn sentence(&self, kind: StepKind) -> Message {
        let seats = self.clashes.seats();
        let pairs = self.state.matched_edges().count();
        let id = format!("step-{}", kind.name);
        let mut sentence = say!(TEXTS, id, seats, pairs, students = seats - pairs);
        if let Some(seeker) = self.seeker() {
            sentence = sentence.with("seat", spot(seeker));
        }
        if let Some(edge) = self.event.edge() {
            let right = self.clashes.graph.edges()[edge].right;
            sentence = sentence.with("other", spot(self.clashes.right[right]));
            if let Some(held) = self.state.mates[right] {
                sentence = sentence.with("holder", spot(self.clashes.ends(held)[0]));
            }
        }
        sentence
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let room = match self.event {
            Event::Done => Panel::main(&self.seating().drawn_on(self.seats)),
            _ => self.room(),
        };
        let requests = self.state.path.iter().map(|&edge| {
            let [seat, other] = self.clashes.ends(edge).map(spot);
            format!("{seat} → {other}")
        });
        vec![room, Panel::stack(say!(TEXTS, "path").to(lang), requests)]
    }

    fn room(&self) -> Panel {
        let asked = self.event.edge().map(|edge| self.clashes.ends(edge)[1]);
        let tone = match self.event {
            Event::Visited { .. } | Event::Fail { .. } => Tone::Bad,
            Event::Take { .. } | Event::MoveIn { .. } => Tone::Placed,
            _ => Tone::Read,
        };
        let cell = |at: Place| {
            let right = self.clashes.right.binary_search(&at).ok();
            let side = if right.is_some() { "B" } else { "A" };
            match right {
                _ if !self.seats[at] => Tone::Wall.into(),
                _ if [self.seeker(), asked].contains(&Some(at)) => Cell::new(side, tone),
                Some(right) if self.state.visited[right] => Cell::new(side, Tone::Faint),
                _ => Cell::new(side, Tone::Plain),
            }
        };
        let line = |edge: usize, tone: Tone| Line::through(self.clashes.ends(edge), tone);
        let lines: Vec<Line> = if self.event == Event::Begin {
            let edges = 0..self.clashes.graph.edges().len();
            edges.map(|edge| line(edge, Tone::Trail)).collect()
        } else {
            let pairs = self.state.matched_edges();
            let requests = self.state.path.iter().map(|&edge| line(edge, Tone::Read));
            let pairs = pairs.map(|edge| line(edge, Tone::Trail));
            requests.chain(pairs).collect()
        };
        Panel::main(&board_of(self.seats, cell).with_lines(lines))
    }

    /// The seats of the cover stay empty.
    fn seating(&self) -> Seating {
        let cover = self.clashes.graph.cover(&self.state.mates);
        let pairs = self.state.matched_edges().zip(cover).map(|(edge, end)| {
            let [left, right] = self.clashes.ends(edge);
            match end {
                (Side::Left, _) => [left, right],
                (Side::Right, _) => [right, left],
            }
        });
        Seating::new(self.seats, pairs)
    }
}
