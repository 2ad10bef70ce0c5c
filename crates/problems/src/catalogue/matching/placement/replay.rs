//! Shows the matching twice: as pieces on the board, and as edges between segments.

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::place::{Cell as Square, Piece};
use gridwright_picture::{Cell as Glyph, Line, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::TEXTS;
use super::model::{Crossings, SegmentMatching};
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::matching::{Event, Reach, Side, State};
use crate::replay::{Recorder, Replayed, StepKind, spot};

/// The whole augmenting path, before any piece on it moves.
const PATH: StepKind = StepKind::plain("path");
/// The alternating paths from which the cover is read off.
const REACH: StepKind = StepKind::ending("reach");
const COVER: StepKind = StepKind::ending("cover");

const MOST_FOLLOWED_SIDE: usize = 10;
const LETTERS: usize = 26;
/// Segments with neighbouring numbers get shades this far apart.
const SHADE_STEP: usize = 3;

impl Replayed for SegmentMatching {
    fn can_be_followed(&self, board: &Grid<Square>) -> bool {
        board.rows().max(board.columns()) <= MOST_FOLLOWED_SIDE
    }

    fn replay(
        &self,
        board: &Grid<Square>,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed {
        let crossings = self.crossings(board);
        self.place_pieces(&crossings, budget, &mut |event, state| {
            let path = state.augmenting_path(event);
            let reach = (event == Event::Done).then(|| crossings.graph.reach(&state.mates));
            for kind in step_kinds(event, &path, reach.as_ref()) {
                let view = View {
                    piece: self.piece,
                    crossings: &crossings,
                    state,
                    event,
                    kind,
                    path: if kind == PATH { &path } else { &[] },
                    reach: reach.as_ref().filter(|_| kind == REACH),
                };
                recorder.record(kind, state.depth_of(event), |lang| {
                    (view.sentence(), view.panels(lang))
                });
            }
        })
    }
}

fn step_kinds(event: Event, path: &[usize], reach: Option<&Reach>) -> Vec<StepKind> {
    match event {
        Event::Begin => vec![StepKind::plain("segments"), StepKind::plain("graph")],
        Event::Start { .. } => vec![StepKind::plain("start")],
        Event::Visited { .. } => vec![StepKind::plain("visited")],
        Event::Ask { .. } => vec![StepKind::plain("ask")],
        Event::Take { .. } if path.is_empty() => vec![StepKind::plain("place")],
        Event::Take { .. } => vec![PATH, StepKind::plain("place")],
        Event::MoveIn { .. } => vec![StepKind::plain("move-in")],
        Event::Fail { .. } => vec![StepKind::plain("fail")],
        Event::Done if reach.is_some_and(|reach| reach.is_largest) => vec![REACH, COVER],
        // A mistake has left a matching that no cover can prove.
        Event::Done => Vec::new(),
    }
}

/// Left segments are numbered, and right ones lettered: a to z, then aa.
fn name(side: Side, segment: usize) -> String {
    if side == Side::Left {
        return (segment + 1).to_string();
    }
    let last = char::from(b'a' + (segment % LETTERS) as u8);
    match segment / LETTERS {
        0 => last.to_string(),
        rounds => format!("{}{last}", name(side, rounds - 1)),
    }
}

/// One step of the search.
struct View<'a> {
    piece: Piece,
    crossings: &'a Crossings,
    state: &'a State,
    event: Event,
    kind: StepKind,
    /// The augmenting path, if the step shows it.
    path: &'a [usize],
    /// The same for the alternating paths at the end.
    reach: Option<&'a Reach>,
}

impl View<'_> {
    /// The left segment that is looking for a cell.
    fn seeker(&self) -> Option<usize> {
        self.event.seeker(&self.crossings.graph)
    }

    fn left_of(&self, edge: usize) -> usize {
        self.crossings.graph.edges()[edge].left
    }

    fn right_of(&self, edge: usize) -> usize {
        self.crossings.graph.edges()[edge].right
    }

    fn has_piece(&self, edge: usize) -> bool {
        // The search has matched the path's last edge already, but that is the next step.
        self.state.mates[self.right_of(edge)] == Some(edge) && self.path.last() != Some(&edge)
    }

    /// The segments along the augmenting path. `=` is an edge with a piece.
    fn path_in_words(&self) -> String {
        let name_both = |&edge: &usize| {
            let left = name(Side::Left, self.left_of(edge));
            format!("{left} → {}", name(Side::Right, self.right_of(edge)))
        };
        let new_edges: Vec<String> = self.path.iter().step_by(2).map(name_both).collect();
        new_edges.join(" = ")
    }

    fn sentence(&self) -> Message {
        let count = self.state.matched_edges().count();
        let mut sentence = say!(TEXTS, format!("step-{}", self.kind.name), count);
        if let Some(reach) = self.reach {
            sentence = sentence.with("starts", reach.starts);
        }
        if self.kind == PATH {
            sentence = sentence.with("path", self.path_in_words());
        }
        if let Some(left) = self.seeker() {
            sentence = sentence.with("left", name(Side::Left, left));
        }
        if let Some(edge) = self.event.edge() {
            let right = self.right_of(edge);
            sentence = sentence.with("right", name(Side::Right, right));
            sentence = sentence.with("cell", spot(self.crossings.cells[edge]));
            if let Some(held) = self.state.mates[right] {
                sentence = sentence.with("holder", name(Side::Left, self.left_of(held)));
            }
        }
        sentence
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let cover = match self.kind {
            COVER => self.crossings.graph.cover(&self.state.mates),
            _ => Vec::new(),
        };
        vec![
            self.board_panel(&cover),
            self.graph_panel(&cover, lang),
            self.segments_panel(Side::Left, say!(TEXTS, "left-segments").to(lang)),
            self.segments_panel(Side::Right, say!(TEXTS, "right-segments").to(lang)),
            self.path_panel(lang),
        ]
    }

    fn edge_tone(&self, edge: usize) -> Tone {
        let is_placing = matches!(self.event, Event::Take { .. } | Event::MoveIn { .. });
        if let Some(position) = self.path.iter().position(|&own| own == edge) {
            [Tone::Read, Tone::Undone][position % 2]
        } else if self.reach.is_some_and(|reach| reach.edges.contains(&edge)) {
            Tone::Waiting
        } else if self.event.edge() == Some(edge) {
            match self.event {
                Event::Visited { .. } => Tone::Bad,
                _ if is_placing => Tone::Placed,
                _ => Tone::Read,
            }
        } else if is_placing && self.has_piece(edge) && self.seeker() == Some(self.left_of(edge)) {
            // A piece that has just moved keeps its old cell until the one that asked moves in.
            Tone::Undone
        } else if self.state.path.contains(&edge) {
            Tone::Read
        } else if self.has_piece(edge) {
            Tone::Chosen
        } else {
            Tone::Plain
        }
    }

    fn board_panel(&self, cover: &[(Side, usize)]) -> Panel {
        let Crossings { board, cells, .. } = self.crossings;
        let symbol = if self.piece == Piece::Rook {
            "♜"
        } else {
            "♝"
        };
        let glyph = |place: Place| match cells.binary_search(&place) {
            Ok(edge) if self.has_piece(edge) => Glyph::new(symbol, self.edge_tone(edge)),
            Ok(edge) => Glyph::new("", self.edge_tone(edge)),
            Err(_) if board[place] == Square::Wall => Tone::Wall.into(),
            Err(_) => Tone::Hole.into(),
        };
        let lines = match self.seeker() {
            _ if self.kind == PATH => {
                let corners = self.path.iter().map(|&edge| cells[edge]);
                vec![Line::through(corners, Tone::Placed)]
            }
            _ if self.kind == REACH => self.reached_lines(),
            Some(left) => vec![self.line(Side::Left, left, Tone::Trail)],
            None => cover
                .iter()
                .map(|&(side, segment)| self.line(side, segment, Tone::Chosen))
                .collect(),
        };
        Panel::main(&board_of(board, glyph).with_lines(lines))
    }

    fn is_reached(&self, side: Side, segment: usize) -> bool {
        self.reach.is_some_and(|reach| reach.has(side, segment))
    }

    fn reached_lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for side in [Side::Left, Side::Right] {
            let segments = 0..self.crossings.graph.vertices(side);
            let reached = segments.filter(|&segment| self.is_reached(side, segment));
            lines.extend(reached.map(|segment| self.line(side, segment, Tone::Waiting)));
        }
        lines
    }

    fn line(&self, side: Side, segment: usize, tone: Tone) -> Line {
        let numbers = &self.crossings.segments(side).numbers;
        let cells = numbers
            .places()
            .filter(|&place| numbers[place] == Some(segment));
        Line::through(cells, tone)
    }

    fn segments_panel(&self, side: Side, title: String) -> Panel {
        let board = &self.crossings.board;
        let glyph = |place: Place| {
            let Some(segment) = self.crossings.segments(side).numbers[place] else {
                return Tone::Wall.into();
            };
            let tone = match board[place] {
                Square::Hole => Tone::Faint,
                _ => Tone::Plain,
            };
            Glyph::new(name(side, segment), tone).shaded(SHADE_STEP * segment)
        };
        Panel::side(&board_of(board, glyph).titled(title))
    }

    fn graph_panel(&self, cover: &[(Side, usize)], lang: Lang) -> Panel {
        let graph = &self.crossings.graph;
        let tone = |side: Side, segment: usize| match (side, self.seeker()) {
            _ if cover.contains(&(side, segment)) => Tone::Chosen,
            _ if self.is_reached(side, segment) => Tone::Waiting,
            (Side::Left, Some(seeker)) if segment == seeker => Tone::Read,
            (Side::Right, Some(_)) if self.state.visited[segment] => Tone::Trail,
            _ => Tone::Plain,
        };
        let vertices = [Side::Left, Side::Right].map(|side| {
            let glyph = |segment| Glyph::new(name(side, segment), tone(side, segment));
            (0..graph.vertices(side)).map(glyph).collect()
        });
        let drawn = |edge| {
            (
                [self.left_of(edge), self.right_of(edge)],
                self.edge_tone(edge),
            )
        };
        let mut edges: Vec<_> = (0..graph.edges().len()).map(drawn).collect();
        edges.sort_by_key(|&([left, _], _)| left);
        Panel::graph(say!(TEXTS, "graph").to(lang), vertices, edges)
    }

    fn path_panel(&self, lang: Lang) -> Panel {
        let waiting: Vec<&usize> = self.state.path.iter().chain(self.path.last()).collect();
        let requests = waiting.into_iter().map(|&edge| {
            let left = name(Side::Left, self.left_of(edge));
            let right = name(Side::Right, self.right_of(edge));
            format!("{left} → {right}")
        });
        Panel::stack(say!(TEXTS, "path").to(lang), requests)
    }
}
