//! Maps on which K decides the answer.

use std::ops::RangeInclusive;

use gridwright_engine::grid::Grid;

use super::Course;
use crate::cases::{Rng, first_accepted};
use crate::families::maze::cases::{flip, improved, scattered};
use crate::families::maze::walk::{Walk, moves};

/// What the generators need to know of a problem.
pub(crate) struct Rules {
    /// The legal K.
    pub(crate) allowances: RangeInclusive<usize>,
    pub(crate) solve: fn(&Course) -> Walk,
}

impl Rules {
    /// Random walls, and a K that is mostly small enough to matter.
    pub(crate) fn random(&self, rng: &mut Rng, side: usize) -> Course {
        let sides = rng.sides(1, side);
        let percent_walls = rng.pick(&[15, 35, 50, 65]);
        let least = *self.allowances.start();
        let allowance = if rng.chance(90) {
            least + rng.below(4)
        } else {
            rng.within(self.allowances.clone())
        };
        Course::new(scattered(rng, sides, percent_walls), allowance)
    }

    /// Case `index` of those with a side of 1 to 3, all open or all walls, and K at either end of its range.
    pub(crate) fn tiny(&self, rng: &mut Rng, index: usize) -> Course {
        let sides = (1 + index % 3, 1 + index / 3 % 3);
        let walls = scattered(rng, sides, [0, 100][index / 9 % 2]);
        let ends = [*self.allowances.start(), *self.allowances.end()];
        Course::new(walls, ends[index / 18 % 2])
    }

    /// A small map whose way is as long as could be found.
    pub(crate) fn winding(&self, rng: &mut Rng, side: usize, allowance: usize) -> Course {
        let sides = rng.sides(3, side);
        let open = Course::new(scattered(rng, sides, 0), allowance);
        let change = |rng: &mut Rng, course: &mut Course| flip(rng, &mut course.walls);
        improved(rng, open, change, |course| moves(&(self.solve)(course)))
    }

    /// An open stretch that tempts to spend, and then a dense one. K is the least with which there is a way.
    pub(crate) fn saving(&self, rng: &mut Rng, side: usize) -> Course {
        first_accepted(|| {
            let (rows, columns) = rng.sides(3, side);
            let sparse = scattered(rng, (rows, columns), 35);
            let dense = scattered(rng, (rows, columns), 75);
            let walls = rng.grid(rows, columns, |_, at| {
                let is_early = 5 * (at.row + at.column) < 3 * (rows + columns);
                if is_early { sparse[at] } else { dense[at] }
            });
            self.barely_passable(walls)
                .filter(|course| course.allowance > 0)
        })
    }

    /// The map with the least K that gives it a way.
    fn barely_passable(&self, walls: Grid<bool>) -> Option<Course> {
        let mut course = Course::new(walls, 0);
        for allowance in self.allowances.clone() {
            course.allowance = allowance;
            if (self.solve)(&course).is_some() {
                return Some(course);
            }
        }
        None
    }
}
