//! The tuned search: a byte for each cell, and two fronts, one that has broken a wall and one that has not.
//!
//! Whoever arrives with the break in hand also closes the cell to those who have spent it, since they can do no
//! better. A border makes each neighbour a fixed offset away, and no branch depends on the board.

use std::hint::select_unpredictable;

use gridwright_engine::grid::{Grid, Place};

use crate::families::maze::walk::{START, goal};

// Who may still enter a cell. Bits 0 and 1 hold the step that entered it before the break, bits 2 and 3 after.
const BEFORE: u8 = 1 << 4;
const AFTER: u8 = 1 << 5;
const BREAKING: u8 = 1 << 6;

struct Map {
    marks: Vec<u8>,
    offsets: [isize; 4],
}

pub(super) fn shortest(walls: &Grid<bool>) -> Option<Vec<Place>> {
    let stride = walls.columns() + 1;
    let mut marks = vec![0; (walls.rows() + 2) * stride];
    for (marks, row) in marks[stride..]
        .chunks_mut(stride)
        .zip(walls.cells().chunks(walls.columns()))
    {
        marks
            .iter_mut()
            .zip(row)
            .for_each(|(mark, &is_wall)| *mark = if is_wall { BREAKING } else { BEFORE | AFTER });
    }
    let (start, end) = (stride, walls.rows() * stride + walls.columns() - 1);
    marks[start] = 0;
    let mut map = Map {
        marks,
        offsets: [1, stride as isize, -1, -(stride as isize)],
    };
    let (mut fronts, mut next) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    fronts[usize::from(walls[START])].push(start as u32);
    while map.marks[end] & (AFTER | BREAKING) != 0 {
        map.expand::<BEFORE>(&fronts[0], &mut next[0]);
        map.expand::<BREAKING>(&fronts[0], &mut next[1]);
        map.expand::<AFTER>(&fronts[1], &mut next[1]);
        std::mem::swap(&mut fronts, &mut next);
        next.iter_mut().for_each(Vec::clear);
        if fronts.iter().all(Vec::is_empty) {
            return None;
        }
    }

    let (mut index, mut walk) = (end, vec![goal(walls)]);
    let mut is_after = walls[goal(walls)] || map.marks[end] & BEFORE != 0;
    while index != start {
        let step = map.marks[index] >> (2 * u8::from(is_after)) & 3;
        is_after &= !walls[walk[walk.len() - 1]];
        index = index.wrapping_add_signed(-map.offsets[usize::from(step)]);
        walk.push(Place::new(index / stride - 1, index % stride));
    }
    walk.reverse();
    Some(walk)
}

impl Map {
    /// Enters the front's neighbours that have the bit `WAY`, and adds them to `next`.
    #[inline(always)]
    fn expand<const WAY: u8>(&mut self, front: &[u32], next: &mut Vec<u32>) {
        let (mut length, shift) = (next.len(), if WAY == BEFORE { 0 } else { 2 });
        next.resize(length + 4 * front.len(), 0);
        let (marks, slots) = (&mut self.marks[..], &mut next[..]);
        for &cell in front {
            for (step, offset) in (0..).zip(self.offsets) {
                let neighbour = (cell as usize).wrapping_add_signed(offset);
                let mark = marks[neighbour];
                marks[neighbour] = select_unpredictable(
                    mark & WAY != 0,
                    mark & !(WAY | AFTER) | step << shift,
                    mark,
                );
                slots[length] = neighbour as u32;
                length += usize::from(mark & WAY != 0);
            }
        }
        next.truncate(length);
    }
}
