//! The tuned count: from the highest cell to the lowest, each adds up the paths to its higher neighbours.

use gridwright_engine::grid::Grid;

use super::Height;
use crate::boards::grid_of;
use crate::definition::Unsolved;
use crate::families::counting::Count;
use crate::families::counting::ways::Ways;

pub(super) fn count(map: &Grid<Height>) -> Result<Ways, Unsolved> {
    let (heights, columns) = (map.cells(), map.columns());
    let mut ways: Vec<Count> = vec![0; heights.len()];
    ways[0] = 1;
    for cell in below_the_start(heights) {
        let column = (cell % columns as u32) as usize;
        let cell = cell as usize;
        // A neighbour that is off the board is replaced by the cell itself, which is not higher.
        let neighbours = [
            cell.checked_sub(columns).unwrap_or(cell),
            cell - usize::from(column > 0),
            cell + usize::from(column + 1 < columns),
            cell + columns * usize::from(cell + columns < heights.len()),
        ];
        let higher = neighbours
            .into_iter()
            .filter(|&at| heights[at] > heights[cell]);
        ways[cell] = higher.map(|at| ways[at]).fold(0, Count::saturating_add);
    }
    Ways::new(vec![grid_of(columns, ways)])
}

/// The cells that are lower than the first, the highest first: a counting sort.
fn below_the_start(heights: &[Height]) -> Vec<u32> {
    let top = heights[0];
    let depths = || {
        let lower = heights.iter().zip(0..).filter(|&(&height, _)| height < top);
        lower.map(|(&height, cell)| ((top - height) as usize, cell))
    };
    // At first the number of cells of each depth, and then the end of their run in the order.
    let mut ends = vec![0; top as usize + 1];
    for (depth, _) in depths() {
        ends[depth] += 1;
    }
    let mut total = 0;
    for end in &mut ends {
        total += *end;
        *end = total;
    }
    let mut order = vec![0; total];
    for (depth, cell) in depths() {
        ends[depth] -= 1;
        order[ends[depth]] = cell;
    }
    order
}
