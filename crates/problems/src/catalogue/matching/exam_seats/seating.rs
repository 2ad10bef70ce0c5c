//! The tuned solver and its witness: the students, and as many clashing pairs as there are empty seats.

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::search::BipartiteGraph;
use gridwright_engine::{Control, Error};
use gridwright_picture::{Board, Cell, Line, Tone};

use crate::boards::board_of;

/// What a place of the room is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Broken,
    Student,
    /// It stays empty, and is paired with the seat so many rows down and columns to the right.
    Empty(i8, i8),
}

pub(crate) struct Seating(Grid<Use>);

/// The seats that clash with a student on this place.
fn clashing(seats: &Grid<bool>, at: Place) -> impl Iterator<Item = Place> {
    const OFFSETS: [(isize, isize); 6] = [(0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    let near = move |(down, right)| at.offset(down, right);
    let is_seat = |place: &Place| seats.get(*place) == Some(&true);
    OFFSETS.into_iter().filter_map(near).filter(is_seat)
}

impl Seating {
    /// A seat on every place but the first of each pair.
    pub(super) fn new(seats: &Grid<bool>, pairs: impl Iterator<Item = [Place; 2]>) -> Self {
        let mut uses = seats.map(|&is_seat| if is_seat { Use::Student } else { Use::Broken });
        let towards = |from: usize, to: usize| to.cmp(&from) as i8;
        for [empty, other] in pairs {
            let down = towards(empty.row, other.row);
            uses[empty] = Use::Empty(down, towards(empty.column, other.column));
        }
        Self(uses)
    }

    pub(super) fn fullest(seats: &Grid<bool>, control: &Control) -> Result<Self, Error> {
        // Both sides number their places alike, so a vertex stands for two columns.
        let half = seats.columns().div_ceil(2);
        let vertices = seats.rows() * half;
        let place =
            |vertex: usize, side: usize| Place::new(vertex / half, vertex % half * 2 + side);
        let neighbours = (0..vertices).map(|left| {
            let seat = Some(place(left, 0)).filter(|&at| seats[at]);
            let others = seat.into_iter().flat_map(|at| clashing(seats, at));
            others.map(|at| at.row * half + at.column / 2)
        });
        let matching = BipartiteGraph::new(vertices, neighbours)?.maximum_matching(control)?;
        let pairs = matching.map(|pair| {
            let (left, right) = (place(pair.left, 0), place(pair.right, 1));
            if pair.right_covers {
                [right, left]
            } else {
                [left, right]
            }
        });
        Ok(Self::new(seats, pairs))
    }

    pub(super) fn students(&self) -> impl Iterator<Item = Place> {
        self.0.places().filter(|&at| self.0[at] == Use::Student)
    }

    /// Each empty seat, and the seat that it is paired with.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [Place; 2]> {
        self.0.places().filter_map(|at| match self.0[at] {
            Use::Empty(down, right) => Some([at, at.offset(down.into(), right.into())?]),
            _ => None,
        })
    }

    /// No two students clash, and each empty seat clashes with a student of its own, so no seating has more.
    pub(super) fn is_fullest(&self, seats: &Grid<bool>) -> bool {
        let is_student = |at: Place| self.0[at] == Use::Student;
        let mut is_paired = seats.map(|_| false);
        let is_sound = |[empty, other]: [Place; 2]| {
            clashing(seats, empty).any(|at| at == other)
                && is_student(other)
                && !std::mem::replace(&mut is_paired[other], true)
        };
        let count = seats.cells().iter().filter(|&&is_seat| is_seat).count();
        let sits_alone = |at: Place| seats[at] && !clashing(seats, at).any(is_student);
        self.students().all(sits_alone)
            && self.pairs().all(is_sound)
            && self.students().count() + self.pairs().count() == count
    }

    pub(super) fn drawn_on<'a>(&'a self, seats: &Grid<bool>) -> Board<'a> {
        let cell = |at: Place| match self.0[at] {
            Use::Broken => Tone::Wall.into(),
            Use::Student => Cell::new("S", Tone::Chosen),
            Use::Empty(..) => Tone::Plain.into(),
        };
        let lines = self.pairs().map(|pair| Line::through(pair, Tone::Trail));
        board_of(seats, cell).with_lines(lines)
    }
}
