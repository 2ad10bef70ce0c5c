//! A tilt rolls each marble as if it were alone. If both stop on one cell, the one that was behind goes back a cell.

use gridwright_engine::grid::{Direction, Grid};

use super::{BLUE, HOLE, MOST_TILTS, Places, RED};
use crate::families::breadth_first::{BreadthFirst, Entry, Map, Point, Search, Sides, State, Step};
use crate::families::directions::DIRECTIONS;
use crate::families::maze::Maze;
use crate::families::maze::lettered::WALL;

pub(super) type Model = Maze<Grid<u8>, Pair, Direction>;

/// The most columns that the description tolerates.
const MOST_COLUMNS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pair {
    pub(super) red: Point,
    pub(super) blue: Point,
}

impl Pair {
    pub(super) fn places(self) -> Places {
        [self.red.place(), self.blue.place()]
    }

    /// Whether red is ahead of blue in this direction.
    pub(super) fn red_leads(self, direction: Direction) -> bool {
        let Step { rows, columns, .. } = direction.into();
        (self.red.row - self.blue.row) * rows + (self.red.column - self.blue.column) * columns > 0
    }

    /// The marbles on a cell each, with red in front or behind. The hole takes both.
    pub(super) fn parted(
        mut self,
        map: &Map<'_, u8>,
        direction: Direction,
        red_leads: bool,
    ) -> Self {
        if self.red == self.blue && map[self.red] != HOLE {
            let Step { rows, columns, .. } = direction.into();
            let behind = if red_leads {
                &mut self.blue
            } else {
                &mut self.red
            };
            *behind = map
                .step(*behind, Step::by(-rows, -columns))
                .unwrap_or(*behind);
        }
        self
    }

    /// Each marble rolled as if it were alone.
    pub(super) fn rolled(self, map: &Map<'_, u8>, direction: Direction) -> Self {
        let [red, blue] =
            [self.red, self.blue].map(|marble| roll(map, marble, direction, |_| false));
        Self { red, blue }
    }

    pub(super) fn unless_lost(self, map: &Map<'_, u8>) -> Option<Self> {
        (map[self.blue] != HOLE).then_some(self)
    }
}

impl State for Pair {
    fn planes(sides: Sides, _: usize) -> usize {
        sides.rows as usize * MOST_COLUMNS
    }

    fn entry(self) -> Entry {
        Entry {
            cell: self.red,
            plane: self.blue.row as usize * MOST_COLUMNS + self.blue.column as usize,
        }
    }
}

/// Where a marble stops: in the hole, or before a wall or another obstacle.
pub(super) fn roll(
    map: &Map<'_, u8>,
    mut at: Point,
    direction: Direction,
    is_obstacle: impl Fn(Point) -> bool,
) -> Point {
    while map[at] != HOLE
        && let Some(next) = map.step(at, direction)
        && map[next] != WALL
        && !is_obstacle(next)
    {
        at = next;
    }
    at
}

pub(super) fn tilt(map: &Map<'_, u8>, from: Pair, direction: Direction) -> Pair {
    from.rolled(map, direction)
        .parted(map, direction, from.red_leads(direction))
}

/// The tilts of the win that was found, unless they are more than `LIMIT`.
pub(super) fn within<const LIMIT: usize>(search: &Search<'_, u8, Pair, Direction>) -> Option<i64> {
    search
        .arrival
        .filter(|&tilts| tilts as usize <= LIMIT)
        .map(i64::from)
}

pub(super) fn model() -> Model {
    let start = |map: &Map<'_, u8>| {
        let [red, blue] = [RED, BLUE].map(|marble| map.all(marble).next().unwrap_or_default());
        Pair { red, blue }
    };
    let step = |map: &Map<'_, u8>, from, direction| tilt(map, from, direction).unless_lost(map);
    let search = BreadthFirst::new(DIRECTIONS.into(), step, |map, pair| map[pair.red] == HOLE);
    Model {
        moves_needed: within::<MOST_TILTS>,
        ..Maze::new(start, search)
    }
}
