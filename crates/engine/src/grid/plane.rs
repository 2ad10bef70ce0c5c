use std::ops::{Index, IndexMut};

use super::{Direction, Place, Symmetry, checked_size};
use crate::Error;
use crate::error::require;

/// A rectangle of 1 to [`MAX_CELLS`](super::MAX_CELLS) cells, stored in reading order.
///
/// Indexing panics off the board, as a slice does; [`Grid::get`] does not.
///
/// ```
/// use gridwright_engine::grid::Grid;
///
/// let open = Grid::from_rows(["..#", "#.."].map(str::chars))?.map(|&c| c == '.');
/// assert!(open[(1, 2)] && !open[(1, 0)]);
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Wraps exactly `rows * columns` cells in reading order.
    pub fn new(rows: usize, columns: usize, cells: Vec<T>) -> Result<Self, Error> {
        let (size, given) = (checked_size(&[rows, columns])?, cells.len());
        require!(
            size == given,
            "{given} cells do not make a {rows}×{columns} board"
        );
        Ok(Self {
            rows,
            columns,
            cells,
        })
    }

    /// Makes each cell from its place, in reading order.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        cell: impl FnMut(Place) -> T,
    ) -> Result<Self, Error> {
        let mut cells = Vec::with_capacity(checked_size(&[rows, columns])?);
        cells.extend(places(rows, columns).map(cell));
        Ok(Self {
            rows,
            columns,
            cells,
        })
    }

    /// Collects rows of one length.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, Error> {
        let (mut cells, mut count, mut columns) = (Vec::new(), 0, 0);
        for row in rows {
            cells.extend(row);
            let length = cells.len() - count * columns;
            if count == 0 {
                columns = length;
            }
            require!(
                length == columns,
                "row {count} has {length} cells, but row 0 has {columns}"
            );
            count += 1;
        }
        Self::new(count, columns, cells)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// All cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows from top to bottom.
    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.columns)
    }

    /// All places in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<T> {
        places(self.rows, self.columns)
    }

    /// Whether the place is on the board.
    pub fn contains(&self, place: Place) -> bool {
        place.row < self.rows && place.column < self.columns
    }

    /// The cell at a place, if that is on the board.
    pub fn get(&self, place: Place) -> Option<&T> {
        self.contains(place).then(|| &self[place])
    }

    /// The up to four places on the board that share a side with this one, clockwise from up.
    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> + use<T> {
        let (rows, columns) = (self.rows, self.columns);
        Direction::ALL
            .into_iter()
            .map(Direction::offset)
            .filter_map(move |(down, right)| place.offset(down, right))
            .filter(move |next| next.row < rows && next.column < columns)
    }

    /// A board of the same size, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(convert).collect();
        Grid {
            rows: self.rows,
            columns: self.columns,
            cells,
        }
    }

    /// The board turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self
    where
        T: Clone,
    {
        let (rows, columns) = symmetry.size(self.rows, self.columns);
        let mut image = Self {
            rows,
            columns,
            cells: self.cells.clone(),
        };
        for place in self.places() {
            image[symmetry.apply(place, self.rows, self.columns)] = self[place].clone();
        }
        image
    }

    pub(crate) fn into_cells(self) -> Vec<T> {
        self.cells
    }

    fn position(&self, place: Place) -> usize {
        assert!(self.contains(place), "{place} is off the board");
        place.row * self.columns + place.column
    }
}

fn places(rows: usize, columns: usize) -> impl Iterator<Item = Place> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Place::new(row, column)))
}

impl<T, P: Into<Place>> Index<P> for Grid<T> {
    type Output = T;

    fn index(&self, place: P) -> &T {
        &self.cells[self.position(place.into())]
    }
}

impl<T, P: Into<Place>> IndexMut<P> for Grid<T> {
    fn index_mut(&mut self, place: P) -> &mut T {
        let position = self.position(place.into());
        &mut self.cells[position]
    }
}
