//! The fewest moves between opposite corners, by steps and by at most K jumps of a chess knight.
//!
//! A state is a cell together with the number of jumps made: the way that is first at a cell may have too few left.

mod cases;
mod mistakes;
mod tuned;

use gridwright_engine::Control;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use self::tuned::shortest;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::breadth_first::{Map, Step};
use crate::families::directions::DIRECTIONS;
use crate::families::maze;
use crate::families::maze::allowance::{self, Course, Model, Spender};
use crate::families::maze::jumps::JUMPS;
use crate::families::maze::walk::{self, Walk};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "monkey",
    known_as: &["말이 되고픈 원숭이", "말숭이"],
    source: ("boj", 1600),
    seconds: 2,
    megabytes: 256,
    example: "1\n5 4\n0 0 0 1 0\n0 1 0 1 1\n0 0 0 1 0\n1 0 0 1 0\n",
    format: &FORMAT,
    ranges: &["K", "W"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Monkey;

/// The four steps, and then the eight jumps.
fn moves() -> [Step; 12] {
    std::array::from_fn(|number| match DIRECTIONS.get(number) {
        Some(&direction) => direction.into(),
        None => JUMPS[number - DIRECTIONS.len()],
    })
}

fn is_jump(step: Step) -> bool {
    step.rows != 0 && step.columns != 0
}

fn step(obstacles: &Map<'_, bool>, from: Spender, step: Step) -> Option<Spender> {
    let at = obstacles.step(from.at, step).filter(|&at| !obstacles[at])?;
    from.moved(obstacles, at, is_jump(step))
}

impl Problem for Monkey {
    type Instance = Course;
    type Solution = Walk;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, values: Values<'static>) -> Course {
        Course::read(values)
    }

    fn values(&self, course: &Course) -> Values<'static> {
        course.values(&FORMAT)
    }

    fn solve(&self, course: &Course, _: &Control) -> Result<Walk, Unsolved> {
        Ok(shortest(course))
    }

    fn answer(&self, cells: &Walk) -> Answer {
        Answer::or_minus_one(walk::moves(cells))
    }

    fn witness(&self, cells: &Walk) -> impl Serialize {
        walk::witness(cells)
    }

    fn verify(&self, course: &Course, cells: &Walk) -> bool {
        let Some(cells) = cells else { return true };
        self.model().is_walk(course, cells)
    }

    fn scene<'a>(&self, course: &'a Course, cells: &'a Walk, lang: Lang) -> Scene<'a> {
        let Course { walls, allowance } = course;
        let cells = cells.as_deref().unwrap_or_default();
        let jumps = cells.windows(2).filter(|two| two[0].distance(two[1]) > 1);
        let caption = match cells {
            [] => say!(TEXTS, "no-way"),
            _ => say!(TEXTS, "way", jumps = jumps.count()),
        };
        let sides = (walls.rows(), walls.columns());
        let board = walk::drawn(sides, cells, |place| walk::wall_or_floor(walls[place]));
        Scene::new([board], caption.with("allowance", *allowance).to(lang))
    }

    fn model(&self) -> Model {
        allowance::model(moves().into(), step)
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        mistakes::all()
    }
}
