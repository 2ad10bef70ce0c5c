//! A flood from many sources at once, in two or three dimensions.
//!
//! ```text
//! S . # .      0 1 # 1
//! . . # S  ->  1 2 # 0      two days
//! ```

use crate::grid::{Volume, Voxel};
use crate::search::Walk;
use crate::search::flood::{Flood, is_side_step};
use crate::{Control, Error};

/// A cell before the flood starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Never flooded, and stops the flood.
    Blocked,
    /// Flooded the day after a cell that shares a side with it.
    Open,
    /// Flooded on day 0.
    Source,
}

/// How a flood ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spread {
    /// The last day on which a cell is flooded.
    pub days: usize,
    /// A shortest walk from a source to a cell flooded on the last day, if there is a source.
    pub longest: Option<Walk>,
    /// The first open cell that is never flooded, if there is one.
    pub stranded: Option<Voxel>,
}

/// Floods the board, in time and memory linear in its cells.
///
/// ```
/// use gridwright_engine::spread::{self, Cell::*};
/// use gridwright_engine::{Control, grid::Grid};
///
/// let board = Grid::from_rows([[Source, Open, Blocked], [Open, Open, Open]])?;
/// let spread = spread::flood(&board.into(), &Control::new())?;
/// assert_eq!((spread.days, spread.stranded), (3, None));
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
pub fn flood(board: &Volume<Cell>, control: &Control) -> Result<Spread, Error> {
    let mut flood = started(board, control);
    let mut days = 0;
    while flood.advance()? {
        days += 1;
    }
    let longest = flood.frontier().next().map(|last| flood.walk_to(last));
    Ok(Spread {
        days,
        longest,
        stranded: flood.first_unreached(),
    })
}

/// The day on which each cell is flooded, if ever. Linear in the cells.
pub fn arrivals(board: &Volume<Cell>, control: &Control) -> Result<Volume<Option<u32>>, Error> {
    let mut flood = started(board, control);
    let mut arrivals = board.map(|_| None);
    for day in 0.. {
        flood
            .frontier()
            .for_each(|voxel| arrivals[voxel] = Some(day));
        if !flood.advance()? {
            break;
        }
    }
    Ok(arrivals)
}

fn started<'a>(board: &Volume<Cell>, control: &'a Control) -> Flood<'a> {
    let mut flood = Flood::new(board, |&cell| cell != Cell::Blocked, is_side_step, control);
    for (line, cells) in board.cells().chunks_exact(board.columns()).enumerate() {
        let (layer, row) = (line / board.rows(), line % board.rows());
        for (column, _) in cells
            .iter()
            .enumerate()
            .filter(|&(_, &cell)| cell == Cell::Source)
        {
            flood.add_source(Voxel::new(layer, row, column));
        }
    }
    flood
}
