//! Reasons why no tiling can exist that need no search.

use super::Pieces;
use crate::grid::{Grid, Place};

/// Why a region cannot be tiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The pieces' cells cannot add up to the region's.
    Area,
    /// Coloured like a chessboard, the region has a surplus of one colour that the pieces cannot make up.
    Colours,
}

/// An obstacle to every tiling, if a count of cells shows one. Linear in the cells.
pub fn obstacle(region: &Grid<bool>, pieces: &Pieces) -> Option<Obstacle> {
    let area = region.cells().iter().filter(|&&is_in| is_in).count();
    let sizes = pieces.shapes.iter().map(|shape| shape.cells().len());
    if if pieces.repeats {
        !is_sum_of(area, sizes.collect())
    } else {
        sizes.sum::<usize>() != area
    } {
        return Some(Obstacle::Area);
    }
    let wanted = surplus(region.places().filter(|&place| region[place]));
    let surpluses: Vec<usize> = pieces
        .shapes
        .iter()
        .map(|shape| surplus(shape.cells().iter().copied()))
        .collect();
    let total: usize = surpluses.iter().sum();
    let is_balanced = match total.checked_sub(wanted) {
        _ if pieces.repeats => wanted == 0 || total > 0,
        // Each piece adds its surplus or takes it away, so some of them must make up half the excess.
        Some(excess) => excess % 2 == 0 && is_subset_sum(excess / 2, &surpluses),
        None => false,
    };
    (!is_balanced).then_some(Obstacle::Colours)
}

fn surplus(cells: impl Iterator<Item = Place>) -> usize {
    cells
        .map(|cell| {
            if (cell.row + cell.column) % 2 == 0 {
                1isize
            } else {
                -1
            }
        })
        .sum::<isize>()
        .unsigned_abs()
}

fn is_sum_of(target: usize, mut sizes: Vec<usize>) -> bool {
    sizes.sort_unstable();
    sizes.dedup();
    let mut is_sum = vec![true];
    for sum in 1..=target {
        is_sum.push(sizes.iter().any(|&size| size <= sum && is_sum[sum - size]));
    }
    is_sum[target]
}

fn is_subset_sum(target: usize, numbers: &[usize]) -> bool {
    let sums = numbers
        .iter()
        .fold(super::BigUint::from(1u8), |sums, &number| {
            (&sums << number) | sums
        });
    sums.bit(target as u64)
}
