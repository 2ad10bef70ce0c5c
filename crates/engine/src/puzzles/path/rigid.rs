//! Breadth-first search over the poses of a rigid piece.
//!
//! A *pose* is one of the piece's up to four forms, and the corner that it lies at. Each form has a
//! list of *transitions*, worked out once: a move, the few cells that it needs open, and the pose
//! that it leads to.

use std::collections::VecDeque;

use super::turn::{Offset, Rotation};
use crate::error::require;
use crate::grid::{Direction, Grid, Place, Shape, Symmetry};
use crate::search::control::Pacer;
use crate::{Control, Error, LimitKind};

/// Working out the turns of a piece takes the square of its cells times its diameter.
const MAX_TURNING_SIDE: usize = 32;

/// Whether a piece may turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    /// It may turn a quarter about any of its cells, when every cell that the centre of one of its
    /// cells passes through is open. The piece must fit in a square of side 32.
    Allowed,
    /// It only slides.
    Forbidden,
}

/// One move of a rigid piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// All cells move by one.
    Slide(Direction),
    /// A quarter turn about the piece's cell at this place.
    Turn(Place, Rotation),
}

impl Move {
    /// `up`, `right`, `down`, `left`, `clockwise` or `anticlockwise`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slide(direction) => ["up", "right", "down", "left"][direction as usize],
            Self::Turn(_, Rotation::Clockwise) => "clockwise",
            Self::Turn(_, Rotation::Anticlockwise) => "anticlockwise",
        }
    }

    /// Where a cell of the piece goes, unless that is above or left of the board.
    pub fn apply(self, cell: Place) -> Option<Place> {
        let (base, (down, right)) = match self {
            Self::Slide(direction) => (cell, direction.offset()),
            Self::Turn(pivot, rotation) => (pivot, rotation.apply(between(pivot, cell))),
        };
        base.offset(down, right)
    }
}

/// The moves that bring a piece to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The piece's cells before the first move.
    pub start: Vec<Place>,
    /// The moves in order.
    pub moves: Vec<Move>,
}

impl Route {
    /// The piece's cells at the start and after each move. Each cell keeps its position in the list.
    pub fn poses(&self) -> impl Iterator<Item = Vec<Place>> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |pose| {
            let next = moves.next()?;
            pose.iter().map(|&cell| next.apply(cell)).collect()
        })
    }
}

/// A shortest route that brings any cell of `piece` onto a goal, or `None` if there is none.
///
/// The piece must lie on open cells. Time and memory are linear in the board's cells.
///
/// ```
/// use gridwright_engine::grid::{Grid, Place};
/// use gridwright_engine::{Control, path};
///
/// let open = Grid::from_rows(["...", "...", "##."].map(str::chars))?.map(|&c| c == '.');
/// let (piece, goal) = ([Place::new(0, 0), Place::new(0, 1)], Place::new(2, 2));
/// let route = path::route(&open, &piece, &[goal], path::Turns::Allowed, &Control::new())?;
/// assert_eq!(route.map(|route| route.moves.len()), Some(3));
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
pub fn route(
    open: &Grid<bool>,
    piece: &[Place],
    goals: &[Place],
    turns: Turns,
    control: &Control,
) -> Result<Option<Route>, Error> {
    for &cell in piece {
        require!(
            open.get(cell) == Some(&true),
            "the piece's cell {cell} is not an open cell"
        );
    }
    let mut is_goal = open.map(|_| false);
    for &goal in goals {
        require!(open.contains(goal), "the goal {goal} is off the board");
        is_goal[goal] = true;
    }
    let forms = forms_of(&Shape::new(piece.iter().copied())?, turns)?;

    // For each pose: 0 if it is not reached, or else one more than the transition that reached it.
    let mut reached_by: Vec<Vec<u16>> = forms.iter().map(|_| vec![0; open.cells().len()]).collect();
    let index = |corner: Place| corner.row * open.columns() + corner.column;
    let transitions = transitions_of(&forms, turns, open.columns());
    let transitions_from: Vec<Vec<(u16, &Transition)>> = (0..forms.len())
        .map(|form| {
            (1..)
                .zip(&transitions)
                .filter(|(_, transition)| transition.from == form)
                .collect()
        })
        .collect();

    let start = (0, Shape::corner_of(piece));
    reached_by[0][index(start.1)] = u16::MAX;
    let mut queue = VecDeque::from([start]);
    let (mut pacer, mut visited) = (Pacer::every(1 << 18), 0);
    while let Some((mut form, mut corner)) = queue.pop_front() {
        if forms[form].at(corner).any(|cell| is_goal[cell]) {
            let mut moves = Vec::new();
            while let Some(last) = transitions.get(usize::from(reached_by[form][index(corner)]) - 1)
            {
                (form, corner) = (last.from, shifted(corner, (-last.shift.0, -last.shift.1)));
                moves.push(last.move_at(corner));
            }
            moves.reverse();
            return Ok(Some(Route {
                start: piece.to_vec(),
                moves,
            }));
        }
        for &(number, transition) in &transitions_from[form] {
            if !transition.stays_on(open, corner) {
                continue;
            }
            let next = shifted(corner, transition.shift);
            let mark = &mut reached_by[transition.to][index(next)];
            let is_open = |&offset: &isize| open.cells()[index(corner).wrapping_add_signed(offset)];
            if *mark == 0 && transition.needs.iter().all(is_open) {
                *mark = number;
                queue.push_back((transition.to, next));
            }
        }
        visited += 1;
        if pacer.is_due_after(transitions.len()) {
            control.report(f64::from(visited) / (forms.len() * open.cells().len()) as f64)?;
        }
    }
    Ok(None)
}

fn forms_of(shape: &Shape, turns: Turns) -> Result<Vec<Shape>, Error> {
    if turns == Turns::Forbidden {
        return Ok(vec![shape.clone()]);
    }
    let side = shape.rows().max(shape.columns());
    Error::check_limit(side, MAX_TURNING_SIDE, LimitKind::TurningPieceSide)?;
    Ok(shape.forms(&Symmetry::TURNS))
}

/// A move of one form. Offsets count from the corner before the move.
struct Transition {
    from: usize,
    to: usize,
    /// The move of the form lying at the board's top left.
    action: Move,
    /// How the corner moves.
    shift: Offset,
    /// The cells that the piece enters, as differences of index.
    needs: Vec<isize>,
    /// The top left and the bottom right of the rectangle around those cells.
    reach: [Offset; 2],
}

fn transitions_of(forms: &[Shape], turns: Turns, columns: usize) -> Vec<Transition> {
    let mut transitions = Vec::new();
    for (from, shape) in forms.iter().enumerate() {
        let pivots = if turns == Turns::Allowed {
            shape.cells()
        } else {
            &[]
        };
        let about = |&pivot| {
            [Rotation::Clockwise, Rotation::Anticlockwise].map(|sense| Move::Turn(pivot, sense))
        };
        for action in Direction::ALL
            .map(Move::Slide)
            .into_iter()
            .chain(pivots.iter().flat_map(about))
        {
            let tracks: Vec<Vec<Offset>> = shape
                .cells()
                .iter()
                .map(|&cell| track(cell, action))
                .collect();
            let [shift, _] = bounds(tracks.iter().filter_map(|track| track.last()));
            let is_own = |&(down, right): &Offset| {
                Place::default()
                    .offset(down, right)
                    .is_some_and(|cell| shape.cells().binary_search(&cell).is_ok())
            };
            let mut entered: Vec<Offset> = tracks
                .into_iter()
                .flatten()
                .filter(|cell| !is_own(cell))
                .collect();
            entered.sort_unstable();
            entered.dedup();
            let to = match action {
                Move::Slide(_) => from,
                Move::Turn(_, Rotation::Clockwise) => (from + 1) % forms.len(),
                Move::Turn(_, Rotation::Anticlockwise) => (from + 3) % forms.len(),
            };
            let needs = entered
                .iter()
                .map(|&(down, right)| down * columns as isize + right)
                .collect();
            transitions.push(Transition {
                from,
                to,
                action,
                shift,
                needs,
                reach: bounds(entered.iter()),
            });
        }
    }
    transitions
}

/// The cells that one cell of a piece is in during a move, from its start to its end.
fn track(cell: Place, action: Move) -> Vec<Offset> {
    let from = |base: Place, (down, right): Offset| {
        (base.row as isize + down, base.column as isize + right)
    };
    let mut track = vec![from(cell, (0, 0))];
    match action {
        Move::Slide(direction) => track.push(from(cell, direction.offset())),
        Move::Turn(pivot, sense) => track.extend(
            sense
                .arc(between(pivot, cell))
                .map(|offset| from(pivot, offset)),
        ),
    }
    track
}

/// The top left and the bottom right of the rectangle around some cells.
fn bounds<'a>(cells: impl Iterator<Item = &'a Offset>) -> [Offset; 2] {
    let join = |[a, b]: [Offset; 2], [c, d]: [Offset; 2]| {
        [(a.0.min(c.0), a.1.min(c.1)), (b.0.max(d.0), b.1.max(d.1))]
    };
    cells
        .map(|&cell| [cell, cell])
        .reduce(join)
        .unwrap_or_default()
}

impl Transition {
    fn stays_on(&self, board: &Grid<bool>, corner: Place) -> bool {
        self.reach
            .iter()
            .all(|&offset| board.contains(shifted(corner, offset)))
    }

    fn move_at(&self, corner: Place) -> Move {
        match self.action {
            Move::Turn(pivot, sense) => {
                Move::Turn(shifted(corner, between(Place::default(), pivot)), sense)
            }
            slide @ Move::Slide(_) => slide,
        }
    }
}

/// Above or left of the board this wraps, to a place far off its other side.
fn shifted(place: Place, (down, right): Offset) -> Place {
    Place::new(
        place.row.wrapping_add_signed(down),
        place.column.wrapping_add_signed(right),
    )
}

fn between(from: Place, to: Place) -> Offset {
    (
        to.row as isize - from.row as isize,
        to.column as isize - from.column as isize,
    )
}
