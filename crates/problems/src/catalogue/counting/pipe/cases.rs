//! Rooms in which a single wall decides the count, and rooms with as many ways as the judge allows.

use gridwright_engine::grid::{Grid, Place};
use gridwright_text::{Message, say};
use gridwright_watch::TrueTable;

use super::model::{LYING, SLANTED, STANDING, START};
use super::{ABOUT, Pipe, TEXTS, count};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::counting::{Count, TOO_MANY};

const LEAST: usize = 3;
const FULL: usize = 16;
const MOST_WAYS: Count = 1_000_000;
/// Even an open room of this side has an exact count.
const MOST_RANDOM_SIDE: usize = 65;
/// Programs that walk every path are accepted, so small cases have few paths.
const FEW_WAYS: Count = 20_000;

fn total(walls: &Grid<bool>) -> Count {
    count(walls).map_or(TOO_MANY, |ways| ways.total)
}

fn room(rng: &mut Rng, side: usize, is_wall: impl Fn(&mut Rng, Place) -> bool) -> Grid<bool> {
    rng.grid(side, side, |rng, at| at > START.at && is_wall(rng, at))
}

fn scattered(rng: &mut Rng, side: usize, percent_walls: usize) -> Grid<bool> {
    room(rng, side, |rng, _| rng.chance(percent_walls))
}

/// Random walls, with a number of ways in this range.
fn with_ways(rng: &mut Rng, side: usize, percent_walls: usize, range: [Count; 2]) -> Grid<bool> {
    first_accepted(|| {
        let walls = scattered(rng, side, percent_walls);
        let is_in_range = (range[0]..=range[1]).contains(&total(&walls));
        is_in_range.then_some(walls)
    })
}

/// Only a band along the border is free, so that the ways run through the far corners.
fn along_the_border(rng: &mut Rng, index: usize) -> Grid<bool> {
    let width = 2 + index;
    room(rng, FULL, |_, at| {
        // The pipe cannot enter the first two columns below its start.
        (width..FULL - width).contains(&at.row) && (width + 1..FULL - width).contains(&at.column)
    })
}

impl Testing for Pipe {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("open", 8, |_, rng, index| scattered(rng, LEAST + index, 0)),
            small("one-wall", 34, |_, rng, index| {
                const SIDE: usize = 6;
                room(rng, SIDE, |_, at| at.row * SIDE + at.column == index + 2)
            }),
            small("tiny", 24, |_, rng, index| {
                scattered(rng, LEAST + index / 12, 15)
            }),
            small("all-walls", 2, |_, rng, index| {
                scattered(rng, [LEAST, FULL][index], 100)
            }),
            small("random", 40, |problem, rng, index| {
                problem.random(rng, 4 + index / 5)
            }),
            small("some-way", 96, |_, rng, index| {
                let percent_walls = rng.pick(&[8, 12, 18]);
                with_ways(rng, 5 + index / 8, percent_walls, [1, FEW_WAYS])
            }),
            small("full-size", 24, |_, rng, _| {
                with_ways(rng, FULL, 8, [FEW_WAYS / 10, FEW_WAYS])
            }),
            small("edges", 2, |_, rng, index| along_the_border(rng, index)),
            large("most-ways", 3, |problem, rng, index| match index {
                0 => scattered(rng, 14, 0),
                1 => with_ways(rng, FULL - 1, 1, [MOST_WAYS / 2, MOST_WAYS]),
                _ => problem.largest(rng),
            }),
            large("goal-walled", 1, |_, rng, _| {
                room(rng, FULL, |_, at| at == Place::new(FULL - 1, FULL - 1))
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        let percent_walls = rng.pick(&[3, 8, 15, 25]);
        scattered(rng, side.clamp(LEAST, MOST_RANDOM_SIDE), percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<bool> {
        with_ways(rng, FULL, 3, [MOST_WAYS / 100 * 99, MOST_WAYS])
    }

    /// Programs number the poses in either of these orders.
    fn true_tables(&self, walls: &Grid<bool>) -> Vec<TrueTable> {
        let Ok(ways) = count(walls) else {
            return Vec::new();
        };
        let orders = [[LYING, STANDING, SLANTED], [LYING, SLANTED, STANDING]];
        let table = |order: &[usize; 3]| ways.true_table(order, ABOUT.message("true-table"));
        orders.iter().filter_map(table).collect()
    }

    fn violated_constraint(&self, walls: &Grid<bool>) -> Option<Message> {
        (total(walls) > MOST_WAYS).then(|| say!(TEXTS, "promised-count"))
    }
}
