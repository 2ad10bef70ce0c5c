use crate::grid::Voxel;

/// A change of layer, row and column.
pub(crate) type Step = [i8; 3];

/// A route from cell to cell. It stores three bytes a move, since a route can fill half a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) start: Voxel,
    pub(crate) steps: Vec<Step>,
}

impl Walk {
    /// The number of moves: one less than the number of cells.
    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// The cells in order, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Voxel> + Clone {
        let later = self
            .steps
            .iter()
            .scan(self.start, |cell, &[layers, rows, columns]| {
                cell.layer = cell.layer.wrapping_add_signed(layers.into());
                cell.row = cell.row.wrapping_add_signed(rows.into());
                cell.column = cell.column.wrapping_add_signed(columns.into());
                Some(*cell)
            });
        std::iter::once(self.start).chain(later)
    }
}
