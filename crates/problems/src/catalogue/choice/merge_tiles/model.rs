//! Every five moves. A move reads each line from the side that it goes to, so one function serves all four.

use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_picture::{Cell, Tone};

use super::{EMPTY, MOVES};
use crate::definition::Budget;
use crate::families::choice::replay::Drawn;
use crate::families::choice::{Goal, Menu, Rules, Score};
use crate::families::directions::DIRECTIONS;

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(super) value: i64,
    /// Whether the last move made it of two.
    pub(super) is_merged: bool,
}

impl Tile {
    pub(super) fn plain(value: i64) -> Self {
        Self {
            value,
            is_merged: false,
        }
    }

    pub(super) fn merge(&mut self) {
        self.value *= 2;
        self.is_merged = true;
    }
}

#[derive(Clone)]
pub(crate) struct Game {
    tiles: Grid<Tile>,
    /// The largest tile that any move has made.
    pub(super) largest_merged: i64,
}

/// The tiles that a line of cells leaves, from the side that it moves to.
pub(super) type Slide = fn(&[i64]) -> Vec<Tile>;

pub(crate) struct SlideTiles {
    pub(super) directions: Vec<Direction>,
    /// One for each of [`Direction::ALL`], since most programs write each direction out.
    pub(super) slides: [Slide; 4],
    pub(super) largest: fn(&Game) -> i64,
}

impl SlideTiles {
    pub(super) fn new() -> Self {
        Self {
            directions: DIRECTIONS.into(),
            slides: [slide; 4],
            largest: |game| {
                let values = game.tiles.cells().iter().map(|tile| tile.value);
                values.max().unwrap_or(EMPTY)
            },
        }
    }
}

pub(super) fn slide(line: &[i64]) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::with_capacity(line.len());
    for &value in line.iter().filter(|&&value| value != EMPTY) {
        match tiles.last_mut() {
            Some(last) if last.value == value && !last.is_merged => last.merge(),
            _ => tiles.push(Tile::plain(value)),
        }
    }
    tiles
}

impl Rules for SlideTiles {
    type Instance = Grid<i64>;
    type Pick = Direction;
    type State = Game;

    const GOAL: Goal = Goal::Most;

    fn menu(&self, _: &Grid<i64>) -> Menu<Direction> {
        Menu::sequence(vec![self.directions.clone(); MOVES])
    }

    fn start(&self, board: &Grid<i64>) -> Game {
        Game {
            tiles: board.map(|&value| Tile::plain(value)),
            largest_merged: EMPTY,
        }
    }

    fn apply(&self, game: &mut Game, direction: Direction) {
        let side = game.tiles.rows();
        let mut values = Vec::with_capacity(side);
        for line in 0..side {
            let place = |position: usize| match direction {
                Direction::Left => Place::new(line, position),
                Direction::Right => Place::new(line, side - 1 - position),
                Direction::Up => Place::new(position, line),
                Direction::Down => Place::new(side - 1 - position, line),
            };
            values.clear();
            values.extend((0..side).map(|position| game.tiles[place(position)].value));
            let slid = self.slides[direction as usize](&values);
            for position in 0..side {
                let tile = slid.get(position).copied().unwrap_or_default();
                game.tiles[place(position)] = tile;
                if tile.is_merged {
                    game.largest_merged = game.largest_merged.max(tile.value);
                }
            }
        }
    }

    fn score(&self, game: &mut Game, budget: &mut Budget) -> Score {
        // The work of a choice grows with the board, so each line counts as a step.
        for _ in 0..game.tiles.rows() {
            budget.step()?;
        }
        Ok(Some((self.largest)(game)))
    }
}

impl Drawn for SlideTiles {
    fn sides(board: &Grid<i64>) -> (usize, usize) {
        (board.rows(), board.columns())
    }

    fn cell(_: &Grid<i64>, game: &Game, place: Place) -> Cell {
        match game.tiles[place] {
            tile if tile.value == EMPTY => Tone::Plain.into(),
            tile if tile.is_merged => Cell::new(tile.value, Tone::Chosen),
            tile => Cell::new(tile.value, Tone::Trail),
        }
    }
}
