//! Pieces of generators. An answer is only the best score, so a choice that is left out or misjudged
//! shows only on a board where few others are as good.

use gridwright_engine::grid::{Grid, Place};

use crate::boards::grid_of;
use crate::cases::Rng;

/// A board with these symbols on different random cells. Those that find no room are left out.
pub(crate) fn scattered(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    symbols: impl IntoIterator<Item = u8>,
    mut background: impl FnMut(&mut Rng) -> u8,
) -> Grid<u8> {
    let mut cells: Vec<u8> = symbols.into_iter().take(rows * columns).collect();
    cells.resize_with(rows * columns, || background(rng));
    grid_of(columns, rng.shuffled(cells))
}

/// The cells of the outer rows and columns, in reading order.
pub(crate) fn rim<T>(board: &Grid<T>) -> Vec<Place> {
    let is_outer = |&place: &Place| board.neighbours(place).count() < 4;
    board.places().filter(is_outer).collect()
}

/// The board after so many tries at changing it. A change stays unless it raises the `cost`.
pub(crate) fn refined<T: Clone, Cost: Ord>(
    mut board: T,
    tries: usize,
    mut change: impl FnMut(&mut T),
    cost: impl Fn(&T) -> Cost,
) -> T {
    let mut least = cost(&board);
    for _ in 0..tries {
        let mut changed = board.clone();
        change(&mut changed);
        let new = cost(&changed);
        if new <= least {
            board = changed;
            least = new;
        }
    }
    board
}
