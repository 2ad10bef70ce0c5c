use std::collections::BTreeSet;

use super::{Direction, Place, Symmetry, checked_size};
use crate::error::require;
use crate::{Error, LimitKind};

/// A set of cells, pushed against the top and the left. The cells need not touch.
///
/// Each distinct way to lay a shape down is one of its *forms*.
///
/// ```
/// use gridwright_engine::grid::{Shape, Symmetry};
///
/// let tetrominoes = Shape::polyominoes(4)?;
/// let forms = tetrominoes.iter().flat_map(|shape| shape.forms(&Symmetry::ALL));
/// assert_eq!((tetrominoes.len(), forms.count()), (5, 19));
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    cells: Vec<Place>,
    rows: usize,
    columns: usize,
}

impl Shape {
    /// The shape of these places, wherever they lie. There must be one at least, and the rectangle
    /// around them must be no larger than a board.
    pub fn new(cells: impl IntoIterator<Item = impl Into<Place>>) -> Result<Self, Error> {
        let cells: Vec<Place> = cells.into_iter().map(Into::into).collect();
        require!(!cells.is_empty(), "a shape needs at least one cell");
        let shape = Self::normalised(cells);
        checked_size(&[shape.rows, shape.columns])?;
        Ok(shape)
    }

    fn normalised(mut cells: Vec<Place>) -> Self {
        let corner = Self::corner_of(&cells);
        let (mut rows, mut columns) = (0, 0);
        for cell in &mut cells {
            *cell = Place::new(cell.row - corner.row, cell.column - corner.column);
            rows = rows.max(cell.row.saturating_add(1));
            columns = columns.max(cell.column.saturating_add(1));
        }
        cells.sort_unstable();
        cells.dedup();
        Self {
            cells,
            rows,
            columns,
        }
    }

    /// The top left of the rectangle around these cells.
    pub(crate) fn corner_of(cells: &[Place]) -> Place {
        let least = |of: fn(&Place) -> usize| cells.iter().map(of).min().unwrap_or(0);
        Place::new(least(|cell| cell.row), least(|cell| cell.column))
    }

    /// Every connected shape of `size` cells (1 to 10), turns and mirror images counted once.
    ///
    /// They are grown a cell at a time; the cost rises about fourfold with each cell.
    pub fn polyominoes(size: usize) -> Result<Vec<Self>, Error> {
        require!(size > 0, "a polyomino needs at least one cell");
        Error::check_limit(size, 10, LimitKind::PolyominoCells)?;
        let mut shapes = BTreeSet::from([Self::normalised(vec![Place::new(0, 0)])]);
        for _ in 1..size {
            shapes = shapes
                .iter()
                .flat_map(Self::grown)
                .map(Self::least_form)
                .collect();
        }
        Ok(shapes.into_iter().collect())
    }

    /// The shapes with one more cell beside this one's.
    fn grown(&self) -> Vec<Self> {
        let inset: Vec<Place> = self.at(Place::new(1, 1)).collect();
        let beside = inset.iter().flat_map(|cell| {
            Direction::ALL
                .map(Direction::offset)
                .map(|(down, right)| cell.offset(down, right))
        });
        let new_cells = beside.flatten().filter(|cell| !inset.contains(cell));
        new_cells
            .map(|cell| Self::normalised([&inset[..], &[cell]].concat()))
            .collect()
    }

    fn least_form(self) -> Self {
        Symmetry::ALL
            .iter()
            .map(|&symmetry| self.transformed(symmetry))
            .min()
            .unwrap_or(self)
    }

    /// The shape turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let image = |&cell| symmetry.apply(cell, self.rows, self.columns);
        Self::normalised(self.cells.iter().map(image).collect())
    }

    /// The distinct images under these symmetries, in their order.
    pub fn forms(&self, symmetries: &[Symmetry]) -> Vec<Self> {
        let mut forms = Vec::new();
        for image in symmetries
            .iter()
            .map(|&symmetry| self.transformed(symmetry))
        {
            if !forms.contains(&image) {
                forms.push(image);
            }
        }
        forms
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[Place] {
        &self.cells
    }

    /// The cells covered when the top left of the shape's rectangle lies on `corner`.
    pub fn at(&self, corner: Place) -> impl Iterator<Item = Place> {
        self.cells
            .iter()
            .map(move |cell| Place::new(corner.row + cell.row, corner.column + cell.column))
    }

    /// The height of the rectangle around the shape.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the rectangle around the shape.
    pub fn columns(&self) -> usize {
        self.columns
    }
}
