//! Shows the matching on the room itself: a line joins the two seats of each pair.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Line, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::TEXTS;
use super::model::{Clashes, SeatMatching};
use super::seating::Seating;
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::matching::{Event, Reach, Side, State};
use crate::replay::{Recorder, Replayed, StepKind, spot};

/// The whole augmenting path, before any pair on it changes.
const PATH: StepKind = StepKind::plain("path");
/// The alternating paths from which the seating is read off.
const REACH: StepKind = StepKind::ending("reach");
const SEAT: StepKind = StepKind::ending("seat");

const MOST_FOLLOWED_SIDE: usize = 10;

impl Replayed for SeatMatching {
    fn can_be_followed(&self, seats: &Grid<bool>) -> bool {
        seats.rows().max(seats.columns()) <= MOST_FOLLOWED_SIDE
    }

    fn replay(&self, seats: &Grid<bool>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let clashes = &self.clashes_in(seats);
        let mut observer = |event, state: &State| {
            let path = state.augmenting_path(event);
            let reach = (event == Event::Done).then(|| clashes.graph.reach(&state.mates));
            for kind in step_kinds(event, &path, reach.as_ref()) {
                let view = View {
                    seats,
                    clashes,
                    state,
                    event,
                    kind,
                    path: if kind == PATH { &path } else { &[] },
                    reach: reach.as_ref(),
                };
                recorder.record(kind, state.depth_of(event), |lang| {
                    (view.sentence(), view.panels(lang))
                });
            }
        };
        let pairs = self.matcher.run(&clashes.graph, budget, &mut observer)?;
        Ok(Some(format!("{}\n", clashes.seats() - pairs)))
    }
}

fn step_kinds(event: Event, path: &[usize], reach: Option<&Reach>) -> Vec<StepKind> {
    match event {
        Event::Begin => vec![StepKind::plain("graph")],
        Event::Start { .. } => vec![StepKind::plain("start")],
        Event::Visited { .. } => vec![StepKind::plain("visited")],
        Event::Ask { .. } => vec![StepKind::plain("ask")],
        Event::Take { .. } if path.is_empty() => vec![StepKind::plain("pair")],
        Event::Take { .. } => vec![PATH, StepKind::plain("pair")],
        Event::MoveIn { .. } => vec![StepKind::plain("move-in")],
        Event::Fail { .. } => vec![StepKind::plain("fail")],
        Event::Done if reach.is_some_and(|reach| reach.is_largest) => vec![REACH, SEAT],
        // A mistake has left a matching from which no seating follows.
        Event::Done => Vec::new(),
    }
}

/// One step of the search.
struct View<'a> {
    seats: &'a Grid<bool>,
    clashes: &'a Clashes,
    state: &'a State,
    event: Event,
    kind: StepKind,
    /// The augmenting path, if the step shows it.
    path: &'a [usize],
    /// The alternating paths, once the search is over.
    reach: Option<&'a Reach>,
}

impl View<'_> {
    /// The seat that is looking for a partner.
    fn seeker(&self) -> Option<Place> {
        let left = self.event.seeker(&self.clashes.graph)?;
        Some(self.clashes.left[left])
    }

    /// The two seats of each pair that the augmenting path makes.
    fn seats_on_the_path(&self) -> impl Iterator<Item = [Place; 2]> {
        let new_edges = self.path.iter().step_by(2);
        new_edges.map(|&edge| self.clashes.ends(edge))
    }

    fn is_reached(&self, seat: Place) -> bool {
        let sides = [
            (Side::Left, &self.clashes.left),
            (Side::Right, &self.clashes.right),
        ];
        sides.into_iter().any(
            |(side, seats)| match (self.reach, seats.binary_search(&seat)) {
                (Some(reach), Ok(vertex)) => reach.has(side, vertex),
                _ => false,
            },
        )
    }

    fn sentence(&self) -> Message {
        let seats = self.clashes.seats();
        let pairs = self.state.matched_edges().count();
        let id = format!("step-{}", self.kind.name);
        let mut sentence = say!(TEXTS, id, seats, pairs, students = seats - pairs);
        if let Some(reach) = self.reach {
            sentence = sentence.with("starts", reach.starts);
        }
        if self.kind == PATH {
            let along: Vec<String> = self
                .seats_on_the_path()
                .map(|ends| ends.map(spot).join(" → "))
                .collect();
            sentence = sentence.with("path", along.join(" = "));
        }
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
        let room = match self.kind {
            SEAT => Panel::main(&self.seating().drawn_on(self.seats)),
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
            _ if self.kind == PATH => Tone::Read,
            Event::Visited { .. } | Event::Fail { .. } => Tone::Bad,
            Event::Take { .. } | Event::MoveIn { .. } => Tone::Placed,
            _ => Tone::Read,
        };
        let cell = |at: Place| {
            let right = self.clashes.right.binary_search(&at).ok();
            let side = if right.is_some() { "B" } else { "A" };
            match right {
                _ if !self.seats[at] => Tone::Wall.into(),
                _ if self.is_reached(at) => Cell::new(side, Tone::Waiting),
                _ if self.seats_on_the_path().any(|ends| ends.contains(&at)) => {
                    Cell::new(side, tone)
                }
                _ if [self.seeker(), asked].contains(&Some(at)) => Cell::new(side, tone),
                Some(right) if self.reach.is_none() && self.state.visited[right] => {
                    Cell::new(side, Tone::Faint)
                }
                _ => Cell::new(side, Tone::Plain),
            }
        };
        let line = |edge: usize, tone: Tone| Line::through(self.clashes.ends(edge), tone);
        let lines: Vec<Line> = if self.event == Event::Begin {
            let edges = 0..self.clashes.graph.edges().len();
            edges.map(|edge| line(edge, Tone::Faint)).collect()
        } else {
            // The search has paired the path's last edge already, but that is the next step.
            let last = self.path.last();
            let pairs = self.state.matched_edges().filter(|edge| Some(edge) != last);
            let pairs = pairs.map(|edge| line(edge, Tone::Trail));
            let requests = self.state.path.iter().chain(last);
            let requests = requests.map(|&edge| line(edge, Tone::Read));
            let followed = self.reach.iter().flat_map(|reach| &reach.edges);
            let followed = followed.map(|&edge| line(edge, Tone::Waiting));
            requests.chain(followed).chain(pairs).collect()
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
