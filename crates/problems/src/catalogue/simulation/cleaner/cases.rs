//! Rooms in which the robot gets far. In most random ones it backs into a wall within a few moves.

use gridwright_engine::Control;
use gridwright_engine::grid::{Direction, Grid, Place, Symmetry};

use super::model::Robot;
use super::{Cleaner, Room, tuned};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::simulation::World;
use crate::families::simulation::cases::{best_of, framed, wide_or_tall};

const LEAST: usize = 3;
const FULL: usize = 50;

/// The robot stands in a corner of the floor, or anywhere on it.
fn with_robot(rng: &mut Rng, mut walls: Grid<bool>) -> Room {
    let is_in_corner = rng.chance(25);
    let [row, column] = [walls.rows(), walls.columns()].map(|side| {
        if is_in_corner {
            rng.pick(&[1, side - 2])
        } else {
            rng.within(1..=side - 2)
        }
    });
    let start = Place::new(row, column);
    walls[start] = false;
    Room {
        walls,
        start,
        heading: rng.pick(&Direction::ALL),
    }
}

fn scattered(rng: &mut Rng, sides: (usize, usize), percent_walls: usize) -> Room {
    let walls = framed(rng, sides, true, |rng, _| rng.chance(percent_walls));
    with_robot(rng, walls)
}

/// The robot's moves up to its last cleaning, backward ones included.
fn moves(room: &Room) -> usize {
    let cleaned = tuned::cleaned(room, &Control::new()).unwrap_or_default();
    cleaned
        .windows(2)
        .map(|pair| pair[0].distance(pair[1]))
        .sum()
}

fn long_run(rng: &mut Rng, sides: (usize, usize), percent_walls: usize) -> Room {
    best_of(30, || scattered(rng, sides, percent_walls), moves)
}

/// Walls come and go one by one, unless that shortens the run. Such a robot backs up again and again.
fn busy_run(rng: &mut Rng, sides: (usize, usize)) -> Room {
    let mut room = long_run(rng, sides, 1);
    let mut most = moves(&room);
    for _ in 0..10 * (sides.0 + sides.1) {
        let cell = Place::new(rng.within(1..=sides.0 - 2), rng.within(1..=sides.1 - 2));
        room.walls[cell] ^= true;
        match moves(&room) {
            count if count >= most && cell != room.start => most = count,
            _ => room.walls[cell] ^= true,
        }
    }
    room
}

/// Two corridors that meet at a corner. The robot backs up the whole of one, and only then finds the other.
fn long_way_back(rng: &mut Rng, sides: (usize, usize), symmetry: Symmetry) -> Room {
    let walls = framed(rng, sides, true, |_, at| at.row > 0 && at.column > 0);
    Room {
        walls: walls.transformed(symmetry),
        start: symmetry.apply(Place::new(1, 1), sides.0, sides.1),
        heading: rng.pick(&Direction::ALL),
    }
}

impl Testing for Cleaner {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("no-walls", 18, |_, rng, index| {
                scattered(rng, (LEAST + index / 6, LEAST + index / 2 % 3), 0)
            }),
            small("random", 120, |problem, rng, index| {
                problem.random(rng, 4 + index / 12)
            }),
            small("long-runs", 40, |_, rng, index| {
                let sides = rng.sides(6, 7 + index / 3);
                long_run(rng, sides, 5 + 5 * (index % 5))
            }),
            small("busy-runs", 16, |_, rng, index| {
                busy_run(rng, (6 + index / 2, 6 + index / 3))
            }),
            small("edges", 12, |_, rng, index| {
                long_run(rng, wide_or_tall(index, LEAST + index / 4, FULL), index % 3)
            }),
            small("long-way-back", 16, |_, rng, index| {
                let short = [4, FULL][index / 8];
                long_way_back(rng, (short, FULL), Symmetry::ALL[index % 8])
            }),
            large("many-moves", 1, |problem, rng, _| problem.largest(rng)),
            large("no-dirt-left", 1, |_, rng, _| {
                let count = |room: &Room| Robot::at_the_end(room).answer();
                best_of(60, || scattered(rng, (FULL, FULL), 0), count)
            }),
            large("largest", 4, |_, rng, index| {
                long_run(rng, (FULL, FULL), [1, 2, 5, 10][index])
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Room {
        let sides = rng.sides(LEAST + 1, side);
        let percent_walls = rng.pick(&[0, 10, 20, 30]);
        scattered(rng, sides, percent_walls)
    }

    fn largest(&self, rng: &mut Rng) -> Room {
        busy_run(rng, (FULL, FULL))
    }
}
