//! The number of paths from the start to every state, as the witness of a count.
//!
//! Where no path comes back to a state, only one table has each count equal to the sum of those that lead to it.
//! So the sums prove the answer, and no path need be listed.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Board, Cell, Tone};
use gridwright_text::{Message, json, say};
use gridwright_watch::TrueTable;
use serde::Serialize;

use super::{Count, Counter, State, TEXTS, TOO_MANY};
use crate::boards::board_of;
use crate::definition::Unsolved;
use crate::families::maze::walk::goal;

/// The most digits that a cell of a drawing has room for.
const MOST_DIGITS: usize = 7;

pub(crate) struct Ways {
    pub(crate) layers: Vec<Grid<Count>>,
    /// The paths to the bottom right cell.
    pub(crate) total: Count,
}

#[derive(Serialize)]
struct Witness<W> {
    ways: W,
}

impl Ways {
    /// Refuses a table whose answer is not exact.
    pub(crate) fn new(layers: Vec<Grid<Count>>) -> Result<Self, Unsolved> {
        let total = sum_at(&layers, goal(&layers[0]));
        if total == TOO_MANY {
            return Err(Unsolved::TooLarge(say!(TEXTS, "too-many")));
        }
        Ok(Self { layers, total })
    }

    /// Layers of rows of counts, each a decimal string, or null if it is not exact.
    pub(crate) fn witness(&self) -> impl Serialize {
        fn rows(layer: &Grid<Count>) -> impl Serialize {
            let exact = |&count: &Count| (count < TOO_MANY).then(|| count.to_string());
            let counts = move |row| json::Array(move || <[Count]>::iter(row).map(exact));
            json::Array(move || layer.iter_rows().map(counts))
        }
        Witness {
            ways: json::Array(|| self.layers.iter().map(rows)),
        }
    }

    /// Whether each count is the sum of those from which the rules allow a move to it.
    pub(crate) fn add_up<T, M: Copy>(&self, rules: &Counter<T, M>, board: &Grid<T>) -> bool {
        let mut sums: Vec<Grid<Count>> = vec![board.map(|_| 0); rules.layers];
        let mut add = |state: State, count: Count| {
            let sum = &mut sums[state.layer][state.at];
            *sum = sum.saturating_add(count);
        };
        for start in (rules.starts)(board) {
            add(start, 1);
        }
        for state in rules.states(board) {
            for next in rules.after(board, state) {
                add(next, self.layers[state.layer][state.at]);
            }
        }
        sums == self.layers && self.total == sum_at(&sums, goal(board))
    }

    /// The paths to each cell, in all layers together. `glyph` gives the tone of a cell that has none.
    pub(crate) fn drawn_on<'a, T>(
        &'a self,
        board: &'a Grid<T>,
        glyph: fn(&T) -> Cell,
    ) -> Board<'a> {
        let cell = move |place: Place| match sum_at(&self.layers, place) {
            0 if place == goal(board) => Cell::new(0, Tone::Bad),
            0 => glyph(&board[place]).tone.into(),
            count if place == goal(board) => Cell::new(shortened(count), Tone::Chosen),
            count => Cell::new(shortened(count), Tone::Trail),
        };
        board_of(board, cell).focused(goal(board))
    }

    /// These of its layers, in this order. A program need not write anything where no path arrives.
    pub(crate) fn true_table(&self, order: &[usize], name: Message) -> Option<TrueTable> {
        let counts = order.iter().flat_map(|&layer| self.layers[layer].cells());
        let cells = counts.map(|&count| (count > 0).then_some(count));
        true_table(&self.layers[0], cells, name)
    }
}

/// Counts for one or more layers of the board, if all fit.
pub(crate) fn true_table<T>(
    board: &Grid<T>,
    counts: impl Iterator<Item = Option<Count>>,
    name: Message,
) -> Option<TrueTable> {
    let narrowed = |count: Option<Count>| count.map(i64::try_from).transpose().ok();
    let cells: Vec<Option<i64>> = counts.map(narrowed).collect::<Option<_>>()?;
    let mut sides = vec![board.rows(), board.columns()];
    let layers = cells.len() / board.cells().len();
    if layers > 1 {
        sides.insert(0, layers);
    }
    Some(TrueTable { name, sides, cells })
}

fn sum_at(layers: &[Grid<Count>], place: Place) -> Count {
    let counts = layers.iter().map(|layer| layer[place]);
    counts.fold(0, Count::saturating_add)
}

/// A count as a cell shows it: `4.2e17` if it is long.
pub(super) fn shortened(count: Count) -> String {
    match count.to_string() {
        digits if digits.len() <= MOST_DIGITS => digits,
        _ if count == TOO_MANY => ">3e38".to_owned(),
        _ => format!("{count:.1e}"),
    }
}
