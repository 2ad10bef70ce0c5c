//! How learners get the clashes wrong, or seat the students by a rule of thumb.
//!
//! Most programs do not match, but go row by row over bit masks. With the same clashes, both print the same.

use std::collections::BTreeMap;

use gridwright_engine::grid::{Grid, Place};

use super::model::{SeatMatching, Students};
use crate::boards::grid_of;
use crate::definition::{Budget, Model, Patch, mistake};
use crate::families::matching;
use crate::families::several_cases::{InTurn, carrying};

/// The judge's widest room.
const MOST_COLUMNS: usize = 10;

/// The most students up to each row, for each mask of the students in that row.
type Best = BTreeMap<usize, BTreeMap<u32, usize>>;

pub(super) fn in_one_room() -> Vec<Patch<SeatMatching>> {
    type Program = fn(&SeatMatching, &Grid<bool>, &mut Budget) -> Students;
    let doing = |id: &'static str, program: Program| {
        mistake(id, move |model: &mut SeatMatching| {
            model.most_students = program;
        })
    };
    let keeping = |id: &'static str, is_kept: fn(&(isize, isize)) -> bool| {
        mistake(id, move |model: &mut SeatMatching| {
            model.clashes.retain(is_kept);
        })
    };
    let mut all = vec![
        doing("alternate-columns", |model, seats, _| {
            let clashes = model.clashes_in(seats);
            Ok(clashes.left.len().max(clashes.right.len()))
        }),
        doing("greedy-seating", |_, seats, _| {
            Ok(greedily(seats, |at| [at.row, at.column]))
        }),
        doing("greedy-seating", |_, seats, _| {
            Ok(greedily(seats, |at| [at.column, at.row]))
        }),
        keeping("diagonal-missing", |(down, right)| down * right != 1),
        keeping("diagonal-missing", |(down, right)| down * right != -1),
        keeping("diagonal-missing", |&(down, _)| down == 0),
        keeping("edges-one-way", |&(down, _)| down <= 0),
        keeping("edges-one-way", |&(_, right)| right > 0),
        doing("straight-ahead-forbidden", |_, seats, budget| {
            let seen = |row: u32| row << 1 | row | row >> 1;
            row_by_row(seats, seen, &mut Best::new(), budget)
        }),
        doing("broken-seats-counted", |model, seats, budget| {
            let broken = seats.cells().iter().filter(|&&is_seat| !is_seat).count();
            Ok(model.seats_minus_pairs(seats, budget)? + broken)
        }),
        mistake("broken-seats-counted", |model: &mut SeatMatching| {
            model.store = |seats| seats.map(|_| true);
        }),
        mistake("axes-swapped", |model: &mut SeatMatching| {
            model.store = |seats| grid_of(seats.rows(), seats.cells().to_vec());
        }),
    ];
    all.extend(matching::mistakes::common(|model: &mut SeatMatching| {
        &mut model.matcher
    }));
    all
}

pub(super) fn between_rooms() -> Vec<Patch<InTurn<SeatMatching>>> {
    vec![
        // A recursion finds the first room's answer in its memo, and returns at once.
        carrying(
            "table-kept",
            |model: &SeatMatching, seats, first: &mut Option<String>, budget| {
                if first.is_none() {
                    *first = model.run(seats, budget)?;
                }
                Ok(first.clone())
            },
        ),
        carrying(
            "table-kept",
            |_: &SeatMatching, seats, best: &mut Best, budget| {
                let students = row_by_row(seats, |row| row << 1 | row >> 1, best, budget)?;
                Ok(Some(format!("{students}\n")))
            },
        ),
    ]
}

/// Takes each seat, in this order, that clashes with no student so far.
fn greedily(seats: &Grid<bool>, order: fn(&Place) -> [usize; 2]) -> usize {
    let mut free: Vec<Place> = seats.places().filter(|&at| seats[at]).collect();
    free.sort_by_key(order);
    let mut students: Vec<Place> = Vec::new();
    for seat in free {
        let clashes = |other: &Place| {
            seat.column.abs_diff(other.column) == 1 && seat.row.abs_diff(other.row) <= 1
        };
        if !students.iter().any(clashes) {
            students.push(seat);
        }
    }
    students.len()
}

/// The table over rows and masks. `seen` gives the seats of the row in front that a row's students rule out.
fn row_by_row(
    seats: &Grid<bool>,
    seen: fn(u32) -> u32,
    best: &mut Best,
    budget: &mut Budget,
) -> Students {
    let mut in_front = BTreeMap::from([(0, 0)]);
    for (number, row) in seats.iter_rows().enumerate() {
        let with_seat = |mask: u32, &is_seat: &bool| mask << 1 | u32::from(is_seat);
        let usable = row.iter().take(MOST_COLUMNS).rev().fold(0, with_seat);
        let here = best.entry(number).or_default();
        for mask in (0..=usable).filter(|mask| mask & !usable == 0 && mask & mask << 1 == 0) {
            budget.step()?;
            let fitting = in_front
                .iter()
                .filter(|&(front, _)| front & seen(mask) == 0);
            let before = fitting.map(|(_, &students)| students).max().unwrap_or(0);
            let entry = here.entry(mask).or_default();
            *entry = (before + mask.count_ones() as usize).max(*entry);
        }
        in_front.clone_from(here);
    }
    Ok(in_front.into_values().max().unwrap_or(0))
}
