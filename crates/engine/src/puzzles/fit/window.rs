use std::collections::VecDeque;
use std::ops::Add;

use super::ranking::{Entry, Ranking};
use crate::grid::{Place, Shape};

/// The largest magnitude of a real sum in a window of `i32`.
pub(super) const MAX_NARROW_SUM: usize = 1 << 26;
/// The value of a cell off the table. A sum with one of these is below every real sum, and a sum of
/// four does not overflow.
const OFF_TABLE: i32 = -(1 << 28);
/// The cells off the table at each end of a stored row.
pub(super) const MARGIN: usize = 3;
/// Columns summed at once: few enough that the sums stay in the first-level cache.
const BLOCK: usize = 1024;

pub(super) trait Sum: Copy + Ord + Add<Output = Self> + From<i32> + Into<i128> {}
impl Sum for i32 {}
impl Sum for i128 {}

/// The latest rows of a table.
#[derive(Debug)]
pub(super) struct Window<T> {
    /// Newest first.
    rows: VecDeque<Vec<T>>,
    height: usize,
    columns: usize,
    rows_seen: usize,
    sums: Vec<T>,
}

impl<T: Sum> Window<T> {
    pub(super) fn new(height: usize, columns: usize) -> Self {
        let sums = vec![T::from(0); columns.min(BLOCK)];
        Self {
            rows: VecDeque::new(),
            height,
            columns,
            rows_seen: 0,
            sums,
        }
    }

    pub(super) fn rows_seen(&self) -> usize {
        self.rows_seen
    }

    /// The row `age` above the newest, margins included.
    pub(super) fn row(&self, age: usize) -> Option<&[T]> {
        self.rows.get(age).map(Vec::as_slice)
    }

    pub(super) fn widened(&self) -> Window<i128> {
        let widen = |row: &Vec<T>| row.iter().map(|&value| value.into()).collect();
        let rows = self.rows.iter().map(widen).collect();
        Window {
            rows,
            rows_seen: self.rows_seen,
            ..Window::new(self.height, self.columns)
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, values: impl Iterator<Item = T>) {
        let oldest = if self.rows.len() == self.height {
            self.rows.pop_back()
        } else {
            None
        };
        let mut row = oldest.unwrap_or_else(|| vec![T::from(OFF_TABLE); self.columns + 2 * MARGIN]);
        for (slot, value) in row[MARGIN..].iter_mut().zip(values) {
            *slot = value;
        }
        self.rows.push_front(row);
        self.rows_seen += 1;
    }

    /// Offers every placement that ends in the newest row.
    #[inline(always)]
    pub(super) fn offer_placements(&mut self, forms: &[Shape], ranking: &mut Ranking) {
        for (form, shape) in forms.iter().enumerate() {
            if shape.rows() > self.rows.len() || shape.columns() > self.columns {
                continue;
            }
            let positions = self.columns - shape.columns() + 1;
            for start in (0..positions).step_by(BLOCK) {
                let sums = &mut self.sums[..BLOCK.min(positions - start)];
                sums.fill(T::from(0));
                for cell in shape.cells() {
                    let values =
                        &self.rows[shape.rows() - 1 - cell.row][MARGIN + start + cell.column..];
                    for (sum, &value) in sums.iter_mut().zip(values) {
                        *sum = *sum + value;
                    }
                }
                let mut highest = sums[0];
                for &sum in &*sums {
                    highest = highest.max(sum);
                }
                if !ranking.admits(highest.into()) {
                    continue;
                }
                for (column, &sum) in (start..).zip(&*sums) {
                    if (sum == highest || !ranking.keeps_one()) && ranking.admits(sum.into()) {
                        let corner = Place::new(self.rows_seen - shape.rows(), column);
                        ranking.add(Entry {
                            score: sum.into(),
                            form,
                            corner,
                        });
                    }
                }
            }
        }
    }
}
