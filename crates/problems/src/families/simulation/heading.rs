//! Turning and stepping, for whatever faces one way.

use gridwright_engine::grid::{Direction, Place};

fn clockwise(heading: Direction, quarters: usize) -> Direction {
    Direction::ALL[(heading as usize + quarters) % 4]
}

pub(crate) fn right_of(heading: Direction) -> Direction {
    clockwise(heading, 1)
}

pub(crate) fn opposite_of(heading: Direction) -> Direction {
    clockwise(heading, 2)
}

pub(crate) fn left_of(heading: Direction) -> Direction {
    clockwise(heading, 3)
}

/// The next cell that way, unless it is above or left of the board.
pub(crate) fn ahead(place: Place, heading: Direction) -> Option<Place> {
    let (down, right) = heading.offset();
    place.offset(down, right)
}

pub(crate) fn arrow(heading: Direction) -> char {
    ['↑', '→', '↓', '←'][heading as usize]
}
