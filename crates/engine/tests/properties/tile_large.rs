//! One tiling of regions that plain backtracking never finishes. Patience is counted in reports, not in time.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use gridwright_engine::grid::{Solid, Volume, Voxel};
use gridwright_engine::tile::{Obstacle, Placement, Puzzle};

use super::tile_puzzles::{forms, full, points, polyominoes, solids};
use super::*;

const BAR: &str = "000 001 002 003";
const BENT: &str = "000 001 010";
const T: &str = "000 001 002 011";
const L: &str = "000 001 002 010";
const F: &str = "000 001 011 012 021";
const V: &str = "000 001 002 010 020";
const Y: &str = "000 001 002 003 011";

fn holed(sides: [usize; 3], is_wall: impl Fn(usize, usize) -> bool) -> Volume<bool> {
    let mut region = full(sides);
    region
        .voxels()
        .for_each(|cell| region[cell] = !is_wall(cell.row, cell.column));
    region
}

fn times(pieces: &[Solid], count: usize) -> Vec<Solid> {
    vec![pieces; count].concat()
}

/// Checks the shapes, and that no cell is covered twice. Returns the number of uncovered cells.
fn uncovered(region: &Volume<bool>, pieces: &[Solid], tiles: &[Placement]) -> usize {
    let mut free = region.clone();
    let mut shapes = BTreeSet::new();
    for tile in tiles {
        assert!(
            tile.cells
                .iter()
                .all(|&cell| std::mem::take(&mut free[cell]))
        );
        shapes.insert((&pieces[tile.piece], Solid::new(tile.cells.clone()).unwrap()));
    }
    for (piece, shape) in shapes {
        assert!(forms(&points(piece.cells()), false).contains(&points(shape.cells())));
    }
    free.cells().iter().filter(|&&is_free| is_free).count()
}

#[test]
fn large_regions_are_tiled_by_repeated_pieces() {
    for (region, pieces) in [
        (full([1, 50, 50]), polyominoes(5)),
        (full([1, 40, 40]), solids(&[T])),
        (full([1, 30, 25]), solids(&[Y])),
        (full([1, 31, 32]), solids(&[L])),
        (full([10, 10, 10]), solids(&[Y])),
        (full([10, 9, 7]), solids(&[Y])),
        (full([4, 8, 10]), solids(&[F])),
        (full([5, 8, 10]), solids(&[V])),
        (
            holed([1, 64, 64], |row, column| (row, column) == (15, 40)),
            solids(&[BENT]),
        ),
        (
            holed([1, 40, 40], |row, column| row / 8 == 2 && column / 8 == 2),
            solids(&[T]),
        ),
        (
            holed([1, 45, 45], |row, column| row % 9 == 4 && column % 9 == 3),
            polyominoes(5),
        ),
        (holed([1, 20, 33], |_, column| column == 12), solids(&[T])),
    ] {
        let puzzle = Puzzle::new(region.clone(), pieces.clone()).with_repeats(true);
        let tiles = puzzle.find(&impatient(300)).unwrap().unwrap();
        assert_eq!(uncovered(&region, &pieces, &tiles), 0);
    }
}

#[test]
fn many_sets_are_used_up_whatever_their_order() {
    for (region, mut pieces, spare) in [
        (full([1, 10, 12]), times(&polyominoes(4), 6), 0),
        (full([1, 20, 30]), times(&polyominoes(5), 10), 0),
        (full([1, 21, 21]), solids(&[T; 100]), 41),
        (full([1, 25, 25]), times(&polyominoes(5), 10), 25),
        (full([1, 3, 100]), times(&polyominoes(5), 5), 0),
        (full([1, 90, 4]), times(&polyominoes(5), 6), 0),
    ] {
        let mut found = BTreeSet::new();
        for _ in 0..2 {
            let puzzle = Puzzle::new(region.clone(), pieces.clone()).with_spare_cells(spare > 0);
            let tiles = puzzle.find(&impatient(300)).unwrap().unwrap();
            assert_eq!(uncovered(&region, &pieces, &tiles), spare);
            let used: BTreeSet<usize> = tiles.iter().map(|tile| tile.piece).collect();
            assert!(used.into_iter().eq(0..pieces.len()));
            found.insert(tiles.into_iter().map(|tile| tile.cells).collect::<Vec<_>>());
            pieces.reverse();
        }
        assert_eq!(found.len(), 1);
    }
}

#[test]
fn colourings_and_pockets_rule_out_large_regions() {
    // Each cell of the cross in the far corner can be covered, but not its three arms together.
    let cross = [(27, 28), (28, 27), (28, 28), (28, 29), (29, 28)];
    let pocket = holed([1, 30, 30], |row, column| {
        row >= 27 && column >= 26 && !cross.contains(&(row, column)) || row == 0 && column < 2
    });
    for (region, pieces) in [
        (full([1, 30, 30]), solids(&[BAR])),
        (full([1, 30, 30]), solids(&[L])),
        (full([1, 30, 30]), solids(&[T])),
        (pocket, polyominoes(3)),
    ] {
        let puzzle = Puzzle::new(region, pieces).with_repeats(true);
        assert_eq!(puzzle.obstacle(), None);
        assert_eq!(puzzle.find(&impatient(300)), Ok(None));
    }
    let bars = Puzzle::new(full([1, 30, 30]), solids(&[BAR])).with_repeats(true);
    assert_eq!(bars.count(&impatient(300)), Ok(0u32.into()));
}

#[test]
fn a_flaw_along_an_edge_is_learned() {
    // Walkup's theorem: T tetrominoes tile a rectangle only if both its sides are multiples of 4.
    let puzzle = Puzzle::new(full([1, 24, 30]), solids(&[T])).with_repeats(true);
    assert_eq!(puzzle.find(&impatient(300)), Ok(None));
}

#[test]
fn dead_cells_and_parts_need_no_search() {
    let obstacle = |region| {
        Puzzle::new(region, polyominoes(4))
            .with_repeats(true)
            .obstacle()
    };
    let walls = [(0, 0), (0, 1), (10, 11), (11, 10)];
    let lone_cell = holed([1, 12, 12], |row, column| walls.contains(&(row, column)));
    assert_eq!(
        obstacle(lone_cell),
        Some(Obstacle::Cell(Voxel::new(0, 11, 11)))
    );
    let halves = holed([1, 10, 11], |_, column| column == 7);
    assert_eq!(obstacle(halves), Some(Obstacle::Part(Voxel::new(0, 0, 8))));
}

#[test]
fn a_stream_of_a_large_region_starts_at_once() {
    let (region, pieces) = (full([1, 40, 40]), solids(&[T]));
    let mut seen = BTreeSet::new();
    let keep = |tiles: &[Placement]| {
        assert_eq!(uncovered(&region, &pieces, tiles), 0);
        assert!(
            seen.insert(
                tiles
                    .iter()
                    .map(|tile| tile.cells.clone())
                    .collect::<Vec<_>>()
            )
        );
        if seen.len() < 3 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let puzzle = Puzzle::new(region.clone(), pieces.clone()).with_repeats(true);
    puzzle.for_each(false, &impatient(300), keep).unwrap();
    assert_eq!(seen.len(), 3);
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 8, max_shrink_iters: 0, ..seeded(40) })]

    /// The region is what a greedy laying covers, so there is a tiling, and no method may deny it.
    /// Some such regions are hard, so a few searches may run out of patience.
    #[test]
    fn a_region_made_of_pieces_is_tiled(
        pieces in prop::sample::subsequence([polyominoes(3), polyominoes(4), polyominoes(5)].concat(), 1..4),
        picks in prop::collection::vec(0..1000usize, 18 * 18 * 4),
    ) {
        let all: Vec<_> = pieces.iter().flat_map(|piece| forms(&points(piece.cells()), false)).filter(|form| form.iter().all(|at| at[0] == 0)).collect();
        let mut region = full([1, 18, 18]).map(|_| false);
        for (corner, picks) in region.voxels().zip(picks.chunks(4)) {
            for pick in picks {
                let moved = |at: &[isize; 3]| Voxel::new(0, corner.row + at[1] as usize, corner.column + at[2] as usize);
                let cells: Vec<Voxel> = all[pick % all.len()].iter().map(moved).collect();
                if cells.iter().all(|&cell| region.get(cell) == Some(&false)) {
                    cells.iter().for_each(|&cell| region[cell] = true);
                }
            }
        }
        let puzzle = Puzzle::new(region.clone(), pieces.clone()).with_repeats(true);
        let found = puzzle.find(&impatient(300));
        prop_assume!(found.is_ok());
        prop_assert_eq!(uncovered(&region, &pieces, &found.unwrap().unwrap()), 0);
    }
}
