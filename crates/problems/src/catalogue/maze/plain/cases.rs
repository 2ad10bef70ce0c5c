//! Ways that wind, branch and run along the edges, and maps that one wall shuts.

use gridwright_engine::grid::Grid;
use gridwright_text::{Message, say};

use super::{Plain, TEXTS};
use crate::boards::transposed_if_odd;
use crate::cases::{Rng, first_accepted};
use crate::definition::{Generator, Testing, large, small};
use crate::families::maze::cases::{
    ZIGZAG_ROWS, flip, images, improved, labyrinth, long_snake, scattered, staircases, thin, zigzag,
};
use crate::families::maze::walk::{moves, through};

const FULL: usize = 100;

fn winding(rng: &mut Rng, side: usize) -> Grid<bool> {
    let sides = rng.sides(3, side);
    let open = scattered(rng, sides, 0);
    improved(rng, open, flip, |walls| moves(&through(walls)))
}

/// The map with one more wall on its way: next to the start, next to the goal, or anywhere.
fn cut(rng: &mut Rng, mut walls: Grid<bool>, index: usize) -> Grid<bool> {
    let way = through(&walls).expect("the map has a way");
    let inner = &way[1..way.len() - 1];
    let choices = [inner[0], inner[inner.len() - 1], rng.pick(inner)];
    walls[choices[index % choices.len()]] = true;
    walls
}

fn largest(rng: &mut Rng, index: usize) -> Grid<bool> {
    match index {
        0 => scattered(rng, (FULL, FULL), 0),
        1 => scattered(rng, (FULL, FULL), 25),
        _ => labyrinth(rng, (FULL, FULL), 2),
    }
}

impl Testing for Plain {
    fn generators(&self) -> Vec<Generator<Self>> {
        let mut all = vec![
            small("open", 9, |problem: &Self, rng, index| {
                scattered(rng, (problem.least_side + index / 3, 2 + index % 3), 0)
            }),
            small("winding", 50, |_, rng, index| winding(rng, 4 + index / 7)),
            small("labyrinths", 30, |_, rng, index| {
                let sides = rng.sides(3, 5 + index / 2);
                labyrinth(rng, sides, 8)
            }),
            small("random", 96, |problem: &Self, rng, index| {
                problem.random(rng, 3 + index % 9)
            }),
            small("thin", 4, |problem: &Self, rng, index| {
                // The last two of the family's have two lanes.
                let is_allowed = problem.least_side == 1 || index >= 2;
                thin(rng, if is_allowed { index } else { index + 2 }, FULL)
            }),
            small("edges", 2, |_, rng, index| {
                transposed_if_odd(zigzag(rng, ZIGZAG_ROWS, FULL), index)
            }),
            large("long-snake", 2, |_, rng, index| match index {
                0 => long_snake(rng, FULL, FULL),
                _ => staircases(rng, FULL),
            }),
            large("largest", 3, |_, rng, index| largest(rng, index)),
            large("all-edges", 1, |_, rng, _| zigzag(rng, FULL, FULL)),
        ];
        if !self.is_way_promised {
            all.push(small("cut", 24, |_, rng, index| {
                let sides = rng.sides(1, 3 + index / 3);
                let walls = labyrinth(rng, sides, 0);
                cut(rng, walls, index)
            }));
            all.push(large("goal-walled-in", 1, |_, rng, _| {
                let mut walls = scattered(rng, (FULL, FULL), 0);
                walls[(FULL - 2, FULL - 1)] = true;
                walls[(FULL - 1, FULL - 2)] = true;
                walls
            }));
        }
        all.sort_by_key(|generator| generator.kind.is_large);
        all
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        let sides = rng.sides(self.least_side, side.max(2));
        let percent_walls = rng.pick(&[10, 20, 30, 35]);
        let may_be_shut = !self.is_way_promised && rng.chance(30);
        // A long and narrow map seldom has a way, so its walls are thinned with every try.
        let mut tries = 0;
        first_accepted(|| {
            let walls = scattered(rng, sides, usize::saturating_sub(percent_walls, tries));
            tries += 1;
            (may_be_shut || through(&walls).is_some()).then_some(walls)
        })
    }

    fn largest(&self, rng: &mut Rng) -> Grid<bool> {
        staircases(rng, FULL)
    }

    fn images(&self, walls: &Grid<bool>) -> Vec<Grid<bool>> {
        images(walls)
    }

    fn violated_constraint(&self, walls: &Grid<bool>) -> Option<Message> {
        (self.is_way_promised && through(walls).is_none()).then(|| say!(TEXTS, "promised-way"))
    }
}
