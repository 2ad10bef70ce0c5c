//! The test cases. Many choices and a large lab meet only in the large ones, so that slow languages stay quick.

use std::iter::repeat_n;

use gridwright_engine::grid::{Grid, Place, Symmetry, Volume};
use gridwright_engine::spread::Cell;
use gridwright_text::say;
use gridwright_watch::TrueTable;

use super::super::virus::wall_or_empty;
use super::{EMPTY, Lab3, Sites, TEXTS, VIRUS, WALL, places_of};
use crate::boards::grid_of;
use crate::cases::Rng;
use crate::definition::{Generator, Problem, Testing, large, small};
use crate::families::choice::cases::scattered;
use crate::families::flood::cases::{one_source, rim, snake, winding};

const LEAST_SIDE: usize = 4;
const FULL_SIDE: usize = 50;
const FULL: [usize; 3] = [1, FULL_SIDE, FULL_SIDE];
const MOST_VIRUSES: usize = 10;

/// So many viruses among random walls, and a random M.
fn lab(rng: &mut Rng, side: usize, viruses: usize, percent_walls: usize) -> Sites {
    let cell = |rng: &mut Rng| wall_or_empty(rng.chance(percent_walls));
    Sites {
        board: scattered(rng, (side, side), repeat_n(VIRUS, viruses), cell),
        picks: rng.within(1..=viruses),
    }
}

/// A flood's board as a lab, with more viruses on random empty cells.
fn lab_of(rng: &mut Rng, flood: &Volume<Cell>, more_viruses: usize, picks: usize) -> Sites {
    let symbols = flood.cells().iter().map(|cell| match cell {
        Cell::Blocked => WALL,
        Cell::Open => EMPTY,
        Cell::Source => VIRUS,
    });
    let mut board: Grid<u8> = grid_of(flood.columns(), symbols.collect());
    let empty = rng.shuffled(places_of(&board, EMPTY));
    for &place in empty.iter().take(more_viruses) {
        board[place] = VIRUS;
    }
    Sites { board, picks }
}

/// The lab in turn `index`.
fn turned(lab: Sites, index: usize) -> Sites {
    let board = lab.board.transformed(Symmetry::TURNS[index % 4]);
    Sites { board, ..lab }
}

/// In a corridor no dormant virus can be bypassed, and they stand in runs and at the ends.
fn corridor(rng: &mut Rng, index: usize) -> Sites {
    let side = LEAST_SIDE + index % 5;
    let flood = winding(rng, [1, side, side]);
    let more_viruses = rng.within(2..=MOST_VIRUSES - 1);
    let picks = rng.within(1..=2);
    lab_of(rng, &flood, more_viruses, picks)
}

/// Walls cut the lab into four rooms, so that many choices fail.
fn rooms(rng: &mut Rng, index: usize) -> Sites {
    let side = 5 + index % 4;
    let crossing = Place::new(rng.within(1..=side - 2), rng.within(1..=side - 2));
    let flood = rng.grid(side, side, |_, place| {
        if place.row == crossing.row || place.column == crossing.column {
            Cell::Blocked
        } else {
            Cell::Open
        }
    });
    let picks = rng.within(3..=5);
    lab_of(rng, &flood.into(), MOST_VIRUSES, picks)
}

/// Corridors along the diagonals. They need thinner walls than those along rows, so the time is longer.
fn staircases(rng: &mut Rng) -> Sites {
    let flood = rng.grid(FULL_SIDE, FULL_SIDE, |_, place| {
        let diagonal = place.row + place.column;
        let is_upper_end = place.row == 0 || place.column == FULL_SIDE - 1;
        let is_lower_end = place.column == 0 || place.row == FULL_SIDE - 1;
        match diagonal % 6 {
            0 if diagonal == 0 => Cell::Source,
            2 if !is_upper_end => Cell::Blocked,
            5 if !is_lower_end => Cell::Blocked,
            _ => Cell::Open,
        }
    });
    lab_of(rng, &flood.into(), 0, 1)
}

/// One virus at full size: in a corner of an open lab, and at the start of a corridor round the edges.
fn edges(rng: &mut Rng, index: usize) -> Sites {
    let flood = [one_source(FULL, 0), rim(FULL)];
    turned(lab_of(rng, &flood[index / 4], 0, 1), index)
}

/// One virus in an open lab, and one empty cell that is walled off in the opposite corner.
fn sealed_corner(rng: &mut Rng, index: usize) -> Sites {
    let side = [LEAST_SIDE, FULL_SIDE][index / 4];
    let mut lab = lab_of(rng, &one_source([1, side, side], 0), 0, 1);
    lab.board[(side - 1, side - 2)] = WALL;
    lab.board[(side - 2, side - 1)] = WALL;
    turned(lab, index)
}

/// Half of the most viruses are woken, which makes the most choices.
fn most_choices(rng: &mut Rng, flood: &Volume<Cell>) -> Sites {
    lab_of(rng, flood, MOST_VIRUSES - 1, MOST_VIRUSES / 2)
}

impl Testing for Lab3 {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 30, |problem, rng, _| {
                problem.random(rng, LEAST_SIDE)
            }),
            small("no-empty", 10, |_, rng, index| {
                lab(rng, LEAST_SIDE, 1 + index, 100)
            }),
            small("crowded", 30, |_, rng, index| {
                lab(rng, LEAST_SIDE + index % 2, MOST_VIRUSES, 45)
            }),
            small("corridor", 30, |_, rng, index| corridor(rng, index)),
            small("rooms", 16, |_, rng, index| rooms(rng, index)),
            small("random", 50, |problem, rng, index| {
                problem.random(rng, 5 + index / 6)
            }),
            small("all-woken", 10, |_, rng, index| Sites {
                picks: 1 + index,
                ..lab(rng, 9, 1 + index, 10)
            }),
            small("edges", 8, |_, rng, index| edges(rng, index)),
            small("sealed", 8, |_, rng, index| sealed_corner(rng, index)),
            small("longest", 4, |_, rng, index| match index / 2 {
                0 => turned(lab_of(rng, &snake(FULL), 0, 1), index),
                _ => turned(staircases(rng), index),
            }),
            small("planted", 3 * MOST_VIRUSES, |_, rng, index| {
                Sites::planted(rng, MOST_VIRUSES, index, [WALL, EMPTY])
            }),
            large("largest", 2, |problem, rng, index| match index {
                0 => problem.largest(rng),
                _ => most_choices(rng, &snake(FULL)),
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Sites {
        const FEW_VIRUSES: usize = 7;
        let viruses = rng.within(1..=FEW_VIRUSES);
        let percent_walls = rng.pick(&[0, 10, 20, 30]);
        lab(rng, side.max(LEAST_SIDE), viruses, percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Sites {
        most_choices(rng, &one_source(FULL, 0))
    }

    fn images(&self, lab: &Sites) -> Vec<Sites> {
        lab.images()
    }

    /// Only where all viruses are woken do all programs end on the same times.
    fn true_tables(&self, lab: &Sites) -> Vec<TrueTable> {
        let viruses = places_of(&lab.board, VIRUS);
        if viruses.len() > lab.picks {
            return Vec::new();
        }
        let (outbreak, _) = self.model().try_out(lab, &viruses);
        let times = outbreak.times.iter().flat_map(Grid::cells);
        vec![TrueTable {
            name: say!(TEXTS, "true-table"),
            sides: vec![lab.board.rows(), lab.board.columns()],
            cells: times.map(|time| time.map(i64::from)).collect(),
        }]
    }
}
