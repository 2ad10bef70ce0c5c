//! Boards of symbols, on which letters mark the start, the goal and whatever lies between.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Tone};

use super::cases::any_place;
use super::{Maze, Shown};
use crate::cases::Rng;
use crate::families::breadth_first::{Board, BreadthFirst, Map, Point, Step};

pub(crate) const FREE: u8 = b'.';
pub(crate) const WALL: u8 = b'#';
pub(crate) const START: u8 = b'S';
pub(crate) const END: u8 = b'E';

/// The maze from `S` to `E` by these moves. On a board without an `S`, the start is the `E` itself.
pub(crate) fn model<B: Board<Cell = u8>>(moves: Vec<Step>) -> Maze<B, Point, Step> {
    let start = |map: &Map<'_, u8>| {
        let mut letters = map.all(START).chain(map.all(END));
        letters.next().expect("the board has an E")
    };
    let step = |map: &Map<'_, u8>, from, step| map.step(from, step).filter(|&at| map[at] != WALL);
    let search = BreadthFirst::new(moves, step, |map, at| map[at] == END);
    Maze::new(start, search)
}

pub(crate) fn tile(symbol: u8) -> Cell {
    match symbol {
        FREE => Tone::Plain.into(),
        WALL => Tone::Wall.into(),
        letter => Cell::new(char::from(letter), Tone::Given),
    }
}

impl Shown<u8> for Point {
    fn tile(symbol: u8) -> Cell {
        tile(symbol)
    }
}

/// The cells that hold this symbol, in reading order.
pub(crate) fn all(board: &Grid<u8>, symbol: u8) -> impl Iterator<Item = Place> {
    board.places().filter(move |&place| board[place] == symbol)
}

/// The cell of a symbol that the description demands.
pub(crate) fn find(board: &Grid<u8>, symbol: u8) -> Place {
    let mut places = all(board, symbol);
    places.next().expect("the description demands the symbol")
}

/// The walls as symbols, with the letters on as many random cells.
pub(crate) fn strewn(rng: &mut Rng, walls: &Grid<bool>, letters: &[u8]) -> Grid<u8> {
    let mut board = walls.map(|&is_wall| if is_wall { WALL } else { FREE });
    for (place, &letter) in rng.shuffled(walls.places()).into_iter().zip(letters) {
        board[place] = letter;
    }
    board
}

/// Builds or removes a wall, or moves a letter.
pub(crate) fn shake(rng: &mut Rng, board: &mut Grid<u8>) {
    let place = any_place(rng, board);
    board[place] = match board[place] {
        FREE => WALL,
        WALL => FREE,
        letter => {
            let other = any_place(rng, board);
            std::mem::replace(&mut board[other], letter)
        }
    };
}
