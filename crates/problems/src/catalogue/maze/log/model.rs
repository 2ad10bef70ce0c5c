//! The search over the log's poses.

use gridwright_engine::grid::Grid;
use gridwright_picture::Cell;

use super::{FREE, GOAL, LOG, TREE};
use crate::families::breadth_first::{BreadthFirst, Entry, Map, Point, State, Step};
use crate::families::maze::{Maze, Shown, lettered};

pub(super) type Model = Maze<Grid<u8>, Pose, Step>;

/// The fifth move, in which the middle stays where it is.
pub(super) const TURN: Step = Step::by(0, 0);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    pub(super) middle: Point,
    pub(super) stands: bool,
    /// The move that led here. The marks do not tell poses apart by it.
    pub(super) came_by: Option<Step>,
}

impl Pose {
    pub(super) fn new(middle: Point, stands: bool) -> Self {
        Self {
            middle,
            stands,
            came_by: None,
        }
    }

    pub(super) fn cells(self) -> [Point; 3] {
        let along = |by| {
            if self.stands {
                Step::by(by, 0)
            } else {
                Step::by(0, by)
            }
        };
        [-1, 0, 1].map(|by| self.middle.moved(along(by)))
    }

    /// The pose after a move, whatever is in its way.
    pub(super) fn after(self, step: Step) -> Self {
        Self {
            middle: self.middle.moved(step),
            stands: self.stands != (step == TURN),
            came_by: Some(step),
        }
    }
}

impl State for Pose {
    const PLANES: usize = 2;

    fn entry(self) -> Entry {
        Entry {
            cell: self.middle,
            plane: self.stands.into(),
        }
    }
}

impl Shown<u8> for Pose {
    fn tile(symbol: u8) -> Cell {
        lettered::tile(match symbol {
            FREE => lettered::FREE,
            TREE => lettered::WALL,
            letter => letter,
        })
    }

    fn covers(self) -> Vec<Point> {
        self.cells().into()
    }

    fn needs(self, step: Step) -> Vec<Point> {
        if step == TURN {
            let around = |at: i32| self.middle.moved(Step::by(at / 3 - 1, at % 3 - 1));
            (0..9).map(around).collect()
        } else {
            self.after(step).cells().into()
        }
    }
}

/// The symbol on a cell, after the program's check of the bounds.
pub(super) fn look(map: &Map<'_, u8>, cell: Point) -> Option<u8> {
    map.step(cell, Step::by(0, 0)).map(|cell| map[cell])
}

/// A move, for which `blocks` tells whether a cell that it needs is in its way, given its symbol.
pub(super) fn step_unless(
    map: &Map<'_, u8>,
    from: Pose,
    step: Step,
    blocks: impl Fn(Point, u8) -> bool,
) -> Option<Pose> {
    let is_free = |cell| look(map, cell).is_some_and(|symbol| !blocks(cell, symbol));
    Shown::<u8>::needs(from, step)
        .into_iter()
        .all(is_free)
        .then(|| from.after(step))
}

pub(super) fn is_goal(map: &Map<'_, u8>, pose: Pose) -> bool {
    pose.cells()
        .into_iter()
        .all(|cell| look(map, cell) == Some(GOAL))
}

pub(super) fn model() -> Model {
    let start = |map: &Map<'_, u8>| {
        let cells: Vec<Point> = map.all(LOG).collect();
        Pose::new(cells[1], cells[0].column == cells[1].column)
    };
    let step =
        |map: &Map<'_, u8>, from, step| step_unless(map, from, step, |_, symbol| symbol == TREE);
    let moves = [Step::flat(), vec![TURN]].concat();
    Model {
        no_way: Some(0),
        ..Maze::new(start, BreadthFirst::new(moves, step, is_goal))
    }
}
