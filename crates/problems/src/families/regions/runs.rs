//! The tuned solver, which needs no search and no table of the board.
//!
//! A *run* is a stretch of one colour within a row. It joins the runs of its colour that it touches in the row
//! above, and the sets of runs that are left are the regions.
//!
//! ```text
//! a a . b b . c      d touches a and b,
//! . d d d . . e      and e touches c: two regions
//! ```

use std::ops::Range;

use gridwright_engine::grid::Place;

use super::{Touch, UnionFind};

/// In 32 bits, since every cell may be a run.
struct Run {
    row: u32,
    columns: Range<u32>,
    colour: u8,
    /// From 0.
    region: u32,
}

impl Run {
    /// Whether all of it comes before this cell in reading order.
    fn is_before(&self, row: u32, column: u32) -> bool {
        (self.row, self.columns.end) <= (row, column)
    }
}

/// The regions of a picture, in the order in which their first cells are read.
pub(crate) struct Regions {
    runs: Vec<Run>,
    sizes: Vec<usize>,
}

fn runs_of(cells: impl IntoIterator<Item = (Place, u8)>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    cells.into_iter().for_each(|(place, colour)| {
        let row = place.row as u32;
        let column = place.column as u32;
        match runs.last_mut() {
            Some(run) if (run.row, run.columns.end, run.colour) == (row, column, colour) => {
                run.columns.end += 1;
            }
            _ => runs.push(Run {
                row,
                columns: column..column + 1,
                colour,
                region: 0,
            }),
        }
    });
    runs
}

fn joined(runs: &[Run], touch: Touch) -> UnionFind {
    let reach = u32::from(touch == Touch::SideOrCorner);
    let mut sets = UnionFind::new(runs.len());
    // The first run that this one or a later one can touch. It only moves on.
    let mut first = 0;
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| run.row > 0) {
        let above = run.row - 1;
        while runs[first].is_before(above, run.columns.start.saturating_sub(reach)) {
            first += 1;
        }
        let touches = |&other: &usize| {
            runs[other].row == above && runs[other].columns.start < run.columns.end + reach
        };
        for other in (first..index).take_while(touches) {
            if runs[other].colour == run.colour {
                sets.join(other, index);
            }
        }
    }
    sets
}

impl Regions {
    /// `cells` are the coloured cells in reading order. Time and memory follow their number.
    pub(crate) fn new(cells: impl IntoIterator<Item = (Place, u8)>, touch: Touch) -> Self {
        let mut runs = runs_of(cells);
        let mut sets = joined(&runs, touch);
        let mut sizes = Vec::new();
        for index in 0..runs.len() {
            // A root is the first run of its set, so it gets its number before the others ask.
            let root = sets.root(index);
            if root == index {
                runs[root].region = sizes.len() as u32;
                sizes.push(0);
            }
            runs[index].region = runs[root].region;
            sizes[runs[index].region as usize] += runs[index].columns.len();
        }
        Self { runs, sizes }
    }

    pub(crate) fn count(&self) -> usize {
        self.sizes.len()
    }

    pub(crate) fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The number of the region that has this cell, from 1.
    pub(crate) fn number_at(&self, place: Place) -> Option<usize> {
        let row = place.row as u32;
        let column = place.column as u32;
        let earlier = self.runs.partition_point(|run| run.is_before(row, column));
        let run = self.runs.get(earlier)?;
        (run.row == row && run.columns.contains(&column)).then_some(run.region as usize + 1)
    }

    /// Every coloured cell in reading order, with the number of its region.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Place, usize)> {
        self.runs.iter().flat_map(|run| {
            let place = |column: u32| Place::new(run.row as usize, column as usize);
            let cell = move |column| (place(column), run.region as usize + 1);
            run.columns.clone().map(cell)
        })
    }
}
