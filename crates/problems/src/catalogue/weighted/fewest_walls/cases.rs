//! Maps on which a long way round saves walls, and maps with as many walls as there can be.

use gridwright_engine::grid::Grid;

use super::FewestWalls;
use crate::boards::transposed_if_odd;
use crate::cases::Rng;
use crate::definition::{Generator, Testing, exposing, large, small};
use crate::families::maze::cases::{scattered, snake};
use crate::families::weighted::cases::{TOLL_ROAD_ROWS, digits, images, labyrinth, toll_road};
use crate::families::weighted::mistakes::never_back;

const FULL: usize = 100;

/// A labyrinth with a few more walls, so that the answer is seldom 0.
fn blocked_labyrinth(rng: &mut Rng, sides: (usize, usize)) -> Grid<u8> {
    let corridors = labyrinth(rng, sides, 0);
    let rubble = scattered(rng, sides, 8);
    rng.grid(sides.0, sides.1, |_, at| {
        u8::from(corridors[at] || rubble[at])
    })
}

fn thin(rng: &mut Rng, index: usize) -> Grid<u8> {
    let percent_walls = [100, 50, 50][index / 2];
    let rows = [1, 1, 3][index / 2];
    transposed_if_odd(digits(&scattered(rng, (rows, FULL), percent_walls)), index)
}

impl Testing for FewestWalls {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("no-walls", 9, |_, rng, index| {
                digits(&scattered(rng, (1 + index / 3, 1 + index % 3), 0))
            }),
            small("all-walls", 16, |_, rng, index| {
                digits(&scattered(rng, (1 + index / 4, 1 + index % 4), 100))
            }),
            small("detours", 16, |problem, rng, index| {
                exposing(problem, &never_back()[index % 2], u64::MAX, || {
                    let sides = rng.sides(4, 5 + index / 4);
                    blocked_labyrinth(rng, sides)
                })
            }),
            small("random", 120, |problem, rng, index| {
                problem.random(rng, 2 + index / 8)
            }),
            small("labyrinth", 30, |_, rng, index| {
                let sides = rng.sides(5, 6 + index / 2);
                blocked_labyrinth(rng, sides)
            }),
            small("thin", 6, |_, rng, index| thin(rng, index)),
            small("edges", 2, |_, rng, index| {
                transposed_if_odd(digits(&toll_road(rng, TOLL_ROAD_ROWS, FULL)), index)
            }),
            large("medium", 12, |problem, rng, index| {
                let side = 25 + 6 * index;
                if index.is_multiple_of(2) {
                    return problem.random(rng, side);
                }
                let sides = rng.sides(20, side);
                blocked_labyrinth(rng, sides)
            }),
            large("largest", 5, |_, rng, index| {
                let percent_walls = [0, 100, 40, 60, 85][index];
                digits(&scattered(rng, (FULL, FULL), percent_walls))
            }),
            large("long-snake", 2, |_, rng, index| {
                transposed_if_odd(digits(&snake(rng, FULL, FULL)), index)
            }),
            large("all-edges", 1, |_, rng, _| {
                digits(&toll_road(rng, FULL, FULL))
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let sides = rng.sides(1, side);
        let percent_walls = rng.pick(&[35, 50, 60, 75]);
        digits(&scattered(rng, sides, percent_walls))
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        digits(&scattered(rng, (FULL, FULL), 60))
    }

    fn images(&self, map: &Grid<u8>) -> Vec<Grid<u8>> {
        images(map)
    }
}
