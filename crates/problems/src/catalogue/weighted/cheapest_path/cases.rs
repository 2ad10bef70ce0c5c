//! Caves in which a cheap way winds between dear cells, and caves with every value at a limit.

use std::ops::RangeInclusive;

use gridwright_engine::grid::Grid;

use super::{CheapestPath, mistakes};
use crate::boards::transposed_if_odd;
use crate::cases::Rng;
use crate::definition::{Generator, Patch, exposing, large, small};
use crate::families::maze::cases::snake;
use crate::families::several_cases::{InTurn, OneCase};
use crate::families::weighted::Weighted;
use crate::families::weighted::cases::{images, labyrinth, toll_road};
use crate::families::weighted::mistakes::never_back;

const LEAST: usize = 2;
const FULL: usize = 125;

type Values = RangeInclusive<usize>;

fn filled(rng: &mut Rng, side: usize, values: &Values) -> Grid<u8> {
    rng.grid(side, side, |rng, _| rng.within(values.clone()) as u8)
}

fn priced(rng: &mut Rng, walls: &Grid<bool>, floor: &Values, wall: &Values) -> Grid<u8> {
    walls.map(|&is_wall| rng.within(if is_wall { wall } else { floor }.clone()) as u8)
}

fn winding(rng: &mut Rng, side: usize) -> Grid<u8> {
    let walls = labyrinth(rng, (side, side), 0);
    let dearest_floor = rng.within(0..=2);
    priced(rng, &walls, &(0..=dearest_floor), &(6..=9))
}

impl OneCase for CheapestPath {
    fn label(number: usize) -> String {
        format!("Problem {number}: ")
    }

    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 20, |_, rng, index| {
                filled(rng, LEAST + index / 10, &(0..=9))
            }),
            small("lowest", 2, |_, rng, index| {
                filled(rng, LEAST + 3 * index, &(0..=0))
            }),
            small("highest", 2, |_, rng, index| {
                filled(rng, LEAST + 20 * index, &(9..=9))
            }),
            small("detours", 16, |problem, rng, index| {
                exposing(problem, &never_back()[index % 2], u64::MAX, || {
                    winding(rng, 5 + index / 4)
                })
            }),
            small("random", 80, |problem: &Self, rng, index| {
                problem.random(rng, 3 + index / 6)
            }),
            small("labyrinth", 24, |_, rng, index| winding(rng, 6 + index / 2)),
            large("medium", 6, |problem: &Self, rng, index| match index % 2 {
                0 => problem.random(rng, 30 + 17 * index),
                _ => winding(rng, 30 + 17 * index),
            }),
            large("largest", 4, |_, rng, index| {
                filled(rng, FULL, &[0..=0, 9..=9, 0..=9, 0..=1][index])
            }),
            large("long-snake", 2, |_, rng, index| {
                let walls = transposed_if_odd(snake(rng, FULL, FULL), index);
                priced(rng, &walls, &(0..=0), &(9..=9))
            }),
            large("all-edges", 2, |_, rng, index| {
                let walls = transposed_if_odd(toll_road(rng, FULL, FULL), index);
                priced(rng, &walls, &(0..=0), &(5..=9))
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        let side = side.max(LEAST);
        // Values that are either low or high make more detours than even ones do.
        if rng.chance(50) {
            rng.grid(side, side, |rng, _| rng.pick(&[0, 0, 1, 8, 9]))
        } else {
            filled(rng, side, &(0..=9))
        }
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        filled(rng, FULL, &(0..=9))
    }

    fn images(&self, cave: &Grid<u8>) -> Vec<Grid<u8>> {
        images(cave)
    }

    fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<Weighted>>> {
        mistakes::between_caves()
    }
}
