//! Cuts the lines of both headings into segments, and matches the segments that cross in an open cell.

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::place::{Cell as Square, Piece};

use super::{Heading, headings};
use crate::definition::{Budget, Model, Printed};
use crate::families::matching::{Edge, Graph, Matcher, Observer, Side};

pub(crate) struct SegmentMatching {
    pub(super) piece: Piece,
    /// What the program takes a cell of the input for.
    pub(super) meaning: fn(Square) -> Square,
    /// Where it stores the cells.
    pub(super) store: fn(&Grid<Square>) -> Grid<Square>,
    pub(super) can_hold_a_piece: fn(Square) -> bool,
    /// The lines whose segments are the left vertices, and those for the right ones.
    pub(super) lines: [Lines; 2],
    pub(super) cut: fn(&Grid<Square>, Lines) -> Segments,
    pub(super) matcher: Matcher,
    /// What is printed, given the size of the matching.
    pub(super) answer: fn(&Grid<Square>, usize) -> usize,
}

/// The lines of attack of one heading.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    heading: Heading,
    pub(super) is_stopped_by: fn(Square) -> bool,
}

/// The stretches between walls along one heading, numbered in reading order.
pub(super) struct Segments {
    /// A wall has no number.
    pub(super) numbers: Grid<Option<usize>>,
    pub(super) count: usize,
}

/// A board as a graph.
pub(super) struct Crossings {
    pub(super) board: Grid<Square>,
    left: Segments,
    right: Segments,
    pub(super) graph: Graph,
    /// The cell of each edge.
    pub(super) cells: Vec<Place>,
}

impl Crossings {
    pub(super) fn segments(&self, side: Side) -> &Segments {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

pub(super) fn cut(board: &Grid<Square>, lines: Lines) -> Segments {
    let (down, right) = lines.heading;
    let mut numbers = board.map(|_| None);
    let mut count = 0;
    for place in board.places() {
        if (lines.is_stopped_by)(board[place]) {
            continue;
        }
        // Headings run in reading order, so the cell before this one has its number already.
        let before = place.offset(-down, -right);
        numbers[place] = before.and_then(|before| *numbers.get(before)?);
        if numbers[place].is_none() {
            numbers[place] = Some(count);
            count += 1;
        }
    }
    Segments { numbers, count }
}

impl SegmentMatching {
    pub(super) fn new(piece: Piece) -> Self {
        Self {
            piece,
            meaning: |square| square,
            store: Grid::clone,
            can_hold_a_piece: |square| square == Square::Open,
            lines: headings(piece).map(|heading| Lines {
                heading,
                is_stopped_by: |square| square == Square::Wall,
            }),
            cut,
            matcher: Matcher::CORRECT,
            answer: |_, pieces| pieces,
        }
    }

    pub(super) fn crossings(&self, input: &Grid<Square>) -> Crossings {
        let board = (self.store)(&input.map(|&square| (self.meaning)(square)));
        let [left, right] = self.lines.map(|lines| (self.cut)(&board, lines));
        let mut edges = Vec::new();
        let mut cells = Vec::new();
        for place in board.places() {
            if (self.can_hold_a_piece)(board[place])
                && let Some(left) = left.numbers[place]
                && let Some(right) = right.numbers[place]
            {
                edges.push(Edge { left, right });
                cells.push(place);
            }
        }
        Crossings {
            graph: Graph::new(left.count, right.count, edges),
            board,
            left,
            right,
            cells,
        }
    }

    pub(super) fn place_pieces(
        &self,
        crossings: &Crossings,
        budget: &mut Budget,
        observer: Observer<'_>,
    ) -> Printed {
        let pieces = self.matcher.run(&crossings.graph, budget, observer)?;
        let answer = (self.answer)(&crossings.board, pieces);
        Ok(Some(format!("{answer}\n")))
    }
}

impl Model for SegmentMatching {
    type Instance = Grid<Square>;

    fn run(&self, board: &Grid<Square>, budget: &mut Budget) -> Printed {
        self.place_pieces(&self.crossings(board), budget, &mut |_, _| {})
    }
}
