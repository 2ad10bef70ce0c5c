//! Rooms of every shape, from no broken seat to nothing else.

use gridwright_engine::grid::Grid;

use super::model::SeatMatching;
use super::{ExamSeats, mistakes};
use crate::boards::{grid_of, transposed_if_odd};
use crate::cases::Rng;
use crate::definition::{Generator, Patch, large, small};
use crate::families::several_cases::{InTurn, OneCase};

const FULL: usize = 10;
/// In larger random rooms, the model's recursion would be long.
const MOST_RANDOM_SIDE: usize = 65;

fn scattered(rng: &mut Rng, (rows, columns): (usize, usize), percent_broken: usize) -> Grid<bool> {
    rng.grid(rows, columns, |rng, _| !rng.chance(percent_broken))
}

/// Each patch of the room has its broken seats in either the odd or the even columns. The best seating then
/// changes columns from patch to patch, and the seams decide the answer.
fn patchwork(rng: &mut Rng, (rows, columns): (usize, usize)) -> Grid<bool> {
    let (height, width) = (rng.within(1..=4), rng.within(3..=5));
    let parities = rng.grid(rows, columns, |rng, _| rng.below(2));
    rng.grid(rows, columns, |rng, at| {
        at.column % 2 == parities[(at.row / height, at.column / width)] || rng.chance(50)
    })
}

/// A full-size room of lone pairs of seats: side by side, on either diagonal, or one behind the other.
/// Over all indices, every two neighbouring seats decide an answer.
fn lone_pairs(rng: &mut Rng, index: usize) -> Grid<bool> {
    const PAIRS: [[(usize, usize); 2]; 4] = [
        [(0, 0), (0, 1)],
        [(0, 0), (1, 1)],
        [(0, 1), (1, 0)],
        [(0, 0), (1, 0)],
    ];
    let (down, right) = (index / 3 % 3, index % 3);
    rng.grid(FULL, FULL, |_, at| {
        PAIRS[index / 9].contains(&((at.row + down) % 3, (at.column + right) % 3))
    })
}

impl OneCase for ExamSeats {
    // Accepted programs may spend milliseconds on a room, however small it is.
    const MANY_CASES: usize = 20;
    const FULL_CASES: usize = 10;

    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("no-broken-seats", 12, |_, rng, index| {
                scattered(rng, (1 + index / 4, 1 + index % 4), 0)
            }),
            small("all-broken", 3, |_, rng, index| {
                scattered(rng, [(1, 1), (2, 3), (FULL, FULL)][index], 100)
            }),
            small("two-by-two", 16, |_, rng, index| {
                rng.grid(2, 2, |_, at| index >> (2 * at.row + at.column) & 1 == 1)
            }),
            small("random", 96, |problem: &Self, rng, index| {
                problem.random(rng, 3 + index / 12)
            }),
            small("patchwork", 40, |_, rng, index| {
                let sides = rng.sides(4, 6 + index / 8);
                patchwork(rng, sides)
            }),
            small("thin", 12, |_, rng, index| {
                let percent_broken = [0, 20, 40][index / 4];
                let room = scattered(rng, (1 + index / 2 % 2, FULL), percent_broken);
                transposed_if_odd(room, index)
            }),
            small("lone-pairs", 36, |_, rng, index| lone_pairs(rng, index)),
            large("largest", 6, |_, rng, index| match index {
                0 => scattered(rng, (FULL, FULL), 0),
                1 => scattered(rng, (FULL, FULL - 1), 0),
                2 | 3 => scattered(rng, (FULL, FULL), 25),
                _ => patchwork(rng, (FULL, FULL)),
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        // Sequences of cases ask for sides a little past the judge's, and need legal rooms.
        let most = if side <= 12 { FULL } else { MOST_RANDOM_SIDE };
        let sides = rng.sides(1, side.min(most));
        let percent_broken = rng.pick(&[10, 25, 40, 55]);
        scattered(rng, sides, percent_broken)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<bool> {
        scattered(rng, (FULL, FULL), 8)
    }

    /// Mirrored either way. Rows and columns cannot change places.
    fn images(&self, seats: &Grid<bool>) -> Vec<Grid<bool>> {
        let mirrored = seats.iter_rows().flat_map(|row| row.iter().rev());
        let turned = seats.cells().iter().rev();
        let cells = [mirrored.copied().collect(), turned.copied().collect()];
        cells.map(|cells| grid_of(seats.columns(), cells)).into()
    }

    fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<SeatMatching>>> {
        mistakes::between_rooms()
    }
}
