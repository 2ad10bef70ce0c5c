use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Grid, Place, checked_size};
use crate::Error;
use crate::error::require;

/// A cell of a layered board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Voxel {
    /// From 0.
    pub layer: usize,
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub column: usize,
}

impl Voxel {
    /// The cell in this layer, row and column.
    pub const fn new(layer: usize, row: usize, column: usize) -> Self {
        Self { layer, row, column }
    }

    /// The place within the layer.
    pub const fn place(self) -> Place {
        Place::new(self.row, self.column)
    }

    /// How many steps along the three axes lie between two cells.
    pub fn distance(self, other: Self) -> usize {
        self.layer.abs_diff(other.layer) + self.place().distance(other.place())
    }
}

impl From<Place> for Voxel {
    fn from(place: Place) -> Self {
        Self::new(0, place.row, place.column)
    }
}

impl From<Voxel> for [usize; 3] {
    fn from(voxel: Voxel) -> Self {
        [voxel.layer, voxel.row, voxel.column]
    }
}

impl fmt::Display for Voxel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}, {}]", self.layer, self.row, self.column)
    }
}

/// Layers of one size, with 1 to [`MAX_CELLS`](super::MAX_CELLS) cells in all.
///
/// A [`Grid`] converts into a volume of one layer without a copy. Indexing panics off the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Volume<T> {
    layers: usize,
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl<T> Volume<T> {
    /// Wraps exactly `layers * rows * columns` cells: layer after layer, each in reading order.
    pub fn new(layers: usize, rows: usize, columns: usize, cells: Vec<T>) -> Result<Self, Error> {
        let (size, given) = (checked_size(&[layers, rows, columns])?, cells.len());
        require!(
            size == given,
            "{given} cells do not make a {layers}×{rows}×{columns} board"
        );
        Ok(Self {
            layers,
            rows,
            columns,
            cells,
        })
    }

    /// The number of layers.
    pub fn layers(&self) -> usize {
        self.layers
    }

    /// The number of rows in a layer.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// All cells: layer after layer, each in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All voxels, in the order of [`Volume::cells`].
    pub fn voxels(&self) -> impl Iterator<Item = Voxel> + use<T> {
        let (rows, columns) = (self.rows, self.columns);
        (0..self.layers * rows).flat_map(move |line| {
            (0..columns).map(move |column| Voxel::new(line / rows, line % rows, column))
        })
    }

    /// Whether the voxel is on the board.
    pub fn contains(&self, voxel: Voxel) -> bool {
        voxel.layer < self.layers && voxel.row < self.rows && voxel.column < self.columns
    }

    /// The cell at a voxel, if that is on the board.
    pub fn get(&self, voxel: Voxel) -> Option<&T> {
        self.contains(voxel).then(|| &self[voxel])
    }

    /// A board of the same size, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Volume<U> {
        let cells = self.cells.iter().map(convert).collect();
        Volume {
            layers: self.layers,
            rows: self.rows,
            columns: self.columns,
            cells,
        }
    }

    fn position(&self, voxel: Voxel) -> usize {
        assert!(self.contains(voxel), "{voxel} is off the board");
        (voxel.layer * self.rows + voxel.row) * self.columns + voxel.column
    }
}

impl<T> From<Grid<T>> for Volume<T> {
    fn from(grid: Grid<T>) -> Self {
        Self {
            layers: 1,
            rows: grid.rows(),
            columns: grid.columns(),
            cells: grid.into_cells(),
        }
    }
}

impl<T> Index<Voxel> for Volume<T> {
    type Output = T;

    fn index(&self, voxel: Voxel) -> &T {
        &self.cells[self.position(voxel)]
    }
}

impl<T> IndexMut<Voxel> for Volume<T> {
    fn index_mut(&mut self, voxel: Voxel) -> &mut T {
        let position = self.position(voxel);
        &mut self.cells[position]
    }
}
