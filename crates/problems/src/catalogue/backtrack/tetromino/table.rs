//! The input, in as little memory as its values allow.

use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Numbers;

/// A table of numbers. Touching fresh memory costs more than solving, so small values take two bytes.
#[derive(Clone)]
pub(crate) enum Table {
    Narrow(Grid<i16>),
    Wide(Grid<i64>),
}

impl From<Numbers> for Table {
    fn from(numbers: Numbers) -> Self {
        match numbers {
            Numbers::Narrow(grid) => Self::Narrow(grid),
            Numbers::Wide(grid) => Self::Wide(grid),
        }
    }
}

impl Table {
    pub(super) fn rows(&self) -> usize {
        match self {
            Self::Narrow(grid) => grid.rows(),
            Self::Wide(grid) => grid.rows(),
        }
    }

    pub(super) fn columns(&self) -> usize {
        match self {
            Self::Narrow(grid) => grid.columns(),
            Self::Wide(grid) => grid.columns(),
        }
    }

    pub(super) fn value(&self, place: Place) -> i64 {
        match self {
            Self::Narrow(grid) => grid[place].into(),
            Self::Wide(grid) => grid[place],
        }
    }

    pub(super) fn to_grid(&self) -> Grid<i64> {
        match self {
            Self::Narrow(grid) => grid.map(|&value| value.into()),
            Self::Wide(grid) => grid.clone(),
        }
    }
}
