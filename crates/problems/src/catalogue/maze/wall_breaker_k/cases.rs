//! Maps that need every break, and maps that tempt to waste one.

use gridwright_engine::grid::Grid;

use super::{WallBreakerK, shortest};
use crate::boards::transposed_if_odd;
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::maze::allowance::Course;
use crate::families::maze::allowance::cases::Rules;
use crate::families::maze::cases::{ZIGZAG_ROWS, long_snake, scattered, staircases, thin, zigzag};
use crate::families::maze::walk::goal;

const FULL: usize = 1000;
const MOST_BREAKS: usize = 10;

const RULES: Rules = Rules {
    allowances: 1..=MOST_BREAKS,
    solve: shortest,
};

/// Shuts the goal in behind this many layers of walls.
fn wall_in_the_goal(walls: &mut Grid<bool>, layers: usize) {
    let goal = goal(walls);
    for place in walls.places() {
        walls[place] |= (1..=layers).contains(&place.distance(goal));
    }
}

/// Each K, with as many layers of walls around the goal, and then with one more.
fn every_k(rng: &mut Rng, index: usize) -> Course {
    let allowance = 1 + index / 2;
    let layers = allowance + index % 2;
    let rows = rng.within(1..=layers + 2);
    let mut walls = scattered(rng, (rows, layers + 4 - rows), 0);
    wall_in_the_goal(&mut walls, layers);
    Course::new(walls, allowance)
}

/// A corridor to and fro, in which each break saves a bend. Some of K, or all, must be kept for the goal.
fn bends(rng: &mut Rng, index: usize) -> Course {
    let allowance = 1 + index % MOST_BREAKS;
    let kept = rng.within(0..=allowance);
    let columns = rng.within(2..=4);
    let mut walls = long_snake(rng, 2 * allowance + kept + 7, columns);
    wall_in_the_goal(&mut walls, kept);
    Course::new(transposed_if_odd(walls, index / MOST_BREAKS), allowance)
}

/// A corridor between walls too thick to break, shut by K walls in a lane that runs right, down, left or up.
fn every_direction(rng: &mut Rng, index: usize) -> Course {
    let allowance = 1 + index / 4;
    let middle = allowance + 2;
    let mut walls = zigzag(rng, 2 * middle + 1, 3 * middle);
    for column in middle..middle + allowance {
        walls[([0, middle][index / 2 % 2], column)] = true;
    }
    Course::new(transposed_if_odd(walls, index), allowance)
}

/// The walls near the goal take every break, which would otherwise cut a corner.
fn along_the_edges(rng: &mut Rng, rows: usize, allowance: usize) -> Grid<bool> {
    let mut walls = zigzag(rng, rows, FULL);
    for wall in 1..=allowance {
        walls[(rows - 1, FULL - 1 - 2 * wall)] = true;
    }
    walls
}

fn full_size(rng: &mut Rng, index: usize) -> Course {
    let (percent_walls, layers) = [(0, 0), (0, MOST_BREAKS + 1), (3, MOST_BREAKS)][index];
    let mut walls = scattered(rng, (FULL, FULL), percent_walls);
    wall_in_the_goal(&mut walls, layers);
    Course::new(walls, MOST_BREAKS)
}

impl Testing for WallBreakerK {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 27, |_, rng, index| RULES.tiny(rng, index)),
            small("every-k", 20, |_, rng, index| every_k(rng, index)),
            small("every-direction", 12, |_, rng, index| {
                every_direction(rng, index)
            }),
            small("saving", 50, |_, rng, index| {
                RULES.saving(rng, 5 + index / 5)
            }),
            small("bends", 20, |_, rng, index| bends(rng, index)),
            small("winding", 40, |_, rng, index| {
                RULES.winding(rng, 6 + index / 8, 1 + index % 4 / 3)
            }),
            small("random", 80, |_, rng, index| {
                RULES.random(rng, 2 + index / 7)
            }),
            small("thin", 4, |_, rng, index| {
                Course::new(thin(rng, index, FULL), [MOST_BREAKS, 1][index / 2])
            }),
            small("edges", 2, |_, rng, index| {
                Course::new(
                    transposed_if_odd(along_the_edges(rng, ZIGZAG_ROWS, 1), index),
                    1,
                )
            }),
            large("long-snake", 1, |_, rng, _| {
                Course::new(staircases(rng, FULL), 1)
            }),
            large("largest", 3, |_, rng, index| full_size(rng, index)),
            large("all-edges", 1, |_, rng, _| {
                Course::new(along_the_edges(rng, FULL, MOST_BREAKS), MOST_BREAKS)
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Course {
        RULES.random(rng, side)
    }

    /// Each break saves a bend at the start, so every cell after it is entered with every count. The tests of a
    /// program leave this map out: it undoes the pruning with which slow languages pass at the judge.
    fn largest(&self, rng: &mut Rng) -> Course {
        const BENDS_END: usize = 4 * MOST_BREAKS + 4;
        let bends = long_snake(rng, BENDS_END + 1, 2);
        let mut walls = scattered(rng, (FULL, FULL), 25);
        for place in walls.places().take_while(|place| place.row <= BENDS_END) {
            walls[place] = bends.get(place).copied().unwrap_or(true);
        }
        wall_in_the_goal(&mut walls, MOST_BREAKS + 1);
        Course::new(walls, MOST_BREAKS)
    }

    fn images(&self, course: &Course) -> Vec<Course> {
        course.images()
    }
}
