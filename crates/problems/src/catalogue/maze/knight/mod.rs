//! The fewest moves of a chess knight between two squares of an empty board.
//!
//! The model searches breadth first, with the eight jumps as its neighbours. The tuned solver has a formula.

mod cases;
mod model;
mod trip;

use gridwright_engine::Control;
use gridwright_engine::grid::Place;
use gridwright_format::Values;
use gridwright_picture::{Scene, Tone};
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::Model;
use self::trip::Trip;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::maze::{self, walk};
use crate::families::several_cases::CASES;

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "knight",
    known_as: &["나이트의 이동", "나이트"],
    source: ("boj", 7562),
    seconds: 1,
    megabytes: 256,
    example: "2\n5\n0 0\n1 1\n6\n4 1\n4 1\n",
    format: &FORMAT,
    ranges: &["L"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Knight;

impl Problem for Knight {
    type Instance = Trip;
    /// A trip works out its squares when they are asked for.
    type Solution = Trip;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, values: Values<'static>) -> Trip {
        Trip {
            side: values.size("L"),
            start: Place::new(values.size("A"), values.size("B")),
            target: Place::new(values.size("C"), values.size("D")),
        }
    }

    fn values(&self, trip: &Trip) -> Values<'static> {
        FORMAT
            .record(CASES)
            .with_size("L", trip.side)
            .with_size("A", trip.start.row)
            .with_size("B", trip.start.column)
            .with_size("C", trip.target.row)
            .with_size("D", trip.target.column)
    }

    fn solve(&self, trip: &Trip, _: &Control) -> Result<Trip, Unsolved> {
        Ok(*trip)
    }

    fn answer(&self, trip: &Trip) -> Answer {
        trip.moves().into()
    }

    fn witness(&self, trip: &Trip) -> impl Serialize {
        witness::Cells {
            cells: json::Array(|| trip.squares().map(<[usize; 2]>::from)),
        }
    }

    fn verify(&self, trip: &Trip, solved: &Trip) -> bool {
        let squares: Vec<Place> = solved.squares().collect();
        squares.len() == solved.moves() + 1
            && self.model().maze.is_walk(&model::board(*trip), &squares)
    }

    fn scene<'a>(&self, _: &'a Trip, trip: &'a Trip, lang: Lang) -> Scene<'a> {
        let squares: Vec<Place> = trip.squares().collect();
        let board = walk::drawn((trip.side, trip.side), &squares, |_| Tone::Plain.into());
        Scene::new([board], say!(TEXTS, "way").to(lang))
    }

    fn model(&self) -> Model {
        Model::new()
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        model::mistakes()
    }
}
