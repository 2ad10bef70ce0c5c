//! Maps that need each move and each of the K jumps, and maps that tempt to waste one.

use gridwright_engine::grid::{Grid, Place};

use super::{Monkey, is_jump, moves, shortest};
use crate::boards::transposed_if_odd;
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::breadth_first::Step;
use crate::families::maze::allowance::Course;
use crate::families::maze::allowance::cases::Rules;
use crate::families::maze::cases::{ZIGZAG_ROWS, scattered, staircases, thin, zigzag};
use crate::families::maze::walk::START;

const FULL: usize = 200;
const MOST_JUMPS: usize = 30;

const RULES: Rules = Rules {
    allowances: 0..=MOST_JUMPS,
    solve: shortest,
};

/// Obstacles everywhere but on a chain of moves, whose shortest way makes the wanted one.
fn needing(rng: &mut Rng, wanted: Step) -> Course {
    let mut onward = moves().to_vec();
    onward.retain(|step| step.rows >= 0 && step.columns >= 0);
    first_accepted(|| {
        let mut chain: Vec<Step> = (0..rng.within(2..=5)).map(|_| rng.pick(&onward)).collect();
        chain.insert(rng.below(chain.len()), wanted);
        let mut stones = vec![START];
        for step in &chain {
            stones.push(
                stones
                    .last()?
                    .offset(step.rows as isize, step.columns as isize)?,
            );
        }
        let goal = *stones.last()?;
        let walls = rng.grid(goal.row + 1, goal.column + 1, |_, place| {
            !stones.contains(&place)
        });
        let course = Course::new(
            walls,
            chain.into_iter().filter(|&step| is_jump(step)).count(),
        );
        (shortest(&course)? == stones).then_some(course)
    })
}

/// Two rows: an open stretch, and then single stones, each a jump from the last.
fn stones(rng: &mut Rng, stretch: usize, jumps: usize) -> Grid<bool> {
    let columns = stretch + 2 * jumps;
    rng.grid(2, columns, |_, Place { row, column }| {
        let from_the_goal = columns - 1 - column;
        let is_stone = from_the_goal.is_multiple_of(2) && row != from_the_goal / 2 % 2;
        column >= stretch && !is_stone
    })
}

/// Stones for exactly K jumps, for one more, and for one fewer.
fn every_k(rng: &mut Rng, index: usize) -> Course {
    let allowance = [1, 2, 3, 5, 8, 10, 16, 20, 29, MOST_JUMPS][index / 3];
    let jumps = [allowance, allowance + 1, allowance - 1][index % 3];
    let stretch = rng.within(5..=9);
    let walls = stones(rng, stretch, jumps);
    Course::new(transposed_if_odd(walls, index), allowance)
}

/// Full size and open, but no move reaches the goal.
fn goal_out_of_reach(rng: &mut Rng, percent_walls: usize) -> Grid<bool> {
    let goal = Place::new(FULL - 1, FULL - 1);
    let mut walls = scattered(rng, (FULL, FULL), percent_walls);
    for place in walls.places() {
        walls[place] |= (1..=3).contains(&place.distance(goal));
    }
    walls
}

fn full_size(rng: &mut Rng, index: usize) -> Grid<bool> {
    match index {
        0 => scattered(rng, (FULL, FULL), 0),
        1 => scattered(rng, (FULL, FULL), 45),
        _ => goal_out_of_reach(rng, 0),
    }
}

impl Testing for Monkey {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 36, |_, rng, index| RULES.tiny(rng, index)),
            small("every-move", 36, |_, rng, index| {
                needing(rng, moves()[index % 12])
            }),
            small("saving", 50, |_, rng, index| {
                RULES.saving(rng, 5 + index / 6)
            }),
            small("winding", 36, |_, rng, index| {
                RULES.winding(rng, 5 + index / 8, index % 4)
            }),
            small("random", 80, |_, rng, index| {
                RULES.random(rng, 2 + index / 7)
            }),
            small("every-k", 30, |_, rng, index| every_k(rng, index)),
            small("thin", 4, |_, rng, index| {
                Course::new(thin(rng, index, FULL), [MOST_JUMPS, 2][index / 2])
            }),
            small("edges", 6, |_, rng, index| {
                let course =
                    |walls, allowance| Course::new(transposed_if_odd(walls, index), allowance);
                match index / 2 {
                    0 => course(zigzag(rng, ZIGZAG_ROWS, FULL), 0),
                    1 => course(zigzag(rng, ZIGZAG_ROWS, FULL), 1),
                    _ => course(stones(rng, FULL - 2 * MOST_JUMPS, MOST_JUMPS), MOST_JUMPS),
                }
            }),
            large("long-snake", 2, |_, rng, index| {
                Course::new(staircases(rng, FULL), [0, MOST_JUMPS][index])
            }),
            large("largest", 3, |_, rng, index| {
                Course::new(full_size(rng, index), MOST_JUMPS)
            }),
            large("all-edges", 1, |_, rng, _| {
                Course::new(zigzag(rng, FULL, FULL), 0)
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Course {
        RULES.random(rng, side)
    }

    /// Nearly every state is reached, and a few obstacles make the order hard to predict.
    fn largest(&self, rng: &mut Rng) -> Course {
        Course::new(goal_out_of_reach(rng, 15), MOST_JUMPS)
    }

    fn images(&self, course: &Course) -> Vec<Course> {
        course.images()
    }
}
