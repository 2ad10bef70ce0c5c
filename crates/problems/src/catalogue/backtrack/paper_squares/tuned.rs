//! The paper is one number with a bit for each cell, so one AND tells whether a sheet fits. A branch is left
//! once even the largest sheets in stock could not cover the rest with fewer than the best so far.

use gridwright_engine::grid::{Grid, Place};

use super::{LARGEST_SHEET, SIDE, STOCK, Sheet};

type Cells = u128;

/// The bits of a row. The spare one is never set, so no sheet fits across the right edge.
const STRIDE: usize = SIDE + 1;

fn bit(place: Place) -> Cells {
    1 << (place.row * STRIDE + place.column)
}

struct Cover {
    /// Indexed by size: the cells of a sheet in the top left corner.
    squares: [Cells; LARGEST_SHEET + 1],
    stock: [usize; LARGEST_SHEET + 1],
    laid: Vec<Sheet>,
    best: Option<Vec<Sheet>>,
}

impl Cover {
    /// Whether the stock has the area for so many cells, in few enough sheets to beat the best.
    fn can_improve(&self, cells: usize) -> bool {
        let to_beat = self.best.as_ref().map_or(usize::MAX, Vec::len);
        let Some(mut spare) = to_beat.checked_sub(self.laid.len() + 1) else {
            return false;
        };
        let mut area = 0;
        for size in (1..=LARGEST_SHEET).rev() {
            let taken = spare.min(self.stock[size]);
            area += taken * size * size;
            spare -= taken;
        }
        area >= cells
    }

    fn explore(&mut self, uncovered: Cells) {
        if !self.can_improve(uncovered.count_ones() as usize) {
            return;
        }
        if uncovered == 0 {
            self.best = Some(self.laid.clone());
            return;
        }
        let first = uncovered.trailing_zeros() as usize;
        let corner = Place::new(first / STRIDE, first % STRIDE);
        for size in (1..=LARGEST_SHEET).rev() {
            let square = self.squares[size];
            if self.stock[size] > 0 && uncovered >> first & square == square {
                self.stock[size] -= 1;
                self.laid.push(Sheet { corner, size });
                self.explore(uncovered ^ square << first);
                self.laid.pop();
                self.stock[size] += 1;
            }
        }
    }
}

pub(super) fn fewest_sheets(paper: &Grid<bool>) -> Option<Vec<Sheet>> {
    let corner = Place::new(0, 0);
    let mut cover = Cover {
        squares: std::array::from_fn(|size| Sheet { corner, size }.cells().map(bit).sum()),
        stock: [STOCK; LARGEST_SHEET + 1],
        laid: Vec::new(),
        best: None,
    };
    cover.explore(paper.places().filter(|&at| paper[at]).map(bit).sum());
    cover.best
}
