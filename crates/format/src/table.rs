//! The cells of a table or a list, in as little memory as they need: touching fresh memory costs
//! more than most solvers do.

use std::ops::{Range, RangeInclusive};

#[derive(Clone, Debug)]
pub(crate) enum Cells {
    Symbols(Vec<u8>),
    Narrow(Vec<i16>),
    Wide(Vec<i64>),
}

/// Runs the same code on each kind of cell.
macro_rules! for_any_width {
    ($cells:expr, $vector:ident => $code:expr) => {
        match $cells {
            Cells::Symbols($vector) => $code,
            Cells::Narrow($vector) => $code,
            Cells::Wide($vector) => $code,
        }
    };
}

impl Cells {
    pub(crate) fn of_numbers(numbers: &[i64]) -> Self {
        let mut cells = Self::Narrow(Vec::new());
        cells.extend(numbers);
        cells
    }

    pub(crate) fn len(&self) -> usize {
        for_any_width!(self, cells => cells.len())
    }

    pub(crate) fn get(&self, index: usize) -> i64 {
        match self {
            Self::Symbols(cells) => cells[index].into(),
            Self::Narrow(cells) => cells[index].into(),
            Self::Wide(cells) => cells[index],
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = i64> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(crate) fn set(&mut self, index: usize, cell: i64) {
        self.make_room_for(&[cell]);
        match self {
            Self::Symbols(cells) => cells[index] = cell as u8,
            Self::Narrow(cells) => cells[index] = cell as i16,
            Self::Wide(cells) => cells[index] = cell,
        }
    }

    pub(crate) fn change_each(&mut self, mut change: impl FnMut(i64) -> i64) {
        for index in 0..self.len() {
            self.set(index, change(self.get(index)));
        }
    }

    pub(crate) fn extend(&mut self, row: &[i64]) {
        self.make_room_for(row);
        match self {
            Self::Symbols(cells) => cells.extend(row.iter().map(|&cell| cell as u8)),
            Self::Narrow(cells) => cells.extend(row.iter().map(|&cell| cell as i16)),
            Self::Wide(cells) => cells.extend(row),
        }
    }

    fn make_room_for(&mut self, numbers: &[i64]) {
        let Self::Narrow(cells) = self else {
            return;
        };
        // With no branch for each number, this runs on vectors.
        let above_least = numbers.iter().map(|n| n.wrapping_sub(i16::MIN.into()));
        if above_least.fold(0, |all, bits| all | bits) >> i16::BITS != 0 {
            *self = Self::Wide(cells.iter().map(|&cell| cell.into()).collect());
        }
    }

    pub(crate) fn count(&self, range: &RangeInclusive<i64>) -> usize {
        fn count<T: Copy + Into<i64>>(cells: &[T], range: &RangeInclusive<i64>) -> usize {
            let is_within = |cell: &&T| range.contains(&(**cell).into());
            cells.iter().filter(is_within).count()
        }
        for_any_width!(self, cells => count(cells, range))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// Layers, rows and columns.
    pub(crate) sides: [usize; 3],
    pub(crate) cells: Cells,
}

impl Table {
    /// Removes a run of layers (axis 0), of rows (1) or of columns (2).
    pub(crate) fn cut(&mut self, axis: usize, run: &Range<usize>) {
        if run.is_empty() {
            return;
        }
        if self.cells.len() > 0 {
            let stride: usize = self.sides[axis + 1..].iter().product();
            let period = stride * self.sides[axis];
            let removed = run.start * stride..run.end * stride;
            for_any_width!(&mut self.cells, cells => *cells = without(cells, period, &removed));
        }
        self.sides[axis] -= run.len();
    }
}

/// The cells without the same stretch of each period.
fn without<T: Copy>(cells: &[T], period: usize, removed: &Range<usize>) -> Vec<T> {
    let mut kept = Vec::new();
    for chunk in cells.chunks(period) {
        kept.extend_from_slice(&chunk[..removed.start]);
        kept.extend_from_slice(&chunk[removed.end..]);
    }
    kept
}

/// The number of cells, or `usize::MAX` if that overflows.
pub(crate) fn volume(sides: [usize; 3]) -> usize {
    sides.into_iter().fold(1, usize::saturating_mul)
}
