//! Where dominoes may still lie. An *edge* joins two cells that share a side, and a tiling has one edge at each cell.

use std::ops::{BitAnd, BitOr, Sub};

use crate::grid::Place;
use crate::sudoku::templates::Template;

/// A set of cells, as bits in reading order.
pub(super) type Cells = Template;

/// A set of edges, each marked on its first cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Edges {
    across: Cells,
    down: Cells,
}

impl Edges {
    pub(super) fn of(side: usize, dominoes: impl Iterator<Item = [Place; 2]>) -> Self {
        let mut edges = Self::default();
        for [one, other] in dominoes {
            let first = one.min(other);
            let cell = 1 << (first.row * side + first.column);
            if one.row == other.row {
                edges.across |= cell;
            } else {
                edges.down |= cell;
            }
        }
        edges
    }

    pub(super) fn places(self, side: usize) -> impl Iterator<Item = [Place; 2]> {
        let place = move |cell: usize| Place::new(cell / side, cell % side);
        (0..side * side).flat_map(move |cell| {
            [(self.across, 1), (self.down, side)]
                .into_iter()
                .filter(move |(firsts, _)| firsts >> cell & 1 == 1)
                .map(move |(_, step)| [place(cell), place(cell + step)])
        })
    }

    pub(super) fn is_empty(self) -> bool {
        self.across | self.down == 0
    }

    /// The first edge alone.
    pub(super) fn first(self) -> Self {
        let lowest = |cells: Cells| cells & cells.wrapping_neg();
        Self {
            across: lowest(self.across),
            down: if self.across == 0 {
                lowest(self.down)
            } else {
                0
            },
        }
    }

    pub(super) fn has_several(self) -> bool {
        self != self.first()
    }

    /// The cells that have an edge, and those that have more than one.
    pub(super) fn ends(self, side: usize) -> [Cells; 2] {
        let (mut once, mut twice) = (0, 0);
        for ends in [self.across, self.across << 1, self.down, self.down << side] {
            twice |= once & ends;
            once |= ends;
        }
        [once, twice]
    }

    /// Those with an end among these cells.
    pub(super) fn touching(self, cells: Cells, side: usize) -> Self {
        Self {
            across: self.across & (cells | cells >> 1),
            down: self.down & (cells | cells >> side),
        }
    }

    /// The cells to which an edge leads from one of these.
    pub(super) fn beyond(self, cells: Cells, side: usize) -> Cells {
        let forwards = (cells & self.across) << 1 | (cells & self.down) << side;
        let backwards = cells >> 1 & self.across | cells >> side & self.down;
        forwards | backwards
    }

    /// Without the edges that these, which are laid, are in the way of.
    pub(super) fn keeping(self, laid: Self, side: usize) -> Self {
        let [covered, _] = laid.ends(side);
        (self - self.touching(covered, side)) | laid
    }
}

impl BitAnd for Edges {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self {
            across: self.across & other.across,
            down: self.down & other.down,
        }
    }
}

impl BitOr for Edges {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            across: self.across | other.across,
            down: self.down | other.down,
        }
    }
}

impl Sub for Edges {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            across: self.across & !other.across,
            down: self.down & !other.down,
        }
    }
}
