//! The room as one flat array within a frame, so that spreading is the same sum for every cell and runs on vectors.
//!
//! No cell ever holds more than 1,004: it keeps at most 4 beside five shares, and a share is at most 200.

use gridwright_engine::grid::Grid;
use gridwright_engine::{Control, Error};

use super::{PURIFIER, Room};
use crate::boards::grid_of;

/// The room after its last second.
pub(super) fn aired(room: &Room, control: &Control) -> Result<Grid<i16>, Error> {
    let (rows, columns) = (room.dust.rows(), room.dust.columns());
    let width = columns + 1;
    let cells = (1..=rows).flat_map(|row| row * width..row * width + columns);
    let mut dust = vec![0; (rows + 2) * width];
    // 1 for a cell that can hold dust, and 0 for the frame and the purifier.
    let mut is_open = dust.clone();
    for (cell, &amount) in cells.clone().zip(room.dust.cells()) {
        dust[cell] = amount.max(0).cast_unsigned();
        is_open[cell] = u16::from(amount != PURIFIER);
    }
    let mut exits = vec![0; rows * width];
    add_up_neighbours(&is_open, width, &mut exits);

    let upper_row = room.upper_row() + 1;
    let loops = [(upper_row, 1), (upper_row + 1, rows)].map(|rows| upwind(rows, width));
    let mut shares = dust.clone();
    let mut received = exits.clone();
    for second in 0..room.seconds {
        control.report(second as f64 / room.seconds as f64)?;
        for (share, amount) in shares.iter_mut().zip(&dust) {
            *share = amount / 5;
        }
        add_up_neighbours(&shares, width, &mut received);
        let given = shares[width..].iter().zip(&exits);
        let taken = received.iter().zip(&is_open[width..]);
        for ((amount, (share, exits)), (received, is_open)) in
            dust[width..].iter_mut().zip(given).zip(taken)
        {
            *amount = *amount - share * exits + received * is_open;
        }
        for pair in loops.iter().flat_map(|cells| cells.windows(2)) {
            dust[pair[0]] = dust[pair[1]];
        }
    }
    let written = |cell: usize| match is_open[cell] {
        0 => PURIFIER,
        _ => dust[cell].cast_signed(),
    };
    Ok(grid_of(columns, cells.map(written).collect()))
}

/// `sums` starts at the first row within the frame.
fn add_up_neighbours(values: &[u16], width: usize, sums: &mut [u16]) {
    let vertical = values.iter().zip(&values[2 * width..]);
    let horizontal = values[width - 1..].iter().zip(&values[width + 1..]);
    for (sum, ((up, down), (left, right))) in sums.iter_mut().zip(vertical.zip(horizontal)) {
        *sum = up + down + left + right;
    }
}

/// A loop against the wind: from the cell that is blown into the purifier, round to the purifier itself.
fn upwind((own_row, far_row): (usize, usize), width: usize) -> Vec<usize> {
    let last_column = width - 2;
    let mut at = own_row * width;
    let mut cells = Vec::new();
    let corners = [
        (far_row, 0),
        (far_row, last_column),
        (own_row, last_column),
        (own_row, 0),
    ];
    for ((row, column), stride) in corners.into_iter().zip([width, 1, width, 1]) {
        let corner = row * width + column;
        while at != corner {
            at = if at < corner {
                at + stride
            } else {
                at - stride
            };
            cells.push(at);
        }
    }
    cells
}
