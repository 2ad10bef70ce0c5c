//! A state is a *pose*: the robot's two cells. Lying and standing on one cell are different states.
//!
//! ```text
//! A B      A .
//! . .  ->  B .     A turn about A sweeps the cell below B, which must be free too.
//! ```

use gridwright_engine::grid::{Direction, Grid};

use crate::families::breadth_first::{BreadthFirst, Entry, Map, Point, State};
use crate::families::directions::{DIRECTIONS, Move};
use crate::families::maze::Maze;

pub(super) type Model = Maze<Grid<bool>, Pose, Action>;

/// The robot's two cells, in reading order.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pose(pub(super) [Point; 2]);

pub(super) const START: Pose = Pose([Point::ORIGIN, Point::new(0, 0, 1)]);

impl Pose {
    pub(super) fn stands(self) -> bool {
        self.0[0].column == self.0[1].column
    }
}

impl State for Pose {
    const PLANES: usize = 2;

    fn entry(self) -> Entry {
        Entry {
            cell: self.0[0],
            plane: self.stands().into(),
        }
    }
}

/// One of the robot's 16 moves: four slides and four turns when it lies, and as many when it stands.
#[derive(Clone, Copy)]
pub(crate) struct Action {
    pub(super) stands: bool,
    pub(super) direction: Direction,
    /// Which of its cells stays in a turn; `None` for a slide.
    pub(super) pivot: Option<usize>,
    /// The pose after it, if there is room.
    pub(super) make: fn(&Map<'_, bool>, Pose, Action) -> Option<Pose>,
}

impl Action {
    /// For each way to lie, the slides and then the turns, with the directions in this order.
    pub(super) fn all(directions: [Direction; 4]) -> Vec<Self> {
        let mut all = Vec::new();
        for stands in [false, true] {
            all.extend(directions.map(|direction| Self {
                stands,
                direction,
                pivot: None,
                make: slide,
            }));
            for pivot in [Some(0), Some(1)] {
                let turns = directions.map(|direction| Self {
                    stands,
                    direction,
                    pivot,
                    make: turn,
                });
                all.extend(turns.into_iter().filter(|turn| turn.is_sideways()));
            }
        }
        all
    }

    /// Whether it goes across the robot's length.
    pub(super) fn is_sideways(self) -> bool {
        matches!(self.direction, Direction::Left | Direction::Right) == self.stands
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.stands == other.stands
            && self.direction == other.direction
            && self.pivot == other.pivot
    }
}

impl Move for Action {
    fn direction(self) -> Option<Direction> {
        Some(self.direction)
    }

    fn group(self) -> usize {
        self.pivot.map_or(0, |pivot| 1 + pivot)
    }
}

fn free_beside(open: &Map<'_, bool>, cell: Point, direction: Direction) -> Option<Point> {
    open.step(cell, direction).filter(|&next| open[next])
}

fn slide(open: &Map<'_, bool>, Pose(cells): Pose, action: Action) -> Option<Pose> {
    let [first, second] = cells.map(|cell| free_beside(open, cell, action.direction));
    Some(Pose([first?, second?]))
}

/// Where a turn ends, whatever it sweeps on the way.
pub(super) fn end_of_turn(open: &Map<'_, bool>, Pose(cells): Pose, action: Action) -> Option<Pose> {
    let pivot = cells[action.pivot?];
    let end = free_beside(open, pivot, action.direction)?;
    Some(Pose([pivot.min(end), pivot.max(end)]))
}

/// A turn needs the whole 2×2 square, as a slide to that side does.
fn turn(open: &Map<'_, bool>, pose: Pose, action: Action) -> Option<Pose> {
    slide(open, pose, action).and(end_of_turn(open, pose, action))
}

fn step(open: &Map<'_, bool>, pose: Pose, action: Action) -> Option<Pose> {
    if action.stands == pose.stands() {
        (action.make)(open, pose, action)
    } else {
        None
    }
}

pub(super) fn is_goal(open: &Map<'_, bool>, pose: Pose) -> bool {
    pose.0.contains(&open.last())
}

pub(super) fn model() -> Model {
    Maze::new(
        |_| START,
        BreadthFirst::new(Action::all(DIRECTIONS), step, is_goal),
    )
}
