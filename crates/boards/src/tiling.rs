//! A tiling as a board of letters.

use gridwright_engine::grid::Grid;
use gridwright_engine::tile::Tile;
use gridwright_picture::{Board, Cell, Scene, Tone};

use crate::PieceSet;

/// Without `o`, which is a hole on a board.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwxyz0123456789";

/// Tiles with a letter each. Tiles that touch never share one.
pub struct Tiling {
    tile_at: Grid<Option<u32>>,
    letters: Vec<u8>,
}

impl Tiling {
    /// Pieces keep their own letters if those tell all tiles apart.
    pub fn new(region: &Grid<bool>, tiles: &[Tile], set: &PieceSet) -> Self {
        let mut tile_at = region.map(|_| None);
        for (tile, number) in tiles.iter().zip(0..) {
            tile.cells
                .iter()
                .for_each(|&cell| tile_at[cell] = Some(number));
        }
        let (own, mut is_used) = (
            tiles.iter().map(|tile| set.letters[tile.piece]),
            [false; 256],
        );
        if own.clone().all(|letter| {
            letter != b'#' && !std::mem::replace(&mut is_used[usize::from(letter)], true)
        }) {
            return Self {
                tile_at,
                letters: own.collect(),
            };
        }
        let mut letters: Vec<u8> = Vec::with_capacity(tiles.len());
        for (number, tile) in tiles.iter().enumerate() {
            let beside = tile.cells.iter().flat_map(|&cell| region.neighbours(cell));
            let taken: Vec<u8> = beside
                .filter_map(|cell| letters.get(tile_at[cell]? as usize).copied())
                .collect();
            let mut choices = LETTERS
                .iter()
                .cycle()
                .skip(number % LETTERS.len())
                .take(LETTERS.len());
            letters.push(
                *choices
                    .find(|letter| !taken.contains(letter))
                    .unwrap_or(&b'?'),
            );
        }
        Self { tile_at, letters }
    }

    /// The rows, with `#` outside the region.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let letter =
            |tile: &Option<u32>| tile.map_or('#', |tile| self.letters[tile as usize].into());
        self.tile_at
            .iter_rows()
            .map(move |row| row.iter().map(letter).collect())
    }

    /// The tiles with their outlines.
    pub fn scene(&self) -> Scene<'_> {
        let cell = |[row, column]: [usize; 2]| match self.tile_at[(row, column)]
            .map(|tile| tile as usize)
        {
            Some(tile) => Cell::new(char::from(self.letters[tile]), Tone::Plain)
                .in_region(1 + tile)
                .shaded(3 * tile),
            None => Tone::Wall.into(),
        };
        Scene {
            boards: vec![Board::new(
                self.tile_at.rows(),
                self.tile_at.columns(),
                cell,
            )],
            captions: Vec::new(),
        }
    }
}
