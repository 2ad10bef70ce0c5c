//! Mazes between two corners in which a special move, such as a jump, is allowed at most K times.
//!
//! A state is a cell together with how many special moves were spent on the way to it. That makes K + 1 copies of
//! the map, and each special move leads from one copy to the next.

pub(crate) mod cases;

use gridwright_engine::grid::Grid;
use gridwright_format::{Description, Values};

use super::Maze;
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{Board, BreadthFirst, Entry, Map, Point, Sides, State, Step};
use crate::families::directions::right_and_down_only;

pub(crate) type Model = Maze<Course, Spender, Step>;

/// A map, and K.
#[derive(Clone)]
pub(crate) struct Course {
    pub(crate) walls: Grid<bool>,
    pub(crate) allowance: usize,
}

impl Course {
    pub(crate) fn new(walls: Grid<bool>, allowance: usize) -> Self {
        Self { walls, allowance }
    }

    /// From a description that has `K`, and a `map` in which 1 is a wall.
    pub(crate) fn read(mut values: Values<'_>) -> Self {
        let walls = values.take_grid("map", |cell| cell == b'1');
        Self::new(walls, values.size("K"))
    }

    /// The way back.
    pub(crate) fn values<'d>(&self, format: &'d Description) -> Values<'d> {
        let values = format.values().with_size("K", self.allowance);
        values.with_grid("map", &self.walls, |&is_wall| b'0' + u8::from(is_wall))
    }

    /// The turns and mirror images that keep the answer.
    pub(crate) fn images(&self) -> Vec<Self> {
        let maps = super::cases::images(&self.walls).into_iter();
        maps.map(|walls| Self::new(walls, self.allowance)).collect()
    }
}

impl Board for Course {
    type Cell = bool;

    fn sides(&self) -> Sides {
        self.walls.sides()
    }

    fn cells(&self) -> &[bool] {
        self.walls.cells()
    }

    fn allowance(&self) -> usize {
        self.allowance
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Spender {
    pub(crate) at: Point,
    pub(crate) spent: usize,
}

impl Spender {
    const START: Self = Self {
        at: Point::ORIGIN,
        spent: 0,
    };

    /// The state after a move to `at`, unless it is a special one and none is left.
    pub(crate) fn moved(self, map: &Map<'_, bool>, at: Point, is_special: bool) -> Option<Self> {
        let spent = self.spent + usize::from(is_special);
        (spent <= map.allowance).then_some(Self { at, spent })
    }
}

impl State for Spender {
    fn planes(_: Sides, allowance: usize) -> usize {
        allowance + 1
    }

    fn entry(self) -> Entry {
        Entry {
            cell: self.at,
            plane: self.spent,
        }
    }
}

/// The maze with these moves, whose answer counts them.
pub(crate) fn model(
    moves: Vec<Step>,
    step: fn(&Map<'_, bool>, Spender, Step) -> Option<Spender>,
) -> Model {
    let search = BreadthFirst::new(moves, step, |map, state| state.at == map.last());
    Maze::new(|_| Spender::START, search)
}

/// The mistakes in keeping count, and those of any maze.
pub(crate) fn mistakes() -> Vec<Patch<Model>> {
    let mut all = Model::one_visited_array();
    all.extend(two_visited_arrays());
    all.extend([
        mistake("one-too-many", |maze: &mut Model| {
            maze.search.allowance = |allowance| allowance + 1;
        }),
        mistake("one-too-few", |maze: &mut Model| {
            maze.search.allowance = |allowance| allowance.saturating_sub(1);
        }),
        mistake("only-once", |maze: &mut Model| {
            maze.search.allowance = |allowance| allowance.min(1);
        }),
        mistake("all-spent", |maze: &mut Model| {
            maze.search.is_goal =
                |map, state| state.at == map.last() && state.spent == map.allowance;
        }),
        right_and_down_only(|maze: &mut Model| &mut maze.search.moves),
    ]);
    all.extend(Model::common_mistakes());
    all
}

/// The marks tell only whether any special move is spent, or only whether any is left.
fn two_visited_arrays() -> Vec<Patch<Model>> {
    let any_spent = mistake("two-visited-arrays", |maze: &mut Model| {
        maze.search.indexing.visited_at = |entry| Entry {
            plane: entry.plane.min(1),
            ..entry
        };
    });
    let any_left = mistake("two-visited-arrays", |maze: &mut Model| {
        maze.search.is_new = |tables, map, state| {
            let is_last = |plane: usize| plane == map.allowance;
            let cell = state.at;
            let mut alike =
                (0..tables.planes).filter(|&plane| is_last(plane) == is_last(state.spent));
            !alike.any(|plane| tables.is_visited(Entry { cell, plane }))
        };
    });
    [any_spent, any_left]
        .iter()
        .flat_map(Model::in_every_order)
        .collect()
}
