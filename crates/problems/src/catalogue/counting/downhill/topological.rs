//! The tuned count: a cell passes its paths on once all steps into it have been made.
//!
//! This is Kahn's topological order. It touches only the cells that the start can reach, and moves from neighbour
//! to neighbour, which is much kinder to the cache than a sort by height.

use gridwright_engine::grid::Grid;

use super::Height;
use crate::boards::grid_of;
use crate::definition::Unsolved;
use crate::families::counting::Count;
use crate::families::counting::ways::Ways;

pub(super) fn count(map: &Grid<Height>) -> Result<Ways, Unsolved> {
    let mut steps_left = vec![0u8; map.cells().len()];
    descend(map, |_, lower| {
        steps_left[lower] += 1;
        steps_left[lower] == 1
    });

    let mut ways: Vec<Count> = vec![0; steps_left.len()];
    ways[0] = 1;
    descend(map, |higher, lower| {
        ways[lower] = ways[lower].saturating_add(ways[higher]);
        steps_left[lower] -= 1;
        steps_left[lower] == 0
    });
    Ways::new(vec![grid_of(map.columns(), ways)])
}

/// Makes every step down from the start, and from each cell that `step` returns true for.
/// Cells are numbered in reading order.
fn descend(map: &Grid<Height>, mut step: impl FnMut(usize, usize) -> bool) {
    let (heights, columns) = (map.cells(), map.columns());
    let mut waiting = vec![(0, 0)];
    while let Some((cell, column)) = waiting.pop() {
        let mut try_step = |next: usize, column: usize| {
            if heights[next] < heights[cell] && step(cell, next) {
                waiting.push((next, column));
            }
        };
        // The neighbours in the same row come last, so that they leave the stack first.
        if cell + columns < heights.len() {
            try_step(cell + columns, column);
        }
        if cell >= columns {
            try_step(cell - columns, column);
        }
        if column > 0 {
            try_step(cell - 1, column - 1);
        }
        if column + 1 < columns {
            try_step(cell + 1, column + 1);
        }
    }
}
