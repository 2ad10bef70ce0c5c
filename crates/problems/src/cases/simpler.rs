//! Ways to make a board simpler, for shrinking. Each goes from large bites down to single ones.

use std::ops::Range;

use gridwright_engine::grid::Grid;

use crate::boards::grid_of;

/// A simpler input, not yet made: a large board has millions.
pub(crate) type Candidate<'a, T> = Box<dyn FnOnce() -> T + Send + 'a>;

pub(crate) fn candidate<'a, T>(make: impl FnOnce() -> T + Send + 'a) -> Candidate<'a, T> {
    Box::new(make)
}

/// Each candidate, converted once it is made.
pub(crate) fn converted<'a, T: 'a, U>(
    candidates: impl Iterator<Item = Candidate<'a, T>> + Send,
    convert: impl Fn(T) -> U + Copy + Send + 'a,
) -> impl Iterator<Item = Candidate<'a, U>> + Send {
    candidates.map(move |make| candidate(move || convert(make())))
}

/// Runs of `0..length` whose removal leaves at least `least`: long ones first, and at last each single one.
pub(crate) fn cuts(length: usize, least: usize) -> impl Iterator<Item = Range<usize>> + Send {
    let longest = length.saturating_sub(least);
    let sizes = std::iter::successors((longest > 0).then_some(longest), |&size| {
        (size > 1).then_some(size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length.div_ceil(size))
            .rev()
            .map(move |run| (run * size).min(length - size))
            .map(move |start| start..start + size)
    })
}

/// The cells of a box with these sides, without the cut layers, rows and columns.
pub(crate) fn without<T: Clone>(
    cells: &[T],
    [rows, columns]: [usize; 2],
    cut: &[Range<usize>; 3],
) -> Vec<T> {
    let lines = cells
        .chunks(columns)
        .enumerate()
        .filter(|(line, _)| !cut[0].contains(&(line / rows)) && !cut[1].contains(&(line % rows)));
    lines
        .flat_map(|(_, line)| {
            line[..cut[2].start]
                .iter()
                .chain(&line[cut[2].end..])
                .cloned()
        })
        .collect()
}

/// Cuts along each axis of a box in turn, ordered so that long ones along any axis come first.
pub(crate) fn box_cuts(
    sides: [usize; 3],
    least: [usize; 3],
) -> impl Iterator<Item = [Range<usize>; 3]> + Send {
    let along = |axis: usize| {
        cuts(sides[axis], least[axis])
            .map(move |cut| [0, 1, 2].map(|other| if other == axis { cut.clone() } else { 0..0 }))
    };
    let mut all: Vec<_> = (0..3).flat_map(along).collect();
    all.sort_by_key(|cut| {
        std::cmp::Reverse(
            (0..3)
                .map(|axis| 1000 * cut[axis].len() / sides[axis])
                .max(),
        )
    });
    all.into_iter()
}

fn cut_grid<'a, T: Clone + Sync>(
    grid: &'a Grid<T>,
    cut: [Range<usize>; 3],
) -> Candidate<'a, Grid<T>> {
    candidate(move || {
        grid_of(
            grid.columns() - cut[2].len(),
            without(grid.cells(), [grid.rows(), grid.columns()], &cut),
        )
    })
}

/// The grid without some rows, or without some columns.
pub(crate) fn smaller_grids<T: Clone + Sync>(
    grid: &Grid<T>,
    least: usize,
) -> impl Iterator<Item = Candidate<'_, Grid<T>>> + Send {
    box_cuts([1, grid.rows(), grid.columns()], [1, least, least]).map(|cut| cut_grid(grid, cut))
}

/// The square without some rows and as many columns, along either diagonal.
pub(crate) fn smaller_squares<T: Clone + Sync>(
    grid: &Grid<T>,
    least: usize,
) -> impl Iterator<Item = Candidate<'_, Grid<T>>> + Send {
    let side = grid.rows();
    let both = move |cut: Range<usize>| {
        [
            [0..0, cut.clone(), side - cut.end..side - cut.start],
            [0..0, cut.clone(), cut],
        ]
    };
    cuts(side, least)
        .flat_map(both)
        .map(|cut| cut_grid(grid, cut))
}

/// The square without any one row and any one column. These are many, so they should come last.
pub(crate) fn squares_less_a_cross<T: Clone + Sync>(
    grid: &Grid<T>,
    least: usize,
) -> impl Iterator<Item = Candidate<'_, Grid<T>>> + Send {
    let crosses = grid.places().filter(move |_| grid.rows() > least);
    crosses.map(|at| cut_grid(grid, [0..0, at.row..at.row + 1, at.column..at.column + 1]))
}

/// The cells with some made plainer. `plainer` lists what a cell may become, the plainest first.
pub(crate) fn plainer_cells<'a, T: Copy + Send + Sync>(
    cells: &'a [T],
    plainer: impl Fn(usize, T) -> Vec<T> + Copy + Send + 'a,
) -> impl Iterator<Item = Candidate<'a, Vec<T>>> + Send {
    let rough: std::sync::Arc<[usize]> = (0..cells.len())
        .filter(|&index| !plainer(index, cells[index]).is_empty())
        .collect();
    cuts(rough.len(), 0).flat_map(move |run| {
        let (rough, first) = (rough.clone(), rough[run.start]);
        let choices = if run.len() == 1 {
            plainer(first, cells[first]).len()
        } else {
            1
        };
        (0..choices).map(move |choice| {
            let (rough, run) = (rough.clone(), run.clone());
            candidate(move || {
                let mut changed = cells.to_vec();
                rough[run]
                    .iter()
                    .for_each(|&index| changed[index] = plainer(index, cells[index])[choice]);
                changed
            })
        })
    })
}

/// As [`plainer_cells`], for a grid in which the place of a cell does not matter.
pub(crate) fn plainer_grids<T: Copy + Send + Sync>(
    grid: &Grid<T>,
    plainer: fn(T) -> Vec<T>,
) -> impl Iterator<Item = Candidate<'_, Grid<T>>> + Send {
    converted(
        plainer_cells(grid.cells(), move |_, cell| plainer(cell)),
        |cells| grid_of(grid.columns(), cells),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_end_with_every_single_one_and_leave_enough() {
        assert_eq!(
            cuts(5, 2).collect::<Vec<_>>(),
            [2..5, 0..3, 3..5, 2..4, 0..2, 4..5, 3..4, 2..3, 1..2, 0..1]
        );
        assert_eq!(
            cuts(4, 4).count() + cuts(2, 4).count() + cuts(0, 0).count(),
            0
        );
    }
}
