//! Maps on which the one wall decides the answer, and the edges of any maze.

use gridwright_engine::grid::{Grid, Place};

use super::WallBreaker;
use super::model::Model;
use crate::boards::transposed_if_odd;
use crate::cases::Rng;
use crate::definition::{Generator, Patch, Testing, exposing, large, small};
use crate::families::directions::direction_missing;
use crate::families::maze::cases::{ZIGZAG_ROWS, images, scattered, snake, thin, zigzag};

const FULL: usize = 1000;

fn exposing_on(rng: &mut Rng, side: usize, mistake: &Patch<Model>) -> Grid<bool> {
    exposing(&WallBreaker, mistake, u64::MAX, || {
        scattered(rng, (side, side), 48)
    })
}

fn largest(problem: &WallBreaker, rng: &mut Rng, index: usize) -> Grid<bool> {
    let walls_in_the_goal =
        |at: Place| matches!(at.distance(Place::new(FULL - 1, FULL - 1)), 1 | 2);
    match index {
        0 => scattered(rng, (FULL, FULL), 0),
        1 => rng.grid(FULL, FULL, |_, at| walls_in_the_goal(at)),
        _ => problem.largest(rng),
    }
}

/// A wall near the goal takes the one break, which would otherwise cut a corner.
fn along_the_edges(rng: &mut Rng, rows: usize) -> Grid<bool> {
    let mut walls = zigzag(rng, rows, FULL);
    walls[(rows - 1, FULL - 3)] = true;
    walls
}

impl Testing for WallBreaker {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("no-walls", 9, |_, rng, index| {
                scattered(rng, (1 + index / 3, 1 + index % 3), 0)
            }),
            small("all-walls", 16, |_, rng, index| {
                scattered(rng, (1 + index / 4, 1 + index % 4), 100)
            }),
            small("save-the-break", 24, |_, rng, index| {
                exposing_on(rng, 6, &Model::one_visited_array()[index])
            }),
            small("detours", 12, |_, rng, index| {
                let mistakes = direction_missing(|maze: &mut Model| &mut maze.search.moves);
                exposing_on(rng, 9, &mistakes[index % 4])
            }),
            small("random", 120, |problem, rng, index| {
                problem.random(rng, 2 + index / 10)
            }),
            small("thin", 4, |_, rng, index| thin(rng, index, FULL)),
            small("snake", 2, |_, rng, index| snake(rng, 25 + 12 * index, 30)),
            small("edges", 2, |_, rng, index| {
                transposed_if_odd(along_the_edges(rng, ZIGZAG_ROWS), index)
            }),
            large("long-snake", 1, |_, rng, _| snake(rng, FULL, FULL)),
            large("largest", 3, largest),
            large("all-edges", 1, |_, rng, _| along_the_edges(rng, FULL)),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        let sides = rng.sides(1, side);
        let percent_walls = rng.pick(&[15, 30, 40, 50]);
        scattered(rng, sides, percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<bool> {
        scattered(rng, (FULL, FULL), 15)
    }

    fn images(&self, walls: &Grid<bool>) -> Vec<Grid<bool>> {
        images(walls)
    }
}
