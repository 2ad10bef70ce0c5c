//! The flood fill that phases use: the air round a cheese, a piece of ice, a union of countries.

use gridwright_engine::grid::{Grid, Place};

/// The changes of row and column that lead to a cell's neighbours.
pub(crate) type Offsets = [(isize, isize)];

pub(crate) const SIDES: &Offsets = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
pub(crate) const SIDES_AND_CORNERS: &Offsets = &[
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
];

/// Marks and lists the unmarked cells that `start` leads to, the nearest first.
/// `joins` gets a cell of the group, and then its neighbour.
pub(crate) fn gather(
    is_marked: &mut Grid<bool>,
    start: Place,
    offsets: &Offsets,
    mut joins: impl FnMut(Place, Place) -> bool,
) -> Vec<Place> {
    is_marked[start] = true;
    let mut group = vec![start];
    let mut taken = 0;
    while let Some(&from) = group.get(taken) {
        taken += 1;
        for &(down, right) in offsets {
            if let Some(to) = from.offset(down, right)
                && is_marked.get(to) == Some(&false)
                && joins(from, to)
            {
                is_marked[to] = true;
                group.push(to);
            }
        }
    }
    group
}

/// The connected groups of the cells that are members, in reading order.
pub(crate) fn groups<T>(
    board: &Grid<T>,
    offsets: &Offsets,
    is_member: impl Fn(&T) -> bool,
) -> Vec<Vec<Place>> {
    let mut is_marked = board.map(|cell| !is_member(cell));
    let mut groups = Vec::new();
    for start in board.places() {
        if !is_marked[start] {
            groups.push(gather(&mut is_marked, start, offsets, |_, _| true));
        }
    }
    groups
}

/// The position of each cell's group, for a drawing.
pub(crate) fn labels<T>(board: &Grid<T>, groups: &[Vec<Place>]) -> Grid<Option<usize>> {
    let mut labels = board.map(|_| None);
    for (label, group) in groups.iter().enumerate() {
        for &cell in group {
            labels[cell] = Some(label);
        }
    }
    labels
}
