//! Breadth-first search on up to 64 cells at once.
//!
//! The board is cut into *tiles* of 8×8 cells, and a set of cells is one word for each tile. A shift then moves all
//! cells of a tile by one step, and only the tiles that a wave touches are looked at:
//!
//! ```text
//! . . # .      . # . #
//! . # . .  ->  # . # .      & the cells that are still free
//! . . . .      . # . .
//! ```

use gridwright_engine::grid::{Grid, Place};

const SIDE: usize = 8;
/// Bit `8 * row + column` of a word is that cell of the tile.
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << (SIDE - 1);
/// The shift from a tile's first row to its last.
const TO_LAST_ROW: usize = SIDE * (SIDE - 1);

/// Where the cells of a board lie. A frame of empty tiles makes each neighbouring tile a fixed offset away.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// One tile of the frame serves the end of a row and the start of the next.
    width: usize,
    count: usize,
}

impl Tiling {
    pub(super) fn of<T>(board: &Grid<T>) -> Self {
        let width = board.columns().div_ceil(SIDE) + 1;
        let count = (board.rows().div_ceil(SIDE) + 2) * width;
        Self { width, count }
    }

    /// A cell's tile, and its bit in that tile's word.
    pub(super) fn locate(self, place: Place) -> (usize, u64) {
        let tile = (place.row / SIDE + 1) * self.width + place.column / SIDE;
        (tile, 1 << (place.row % SIDE * SIDE + place.column % SIDE))
    }

    /// The first cell of a word, which must not be empty.
    pub(super) fn first_place(self, tile: usize, cells: u64) -> Place {
        let bit = cells.trailing_zeros() as usize;
        Place::new(
            (tile / self.width - 1) * SIDE + bit / SIDE,
            tile % self.width * SIDE + bit % SIDE,
        )
    }

    pub(super) fn empty_set(self) -> Vec<u64> {
        vec![0; self.count]
    }

    /// The set of the cells that pass a test.
    pub(super) fn set<T: Copy>(self, board: &Grid<T>, is_in: impl Fn(T) -> bool) -> Vec<u64> {
        /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;

        let mut words = self.empty_set();
        let mut bytes = vec![0; board.columns().next_multiple_of(SIDE)];
        for (row, cells) in board.iter_rows().enumerate() {
            for (byte, &cell) in bytes.iter_mut().zip(cells) {
                *byte = u8::from(is_in(cell));
            }
            let (first_tile, _) = self.locate(Place::new(row, 0));
            let (eights, _) = bytes.as_chunks::<SIDE>();
            for (word, &eight) in words[first_tile..].iter_mut().zip(eights) {
                let bits = u64::from_le_bytes(eight).wrapping_mul(GATHER) >> TO_LAST_ROW;
                *word |= bits << (row % SIDE * SIDE);
            }
        }
        words
    }
}

/// A set of cells that knows which tiles it touches.
pub(super) struct Wave {
    words: Vec<u64>,
    touched: Vec<u32>,
}

impl Wave {
    pub(super) fn empty(tiling: Tiling) -> Self {
        Self {
            words: tiling.empty_set(),
            touched: Vec::new(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.touched.is_empty()
    }

    #[inline(always)]
    pub(super) fn add(&mut self, tile: usize, cells: u64) {
        if cells == 0 {
            return;
        }
        if self.words[tile] == 0 {
            self.touched.push(tile as u32);
        }
        self.words[tile] |= cells;
    }

    /// Each touched tile, with its cells.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, u64)> {
        let tiles = self.touched.iter().map(|&tile| tile as usize);
        tiles.map(|tile| (tile, self.words[tile]))
    }

    /// Hands over each touched tile with its cells, and is empty afterwards.
    #[inline(always)]
    fn drain(&mut self, mut receive: impl FnMut(usize, u64)) {
        for &tile in &self.touched {
            let tile = tile as usize;
            receive(tile, std::mem::take(&mut self.words[tile]));
        }
        self.touched.clear();
    }
}

#[derive(Clone, Copy)]
struct Tile {
    free: u64,
    /// The cells that were entered by a step to the left or to the right.
    sideways: u64,
    /// Those that were entered by a step to the right or down.
    forwards: u64,
}

/// The cells that can still be entered, and the step that entered each of the others.
pub(super) struct Ground {
    tiling: Tiling,
    tiles: Vec<Tile>,
}

impl Ground {
    pub(super) fn new(tiling: Tiling, free: &[u64]) -> Self {
        let untouched = |&free: &u64| Tile {
            free,
            sideways: 0,
            forwards: 0,
        };
        let tiles = free.iter().map(untouched).collect();
        Self { tiling, tiles }
    }

    /// Empties `wave`, enters the free cells beside it, and adds those to `next`.
    pub(super) fn advance(&mut self, wave: &mut Wave, next: &mut Wave) {
        const ALL: u64 = u64::MAX;
        let width = self.tiling.width;
        let tiles = &mut self.tiles[..];
        let mut enter = |position: usize, cells: u64, sideways: u64, forwards: u64| {
            let tile = &mut tiles[position];
            let entered = cells & tile.free;
            if entered != 0 {
                tile.free ^= entered;
                tile.sideways |= entered & sideways;
                tile.forwards |= entered & forwards;
                next.add(position, entered);
            }
        };
        wave.drain(|tile, cells| {
            let right = (cells & !LAST_COLUMN) << 1;
            let left = (cells & !FIRST_COLUMN) >> 1;
            let down = cells << SIDE;
            let up = cells >> SIDE;
            // Where steps meet, the first of those four is the one that is remembered.
            let forwards = right | down & !left;
            enter(tile, right | left | down | up, right | left, forwards);

            enter(tile + 1, (cells & LAST_COLUMN) >> (SIDE - 1), ALL, ALL);
            enter(tile - 1, (cells & FIRST_COLUMN) << (SIDE - 1), ALL, 0);
            enter(tile + width, cells >> TO_LAST_ROW, 0, ALL);
            enter(tile - width, cells << TO_LAST_ROW, 0, 0);
        });
    }

    /// The cell from which this one was entered.
    pub(super) fn before(&self, place: Place) -> Place {
        let (position, bit) = self.tiling.locate(place);
        let tile = &self.tiles[position];
        let Place { row, column } = place;
        match (tile.sideways & bit != 0, tile.forwards & bit != 0) {
            (true, true) => Place::new(row, column - 1),
            (true, false) => Place::new(row, column + 1),
            (false, true) => Place::new(row - 1, column),
            (false, false) => Place::new(row + 1, column),
        }
    }
}
