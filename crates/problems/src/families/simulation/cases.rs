//! Pieces of generators. A random world mostly ends in its first turns, so long runs are built or searched for.

use gridwright_engine::grid::{Grid, Place};

use crate::cases::Rng;

/// The sample with the highest score.
pub(crate) fn best_of<T>(
    tries: usize,
    sample: impl FnMut() -> T,
    score: impl FnMut(&T) -> usize,
) -> T {
    let samples = std::iter::repeat_with(sample).take(tries);
    samples.max_by_key(score).expect("there is a try")
}

/// A board whose outer rows and columns are `rim`. `inner` gets places that count from the first cell within.
pub(crate) fn framed<T: Copy>(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    rim: T,
    mut inner: impl FnMut(&mut Rng, Place) -> T,
) -> Grid<T> {
    rng.grid(rows, columns, |rng, at| match at.offset(-1, -1) {
        Some(within) if at.row < rows - 1 && at.column < columns - 1 => inner(rng, within),
        _ => rim,
    })
}

/// Rows and columns: a wide board for an even index, and a tall one for an odd index.
pub(crate) fn wide_or_tall(index: usize, short: usize, long: usize) -> (usize, usize) {
    if index.is_multiple_of(2) {
        (short, long)
    } else {
        (long, short)
    }
}

/// Whether a cell is on the corridor that runs along every second row, to the right and back.
pub(crate) fn is_on_serpentine(at: Place, columns: usize) -> bool {
    match at.row % 4 {
        1 => at.column == columns - 1,
        3 => at.column == 0,
        _ => true,
    }
}

/// The cells of that corridor, from the top left one to its end.
pub(crate) fn serpentine(rows: usize, columns: usize) -> Vec<Place> {
    let row = move |row: usize| {
        let column = move |step: usize| {
            if row % 4 == 2 {
                columns - 1 - step
            } else {
                step
            }
        };
        (0..columns).map(move |step| Place::new(row, column(step)))
    };
    let cells = (0..rows).flat_map(row);
    cells.filter(|&at| is_on_serpentine(at, columns)).collect()
}

/// How many cells lie between this one and the nearest edge of a board.
pub(crate) fn depth(at: Place, (rows, columns): (usize, usize)) -> usize {
    let from_the_far_edges = (rows - 1 - at.row).min(columns - 1 - at.column);
    at.row.min(at.column).min(from_the_far_edges)
}
