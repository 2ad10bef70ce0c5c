//! The tuned search: Dial's algorithm.
//!
//! Prices are small whole numbers, so all that waits is within a few units of the cheapest. A ring with a bucket
//! for each cost then replaces the heap, and the time is linear in the cells.

use gridwright_engine::grid::{Grid, Place};

use super::route::Route;

/// More than any price.
const BUCKETS: usize = 16;
/// The value of the border around the board, which makes each neighbour a fixed offset away.
const OUTSIDE: u8 = u8::MAX;
const UNREACHED: u32 = u32::MAX;
const DIRECTIONS: usize = 4;

/// A cheapest route between the corners, whose first cell is free.
///
/// `price` gets the value of the cell to enter, and whether the step turns. With `AXES` = 2 a cell has one state for
/// arriving along its row and one along its column. With 1 it has a single state, and no step counts as a turn.
pub(crate) fn cheapest<const AXES: usize>(
    board: &Grid<u8>,
    price: impl Fn(u8, bool) -> Option<u8>,
) -> Option<Route> {
    let stride = board.columns() + 1;
    let mut values = vec![OUTSIDE; (board.rows() + 2) * stride];
    for (padded, row) in values[stride..].chunks_mut(stride).zip(board.iter_rows()) {
        padded[..row.len()].copy_from_slice(row);
    }
    let offsets = [1, stride as isize, -1, -(stride as isize)];
    let start = stride;
    let end = board.rows() * stride + board.columns() - 1;

    let mut costs = vec![UNREACHED; AXES * values.len()];
    // The direction of the step into each state, and the axis of the state before.
    let mut entered_by = vec![0u8; costs.len()];
    let mut buckets: [Vec<u32>; BUCKETS] = Default::default();
    let first_states = AXES * start..AXES * (start + 1);
    costs[first_states.clone()].fill(0);
    buckets[0].extend(first_states.map(|state| state as u32));

    let mut cost = 0;
    let mut state = loop {
        let Some(state) = buckets[cost as usize % BUCKETS].pop() else {
            if buckets.iter().all(Vec::is_empty) {
                return None;
            }
            cost += 1;
            continue;
        };
        let state = state as usize;
        if costs[state] < cost {
            continue;
        }
        let (cell, axis) = (state / AXES, state % AXES);
        if cell == end {
            break state;
        }
        for (direction, offset) in offsets.into_iter().enumerate() {
            let neighbour = cell.wrapping_add_signed(offset);
            if values[neighbour] == OUTSIDE {
                continue;
            }
            let Some(price) = price(values[neighbour], direction % AXES != axis) else {
                continue;
            };
            let next = AXES * neighbour + direction % AXES;
            let next_cost = cost + u32::from(price);
            if next_cost < costs[next] {
                costs[next] = next_cost;
                entered_by[next] = (DIRECTIONS * axis + direction) as u8;
                buckets[next_cost as usize % BUCKETS].push(next as u32);
            }
        }
    };

    let mut cells = Vec::new();
    loop {
        let cell = state / AXES;
        cells.push(Place::new(cell / stride - 1, cell % stride));
        if cell == start {
            break;
        }
        let step = usize::from(entered_by[state]);
        state = AXES * cell.wrapping_add_signed(-offsets[step % DIRECTIONS]) + step / DIRECTIONS;
    }
    cells.reverse();
    let cost = cost.into();
    Some(Route { cells, cost })
}
