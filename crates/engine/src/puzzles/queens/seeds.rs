//! Splits a count into seeds, of which symmetry leaves an eighth to search.
//!
//! The two rows and two columns nearest the middle map onto each other under every turn
//! and mirror. A *seed* is the queens of these four lines. Seeds that are images of each other have
//! equally many completions, so one of them is searched and weighted by their number.
//!
//! The seeds and their order are the split `middle-lines-1`, on which stored counts rely.
//!
//! ```text
//! . . | | . .
//! . . Q | . .      Lines through the middle attack the most cells,
//! - - + + - Q      and leave the least to search.
//! Q - + + - -
//! . . | Q . .
//! . . | | . .
//! ```

/// A row that has no queen of the seed.
#[derive(Clone, Copy)]
pub(super) struct FreeRow {
    /// The columns that the seed does not attack.
    pub(super) allowed: u32,
    /// How many rows below the previous free row it lies.
    pub(super) gap: u32,
}

/// The queen's position along the upper row, the lower row, the left column and the right column.
type Positions = [u8; 4];

pub(super) struct Seed {
    side: u8,
    positions: Positions,
    /// How many seeds this one stands for.
    pub(super) weight: u8,
}

impl Seed {
    pub(super) fn all(side: usize) -> Vec<Self> {
        let side = side as u8;
        let mut seeds = Vec::new();
        Self::extend(side, [0; 4], 0, &mut seeds);
        seeds
    }

    fn extend(side: u8, mut positions: Positions, placed: usize, seeds: &mut Vec<Self>) {
        if placed == 4 {
            let images = images(side, positions);
            if images.iter().all(|image| *image >= positions) {
                let fixing = images.iter().filter(|image| **image == positions).count();
                seeds.push(Self {
                    side,
                    positions,
                    weight: 8 / fixing as u8,
                });
            }
            return;
        }
        // The first position of a least image is no further from an edge than any other.
        let margin = if placed == 0 { 0 } else { positions[0] };
        for position in margin..side.saturating_sub(margin) {
            positions[placed] = position;
            let queens = queens(side, positions);
            // Where two of the lines cross, one queen serves both.
            if queens[..placed]
                .iter()
                .all(|&other| other == queens[placed] || !attacks(other, queens[placed]))
            {
                Self::extend(side, positions, placed + 1, seeds);
            }
        }
    }

    pub(super) fn free_rows(&self) -> Vec<FreeRow> {
        let queens = queens(self.side, self.positions);
        let mut previous = 0;
        let rows = (0..self.side).filter(|&row| queens.iter().all(|queen| queen.0 != row));
        rows.map(|row| {
            let attacked = queens.iter().fold(0, |attacked, &(queen_row, column)| {
                let (bit, distance) = (1u32 << column, queen_row.abs_diff(row));
                attacked | bit | bit << distance | bit >> distance
            });
            let gap = u32::from(row - std::mem::replace(&mut previous, row));
            FreeRow {
                allowed: !attacked & u32::MAX >> (32 - self.side),
                gap,
            }
        })
        .collect()
    }
}

fn queens(side: u8, [upper, lower, left, right]: Positions) -> [(u8, u8); 4] {
    let near = (side / 2).saturating_sub(1);
    let far = side - 1 - near;
    [(near, upper), (far, lower), (left, near), (right, far)]
}

fn attacks(a: (u8, u8), b: (u8, u8)) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

fn images(side: u8, positions: Positions) -> [Positions; 8] {
    let mirror =
        |[upper, lower, left, right]: Positions| [side - 1 - upper, side - 1 - lower, right, left];
    let transpose = |[upper, lower, left, right]: Positions| [left, right, upper, lower];
    let mut images = [positions; 8];
    for index in 1..8 {
        images[index] = if index % 2 == 1 {
            mirror(images[index - 1])
        } else {
            transpose(images[index - 1])
        };
    }
    images
}
