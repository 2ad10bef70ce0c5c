//! Rooks and bishops: the graph of segments, and the way back from its matching to the board.

use super::{Cell, Placement};
use crate::grid::{Grid, Place};
use crate::search::matching::BipartiteGraph;
use crate::{Control, Error};

/// Rows down and columns right, along a line in reading order.
type Heading = (isize, isize);

const NO_SEGMENT: u32 = u32::MAX;

/// Numbers the segments of one heading while the board is read in order. That order keeps the
/// numbers of nearby segments close, which the matching's cache misses depend on.
struct Segments {
    heading: Heading,
    /// What makes the number of a line start from 0.
    bias: isize,
    /// The segment that each line is in at present.
    current: Vec<u32>,
    /// The first and last open cell of each segment, as row and column.
    ends: Vec<[[u32; 2]; 2]>,
}

impl Segments {
    fn new(board: &Grid<Cell>, heading: Heading) -> Self {
        let (last_row, last_column) = (board.rows() as isize - 1, board.columns() as isize - 1);
        let bias = heading.1.max(0) * last_row;
        let lines = heading.1.abs() * last_row + heading.0 * last_column + 1;
        Self {
            heading,
            bias,
            current: vec![NO_SEGMENT; lines as usize],
            ends: Vec::new(),
        }
    }

    /// A number that is the same for all cells of a line.
    fn line(&self, place: Place) -> usize {
        (self.heading.0 * place.column as isize - self.heading.1 * place.row as isize + self.bias)
            as usize
    }

    fn cut(&mut self, wall: Place) {
        let line = self.line(wall);
        self.current[line] = NO_SEGMENT;
    }

    /// The segment of an open cell.
    fn enter(&mut self, place: Place) -> u32 {
        let (line, end) = (self.line(place), [place.row as u32, place.column as u32]);
        if self.current[line] == NO_SEGMENT {
            self.current[line] = self.ends.len() as u32;
            self.ends.push([end, end]);
        }
        self.ends[self.current[line] as usize][1] = end;
        self.current[line]
    }

    fn ends_of(&self, segment: usize) -> [Place; 2] {
        self.ends[segment].map(|[row, column]| Place::new(row as usize, column as usize))
    }

    /// The cell where one of these segments crosses a segment of `others`.
    fn crossing(&self, segment: usize, others: &Self, other: usize) -> Place {
        let ([start, _], [target, _]) = (self.ends_of(segment), others.ends_of(other));
        let lines_per_step = others.heading.0 * self.heading.1 - others.heading.1 * self.heading.0;
        let steps = (others.line(target) as isize - others.line(start) as isize) / lines_per_step;
        let moved = |from: usize, by: isize| from.wrapping_add_signed(steps * by);
        Place::new(
            moved(start.row, self.heading.0),
            moved(start.column, self.heading.1),
        )
    }
}

pub(super) fn most(
    board: &Grid<Cell>,
    headings: [Heading; 2],
    control: &Control,
) -> Result<Placement, Error> {
    let [mut left, mut right] = headings.map(|heading| Segments::new(board, heading));
    let mut crossings = Vec::new();
    for (row, cells) in board.iter_rows().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let place = Place::new(row, column);
            match cell {
                Cell::Open => crossings.push([left.enter(place), right.enter(place)]),
                Cell::Hole => {}
                Cell::Wall => {
                    left.cut(place);
                    right.cut(place);
                }
            }
        }
    }
    let pairs = graph_of(crossings, left.ends.len(), right.ends.len()).maximum_matching(control)?;
    let (pieces, cover) = pairs
        .map(|pair| {
            let line = if pair.right_covers {
                right.ends_of(pair.right)
            } else {
                left.ends_of(pair.left)
            };
            (left.crossing(pair.left, &right, pair.right), line)
        })
        .unzip();
    Ok(Placement { pieces, cover })
}

/// Sorts the edges by their left end, by counting.
fn graph_of(
    crossings: Vec<[u32; 2]>,
    left_vertices: usize,
    right_vertices: usize,
) -> BipartiteGraph {
    let mut starts = vec![0u32; left_vertices + 1];
    for &[left, _] in &crossings {
        starts[left as usize] += 1;
    }
    for left in 0..left_vertices {
        starts[left + 1] += starts[left];
    }
    let mut edges = vec![0; crossings.len()];
    for [left, right] in crossings.into_iter().rev() {
        starts[left as usize] -= 1;
        edges[starts[left as usize] as usize] = right;
    }
    BipartiteGraph {
        starts,
        edges,
        right_vertices,
    }
}
