//! The rules of a 9×9 Sudoku as bit operations without a branch, on one puzzle in each vector lane.
//!
//! A *band* is three rows. One word holds the cells of a band where one digit may still go, so 27
//! words hold a puzzle. A spare bit above each row stops carries, which lets one addition test all three rows.
//!
//! ```text
//! bit  29  28 ...... 20   19  18 ...... 10   9   8 ....... 0
//!      -   third row      -   second row     -   first row
//! ```
//!
//! In a band, a digit takes one box in each row, and a different one each time. So it can use the
//! crossing of a row and a box only if the other two rows can have the other two boxes, in either
//! order. The same holds for the columns of three boxes above each other. These two rules find every
//! hidden single and every locked candidate.

use fearless_simd::prelude::*;

pub(super) const ROW_BITS: usize = 10;
/// The first cell of each row.
pub(super) const EACH_ROW: u32 = 1 | 1 << ROW_BITS | 1 << (2 * ROW_BITS);
pub(super) const ALL_CELLS: u32 = 0x1ff * EACH_ROW;
const SPARE_BITS: u32 = 0x200 * EACH_ROW;
/// The first cell of each crossing of a row and a box.
const CROSSINGS: u32 = 0o111 * EACH_ROW;

pub(super) const MOST_LANES: usize = 16;
/// The words of the nine digits come first, three for each. Then come the cells with one candidate.
pub(super) const WORDS: usize = 30;
pub(super) const SINGLES: usize = 27;

/// One word of each lane's puzzle.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Word(pub(super) [u32; MOST_LANES]);

#[derive(Default)]
pub(super) struct Bands {
    pub(super) words: [Word; WORDS],
    /// After a round: the cells with exactly two candidates.
    pub(super) pairs: [Word; 3],
}

/// How the lanes stand after a round, as a bit for each.
pub(super) struct Standing {
    pub(super) failed: u64,
    pub(super) solved: u64,
    /// The round settled no new cell, so it is time to guess.
    pub(super) stalled: u64,
}

impl Word {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> S::u32s {
        S::u32s::from_slice(simd, &self.0[..S::u32s::LEN])
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, value: S::u32s) {
        value.store_slice(&mut self.0[..S::u32s::LEN]);
    }
}

impl Bands {
    /// Applies each rule once.
    #[inline(always)]
    pub(super) fn round<S: Simd>(&mut self, simd: S) -> Standing {
        let (none, all) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, ALL_CELLS));
        let singles = [
            self.words[SINGLES].load(simd),
            self.words[SINGLES + 1].load(simd),
            self.words[SINGLES + 2].load(simd),
        ];
        // The cells that are the last of their row for some digit, and the same after each digit in turn.
        let (mut claimed, mut claimed_so_far, mut least) = ([none; 3], [none; 27], all);
        for digit in 0..9 {
            let mut cells = [none; 3];
            for band in 0..3 {
                let own = self.words[3 * digit + band].load(simd) & !claimed[band];
                cells[band] = within_band::<S>(with_singles_placed::<S>(own, singles[band]));
            }
            let cells = across_bands::<S>(cells);
            for band in 0..3 {
                least = least.min(cells[band]);
                claimed[band] |= last_in_row::<S>(cells[band]);
                claimed_so_far[3 * digit + band] = claimed[band];
                self.words[3 * digit + band].store::<S>(cells[band]);
            }
        }
        let (mut empty, mut unclaimed, mut news) = (none, none, none);
        for band in 0..3 {
            let (mut once, mut twice, mut thrice) = (none, none, none);
            for word in (band..27).step_by(3) {
                let cells = self.words[word].load(simd) & (claimed_so_far[word] | !claimed[band]);
                self.words[word].store::<S>(cells);
                thrice |= twice & cells;
                twice |= once & cells;
                once |= cells;
            }
            empty |= all ^ once;
            unclaimed |= all ^ claimed[band];
            news |= (all ^ twice) ^ singles[band];
            self.words[SINGLES + band].store::<S>(all ^ twice);
            self.pairs[band].store::<S>(twice ^ thrice);
        }
        let (failed, stalled) = (
            (least.simd_eq(0) | empty.simd_ne(0)).to_bitmask(),
            news.simd_eq(0).to_bitmask(),
        );
        // The last round must change nothing, or two cells of one column could have just got one digit.
        Standing {
            failed,
            solved: unclaimed.simd_eq(0).to_bitmask() & stalled & !failed,
            stalled,
        }
    }
}

/// All nine cells of the rows whose spare bit is set.
#[inline(always)]
fn rows_of<S: Simd>(spare_bits: S::u32s) -> S::u32s {
    spare_bits - (spare_bits >> 9)
}

/// A row in which the digit is a cell's only candidate keeps just that cell; of two, just the first.
#[inline(always)]
fn with_singles_placed<S: Simd>(cells: S::u32s, singles: S::u32s) -> S::u32s {
    let own = cells & singles;
    let lowered = (own | SPARE_BITS) - EACH_ROW;
    cells & !rows_of::<S>(lowered & SPARE_BITS) | own & !lowered
}

#[inline(always)]
fn last_in_row<S: Simd>(cells: S::u32s) -> S::u32s {
    cells & !rows_of::<S>(((cells & (cells - EACH_ROW)) + ALL_CELLS) & SPARE_BITS)
}

/// Each row gets the bits of the next.
#[inline(always)]
fn next_row<S: Simd>(cells: S::u32s) -> S::u32s {
    (cells >> ROW_BITS as u32 | cells << (2 * ROW_BITS) as u32) & ALL_CELLS
}

/// Takes the bits under `mask` from `first`, and the others from `second`.
#[inline(always)]
fn blend<S: Simd>(mask: u32, first: S::u32s, second: S::u32s) -> S::u32s {
    first & mask | second & !mask
}

#[inline(always)]
fn within_band<S: Simd>(cells: S::u32s) -> S::u32s {
    let used = (cells | cells >> 1 | cells >> 2) & CROSSINGS;
    let (next_box, box_after) = (
        blend::<S>(0o077 * EACH_ROW, used >> 3, used << 6),
        blend::<S>(0o007 * EACH_ROW, used >> 6, used << 3),
    );
    let either_order = next_box & next_row::<S>(box_after) | box_after & next_row::<S>(next_box);
    let usable = next_row::<S>(either_order & CROSSINGS);
    cells & ((usable << 3) - usable)
}

#[inline(always)]
fn across_bands<S: Simd>(mut cells: [S::u32s; 3]) -> [S::u32s; 3] {
    let (mut next_column, mut column_after) = (cells, cells);
    for band in 0..3 {
        let (own, row, rows) = (cells[band], ROW_BITS as u32, 2 * ROW_BITS as u32);
        // Every row gets the columns that the whole band uses.
        let used = own | own >> row | own >> rows | own << row | own << rows;
        next_column[band] = blend::<S>(0o333 * EACH_ROW, used >> 1, used << 2);
        column_after[band] = blend::<S>(0o111 * EACH_ROW, used >> 2, used << 1);
    }
    for (band, cells) in cells.iter_mut().enumerate() {
        let (a, b) = ((band + 1) % 3, (band + 2) % 3);
        *cells &= next_column[a] & column_after[b] | column_after[a] & next_column[b];
    }
    cells
}
