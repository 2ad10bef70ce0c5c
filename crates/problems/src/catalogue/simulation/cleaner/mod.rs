//! A robot that cleans by fixed rules: it turns left until it faces dirt, and backs up when there is none.
//!
//! It is no flood fill. The robot never retraces its way, so it may stop with dirt left that it could reach.

mod cases;
mod drawing;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::Robot;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::simulation::{self, Simulation, World};

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt"))
        .with_label("r", say!(TEXTS, "start-row"))
        .with_label("c", say!(TEXTS, "start-column"))
        .with_label("d", say!(TEXTS, "start-heading"))
});

static ABOUT: About = About {
    name: "cleaner",
    known_as: &["로봇 청소기"],
    source: ("boj", 14503),
    seconds: 2,
    megabytes: 512,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &simulation::FAMILY,
};

pub(crate) struct Cleaner;

pub(crate) struct Room {
    walls: Grid<bool>,
    start: Place,
    heading: Direction,
}

impl Problem for Cleaner {
    type Instance = Room;
    /// The cells in the order in which they are cleaned.
    type Solution = Vec<Place>;
    type Model = Simulation<Robot>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Room {
        Room {
            walls: values.take_grid("room", |cell| cell == b'1'),
            start: Place::new(values.size("r"), values.size("c")),
            heading: Direction::ALL[values.size("d")],
        }
    }

    fn values(&self, room: &Room) -> Values<'static> {
        FORMAT
            .values()
            .with_grid("room", &room.walls, |&is_wall| b'0' + u8::from(is_wall))
            .with_size("r", room.start.row)
            .with_size("c", room.start.column)
            .with_size("d", room.heading as usize)
    }

    fn solve(&self, room: &Room, control: &Control) -> Result<Vec<Place>, Unsolved> {
        Ok(tuned::cleaned(room, control)?)
    }

    fn answer(&self, cleaned: &Vec<Place>) -> Answer {
        cleaned.len().into()
    }

    fn witness(&self, cleaned: &Vec<Place>) -> impl Serialize {
        witness::Cells {
            cells: json::places(cleaned),
        }
    }

    fn verify(&self, room: &Room, cleaned: &Vec<Place>) -> bool {
        Robot::at_the_end(room).cleaned == *cleaned
    }

    fn scene<'a>(&self, room: &'a Room, cleaned: &'a Vec<Place>, lang: Lang) -> Scene<'a> {
        drawing::scene(room, cleaned, lang)
    }

    fn model(&self) -> Self::Model {
        Simulation::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
