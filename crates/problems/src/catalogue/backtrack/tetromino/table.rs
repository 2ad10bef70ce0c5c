//! The input, in as little memory as its values allow.

use gridwright_engine::grid::{Grid, Place};
use gridwright_text::{Field, ReadError, Reader, Size};

use crate::boards::grid_of;

/// A table of numbers. Touching fresh memory costs more than solving, so small values take two bytes.
#[derive(Clone)]
pub(crate) enum Table {
    Narrow(Grid<i16>),
    Wide(Grid<i64>),
}

impl Table {
    pub(super) fn read(
        reader: &mut Reader<'_>,
        size: &Size,
        field: &Field,
    ) -> Result<Self, ReadError> {
        let (mut narrow, mut wide) = (
            Vec::<i16>::with_capacity(reader.room_for(size)),
            Vec::<i64>::new(),
        );
        reader.number_rows(size, field, |row| {
            let high_bits = row
                .iter()
                .fold(0, |all, &value| all | value.wrapping_sub(i16::MIN.into()));
            if wide.is_empty() && high_bits >> 16 == 0 {
                narrow.extend(row.iter().map(|&value| value as i16));
            } else {
                wide.extend(std::mem::take(&mut narrow).into_iter().map(i64::from));
                wide.extend(row);
            }
        })?;
        Ok(if wide.is_empty() {
            Self::Narrow(grid_of(size.columns, narrow))
        } else {
            Self::Wide(grid_of(size.columns, wide))
        })
    }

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
