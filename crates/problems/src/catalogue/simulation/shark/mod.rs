//! A shark eats the nearest smaller fish again and again, and grows.
//!
//! Each meal is a breadth-first search. No order of the directions breaks its ties as the rules do, so all fish
//! at the least distance must be compared:
//!
//! ```text
//! . . S . b     With up, left, right, down the search reaches a first,
//! . a . . .     but b is just as near, and in a higher row.
//! ```

mod cases;
mod drawing;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, texts};
use serde::Serialize;

use self::model::Hunt;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::simulation::{self, Simulation, World};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "shark",
    known_as: &["아기 상어"],
    source: ("boj", 16236),
    seconds: 2,
    megabytes: 512,
    example: "5\n0 0 4 0 2\n0 0 9 0 1\n0 1 3 0 0\n5 5 0 0 6\n1 5 2 0 0\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &simulation::FAMILY,
};

const SHARK: u8 = 9;
const FIRST_SIZE: usize = 2;

pub(crate) struct Shark;

#[derive(PartialEq, Eq, Serialize)]
pub(crate) struct Meal {
    cell: [usize; 2],
    second: i64,
}

#[derive(Serialize)]
struct Witness<'a> {
    meals: &'a [Meal],
}

fn start(sea: &Grid<u8>) -> Place {
    let start = sea.places().find(|&cell| sea[cell] == SHARK);
    start.expect("the format has one shark")
}

impl Problem for Shark {
    /// The size of each fish, with 0 for none, and the shark.
    type Instance = Grid<u8>;
    type Solution = Vec<Meal>;
    type Model = Simulation<Hunt>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("sea", |cell| cell - b'0')
    }

    fn values(&self, sea: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("sea", sea, |&cell| b'0' + cell)
    }

    fn solve(&self, sea: &Grid<u8>, control: &Control) -> Result<Vec<Meal>, Unsolved> {
        Ok(tuned::meals(sea, control)?)
    }

    fn answer(&self, meals: &Vec<Meal>) -> Answer {
        Answer::Number(meals.last().map_or(0, |meal| meal.second.into()))
    }

    fn witness(&self, meals: &Vec<Meal>) -> impl Serialize {
        Witness { meals }
    }

    fn verify(&self, sea: &Grid<u8>, meals: &Vec<Meal>) -> bool {
        Hunt::at_the_end(sea).meals == *meals
    }

    fn scene<'a>(&self, sea: &'a Grid<u8>, meals: &'a Vec<Meal>, lang: Lang) -> Scene<'a> {
        drawing::scene(sea, meals, lang)
    }

    fn model(&self) -> Self::Model {
        Simulation::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
