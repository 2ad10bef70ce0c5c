//! The whole thaw in time that grows with the cells, however many years it takes.
//!
//! Only the shore melts, and a cell stays on it for at most ten years. That gives the year of each cell.
//! Pieces are easier to join than to split, so they are then counted backwards in time, with a union-find.

use gridwright_engine::grid::Grid;

use super::Thaw;
use crate::boards::grid_of;
use crate::families::regions::union_find::UnionFind;

/// Ice is never on the border, so it has all four.
fn neighbours(cell: usize, columns: usize) -> [usize; 4] {
    [cell - columns, cell - 1, cell + 1, cell + columns]
}

pub(super) fn thaw(heights: &Grid<i16>) -> Thaw {
    let years = melted_by_year(heights);
    let mut melted_in = vec![0; heights.cells().len()];
    let mut joined = UnionFind::new(melted_in.len());
    let mut pieces = 0;
    let mut split = None;
    for (years_before, cells) in years.iter().enumerate().rev() {
        let year = years_before as u32 + 1;
        if pieces > 1 {
            split = Some(year);
        }
        for &cell in cells {
            melted_in[cell] = year;
            pieces += 1;
            for next in neighbours(cell, heights.columns()) {
                if melted_in[next] > 0 && joined.join(cell, next) {
                    pieces -= 1;
                }
            }
        }
    }
    Thaw {
        melted_in: grid_of(heights.columns(), melted_in),
        split,
    }
}

/// For each year, the cells that turn to water in it.
fn melted_by_year(heights: &Grid<i16>) -> Vec<Vec<usize>> {
    let columns = heights.columns();
    let mut left = heights.cells().to_vec();
    // For each cell of ice, the water beside it.
    let mut water = vec![0; left.len()];
    let mut shore = Vec::new();
    for cell in (0..left.len()).filter(|&cell| left[cell] > 0) {
        let beside = neighbours(cell, columns).map(|next| i16::from(left[next] == 0));
        water[cell] = beside.iter().sum();
        if water[cell] > 0 {
            shore.push(cell);
        }
    }
    let mut years = Vec::new();
    while !shore.is_empty() {
        let melts = |&mut cell: &mut usize| {
            left[cell] -= water[cell];
            left[cell] <= 0
        };
        let melted: Vec<usize> = shore.extract_if(.., melts).collect();
        for next in melted.iter().flat_map(|&cell| neighbours(cell, columns)) {
            if left[next] > 0 && water[next] == 0 {
                shore.push(next);
            }
            water[next] += 1;
        }
        years.push(melted);
    }
    years
}
