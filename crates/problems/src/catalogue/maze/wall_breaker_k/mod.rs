//! The shortest walk between opposite corners that passes through at most K walls.
//!
//! A state is a cell together with the number of walls broken, and entering a wall is the special move.

mod cases;
mod tuned;

use gridwright_engine::Control;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use self::tuned::shortest;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::breadth_first::{Map, Step};
use crate::families::maze;
use crate::families::maze::allowance::{self, Course, Model, Spender};
use crate::families::maze::walk::{self, Walk};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "wall-breaker-k",
    known_as: &["벽 부수고 이동하기 2", "벽부이 2"],
    source: ("boj", 14442),
    seconds: 2,
    megabytes: 512,
    example: "4 6 2\n010011\n010111\n000110\n111110\n",
    format: &FORMAT,
    ranges: &["N", "K"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct WallBreakerK;

fn step(walls: &Map<'_, bool>, from: Spender, step: Step) -> Option<Spender> {
    let at = walls.step(from.at, step)?;
    from.moved(walls, at, walls[at])
}

impl Problem for WallBreakerK {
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
        Answer::or_minus_one(cells.as_ref().map(Vec::len))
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
        let caption = match cells {
            Some(cells) => say!(TEXTS, "walk", broken = walk::walls_on(walls, cells).count()),
            None => say!(TEXTS, "no-walk"),
        };
        let caption = caption.with("allowance", *allowance).to(lang);
        walk::scene(walls, cells.as_deref().unwrap_or_default(), caption)
    }

    fn model(&self) -> Model {
        allowance::model(Step::flat(), step).counting_cells()
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        let mut all = Model::mistakes_in_the_answer();
        all.extend(allowance::mistakes());
        all
    }
}
