//! Cheese melts where the outside air touches it, but not round a sealed hole.
//!
//! So search from the outside, not from the cheese: the rim is air, and whatever it reaches is air too.

mod cases;
mod drawing;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, texts};
use serde::Serialize;

use self::model::Plate;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::simulation::{self, Simulation, World};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "cheese",
    known_as: &["치즈"],
    source: ("boj", 2636),
    seconds: 1,
    megabytes: 128,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &simulation::FAMILY,
};

pub(crate) struct Cheese;

pub(crate) struct Melting {
    /// The hour in which each cell melts, or 0 if it has no cheese.
    melted_in: Grid<u32>,
    hours: u32,
    /// The cells that melt in the last hour.
    last: usize,
}

impl Problem for Cheese {
    /// True for cheese.
    type Instance = Grid<bool>;
    type Solution = Melting;
    type Model = Simulation<Plate>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid("plate", |cell| cell == b'1')
    }

    fn values(&self, cheese: &Grid<bool>) -> Values<'static> {
        let symbol = |&is_cheese: &bool| b'0' + u8::from(is_cheese);
        FORMAT.values().with_grid("plate", cheese, symbol)
    }

    fn solve(&self, cheese: &Grid<bool>, _: &Control) -> Result<Melting, Unsolved> {
        Ok(tuned::melting(cheese))
    }

    fn answer(&self, &Melting { hours, last, .. }: &Melting) -> Answer {
        Answer::Text {
            output: format!("{hours}\n{last}\n"),
            json: serde_json::json!([hours, last]),
        }
    }

    fn witness(&self, melting: &Melting) -> impl Serialize {
        simulation::table_witness("melted_in", &melting.melted_in)
    }

    fn verify(&self, cheese: &Grid<bool>, melting: &Melting) -> bool {
        let plate = Plate::at_the_end(cheese);
        plate.melted_in == melting.melted_in
            && (plate.hour, plate.last) == (melting.hours, melting.last)
    }

    fn scene<'a>(&self, _: &'a Grid<bool>, melting: &'a Melting, lang: Lang) -> Scene<'a> {
        drawing::scene(melting, lang)
    }

    fn model(&self) -> Self::Model {
        Simulation::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
