//! Regions as a solution: their witness, the check of that, and their drawing.

use std::collections::HashMap;

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Tone};
use serde::{Serialize, Serializer};

use super::{EMPTY, Regions, Touch};
use crate::families::breadth_first::Step;

/// The cells of a board that have a colour, in reading order.
pub(crate) fn coloured<T: Copy>(
    board: &Grid<T>,
    colour: impl Fn(T) -> u8,
) -> impl Iterator<Item = (Place, u8)> {
    let colours = board.places().map(move |at| (at, colour(board[at])));
    colours.filter(|&(_, colour)| colour != EMPTY)
}

/// A cell that shows the number of its region. Land that has none yet is solid.
pub(crate) fn numbered(is_land: bool, region: Option<usize>) -> Cell {
    match region {
        Some(number) => Cell::new(number, Tone::Trail).shaded(number),
        None if is_land => Tone::Wall.into(),
        None => Tone::Plain.into(),
    }
}

#[derive(Serialize)]
struct Witness<'a> {
    regions: &'a Regions,
}

/// An array with the cells of each region.
impl Serialize for Regions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut regions: Vec<Vec<[usize; 2]>> = vec![Vec::new(); self.count()];
        for (place, number) in self.cells() {
            regions[number - 1].push(place.into());
        }
        regions.serialize(serializer)
    }
}

impl Regions {
    pub(crate) fn witness(&self) -> impl Serialize {
        Witness { regions: self }
    }

    /// How a drawing shows this cell.
    pub(crate) fn glyph(&self, place: Place) -> Cell {
        numbered(false, self.number_at(place))
    }

    /// Whether each region is just what can be reached from its first cell, and together they are all `cells`.
    pub(crate) fn verify(
        &self,
        cells: impl IntoIterator<Item = (Place, u8)>,
        touch: Touch,
    ) -> bool {
        let mut left: HashMap<Place, u8> = cells.into_iter().collect();
        let steps = touch.steps();
        let mut sizes = Vec::new();
        for (first, number) in self.cells() {
            if number <= sizes.len() {
                continue;
            }
            let region = take_region(&mut left, first, &steps);
            if region.iter().any(|&at| self.number_at(at) != Some(number)) {
                return false;
            }
            sizes.push(region.len());
        }
        left.is_empty()
            && sizes == self.sizes()
            && self.cells().count() == sizes.iter().sum::<usize>()
    }
}

/// Removes all cells that hang together with `first`, and returns them.
fn take_region(left: &mut HashMap<Place, u8>, first: Place, steps: &[Step]) -> Vec<Place> {
    let Some(colour) = left.remove(&first) else {
        return Vec::new();
    };
    let mut region = vec![first];
    let mut done = 0;
    while let Some(&cell) = region.get(done) {
        done += 1;
        let moved = |step: &Step| cell.offset(step.rows as isize, step.columns as isize);
        for next in steps.iter().filter_map(moved) {
            if left.get(&next) == Some(&colour) {
                left.remove(&next);
                region.push(next);
            }
        }
    }
    region
}
