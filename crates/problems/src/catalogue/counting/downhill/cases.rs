//! Landscapes with many paths, with one very long path, and with countless dead ends.
//!
//! Random heights almost never have a path, so most maps are made by letting water run down from the start.

use gridwright_engine::grid::{Grid, Place};
use gridwright_text::{Message, say};
use gridwright_watch::TrueTable;

use super::{ABOUT, Downhill, Height, TEXTS, topological};
use crate::boards::{grid_of, transposed_if_odd};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::counting::{Count, TOO_MANY, ways};
use crate::families::maze::cases::{ZIGZAG_ROWS, zigzag};
use crate::families::maze::walk::{START, goal};
use crate::families::weighted::cases::labyrinth;

const FULL: usize = 500;
const TOP: Height = 10_000;
const MOST_PATHS: Count = 1_000_000_000;
/// On larger random maps, few counts would be exact.
const MOST_RANDOM_SIDE: usize = 40;

fn total(map: &Grid<Height>) -> Count {
    topological::count(map).map_or(TOO_MANY, |ways| ways.total)
}

/// The map turned round and upside down, on which every path runs the other way.
fn backwards(map: &Grid<Height>) -> Grid<Height> {
    let top = map.cells().iter().copied().fold(1, Height::max);
    let heights = map.cells().iter().rev().map(|height| top + 1 - height);
    grid_of(map.columns(), heights.collect())
}

fn noise(rng: &mut Rng, (rows, columns): (usize, usize), top: usize) -> Grid<Height> {
    rng.grid(rows, columns, |rng, _| rng.within(1..=top) as Height)
}

/// Cells get lower in the order in which a stream from the start reaches them. Mostly it goes on from its newest
/// cell, so that it winds. With the given chance, a cell is as high as the one before it.
fn stream(rng: &mut Rng, (rows, columns): (usize, usize), percent_level: usize) -> Grid<Height> {
    let mut depths = rng.grid(rows, columns, |_, _| None);
    let percent_winding = rng.pick(&[0, 70, 95]);
    let mut shore = vec![START];
    let mut depth = 0;
    while !shore.is_empty() {
        let position = if rng.chance(percent_winding) {
            shore.len() - 1
        } else {
            rng.below(shore.len())
        };
        let cell = shore.swap_remove(position);
        if depths[cell].is_none() {
            depth += Height::from(!rng.chance(percent_level));
            depths[cell] = Some(depth);
            shore.extend(rng.shuffled(depths.neighbours(cell)));
        }
    }
    depths.map(|own| depth + 1 - own.unwrap_or(0))
}

/// The same map with its heights spread out, from the least that there is to the greatest.
fn stretched(map: &Grid<Height>) -> Grid<Height> {
    let top = map.cells().iter().copied().fold(2, Height::max);
    let scaled = |height: Height| i32::from(height - 1) * i32::from(TOP - 1) / i32::from(top - 1);
    map.map(|&height| 1 + scaled(height) as Height)
}

/// Falls to the right and downwards, by uneven steps.
fn slope(rng: &mut Rng, rows: usize, columns: usize) -> Grid<Height> {
    const FALL: usize = 10;
    rng.grid(rows, columns, |rng, at| {
        TOP - 1 - (FALL * (at.row + at.column) + rng.below(FALL)) as Height
    })
}

/// Each open cell is 1 lower than the one before it on the way from the start. Walls are as high as the start.
fn descent(walls: &Grid<bool>) -> Grid<Height> {
    let mut map = walls.map(|_| TOP);
    let mut front = vec![START];
    while let Some(cell) = front.pop() {
        for next in walls.neighbours(cell) {
            if !walls[next] && next != START && map[next] == TOP {
                map[next] = map[cell] - 1;
                front.push(next);
            }
        }
    }
    map
}

/// One path with every height from 10,000 to 1: 73 lanes of 136 cells, and the 72 cells that join them.
fn longest_descent(rng: &mut Rng) -> Grid<Height> {
    const ROWS: usize = 145;
    const COLUMNS: usize = 136;
    descent(&rng.grid(ROWS, COLUMNS, |_, at| {
        let turn = if at.row % 4 == 1 { COLUMNS - 1 } else { 0 };
        at.row % 2 == 1 && at.column != turn
    }))
}

/// Nine stages of 10 paths each, joined at their corners. A stage is a slope of 3×4 cells.
fn exactly_the_most(rng: &mut Rng) -> Grid<Height> {
    const STAGES: usize = 9;
    let mut map = slope(rng, 2 * STAGES + 1, 3 * STAGES + 1);
    for at in map.places() {
        let is_in = |stage: usize| {
            (2 * stage..=2 * stage + 2).contains(&at.row)
                && (3 * stage..=3 * stage + 3).contains(&at.column)
        };
        if !(0..STAGES).any(is_in) {
            map[at] = TOP;
        }
    }
    map
}

/// A slope with a ridge from corner to corner, which has these gaps. Both halves are full of paths that lead
/// nowhere, whether a program counts from the start or from the goal.
fn ridge(rng: &mut Rng, gap_rows: &[usize]) -> Grid<Height> {
    let mut map = slope(rng, FULL, FULL);
    for row in (0..FULL).filter(|row| !gap_rows.contains(row)) {
        map[Place::new(row, FULL - 1 - row)] = TOP;
    }
    map
}

impl Testing for Downhill {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 27, |_, rng, index| {
                stream(rng, (1 + index / 9, 1 + index % 3), 20)
            }),
            small("slope", 12, |_, rng, index| {
                slope(rng, 1 + index, 1 + index * 7 % 12)
            }),
            small("noise", 20, |_, rng, index| {
                let sides = rng.sides(1, 2 + index / 5);
                noise(rng, sides, [1, 3, 9, TOP as usize][index % 4])
            }),
            small("random", 120, |problem, rng, index| {
                problem.random(rng, 3 + index / 15)
            }),
            small("all-heights", 20, |problem: &Self, rng, index| {
                stretched(&problem.random(rng, 3 + index / 3))
            }),
            small("thin", 4, |_, rng, index| {
                transposed_if_odd(slope(rng, 1 + index / 2, FULL), index)
            }),
            small("edges", 2, |_, rng, index| {
                transposed_if_odd(descent(&zigzag(rng, ZIGZAG_ROWS, FULL)), index)
            }),
            large("labyrinth", 8, |_, rng, index| {
                let sides = rng.sides(12, 20 + 10 * index);
                descent(&labyrinth(rng, sides, 1))
            }),
            large("most-paths", 2, |_, rng, index| match index {
                0 => slope(rng, 17, 17),
                _ => exactly_the_most(rng),
            }),
            large("long-descent", 1, |_, rng, _| longest_descent(rng)),
            large("largest", 3, |problem, rng, index| match index {
                0 => noise(rng, (FULL, FULL), TOP as usize),
                1 => ridge(rng, &[]),
                _ => problem.largest(rng),
            }),
            large("all-edges", 1, |_, rng, _| {
                descent(&zigzag(rng, FULL, FULL))
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<Height> {
        first_accepted(|| {
            let sides = rng.sides(2, side.min(MOST_RANDOM_SIDE));
            let percent_level = rng.pick(&[0, 10, 30]);
            let mut map = stream(rng, sides, percent_level);
            // Paths from all over the map can then reach the goal.
            if rng.chance(50) {
                let last = goal(&map);
                map[last] = 1;
            }
            (total(&map) < TOO_MANY).then_some(map)
        })
    }

    fn largest(&self, rng: &mut Rng) -> Grid<Height> {
        ridge(rng, &[0, 1, FULL - 1])
    }

    fn images(&self, map: &Grid<Height>) -> Vec<Grid<Height>> {
        vec![transposed_if_odd(map.clone(), 1), backwards(map)]
    }

    /// Programs count either the paths from each cell, or those to it.
    fn true_tables(&self, map: &Grid<Height>) -> Vec<TrueTable> {
        let both = || {
            let from_goal = topological::count(&backwards(map)).ok()?;
            let counts = from_goal.layers[0].cells().iter().rev().copied().map(Some);
            let from_each = ways::true_table(map, counts, say!(TEXTS, "true-table-to-goal"))?;
            let from_start = topological::count(map).ok()?;
            let to_each = from_start.true_table(&[0], ABOUT.message("true-table"))?;
            Some(vec![from_each, to_each])
        };
        both().unwrap_or_default()
    }

    fn violated_constraint(&self, map: &Grid<Height>) -> Option<Message> {
        (total(map) > MOST_PATHS).then(|| say!(TEXTS, "promised-count"))
    }
}
