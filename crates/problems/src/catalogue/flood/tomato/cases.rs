//! Boxes of tomatoes, which are the edges of any flood.

use gridwright_engine::grid::Volume;
use gridwright_engine::spread::Cell;
use gridwright_text::{Message, say};

use super::{EMPTY, RIPE, TEXTS, Tomato, UNRIPE};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::flood::cases::{
    FAR_CORNER, TINY_BOARDS, filled, images, long_boards, long_one_way, one_source, rim, scattered,
    snake, stranded, tiny, winding,
};

impl Tomato {
    /// Layers, rows and columns.
    fn full_sides(&self) -> [usize; 3] {
        if self.is_layered {
            [100, 100, 100]
        } else {
            [1, 1000, 1000]
        }
    }

    fn small_sides(&self, rng: &mut Rng, most: usize) -> [usize; 3] {
        let layers = if self.is_layered {
            rng.within(2..=most.min(4))
        } else {
            1
        };
        [layers, rng.within(2..=most), rng.within(2..=most)]
    }
}

impl Testing for Tomato {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", TINY_BOARDS, |problem: &Self, rng, index| {
                tiny(rng, index, problem.is_layered)
            }),
            small("corners", 16, |problem, rng, index| {
                one_source(problem.small_sides(rng, 5), index)
            }),
            small("stranded", 16, |problem, rng, index| {
                stranded(problem.small_sides(rng, 5), index)
            }),
            small("winding", 24, |problem, rng, index| {
                let sides = problem.small_sides(rng, 4 + index / 4);
                winding(rng, sides)
            }),
            small("many-sources", 30, |problem, rng, index| {
                let sides = problem.small_sides(rng, 9);
                scattered(rng, sides, 10 * (index % 3), 2 + index / 5)
            }),
            small("random", 100, |problem, rng, index| {
                problem.random(rng, 2 + index / 10)
            }),
            small("thin", 6, |problem, _, index| {
                let mut sides = [1, 2, 2];
                sides[index / 2] = problem.full_sides()[index / 2];
                one_source(sides, FAR_CORNER * (index % 2))
            }),
            small("snake", 2, |problem, _, index| {
                snake([problem.full_sides()[0].min(3), 25 + 8 * index, 30])
            }),
            small(
                "edges",
                long_boards(self.full_sides()),
                |problem, _, index| long_one_way(problem.full_sides(), index),
            ),
            large("long-snake", 1, |problem, _, _| snake(problem.full_sides())),
            large("largest", 4, |problem, rng, index| match index {
                0 => one_source(problem.full_sides(), FAR_CORNER),
                1 => stranded(problem.full_sides(), FAR_CORNER),
                2 => filled(problem.full_sides(), |_| {
                    if rng.chance(40) { RIPE } else { UNRIPE }
                }),
                _ => problem.largest(rng),
            }),
            large("all-edges", 1, |problem, _, _| rim(problem.full_sides())),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Volume<Cell> {
        let (rows, columns) = rng.sides(2, side);
        let layers = if self.is_layered {
            rng.within(1..=side.min(5))
        } else {
            1
        };
        let percent_empty = rng.pick(&[0, 5, 15, 30]);
        let ripe = rng.within(1..=4);
        scattered(rng, [layers, rows, columns], percent_empty, ripe)
    }

    fn largest(&self, rng: &mut Rng) -> Volume<Cell> {
        scattered(rng, self.full_sides(), 2, 3)
    }

    fn images(&self, tomatoes: &Volume<Cell>) -> Vec<Volume<Cell>> {
        images(tomatoes)
    }

    fn violated_constraint(&self, tomatoes: &Volume<Cell>) -> Option<Message> {
        tomatoes
            .cells()
            .iter()
            .all(|&slot| slot == EMPTY)
            .then(|| say!(TEXTS, "promised-tomato"))
    }
}
