//! The test cases. A program's work grows with the cube of the empty cells, so the small ones have few.

use std::iter::repeat_n;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place, Symmetry};

use super::super::sites::places_of;
use super::super::virus::{EMPTY, VIRUS, WALL, wall_or_empty};
use super::tuned::best_walls;
use super::{Lab, NEW_WALLS};
use crate::boards::all_images;
use crate::cases::corridor::long_corridor;
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::choice::cases::rim;

const LEAST_SIDE: usize = 3;
const FULL_SIDE: usize = 8;
const SIDES: usize = FULL_SIDE - LEAST_SIDE + 1;
const FULL: (usize, usize) = (FULL_SIDE, FULL_SIDE);
const MOST_VIRUSES: usize = 10;
/// They make 220 choices.
const FEW_EMPTY: usize = 12;

/// Walls, but for so many viruses and empty cells. Most of those grow from one another, so that the virus has
/// ways to spread: scattered, they would be sealed off singly.
fn lab(rng: &mut Rng, (rows, columns): (usize, usize), viruses: usize, empty: usize) -> Grid<u8> {
    let viruses = viruses.min(rows * columns - NEW_WALLS);
    let symbols = repeat_n(VIRUS, viruses).chain(repeat_n(EMPTY, empty));
    let mut lab = rng.grid(rows, columns, |_, _| WALL);
    for symbol in rng.shuffled(symbols.take(rows * columns)) {
        let walls = places_of(&lab, WALL);
        let mut beside = walls.clone();
        beside.retain(|&wall| lab.neighbours(wall).any(|next| lab[next] != WALL));
        let is_apart = beside.is_empty() || rng.chance(20);
        lab[rng.pick(if is_apart { &walls } else { &beside })] = symbol;
    }
    lab
}

/// A lab with only one best choice, and that has a wall on `gate`.
fn needing(rng: &mut Rng, sides: (usize, usize), gate: Place) -> Grid<u8> {
    first_accepted(|| {
        let cells = sides.0 * sides.1;
        let viruses = rng.within(2..=MOST_VIRUSES.min(cells / 4)) - 1;
        let mut lab = lab(rng, sides, viruses, FEW_EMPTY.min(cells * 2 / 3));
        let beside = rng.shuffled(lab.neighbours(gate));
        let kept = [gate, beside[0], beside[1]];
        if kept.iter().any(|&place| lab[place] == VIRUS) {
            return None;
        }
        lab[gate] = EMPTY;
        lab[beside[0]] = EMPTY;
        lab[beside[1]] = VIRUS;
        let ranking = best_walls(&lab, &Control::new()).ok()?;
        (ranking.ties == 1 && ranking.best.picks.contains(&gate)).then_some(lab)
    })
}

/// Each size in turn, with a wall needed in the first cell or in the last.
fn every_size(rng: &mut Rng, index: usize) -> Grid<u8> {
    let rows = LEAST_SIDE + index / SIDES;
    let columns = LEAST_SIDE + index % SIDES;
    let gate = rng.pick(&[Place::new(0, 0), Place::new(rows - 1, columns - 1)]);
    needing(rng, (rows, columns), gate)
}

/// Three doors in a wall across the lab, with the viruses along the first row.
/// The other side is saved only if all three are closed.
fn three_doors(rng: &mut Rng, wall_row: usize, columns: usize, index: usize) -> Grid<u8> {
    let doors = rng.shuffled(0..columns);
    let lab = rng.grid(wall_row + 2, columns, |_, place| match place.row {
        0 => VIRUS,
        row => wall_or_empty(row == wall_row && !doors[..NEW_WALLS].contains(&place.column)),
    });
    lab.transformed(Symmetry::TURNS[index % 4])
}

/// One long corridor with viruses in it, which spread round every bend.
fn winding(rng: &mut Rng) -> Grid<u8> {
    let mut lab = lab(rng, FULL, 0, 0);
    let start = rng.pick(&rim(&lab));
    let corridor = long_corridor(rng, [1, FULL_SIDE, FULL_SIDE], start.into());
    for cell in &corridor {
        lab[cell.place()] = EMPTY;
    }
    for cell in rng.shuffled(corridor).iter().take(rng.within(2..=5)) {
        lab[cell.place()] = VIRUS;
    }
    lab
}

/// No walls, and two viruses in the last corner: the most choices, and the largest answer.
fn open(rng: &mut Rng) -> Grid<u8> {
    let mut lab = rng.grid(FULL_SIDE, FULL_SIDE, |_, _| EMPTY);
    lab[(FULL_SIDE - 1, FULL_SIDE - 2)] = VIRUS;
    lab[(FULL_SIDE - 1, FULL_SIDE - 1)] = VIRUS;
    lab
}

impl Testing for Lab {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 30, |problem, rng, _| {
                problem.random(rng, LEAST_SIDE)
            }),
            small("three-empty", 4, |_, rng, index| {
                let side = [LEAST_SIDE, FULL_SIDE][index % 2];
                lab(rng, (side, side), [2, MOST_VIRUSES][index / 2], NEW_WALLS)
            }),
            small("random", 50, |problem, rng, index| {
                problem.random(rng, 4 + index / 10)
            }),
            small("three-doors", 12, |_, rng, index| {
                three_doors(rng, 1, LEAST_SIDE + index / 2, index)
            }),
            small("every-size", SIDES * SIDES, |_, rng, index| {
                every_size(rng, index)
            }),
            small("edges", 4 * (FULL_SIDE - 1), |_, rng, index| {
                let gate = rim(&open(rng))[index];
                needing(rng, FULL, gate)
            }),
            small("ten-viruses", 8, |_, rng, _| {
                lab(rng, FULL, MOST_VIRUSES, FEW_EMPTY)
            }),
            large("far-doors", 4, |_, rng, index| {
                three_doors(rng, 3, FULL_SIDE, index)
            }),
            large("roomy", 12, |_, rng, index| {
                let sides = rng.sides(6, FULL_SIDE);
                let viruses = rng.within(2..=5);
                lab(rng, sides, viruses, 16 + index)
            }),
            large("winding", 3, |_, rng, _| winding(rng)),
            large("largest", 3, |_, rng, index| match index {
                0 => open(rng),
                1 => lab(rng, FULL, MOST_VIRUSES, 46),
                _ => lab(rng, FULL, 3, 50),
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        const WIDEST_READ: usize = 32;
        let sides = rng.sides(LEAST_SIDE, side.min(WIDEST_READ));
        let viruses = rng.within(2..=MOST_VIRUSES.min(side.max(2)));
        let empty = rng.within(NEW_WALLS..=FEW_EMPTY.min(sides.0 * sides.1));
        lab(rng, sides, viruses, empty)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        open(rng)
    }

    fn images(&self, lab: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(lab)
    }
}
