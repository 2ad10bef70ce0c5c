//! Tries all colouring arguments of a small period at once.
//!
//! Colour each cell by its row and column modulo the period. A placement is then a vector: how many cells
//! of each colour it covers, and a 1 for its kind if the number of those pieces is fixed. The region's
//! vector must be a whole combination of these. So bars of 4 cannot tile 10×10, nor can an odd number of
//! T or L tetrominoes tile a rectangle.
//!
//! The sums are taken modulo a number with many divisors. That may miss an argument, but invents none.

use std::collections::BTreeSet;

use super::Outcome;
use crate::grid::Voxel;
use crate::tile::layout::Layout;
use crate::tile::meter::{Meter, Stop};

const MODULUS: u64 = 32 * 27 * 25 * 7 * 11;
const MOST_COLOURS: usize = 216;
const MOST_COUNTED_KINDS: usize = 64;

pub(super) fn rule_out(layout: &Layout, _round: u64, meter: &mut Meter<'_>) -> Outcome {
    if layout.has_gaps() {
        return Err(Stop::OutOfBudget);
    }
    for period in 2..=14 {
        let periods = layout.sides.map(|side| if side > 1 { period } else { 1 });
        if periods.iter().product::<usize>() <= MOST_COLOURS
            && !is_balanced(layout, periods, meter)?
        {
            return Ok(None);
        }
    }
    Err(Stop::OutOfBudget)
}

fn is_balanced(layout: &Layout, periods: [usize; 3], meter: &mut Meter<'_>) -> Result<bool, Stop> {
    let [layers, rows, columns] = periods;
    let colours = layers * rows * columns;
    let colour = |cell: Voxel| {
        (cell.layer % layers * rows + cell.row % rows) * columns + cell.column % columns
    };
    let needed = layout.kinds.iter().take_while(|kind| kind.is_needed);
    let supplies: Vec<u64> = needed
        .map(|kind| kind.supply as u64)
        .take(MOST_COUNTED_KINDS)
        .collect();
    let length = colours + supplies.len();

    let mut placements = BTreeSet::new();
    for (index, kind) in layout.kinds.iter().enumerate() {
        meter.spend(kind.shapes.len() * colours * (length + 10 * kind.size()))?;
        for (shape, shift) in kind
            .shapes
            .iter()
            .flat_map(|shape| (0..colours).map(move |shift| (shape, shift)))
        {
            let shift = Voxel::new(
                shift / columns / rows,
                shift / columns % rows,
                shift % columns,
            );
            let mut vector = vec![0; length];
            shape
                .cells()
                .iter()
                .for_each(|cell| vector[colour(cell.plus(shift))] += 1);
            if index < supplies.len() {
                vector[colours + index] = 1;
            }
            placements.insert(vector);
        }
    }
    let mut lattice = Lattice::new(length);
    for vector in placements {
        lattice.add(vector, meter)?;
    }
    meter.spend(20 * layout.area)?;
    let mut wanted = [vec![0; colours], supplies].concat();
    layout
        .open_cells()
        .for_each(|cell| wanted[colour(layout.voxel(cell))] += 1);
    Ok(!lattice.add(wanted, meter)?)
}

/// The whole combinations of some vectors, as a triangle: row `i` starts at column `i`, with a divisor of the modulus.
struct Lattice(Vec<Vec<u64>>);

impl Lattice {
    fn new(length: usize) -> Self {
        let row = |first: usize| {
            (0..length)
                .map(|column| if column == first { MODULUS } else { 0 })
                .collect()
        };
        Self((0..length).map(row).collect())
    }

    /// Returns whether the vector is new.
    fn add(&mut self, mut vector: Vec<u64>, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        let mut is_new = false;
        vector.iter_mut().for_each(|entry| *entry %= MODULUS);
        for (first, row) in self.0.iter_mut().enumerate() {
            // Euclid's algorithm on the first entries, with the other entries following.
            while vector[first] != 0 {
                meter.spend(row.len() - first)?;
                let times = vector[first] / row[first];
                for (own, other) in vector[first..].iter_mut().zip(&row[first..]) {
                    *own = (*own + (MODULUS - times) * other) % MODULUS;
                }
                if vector[first] != 0 {
                    std::mem::swap(row, &mut vector);
                    is_new = true;
                }
            }
        }
        Ok(is_new)
    }
}
