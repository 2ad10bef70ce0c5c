//! Boards for the edges of a flood. Sides are layers, rows and columns.

use gridwright_engine::grid::{Place, Symmetry, Volume, Voxel};
use gridwright_engine::spread::Cell::{self, Blocked, Open, Source};

use crate::boards::{grid_of, volume_of};
use crate::cases::Rng;
use crate::cases::corridor::long_corridor;

/// A board whose cells are made in reading order.
pub(crate) fn filled(
    [layers, rows, columns]: [usize; 3],
    cell: impl FnMut(Voxel) -> Cell,
) -> Volume<Cell> {
    let voxels = volume_of(rows, columns, vec![Blocked; layers * rows * columns]).voxels();
    volume_of(rows, columns, voxels.map(cell).collect())
}

/// Random blocked cells, and up to so many sources.
pub(crate) fn scattered(
    rng: &mut Rng,
    sides: [usize; 3],
    percent_blocked: usize,
    sources: usize,
) -> Volume<Cell> {
    let count = sides.iter().product();
    let mut cells: Vec<Cell> = (0..count)
        .map(|_| {
            if rng.chance(percent_blocked) {
                Blocked
            } else {
                Open
            }
        })
        .collect();
    for _ in 0..sources {
        cells[rng.below(count)] = Source;
    }
    volume_of(sides[1], sides[2], cells)
}

/// The three lowest bits of `index` choose one of the eight corners.
fn corner(sides: [usize; 3], index: usize) -> Voxel {
    let [layer, row, column] = [0, 1, 2].map(|axis| (sides[axis] - 1) * (index >> (2 - axis) & 1));
    Voxel::new(layer, row, column)
}

/// The corner opposite the first cell.
pub(crate) const FAR_CORNER: usize = 0b111;

/// An open board with a source in one corner.
pub(crate) fn one_source(sides: [usize; 3], index: usize) -> Volume<Cell> {
    filled(sides, |cell| {
        if cell == corner(sides, index) {
            Source
        } else {
            Open
        }
    })
}

/// Sources everywhere, but for one open cell in a corner that is walled in.
pub(crate) fn stranded(sides: [usize; 3], index: usize) -> Volume<Cell> {
    filled(sides, |cell| match cell.distance(corner(sides, index)) {
        0 => Open,
        1 => Blocked,
        _ => Source,
    })
}

/// A corridor from `source` through the cells that `is_open` picks.
fn corridor(sides: [usize; 3], source: Voxel, is_open: impl Fn(Voxel) -> bool) -> Volume<Cell> {
    filled(sides, |cell| match cell {
        _ if cell == source => Source,
        _ if is_open(cell) => Open,
        _ => Blocked,
    })
}

/// One random corridor, which turns in every direction.
pub(crate) fn winding(rng: &mut Rng, sides: [usize; 3]) -> Volume<Cell> {
    let source = Voxel::new(
        rng.below(sides[0]),
        rng.below(sides[1]),
        rng.below(sides[2]),
    );
    let cells = long_corridor(rng, sides, source);
    corridor(sides, source, |cell| cells.contains(&cell))
}

/// One corridor that runs to and fro through every other row of every other layer.
pub(crate) fn snake(sides @ [_, rows, columns]: [usize; 3]) -> Volume<Cell> {
    let last_row = (rows - 1) / 2 * 2;
    let far_end = Place::new(last_row, if last_row % 4 == 0 { columns - 1 } else { 0 });
    corridor(sides, Voxel::default(), |cell| {
        match (cell.layer % 4, cell.row % 4) {
            (1, _) => cell.place() == far_end,
            (3, _) => cell.place() == Place::new(0, 0),
            _ if cell.row > last_row => false,
            (_, 1) => cell.column == columns - 1,
            (_, 3) => cell.column == 0,
            _ => true,
        }
    })
}

/// How many boards [`long_one_way`] has for these full sides: each corner, for each long side.
pub(crate) fn long_boards([layers, ..]: [usize; 3]) -> usize {
    if layers > 1 { 8 * 3 } else { 4 * 2 }
}

/// An open board with one side full, the others 2, and a source in one corner. The answer needs the
/// opposite corner, and any step across an edge would be a shortcut to it.
pub(crate) fn long_one_way(full: [usize; 3], index: usize) -> Volume<Cell> {
    let mut sides = full.map(|side| side.min(2));
    let corners: usize = sides.iter().product();
    // Columns come first, since a flat board has no long side of layers.
    let axis = 2 - index / corners;
    sides[axis] = full[axis];
    one_source(sides, index % corners)
}

/// One corridor along the edges of the board, which passes through every corner.
pub(crate) fn rim(sides: [usize; 3]) -> Volume<Cell> {
    // Each of these corners differs from the one before along a single axis.
    let tour = [0b000, 0b001, 0b011, 0b010, 0b110, 0b111, 0b101, 0b100];
    let corners = if sides[0] > 1 { 8 } else { 4 };
    let tour = tour.map(|index| corner(sides, index));
    corridor(sides, tour[0], |cell| {
        let is_between = |ends: &[Voxel]| {
            ends[0].distance(cell) + cell.distance(ends[1]) == ends[0].distance(ends[1])
        };
        tour[..corners].windows(2).any(is_between)
    })
}

/// How many mixes of four cells there are, without the last, in which all are blocked.
pub(crate) const TINY_BOARDS: usize = 3usize.pow(4) - 1;

/// Mix `index` of sources, open and blocked cells on 2×2. With layers, they may stand upright beside blocked ones.
pub(crate) fn tiny(rng: &mut Rng, index: usize, is_layered: bool) -> Volume<Cell> {
    let cells = (0..4).map(|cell| [Source, Open, Blocked][index / 3usize.pow(cell) % 3]);
    let square = grid_of(2, cells.collect());
    match if is_layered { rng.below(3) } else { 0 } {
        0 => square.into(),
        1 => filled([2; 3], |cell| {
            if cell.row == 0 {
                square[(cell.layer, cell.column)]
            } else {
                Blocked
            }
        }),
        _ => filled([2; 3], |cell| {
            if cell.column == 0 {
                square[(cell.layer, cell.row)]
            } else {
                Blocked
            }
        }),
    }
}

/// The board turned and mirrored, with its layers in reverse.
pub(crate) fn images(board: &Volume<Cell>) -> Vec<Volume<Cell>> {
    let image = |symmetry: Symmetry| {
        let transformed = |layer: &[Cell]| {
            grid_of(board.columns(), layer.to_vec())
                .transformed(symmetry)
                .cells()
                .to_vec()
        };
        let layers = board.cells().chunks(board.rows() * board.columns()).rev();
        let (rows, columns) = symmetry.size(board.rows(), board.columns());
        volume_of(rows, columns, layers.flat_map(transformed).collect())
    };
    Symmetry::ALL.map(image).into()
}
