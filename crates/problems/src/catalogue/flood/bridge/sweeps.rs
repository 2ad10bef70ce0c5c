//! The tuned solver, which needs no queue.
//!
//! Land bars no way to the *nearest* land, so distances are plain Manhattan distances. Two sweeps find them: one
//! from the top left that looks up and left, and one back that looks down and right.

use gridwright_engine::grid::{Grid, Place};

use crate::families::regions::Regions;

/// The nearest cell of land that is known so far.
#[derive(Clone, Copy)]
struct Nearest {
    distance: u32,
    /// Its position in reading order.
    shore: u32,
    island: u32,
}

const UNKNOWN: Nearest = Nearest {
    distance: u32::MAX,
    shore: 0,
    island: 0,
};

/// Each cell takes over the land of the cell above it or left of it, if that is nearer than its own.
fn sweep(cells: &mut [Nearest], columns: usize) {
    for (cell, before) in pairs(cells.len(), columns) {
        let distance = cells[before].distance.saturating_add(1);
        if distance < cells[cell].distance {
            cells[cell] = Nearest {
                distance,
                ..cells[before]
            };
        }
    }
}

/// Each cell in reading order, with the one above it and with the one left of it.
fn pairs(cells: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..cells).flat_map(move |cell| {
        let above = cell.checked_sub(columns);
        let left = (cell % columns > 0).then(|| cell - 1);
        [above, left]
            .into_iter()
            .flatten()
            .map(move |before| (cell, before))
    })
}

/// The nearest two cells of different islands, if there are two islands.
pub(super) fn nearest_shores(map: &Grid<u8>, islands: &Regions) -> Option<[Place; 2]> {
    let columns = map.columns();
    let mut cells = vec![UNKNOWN; map.cells().len()];
    for (place, island) in islands.cells() {
        let position = place.row * columns + place.column;
        cells[position] = Nearest {
            distance: 0,
            shore: position as u32,
            island: island as u32,
        };
    }
    // In reverse, the board is turned half round, so the same sweep goes back.
    for _ in 0..2 {
        sweep(&mut cells, columns);
        cells.reverse();
    }

    let neighbours = pairs(cells.len(), columns).map(|(one, other)| [cells[one], cells[other]]);
    let meetings = neighbours.filter(|[one, other]| one.island != other.island);
    let ends = meetings.min_by_key(|[one, other]| one.distance + other.distance)?;
    Some(ends.map(|end| Place::new(end.shore as usize / columns, end.shore as usize % columns)))
}
