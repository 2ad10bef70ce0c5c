//! A state is a cell together with whether a wall has been broken on the way to it.
//!
//! That makes two copies of the map, and breaking a wall leads from the first to the second.

use gridwright_engine::grid::Grid;

use crate::families::breadth_first::{BreadthFirst, Entry, Map, Point, State, Step};
use crate::families::maze::Maze;

pub(super) type Model = Maze<Grid<bool>, Walker, Step>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Walker {
    pub(super) at: Point,
    pub(super) has_broken: bool,
}

impl State for Walker {
    const PLANES: usize = 2;

    fn entry(self) -> Entry {
        Entry {
            cell: self.at,
            plane: self.has_broken.into(),
        }
    }
}

fn start(walls: &Map<'_, bool>) -> Walker {
    Walker {
        at: Point::ORIGIN,
        has_broken: walls[Point::ORIGIN],
    }
}

fn step(walls: &Map<'_, bool>, from: Walker, step: Step) -> Option<Walker> {
    let at = walls.step(from.at, step)?;
    match walls[at] {
        true if from.has_broken => None,
        true => Some(Walker {
            at,
            has_broken: true,
        }),
        false => Some(Walker { at, ..from }),
    }
}

fn is_goal(walls: &Map<'_, bool>, walker: Walker) -> bool {
    walker.at == walls.last()
}

pub(super) fn model() -> Model {
    Maze::new(start, BreadthFirst::new(Step::flat(), step, is_goal)).counting_cells()
}
