//! The robot on a flat array. Four quarter turns are one look round, so each round of the loop is a move.

use gridwright_engine::grid::Place;
use gridwright_engine::{Control, Error};

use super::Room;

/// The cells that are cleaned between two reports of progress.
const CELLS_PER_REPORT: usize = 1 << 12;

/// The cells in the order in which they are cleaned.
pub(super) fn cleaned(room: &Room, control: &Control) -> Result<Vec<Place>, Error> {
    let walls = room.walls.cells();
    let columns = room.walls.columns();
    // The border is wall, so no step leaves the array.
    let step = |at: usize, heading: usize| [at - columns, at + 1, at + columns, at - 1][heading];
    let mut is_dirty: Vec<bool> = walls.iter().map(|&is_wall| !is_wall).collect();
    let mut at = room.start.row * columns + room.start.column;
    let mut heading = room.heading as usize;
    let mut cleaned = Vec::new();
    loop {
        if std::mem::take(&mut is_dirty[at]) {
            cleaned.push(Place::new(at / columns, at % columns));
            if cleaned.len() % CELLS_PER_REPORT == 0 {
                control.report(cleaned.len() as f64 / walls.len() as f64)?;
            }
        }
        let leftwards = [3, 2, 1, 0].map(|quarters| (heading + quarters) % 4);
        if let Some(way) = leftwards.into_iter().find(|&way| is_dirty[step(at, way)]) {
            heading = way;
            at = step(at, way);
        } else {
            at = step(at, (heading + 2) % 4);
            if walls[at] {
                return Ok(cleaned);
            }
        }
    }
}
