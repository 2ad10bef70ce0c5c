//! The best places for a shape on a table of integers.
//!
//! The sums of one form at all columns of a row are the sum of a few shifted table rows, which
//! vector instructions add many columns at a time. Only as many rows as the tallest form are kept.
//!
//! ```text
//! # #      sums[c] = above[c] + above[c + 1] + row[c + 1]
//!   #
//! ```

mod ranking;
mod tetromino;
mod window;

use fearless_simd::dispatch;

use self::ranking::Ranking;
use self::window::Window;
use crate::error::require;
use crate::grid::{Grid, MAX_CELLS, Place, Shape};
use crate::search::control::Pacer;
use crate::{Control, Error, LimitKind};

/// Which sums are the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The largest.
    Max,
    /// The smallest.
    Min,
}

/// A form lying on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The sum of the values that it covers, which cannot overflow.
    pub sum: i128,
    /// Its index in the forms that were given.
    pub form: usize,
    /// The cells that it covers, in reading order.
    pub cells: Vec<Place>,
}

/// The placement with the largest sum, or `None` if no form fits on the table.
///
/// Forms are laid down as given: see [`Shape::forms`] for turns and mirror images. The time is the
/// table's cells times the cells of all forms.
///
/// ```
/// use gridwright_engine::grid::{Grid, Shape, Symmetry};
/// use gridwright_engine::{Control, fit};
///
/// let table = Grid::from_rows([[1, 9, 2], [3, 8, -4]])?;
/// let dominoes = Shape::new([(0, 0), (0, 1)])?.forms(&Symmetry::ALL);
/// let best = fit::best(&table, &dominoes, &Control::new())?;
/// assert_eq!(best.map(|placement| placement.sum), Some(17));
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
pub fn best<T: Copy + Into<i64>>(
    table: &Grid<T>,
    forms: &[Shape],
    control: &Control,
) -> Result<Option<Placement>, Error> {
    Ok(top(table, forms, Goal::Max, 1, control)?.pop())
}

/// The `keep` best placements, in the order of [`Scanner::finish`]. Otherwise as [`best`].
pub fn top<T: Copy + Into<i64>>(
    table: &Grid<T>,
    forms: &[Shape],
    goal: Goal,
    keep: usize,
    control: &Control,
) -> Result<Vec<Placement>, Error> {
    let mut scanner = Scanner::new(forms, table.columns(), goal, keep, control)?;
    let mut pacer = Pacer::every(1 << 22);
    for (done, row) in table.iter_rows().enumerate() {
        scanner.push_row(row)?;
        if pacer.is_due_after(row.len() * forms.len()) {
            control.report(done as f64 / table.rows() as f64)?;
        }
    }
    Ok(scanner.finish())
}

/// Finds the best placements on a table that arrives a row at a time.
#[derive(Debug)]
pub struct Scanner {
    forms: Vec<Shape>,
    goal: Goal,
    columns: usize,
    /// Holds the values negated for [`Goal::Min`], so that larger is always better.
    window: AnyWindow,
    ranking: Ranking,
    /// The largest magnitude at which no sum overflows a narrow window.
    narrow_limit: u64,
    only_tetrominoes: bool,
    vectors: fearless_simd::Level,
}

#[derive(Debug)]
enum AnyWindow {
    Narrow(Window<i32>),
    Wide(Window<i128>),
}

impl Scanner {
    /// Prepares to keep the `keep` best placements on rows of `columns` values; both are at least 1.
    pub fn new(
        forms: &[Shape],
        columns: usize,
        goal: Goal,
        keep: usize,
        control: &Control,
    ) -> Result<Self, Error> {
        require!(columns > 0, "a table needs at least one column");
        require!(keep > 0, "at least one placement must be kept");
        let most = |of: fn(&Shape) -> usize| forms.iter().map(of).max().unwrap_or(1);
        Ok(Self {
            forms: forms.to_vec(),
            goal,
            columns,
            window: AnyWindow::Narrow(Window::new(most(Shape::rows), columns)),
            ranking: Ranking::new(keep),
            narrow_limit: (window::MAX_NARROW_SUM / most(|form| form.cells().len())) as u64,
            only_tetrominoes: tetromino::is_worth_screening(forms),
            vectors: control.vectors(),
        })
    }

    /// Adds the next row, which must have the scanner's number of columns.
    pub fn push_row<T: Copy + Into<i64>>(&mut self, row: &[T]) -> Result<(), Error> {
        let (columns, given) = (self.columns, row.len());
        require!(
            given == columns,
            "a row has {given} values, but the table has {columns} columns"
        );
        let rows = match &self.window {
            AnyWindow::Narrow(window) => window.rows_seen(),
            AnyWindow::Wide(window) => window.rows_seen(),
        };
        Error::check_limit(
            (rows + 1).saturating_mul(columns),
            MAX_CELLS,
            LimitKind::BoardCells,
        )?;
        dispatch!(self.vectors, _ => self.scan(row));
        Ok(())
    }

    #[inline(always)]
    fn scan<T: Copy + Into<i64>>(&mut self, row: &[T]) {
        let values = row.iter().map(|&value| value.into());
        let sign: i32 = if self.goal == Goal::Max { 1 } else { -1 };
        if let AnyWindow::Narrow(window) = &self.window {
            let mut magnitude = 0;
            for value in values.clone() {
                magnitude |= value.unsigned_abs();
            }
            if magnitude > self.narrow_limit {
                self.window = AnyWindow::Wide(window.widened());
            }
        }
        match &mut self.window {
            AnyWindow::Narrow(window) => {
                window.push(values.map(|value| value as i32 * sign));
                if !self.only_tetrominoes || self.ranking.admits(tetromino::best_sum(window).into())
                {
                    window.offer_placements(&self.forms, &mut self.ranking);
                }
            }
            AnyWindow::Wide(window) => {
                window.push(values.map(|value| i128::from(value) * i128::from(sign)));
                window.offer_placements(&self.forms, &mut self.ranking);
            }
        }
    }

    /// The kept placements, best first. Of equal sums, the one that ends in an earlier row wins, then
    /// the earlier form, then the one further left.
    pub fn finish(self) -> Vec<Placement> {
        let placement = |entry: ranking::Entry| Placement {
            sum: if self.goal == Goal::Max {
                entry.score
            } else {
                -entry.score
            },
            form: entry.form,
            cells: self.forms[entry.form].at(entry.corner).collect(),
        };
        self.ranking
            .into_sorted()
            .into_iter()
            .map(placement)
            .collect()
    }
}
