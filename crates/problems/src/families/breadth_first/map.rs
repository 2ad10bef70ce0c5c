//! The board as a search sees it: cells, and steps between them.

use std::ops::Index;

use gridwright_engine::grid::{Direction, Grid, Place, Volume, Voxel};

use crate::families::directions::{DIRECTIONS, Move};

/// A cell. It has signs, as in most programs, so that a step can lead off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub(crate) layer: i32,
    pub(crate) row: i32,
    pub(crate) column: i32,
}

impl Point {
    /// The top left cell of the first layer.
    pub(crate) const ORIGIN: Self = Self::new(0, 0, 0);

    pub(crate) const fn new(layer: i32, row: i32, column: i32) -> Self {
        Self { layer, row, column }
    }

    pub(crate) fn moved(self, step: Step) -> Self {
        Self::new(
            self.layer + step.layers,
            self.row + step.rows,
            self.column + step.columns,
        )
    }

    /// Its place within its layer. It must be on the board.
    pub(crate) fn place(self) -> Place {
        Place::new(self.row as usize, self.column as usize)
    }
}

impl From<Voxel> for Point {
    fn from(cell: Voxel) -> Self {
        Self::new(cell.layer as i32, cell.row as i32, cell.column as i32)
    }
}

impl From<Place> for Point {
    fn from(place: Place) -> Self {
        Voxel::from(place).into()
    }
}

/// A change of layer, row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) layers: i32,
    pub(crate) rows: i32,
    pub(crate) columns: i32,
}

impl Step {
    pub(crate) const NEXT_LAYER: Self = Self {
        layers: 1,
        rows: 0,
        columns: 0,
    };
    pub(crate) const PREVIOUS_LAYER: Self = Self {
        layers: -1,
        rows: 0,
        columns: 0,
    };

    /// A step within a layer.
    pub(crate) const fn by(rows: i32, columns: i32) -> Self {
        Self {
            layers: 0,
            rows,
            columns,
        }
    }

    /// The steps to the four cells that share a side.
    pub(crate) fn flat() -> Vec<Self> {
        DIRECTIONS.map(Self::from).into()
    }

    /// The same, and those to the layers on either side.
    pub(crate) fn layered() -> Vec<Self> {
        [Self::flat(), vec![Self::NEXT_LAYER, Self::PREVIOUS_LAYER]].concat()
    }
}

impl From<Direction> for Step {
    fn from(direction: Direction) -> Self {
        let (rows, columns) = direction.offset();
        Self {
            layers: 0,
            rows: rows as i32,
            columns: columns as i32,
        }
    }
}

impl Move for Step {
    fn direction(self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self == direction.into())
    }
}

/// The size of a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sides {
    pub(crate) layers: i32,
    pub(crate) rows: i32,
    pub(crate) columns: i32,
}

impl Sides {
    pub(crate) fn cells(self) -> usize {
        (self.layers * self.rows * self.columns) as usize
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (0..self.layers).contains(&point.layer)
            && (0..self.rows).contains(&point.row)
            && (0..self.columns).contains(&point.column)
    }

    /// The cell that these indices lead to. As in Python, a negative one counts from the end.
    pub(crate) fn wrapped(self, point: Point) -> Point {
        let within = |index: i32, side: i32| if index < 0 { index + side } else { index };
        Point::new(
            within(point.layer, self.layers),
            within(point.row, self.rows),
            within(point.column, self.columns),
        )
    }

    /// The position of that cell in reading order.
    pub(crate) fn index(self, point: Point) -> usize {
        let Point { layer, row, column } = self.wrapped(point);
        ((layer * self.rows + row) * self.columns + column) as usize
    }
}

/// A flat or a layered board.
pub(crate) trait Board: 'static {
    type Cell: Copy + 'static;

    fn sides(&self) -> Sides;

    /// In reading order.
    fn cells(&self) -> &[Self::Cell];

    /// How often the input allows a special move, such as a jump.
    fn allowance(&self) -> usize {
        0
    }
}

impl<T: Copy + 'static> Board for Grid<T> {
    type Cell = T;

    fn sides(&self) -> Sides {
        Sides {
            layers: 1,
            rows: self.rows() as i32,
            columns: self.columns() as i32,
        }
    }

    fn cells(&self) -> &[T] {
        Grid::cells(self)
    }
}

impl<T: Copy + 'static> Board for Volume<T> {
    type Cell = T;

    fn sides(&self) -> Sides {
        Sides {
            layers: self.layers() as i32,
            rows: self.rows() as i32,
            columns: self.columns() as i32,
        }
    }

    fn cells(&self) -> &[T] {
        Volume::cells(self)
    }
}

/// The cell to which a step leads, after the check of the bounds.
pub(crate) type Neighbour = fn(Sides, Point, Step) -> Option<Point>;

/// The cells of a board, with a program's way to step between them.
pub(crate) struct Map<'a, T> {
    pub(super) cells: &'a [T],
    pub(crate) sides: Sides,
    pub(crate) allowance: usize,
    pub(super) neighbour: Neighbour,
}

impl<T> Map<'_, T> {
    /// The cell one step away, if that is on the board.
    pub(crate) fn step(&self, from: Point, step: impl Into<Step>) -> Option<Point> {
        (self.neighbour)(self.sides, from, step.into())
    }

    /// The bottom right cell of the last layer.
    pub(crate) fn last(&self) -> Point {
        Point::new(
            self.sides.layers - 1,
            self.sides.rows - 1,
            self.sides.columns - 1,
        )
    }

    /// All cells, in reading order.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let Sides {
            layers,
            rows,
            columns,
        } = self.sides;
        let lines = (0..layers).flat_map(move |layer| (0..rows).map(move |row| (layer, row)));
        lines.flat_map(move |(layer, row)| {
            (0..columns).map(move |column| Point::new(layer, row, column))
        })
    }
}

impl Map<'_, u8> {
    /// The cells that hold this symbol, in reading order.
    pub(crate) fn all(&self, symbol: u8) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self[point] == symbol)
    }
}

impl<T> Index<Point> for Map<'_, T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.sides.index(point)]
    }
}
