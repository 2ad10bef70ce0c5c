//! The test cases. Many programs try four turns of any camera, so the small ones have few cameras.

use gridwright_engine::grid::{Grid, Place, Symmetry};

use super::{Cameras, EMPTY, WALL};
use crate::boards::{all_images, grid_of, transposed_if_odd};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::choice::cases::scattered;

const FULL_SIDE: usize = 8;
const FULL: (usize, usize) = (FULL_SIDE, FULL_SIDE);
const MOST_CAMERAS: usize = 8;
const FEW_CAMERAS: usize = 5;
const ALL_KINDS: &[u8] = &[1, 2, 3, 4, 5];
/// Those that have four different turns.
const TURNING_KINDS: &[u8] = &[1, 3, 4];

fn office(
    rng: &mut Rng,
    sides: (usize, usize),
    cameras: usize,
    kinds: &[u8],
    percent_walls: usize,
) -> Grid<u8> {
    let cameras: Vec<u8> = (0..cameras).map(|_| rng.pick(kinds)).collect();
    let cell = |rng: &mut Rng| {
        if rng.chance(percent_walls) {
            WALL
        } else {
            EMPTY
        }
    };
    scattered(rng, sides, cameras, cell)
}

/// One camera whose four views differ in length, so that just one turn is the best.
/// Each kind comes in each turn of the office.
fn one_camera(rng: &mut Rng, index: usize) -> Grid<u8> {
    let mut office = office(rng, (FULL_SIDE - 1, FULL_SIDE), 0, &[], 0);
    office[(1, 3)] = 1 + (index / 4) as u8;
    office.transformed(Symmetry::TURNS[index % 4])
}

/// Each kind in each corner, with views that run the full length of an edge.
fn in_a_corner(rng: &mut Rng, index: usize) -> Grid<u8> {
    let kind = ALL_KINDS[index / 8];
    // In a square, a camera that looks along one line could take the other edge just as well.
    let rows = if kind <= 2 { 2 } else { FULL_SIDE };
    let mut office = office(rng, (rows, FULL_SIDE), 0, &[], 0);
    office[(0, 0)] = kind;
    office.transformed(Symmetry::ALL[index % 8])
}

/// Each kind, looking each way through two cameras that are needed across its view.
///
/// ```text
/// 4 1 1 0 0
/// 6 0 0 6 6
/// ```
fn through_others(rng: &mut Rng, index: usize) -> Grid<u8> {
    let office = rng.grid(2, 5, |_, place| match (place.row, place.column) {
        (0, 0) => ALL_KINDS[index / 8],
        (0, 1 | 2) => ALL_KINDS[index / 4 % 2],
        (0, _) | (_, 1 | 2) => EMPTY,
        _ => WALL,
    });
    office.transformed(Symmetry::TURNS[index % 4])
}

/// Cameras of kind 1 along one side, which must all look across. In some order of the directions, that is
/// the first choice that a program tries, or the last.
fn all_one_way(rng: &mut Rng, cameras: usize, index: usize) -> Grid<u8> {
    let cell = |_: &mut Rng, place: Place| if place.column == 0 { 1 } else { EMPTY };
    let office = rng.grid(cameras, 2, cell);
    office.transformed(Symmetry::TURNS[index % 4])
}

/// Cameras that look through each other, across cells that are seen already.
fn one_line(rng: &mut Rng, index: usize) -> Grid<u8> {
    let rows = rng.within(1..=2);
    let cameras = rng.within(2..=4);
    let office = office(rng, (rows, FULL_SIDE), cameras, ALL_KINDS, 10);
    transposed_if_odd(office, index)
}

impl Testing for Cameras {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("one-cell", usize::from(WALL) + 1, |_, _, index| {
                grid_of(1, vec![index as u8])
            }),
            small("tiny", 24, |problem, rng, index| {
                problem.random(rng, 2 + index / 12)
            }),
            small("no-camera", 4, |_, rng, index| {
                let sides = [(2, 3), FULL, FULL, FULL][index];
                office(rng, sides, 0, &[], [30, 30, 100, 0][index])
            }),
            small("one-camera", 4 * ALL_KINDS.len(), |_, rng, index| {
                one_camera(rng, index)
            }),
            small("one-line", 16, |_, rng, index| one_line(rng, index)),
            small("one-way", 4, |_, rng, index| all_one_way(rng, 3, index)),
            small("through", 8 * ALL_KINDS.len(), |_, rng, index| {
                through_others(rng, index)
            }),
            small("edges", 8 * ALL_KINDS.len(), |_, rng, index| {
                in_a_corner(rng, index)
            }),
            small("random", 70, |problem, rng, index| {
                problem.random(rng, 4 + index / 14)
            }),
            small("overlaps", 40, |_, rng, index| {
                let sides = rng.sides(4, 5 + index / 10);
                let kinds = [TURNING_KINDS, ALL_KINDS][index % 2];
                office(rng, sides, FEW_CAMERAS, kinds, 8)
            }),
            large("eight-one-way", 4, |_, rng, index| {
                all_one_way(rng, MOST_CAMERAS, index)
            }),
            large("largest", 4, |_, rng, index| {
                let kinds = [ALL_KINDS, &[2, 5], &[1, 3], TURNING_KINDS][index];
                office(rng, FULL, MOST_CAMERAS, kinds, 15)
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        const WIDEST_READ: usize = 32;
        let sides = rng.sides(1, side.min(WIDEST_READ));
        let cameras = rng.within(1..=FEW_CAMERAS.min(side.max(1)));
        let percent_walls = rng.pick(&[0, 15, 30]);
        office(rng, sides, cameras, ALL_KINDS, percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        office(rng, FULL, MOST_CAMERAS, &[4], 0)
    }

    fn images(&self, office: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(office)
    }
}
