//! The knight's distance, without a search.
//!
//! A jump gains at most 2 along one axis and 3 along both, and it changes the colour of the square. The least count
//! that meets these three bounds can be achieved, except near the start and where a corner leaves no room.

use gridwright_engine::grid::Place;

use crate::families::maze::jumps::JUMPS;

/// The side of a board, which is at least 4, and two of its squares.
#[derive(Clone, Copy)]
pub(crate) struct Trip {
    pub(super) side: usize,
    pub(super) start: Place,
    pub(super) target: Place,
}

impl Trip {
    /// The fewest moves.
    pub(super) fn moves(self) -> usize {
        let rows = self.start.row.abs_diff(self.target.row);
        let columns = self.start.column.abs_diff(self.target.column);
        let is_outer = |line: usize| line == 0 || line == self.side - 1;
        let is_corner = |square: Place| is_outer(square.row) && is_outer(square.column);
        let has_a_corner = is_corner(self.start) || is_corner(self.target);
        match (rows.max(columns), rows.min(columns)) {
            (1, 0) => 3,
            (2, 2) => 4,
            (1, 1) if has_a_corner => 4,
            (3, 0) if has_a_corner && self.side == 4 => 5,
            (longer, shorter) => {
                let least = longer.div_ceil(2).max((longer + shorter).div_ceil(3));
                least + (least + longer + shorter) % 2
            }
        }
    }

    /// The squares of a shortest way, with both ends.
    pub(super) fn squares(self) -> impl Iterator<Item = Place> {
        std::iter::successors(Some(self), |trip| trip.after_a_move()).map(|trip| trip.start)
    }

    fn after_a_move(self) -> Option<Self> {
        let left = self.moves().checked_sub(1)?;
        JUMPS
            .iter()
            .filter_map(|jump| self.start.offset(jump.rows as isize, jump.columns as isize))
            .filter(|square| square.row.max(square.column) < self.side)
            .map(|start| Self { start, ..self })
            .find(|rest| rest.moves() == left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::maze::knight::model::{Model, board};
    use crate::families::breadth_first::Point;

    #[test]
    fn the_formula_is_right_for_every_pair_of_squares() {
        for side in 4..=16 {
            let squares = || (0..side * side).map(|at| Place::new(at / side, at % side));
            for start in squares() {
                let trip_to = |target| Trip {
                    side,
                    start,
                    target,
                };
                let search = Model::new().maze.search;
                let distances =
                    search.all_distances(&board(trip_to(start)), |_| vec![Point::from(start)]);
                for (target, distance) in squares().zip(distances) {
                    let moves = trip_to(target).moves() as i64;
                    assert_eq!(Some(moves), distance, "{side}: {start} to {target}");
                }
            }
        }
    }
}
