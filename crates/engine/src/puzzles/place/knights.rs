//! Knights: the graph of attacking pairs, and the largest independent set that its matching leaves.

use super::{Cell, Placement};
use crate::grid::{Grid, Place};
use crate::search::matching::BipartiteGraph;
use crate::{Control, Error};

const JUMPS: [(isize, isize); 8] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

/// Numbers the cells of each colour. With an odd row length, colours alternate in reading order.
#[derive(Clone, Copy)]
struct Numbering {
    stride: usize,
}

impl Numbering {
    fn vertex(self, place: Place) -> usize {
        (place.row * self.stride + place.column) / 2
    }

    fn place(self, vertex: usize, colour: usize) -> Place {
        let index = 2 * vertex + colour;
        Place::new(index / self.stride, index % self.stride)
    }
}

pub(super) fn most(board: &Grid<Cell>, control: &Control) -> Result<Placement, Error> {
    let numbering = Numbering {
        stride: board.columns() | 1,
    };
    let mut unpaired = board.map(|&cell| cell == Cell::Open);
    let (mut pieces, mut cover) = (Vec::new(), Vec::new());
    let pairs = graph_of(board, numbering).maximum_matching(control)?;
    for pair in pairs {
        let (left, right) = (
            numbering.place(pair.left, 0),
            numbering.place(pair.right, 1),
        );
        (unpaired[left], unpaired[right]) = (false, false);
        pieces.push(if pair.right_covers { left } else { right });
        cover.push([left, right]);
    }
    for place in board.places().filter(|&place| unpaired[place]) {
        pieces.push(place);
        cover.push([place, place]);
    }
    Ok(Placement { pieces, cover })
}

fn graph_of(board: &Grid<Cell>, numbering: Numbering) -> BipartiteGraph {
    let is_open = |place: Place| board.get(place) == Some(&Cell::Open);
    let vertices = (board.rows() * numbering.stride).div_ceil(2);
    let (mut starts, mut edges) = (vec![0], Vec::new());
    for place in (0..vertices).map(|vertex| numbering.place(vertex, 0)) {
        if is_open(place) {
            let targets = JUMPS
                .iter()
                .filter_map(|&(down, right)| place.offset(down, right));
            edges.extend(
                targets
                    .filter(|&target| is_open(target))
                    .map(|target| numbering.vertex(target) as u32),
            );
        }
        starts.push(edges.len() as u32);
    }
    BipartiteGraph {
        starts,
        edges,
        right_vertices: vertices,
    }
}
