//! A route with its cost, as the witness of a weighted search.

use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_picture::{Board, Cell, Line, Tone};
use gridwright_text::json;
use serde::Serialize;

use super::{Cost, Weighted};
use crate::boards::board_of;
use crate::definition::witness;
use crate::families::maze::walk::goal;

pub(crate) struct Route {
    /// From the top left cell to the bottom right one.
    pub(crate) cells: Vec<Place>,
    pub(crate) cost: Cost,
}

impl Route {
    pub(crate) fn witness(&self) -> impl Serialize {
        witness::Cells {
            cells: json::places(&self.cells),
        }
    }

    /// Whether it joins the corners by steps that the rules allow, and costs what it says.
    pub(crate) fn obeys(&self, rules: &Weighted, board: &Grid<u8>) -> bool {
        let start = rules.start(board);
        let end = self.cells.iter().skip(1).try_fold(start, |from, &cell| {
            let step = |direction| rules.step(board, from, direction);
            let mut arrivals = Direction::ALL.into_iter().filter_map(step);
            arrivals.find(|arrival| arrival.at == cell)
        });
        self.cells.first() == Some(&start.at)
            && end.is_some_and(|end| end.at == goal(board) && end.cost == self.cost)
    }

    /// The board with the route on it. `on_route` draws the route's cells, by their position in it.
    pub(crate) fn drawn_on<'a>(
        &self,
        board: &'a Grid<u8>,
        off_route: fn(u8) -> Cell,
        on_route: impl Fn(usize) -> Cell + 'a,
    ) -> Board<'a> {
        let mut positions = board.map(|_| None);
        for (&cell, position) in self.cells.iter().zip(0u32..) {
            positions[cell] = Some(position);
        }
        let cell = move |place: Place| match positions[place] {
            Some(position) => on_route(position as usize),
            None => off_route(board[place]),
        };
        board_of(board, cell).with_lines([Line::through(self.cells.iter().copied(), Tone::Trail)])
    }
}

/// A cell of a board on which 1 is a wall.
pub(crate) fn wall_or_floor(value: u8) -> Cell {
    Cell::from(if value == 1 { Tone::Wall } else { Tone::Plain })
}
