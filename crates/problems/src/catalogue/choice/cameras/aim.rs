//! The ways in which each kind of camera can look.

use gridwright_engine::grid::Direction::{self, Down, Left, Right, Up};
use gridwright_engine::grid::Place;

use crate::families::choice::replay::Labelled;
use crate::replay::spot;

/// The directions in which a camera looks at one time.
pub(super) type Turn = &'static [Direction];

pub(super) const KINDS: u8 = 5;

/// The different turns of a camera of this kind, clockwise from the one whose first view is up.
pub(super) fn turns(kind: u8) -> &'static [Turn] {
    match kind {
        1 => &[&[Up], &[Right], &[Down], &[Left]],
        2 => &[&[Up, Down], &[Left, Right]],
        3 => &[&[Up, Right], &[Down, Right], &[Left, Down], &[Left, Up]],
        4 => &[
            &[Up, Down, Right],
            &[Left, Down, Right],
            &[Left, Up, Down],
            &[Left, Up, Right],
        ],
        _ => &[&[Left, Up, Down, Right]],
    }
}

/// A camera in one of its turns.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Aim {
    pub(super) at: Place,
    pub(super) turn: Turn,
}

impl Aim {
    pub(super) fn directions(self) -> impl Iterator<Item = Direction> {
        self.turn.iter().copied()
    }
}

pub(super) fn arrows(turn: Turn) -> String {
    turn.iter().map(|direction| direction.label()).collect()
}

impl Labelled for Aim {
    fn label(self) -> String {
        format!("{} {}", spot(self.at), arrows(self.turn))
    }

    fn place(self) -> Option<Place> {
        Some(self.at)
    }
}
