//! A program's table of moves, and the mistakes that are made in it.

use gridwright_engine::grid::Direction::{self, Down, Left, Right, Up};

use crate::boards::direction_name;
use crate::definition::{Patch, mistake};

/// The order in which a model tries the directions.
pub(crate) const DIRECTIONS: [Direction; 4] = [Right, Down, Left, Up];

/// The orders in which a program can list the four directions.
const ORDERS: usize = 24;

/// An entry of a table of moves.
pub(crate) trait Move: Copy + 'static {
    /// The way in which it goes, if that is along a row or a column.
    fn direction(self) -> Option<Direction>;

    /// Moves of one group stand together in the table, and the groups in this order.
    fn group(self) -> usize {
        usize::from(self.direction().is_none())
    }
}

impl Move for Direction {
    fn direction(self) -> Option<Direction> {
        Some(self)
    }
}

/// Picks a model's table of moves.
pub(crate) type Table<Model, M> = fn(&mut Model) -> &mut Vec<M>;

/// One of the orders of the directions; 0 is the model's own.
fn order(mut number: usize) -> [Direction; 4] {
    let mut directions = DIRECTIONS;
    for position in 0..3 {
        let choices = 4 - position;
        directions.swap(position, position + number % choices);
        number /= choices;
    }
    directions
}

/// A mistake whose wrong answer depends on the order of the directions, in each of those orders.
pub(crate) fn in_every_order<Model: 'static, M: Move>(
    patch: &Patch<Model>,
    table: Table<Model, M>,
) -> Vec<Patch<Model>> {
    let in_order = |number: usize| {
        let directions = order(number);
        let rank = move |entry: &M| {
            directions
                .iter()
                .position(|&known| Some(known) == entry.direction())
        };
        let ordered =
            patch.and(move |model| table(model).sort_by_key(|entry| (entry.group(), rank(entry))));
        if number == 0 { ordered } else { ordered.rare() }
    };
    (0..ORDERS).map(in_order).collect()
}

/// `direction-missing`, for each direction.
pub(crate) fn direction_missing<Model: 'static, M: Move>(
    table: Table<Model, M>,
) -> Vec<Patch<Model>> {
    let without = |missing: Direction| {
        let forget = move |model: &mut Model| {
            table(model).retain(|entry| entry.direction() != Some(missing))
        };
        mistake("direction-missing", forget).with_detail(direction_name(missing))
    };
    Direction::ALL.map(without).into()
}

/// `right-and-down-only`.
pub(crate) fn right_and_down_only<Model: 'static, M: Move>(table: Table<Model, M>) -> Patch<Model> {
    mistake("right-and-down-only", move |model| {
        table(model).retain(|entry| !matches!(entry.direction(), Some(Up | Left)));
    })
}
