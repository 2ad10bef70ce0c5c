//! A puzzle as the searches want it: cover each open cell once, and use each kind at most so often.
//!
//! Cells are numbered along the shortest side first, with a wall after each row and each layer. A form
//! is then a list of offsets from its first cell, and one that would run over an edge meets a wall.
//!
//! The numbering and the order of the forms are part of the split `scarcest-1`, on which stored counts rely.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::kinds::{Kind, UNLIMITED, kinds_of};
use super::{Placement, Puzzle};
use crate::grid::{Motion, Solid, Voxel};

pub(super) struct Form {
    pub(super) kind: usize,
    /// In rising order, from 0.
    pub(super) offsets: Vec<usize>,
}

/// A form, and the cell on which its first cell lies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Laid {
    pub(super) form: usize,
    pub(super) cell: usize,
}

pub(super) struct Layout {
    /// The box around the region, on the user's board.
    pub(super) corner: Voxel,
    pub(super) sides: [usize; 3],
    /// What a step along each axis adds to a cell's number.
    pub(super) strides: [usize; 3],
    /// The axes, from the longest stride to the shortest.
    axes: [usize; 3],
    /// By number, with walls far enough past the end that no form reaches beyond them.
    pub(super) open: Vec<bool>,
    pub(super) area: usize,
    /// The gaps, if any, are last.
    pub(super) kinds: Vec<Kind>,
    pub(super) forms: Vec<Form>,
    /// Whether each kind hangs together, so that no piece lies in two parts of the region.
    pub(super) is_connected: bool,
}

impl Layout {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (region, free) = (&puzzle.region, &puzzle.free);
        let (corner, sides) = Solid::box_around(region.voxels().filter(|&cell| region[cell]));
        let area = free.cells().iter().filter(|&&is_free| is_free).count();
        let cells = free.voxels().filter(|&cell| free[cell]);
        let layout = Self::with_cells(
            sides,
            kinds_of(puzzle, area),
            cells.map(|cell| cell.minus(corner)),
        );
        Self { corner, ..layout }
    }

    /// A box whose cells are all open.
    pub(super) fn of_box(sides: [usize; 3], kinds: Vec<Kind>) -> Self {
        let [layers, rows, columns] = sides;
        let voxel = |at| Voxel::new(at / columns / rows, at / columns % rows, at % columns);
        Self::with_cells(sides, kinds, (0..layers * rows * columns).map(voxel))
    }

    /// A box in which these cells are open.
    pub(super) fn with_cells(
        sides: [usize; 3],
        kinds: Vec<Kind>,
        cells: impl Iterator<Item = Voxel>,
    ) -> Self {
        let fitting: Vec<(usize, &Solid)> = kinds
            .iter()
            .enumerate()
            .flat_map(|(index, kind)| kind.shapes.iter().map(move |shape| (index, shape)))
            .filter(|(_, shape)| (0..3).all(|axis| shape.sides()[axis] <= sides[axis]))
            .collect();
        let mut axes = [0, 1, 2];
        axes.sort_by_key(|&axis| Reverse(sides[axis]));
        let mut strides = [0; 3];
        let mut size = 1;
        for axis in axes.into_iter().rev() {
            strides[axis] = size;
            let leaps = fitting.iter().map(|(_, shape)| longest_leap(shape, axis));
            let wall = leaps.max().unwrap_or(0).max(usize::from(sides[axis] > 1));
            size *= sides[axis] + wall;
        }
        let form = |&(kind, shape): &(usize, &Solid)| {
            let numbers = shape.cells().iter().map(|&cell| number(cell, strides));
            let (_, offsets) = first_and_offsets(numbers);
            Form { kind, offsets }
        };
        let mut layout = Self {
            corner: Voxel::default(),
            sides,
            strides,
            axes,
            open: Vec::new(),
            area: 0,
            forms: fitting.iter().map(form).collect(),
            is_connected: kinds.iter().all(|kind| kind.shapes[0].is_connected()),
            kinds,
        };
        layout.open = vec![false; size + layout.span()];
        for cell in cells {
            layout.open[number(cell, strides)] = true;
            layout.area += 1;
        }
        layout
    }

    /// The number of a cell of the box.
    pub(super) fn number(&self, cell: Voxel) -> usize {
        number(cell, self.strides)
    }

    /// The cell of the box that has this number.
    pub(super) fn voxel(&self, mut number: usize) -> Voxel {
        let mut cell = [0; 3];
        for axis in self.axes {
            cell[axis] = number / self.strides[axis];
            number %= self.strides[axis];
        }
        Voxel::new(cell[0], cell[1], cell[2])
    }

    /// Where a motion that keeps the sides of the box takes a cell.
    pub(super) fn image(&self, cell: usize, motion: Motion) -> usize {
        self.number(motion.apply(self.voxel(cell), self.sides))
    }

    /// Whether a motion maps the box onto itself, and the open cells onto each other.
    pub(super) fn is_kept_by(&self, motion: Motion) -> bool {
        let stays_open = |cell| self.open[self.image(cell, motion)];
        motion.sides(self.sides) == self.sides && self.open_cells().all(stays_open)
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.open.len()).filter(|&cell| self.open[cell])
    }

    /// The cells that share a face with this one, and are set in `among`.
    pub(super) fn beside(&self, cell: usize, among: &[bool]) -> impl Iterator<Item = usize> {
        (0..3)
            .filter(|&axis| self.sides[axis] > 1)
            .flat_map(move |axis| {
                [
                    cell.wrapping_sub(self.strides[axis]),
                    cell + self.strides[axis],
                ]
            })
            .filter(|&next| among.get(next) == Some(&true))
    }

    /// How many cells, from its first to its last, the longest form stretches over.
    pub(super) fn span(&self) -> usize {
        let lasts = self.forms.iter().filter_map(|form| form.offsets.last());
        lasts.max().map_or(1, |last| last + 1)
    }

    pub(super) fn supplies(&self) -> Vec<usize> {
        self.kinds.iter().map(|kind| kind.supply).collect()
    }

    /// Whether the region is more than one cell thick along each axis.
    pub(super) fn is_solid(&self) -> bool {
        !self.sides.contains(&1)
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.kinds.last().is_some_and(Kind::is_gap)
    }

    /// Whether every kind repeats, and every cell must be covered.
    pub(super) fn is_unlimited(&self) -> bool {
        !self.has_gaps() && self.kinds.iter().all(|kind| kind.supply == UNLIMITED)
    }

    /// A placement in another layout of the same kinds, whose box starts at this cell of our own.
    pub(super) fn adopt(&self, inner: &Self, laid: Laid, corner: Voxel) -> Laid {
        let cells = inner
            .cells_of(laid)
            .map(|cell| self.number(inner.voxel(cell).plus(corner)));
        self.laid_on(cells)
    }

    /// The placement on these cells, which must be those of a form.
    pub(super) fn laid_on(&self, cells: impl Iterator<Item = usize>) -> Laid {
        let (cell, offsets) = first_and_offsets(cells);
        let form = self.forms.iter().position(|form| form.offsets == offsets);
        Laid {
            form: form.expect("the cells are those of a form"),
            cell,
        }
    }

    pub(super) fn kind_of(&self, laid: Laid) -> usize {
        self.forms[laid.form].kind
    }

    pub(super) fn is_gap(&self, laid: Laid) -> bool {
        self.kinds[self.kind_of(laid)].is_gap()
    }

    /// Whether only gaps are left, so that the rest of a tiling needs no search.
    pub(super) fn has_only_gaps(&self, left: &[usize]) -> bool {
        self.has_gaps() && left[..left.len() - 1].iter().all(|&left| left == 0)
    }

    pub(super) fn cells_of(&self, laid: Laid) -> impl Iterator<Item = usize> + Clone {
        let offsets = self.forms[laid.form].offsets.iter();
        offsets.map(move |offset| laid.cell + offset)
    }

    pub(super) fn fits(&self, laid: Laid, free: &[bool]) -> bool {
        self.cells_of(laid).all(|cell| free[cell])
    }

    /// The placements on free cells that cover this one, in the order of the forms.
    pub(super) fn covering(&self, cell: usize, free: &[bool]) -> impl Iterator<Item = Laid> {
        let forms = self.forms.iter().enumerate();
        forms
            .flat_map(move |(form, Form { offsets, .. })| {
                let firsts = offsets
                    .iter()
                    .filter_map(move |&offset| cell.checked_sub(offset));
                firsts.map(move |cell| Laid { form, cell })
            })
            .filter(|&laid| self.fits(laid, free))
    }

    /// Every placement of a kind in the empty region.
    pub(super) fn placements_of(&self, kind: usize) -> impl Iterator<Item = Laid> {
        (0..self.forms.len())
            .filter(move |&form| self.forms[form].kind == kind)
            .flat_map(|form| self.open_cells().map(move |cell| Laid { form, cell }))
            .filter(|&laid| self.fits(laid, &self.open))
    }

    /// Whether the piece, which is down, leaves a free cell beside it that nothing can cover any more.
    pub(super) fn strands_a_cell(&self, laid: Laid, free: &[bool]) -> bool {
        self.is_connected
            && self
                .kinds
                .last()
                .is_some_and(|smallest| smallest.size() > 1)
            && self
                .cells_of(laid)
                .flat_map(|cell| self.beside(cell, free))
                .any(|cell| self.beside(cell, free).next().is_none())
    }

    /// A tiling on the user's board, together with the pieces that were `given` there.
    pub(super) fn placements(&self, laid: &[Laid], given: &[Placement]) -> Vec<Placement> {
        let placement = |&laid: &Laid| {
            let cells = self
                .cells_of(laid)
                .map(|cell| self.voxel(cell).plus(self.corner));
            let mut cells: Vec<Voxel> = cells.collect();
            cells.sort_unstable();
            Placement {
                piece: self.kind_of(laid),
                cells,
            }
        };
        let pieces = laid.iter().filter(|&&laid| !self.is_gap(laid));
        let mut placements: Vec<Placement> = pieces.map(placement).collect();
        placements.sort_unstable_by_key(|placement| placement.cells[0]);
        // So far each names its kind, whose pieces are now handed out in reading order.
        let mut used = vec![0; self.kinds.len()];
        for placement in &mut placements {
            let index = placement.piece;
            placement.piece = self.kinds[index].pieces[used[index]];
            used[index] += usize::from(self.kinds[index].supply != UNLIMITED);
        }
        placements.extend_from_slice(given);
        placements.sort_by_key(|placement| placement.cells[0]);
        placements
    }
}

fn number(cell: Voxel, strides: [usize; 3]) -> usize {
    cell.layer * strides[0] + cell.row * strides[1] + cell.column * strides[2]
}

fn first_and_offsets(cells: impl Iterator<Item = usize>) -> (usize, Vec<usize>) {
    let mut offsets: Vec<usize> = cells.collect();
    offsets.sort_unstable();
    let first = offsets[0];
    offsets.iter_mut().for_each(|offset| *offset -= first);
    (first, offsets)
}

/// The longest step along an axis from one cell of a shape to the next. A thinner wall could be straddled.
fn longest_leap(shape: &Solid, axis: usize) -> usize {
    let along = shape
        .cells()
        .iter()
        .map(|&cell| <[usize; 3]>::from(cell)[axis]);
    let taken: BTreeSet<usize> = along.collect();
    let leaps = taken.iter().zip(taken.iter().skip(1));
    leaps.map(|(from, to)| to - from).max().unwrap_or(0)
}
