//! Neighbouring countries whose populations differ by L to R open their border, and share their people out.
//!
//! A union is a connected group, but what connects it is a test on each border, not on each cell.

mod cases;
mod drawing;
mod mistakes;
mod model;
mod tuned;

use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use self::model::Countries;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::simulation::{self, Simulation, World, small_numbers};

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt"))
        .with_label("L", say!(TEXTS, "least-difference"))
        .with_label("R", say!(TEXTS, "most-difference"))
});

static ABOUT: About = About {
    name: "migration",
    known_as: &["인구 이동"],
    source: ("boj", 16234),
    seconds: 2,
    megabytes: 512,
    example: "3 10 20\n10 30 35\n70 95 55\n85 60 25\n",
    format: &FORMAT,
    ranges: &["N", "L", "people"],
    texts: &TEXTS,
    family: &simulation::FAMILY,
};

pub(crate) struct Migration;

pub(crate) struct Land {
    people: Grid<i16>,
    /// The differences at which a border opens.
    opens_at: RangeInclusive<i16>,
}

pub(crate) struct Settled {
    days: usize,
    people: Grid<i16>,
}

impl Problem for Migration {
    type Instance = Land;
    type Solution = Settled;
    type Model = Simulation<Countries>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Land {
        Land {
            people: small_numbers(values.take_numbers("people")),
            opens_at: values.number("L") as i16..=values.number("R") as i16,
        }
    }

    fn values(&self, land: &Land) -> Values<'static> {
        FORMAT
            .values()
            .with_numbers("people", &land.people)
            .with_number("L", (*land.opens_at.start()).into())
            .with_number("R", (*land.opens_at.end()).into())
    }

    fn solve(&self, land: &Land, control: &Control) -> Result<Settled, Unsolved> {
        Ok(tuned::settle(land, control)?)
    }

    fn answer(&self, settled: &Settled) -> Answer {
        settled.days.into()
    }

    fn witness(&self, settled: &Settled) -> impl Serialize {
        simulation::table_witness("populations", &settled.people)
    }

    fn verify(&self, land: &Land, settled: &Settled) -> bool {
        let countries = Countries::at_the_end(land);
        countries.days == settled.days && countries.people == settled.people
    }

    fn scene<'a>(&self, land: &'a Land, settled: &'a Settled, lang: Lang) -> Scene<'a> {
        drawing::scene(land, settled, lang)
    }

    fn model(&self) -> Self::Model {
        Simulation::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
