use super::textbook::Search;
use super::{Placement, Square, TEXTS};
use crate::catalogue::prelude::*;

events! {
    SEGMENTS = "segments" Plain;
    GRAPH = "graph" Plain;
    START = "start" Plain;
    VISITED = "visited" Plain;
    ASK = "ask" Plain;
    PLACE = "place" Plain;
    MOVE_IN = "move-in" Plain;
    FAIL = "fail" Plain;
    COVER = "cover" Ending;
}

impl Explaining for Placement {
    fn can_be_followed(&self, board: &Grid<Square>) -> bool {
        board.rows().max(board.columns()) <= 10
    }
}

/// Left segments are numbered, and right ones lettered.
fn name(side: usize, segment: usize) -> String {
    match (side, segment / 26) {
        (0, _) => (segment + 1).to_string(),
        (_, 0) => char::from(b'a' + segment as u8).to_string(),
        (_, more) => name(1, more - 1) + &name(1, segment % 26),
    }
}

impl Search<'_> {
    /// `cell` is the crossing that the step is about.
    pub(super) fn tell(&self, event: Event, left: usize, cell: Option<Place>) {
        self.run.trace(
            event,
            self.path.len() + usize::from(![SEGMENTS, GRAPH, START, COVER].contains(&event)),
            |lang| {
                let right = cell.map(|cell| self.segments[1].numbers[cell]);
                let cover = if event == COVER {
                    self.cover()
                } else {
                    Vec::new()
                };
                let is_searching = ![SEGMENTS, GRAPH, COVER].contains(&event);
                let segment_tone = |side: usize, segment: usize| match side {
                    _ if cover.contains(&(side, segment)) => Tone::Chosen,
                    0 if is_searching && segment == left => Tone::Read,
                    1 if is_searching && self.visited[1][segment] => Tone::Trail,
                    _ => Tone::Plain,
                };
                // A piece that has just moved stays in `mates` until the one that asked for its segment moves in.
                let is_vacated = |place: Place| {
                    self.mates.contains(&Some(place))
                        && cell != Some(place)
                        && self.segments[0].numbers[place] == left
                };
                let cell_tone = |place: Place| match event {
                    PLACE | MOVE_IN if is_vacated(place) => Tone::Undone,
                    VISITED if cell == Some(place) => Tone::Bad,
                    PLACE | MOVE_IN if cell == Some(place) => Tone::Placed,
                    _ if cell == Some(place) || self.path.contains(&place) => Tone::Read,
                    _ if self.mates.contains(&Some(place)) => Tone::Chosen,
                    _ => Tone::Plain,
                };
                let square = |place: Place| match self.board[place] {
                    Square::Open => Cell::new(
                        if self.mates.contains(&Some(place)) {
                            self.letter
                        } else {
                            ""
                        },
                        cell_tone(place),
                    ),
                    square => if square == Square::Wall {
                        Tone::Wall
                    } else {
                        Tone::Hole
                    }
                    .into(),
                };
                let lit = if is_searching {
                    vec![(0, left)]
                } else {
                    cover.clone()
                };
                let lines = lit.iter().map(|&(side, segment)| {
                    self.line(
                        side,
                        segment,
                        if is_searching {
                            Tone::Trail
                        } else {
                            Tone::Chosen
                        },
                    )
                });
                let vertices = [0, 1].map(|side| {
                    (0..self.segments[side].count)
                        .map(|at| Cell::new(name(side, at), segment_tone(side, at)))
                        .collect()
                });
                let edges = self.crossings.iter().flatten().map(|&at| {
                    (
                        self.segments.each_ref().map(|side| side.numbers[at]),
                        cell_tone(at),
                    )
                });
                let path = self.path.iter().map(|&at| {
                    format!(
                        "{} → {}",
                        name(0, self.segments[0].numbers[at]),
                        name(1, self.segments[1].numbers[at])
                    )
                });
                let panels = vec![
                    Panel::main(&board_of(self.board, square).with_lines(lines)),
                    self.segments_panel(0, say!(TEXTS, "left-segments").to(lang)),
                    self.segments_panel(1, say!(TEXTS, "right-segments").to(lang)),
                    Panel::graph(say!(TEXTS, "graph").to(lang), vertices, edges.collect()),
                    Panel::stack(say!(TEXTS, "path").to(lang), path),
                ];
                let holder = right
                    .and_then(|right| self.mates[right])
                    .map_or(0, |piece| self.segments[0].numbers[piece]);
                let [left, right, holder] =
                    [name(0, left), name(1, right.unwrap_or(0)), name(0, holder)];
                let (cell, count) = (
                    cell.map(spot).unwrap_or_default(),
                    self.mates.iter().flatten().count(),
                );
                (
                    say!(
                        TEXTS,
                        format!("step-{}", event.name),
                        left,
                        right,
                        holder,
                        cell,
                        count
                    ),
                    panels,
                )
            },
        );
    }

    fn segments_panel(&self, side: usize, title: String) -> Panel {
        let cell = |place: Place| match (self.board[place], self.segments[side].numbers[place]) {
            (Square::Wall, _) => Tone::Wall.into(),
            (square, segment) => Cell::new(
                name(side, segment),
                if square == Square::Hole {
                    Tone::Faint
                } else {
                    Tone::Plain
                },
            )
            .shaded(3 * segment),
        };
        Panel::side(&board_of(self.board, cell).titled(title))
    }

    fn line(&self, side: usize, segment: usize, tone: Tone) -> Line {
        Line::through(
            self.board
                .places()
                .filter(|&place| self.segments[side].numbers[place] == segment),
            tone,
        )
    }

    /// One segment of each piece: the right one if an alternating path from a left segment without a
    /// piece reaches it, or else the left one.
    fn cover(&self) -> Vec<(usize, usize)> {
        let [left_of, right_of] = self
            .segments
            .each_ref()
            .map(|side| |cell: Place| side.numbers[cell]);
        let pieces = || self.mates.iter().flatten().copied();
        let mut todo: Vec<usize> = (0..self.crossings.len())
            .filter(|&left| pieces().all(|piece| left_of(piece) != left))
            .collect();
        let mut reached = vec![false; self.mates.len()];
        while let Some(left) = todo.pop() {
            for right in self.crossings[left].iter().map(|&cell| right_of(cell)) {
                if !std::mem::replace(&mut reached[right], true) {
                    todo.extend(self.mates[right].map(left_of));
                }
            }
        }
        pieces()
            .map(|piece| {
                if reached[right_of(piece)] {
                    (1, right_of(piece))
                } else {
                    (0, left_of(piece))
                }
            })
            .collect()
    }
}
