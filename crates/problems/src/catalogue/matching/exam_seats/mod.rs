//! The most students in a room, so that none sits beside or diagonally next to another.
//!
//! Seats clash only across neighbouring columns, so odd and even columns are the two sides of a graph. Of each pair
//! in a matching one seat must stay empty, and by König's theorem a largest matching is all that is lost:
//!
//! ```text
//! . . .      S-. S
//! . . x      S-. x      5 seats - 2 pairs = 3 students
//! ```

mod cases;
mod mistakes;
mod model;
mod replay;
mod seating;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::seating::Seating;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::matching;
use crate::families::several_cases::CASES;

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt")).with_label("C", say!(TEXTS, "room-count"))
});

static ABOUT: About = About {
    name: "exam-seats",
    known_as: &["컨닝"],
    source: ("boj", 1014),
    seconds: 2,
    megabytes: 512,
    example: "2\n4 4\n..x.\nx..x\nxx..\n..x.\n1 3\n.x.\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &matching::FAMILY,
};

pub(crate) struct ExamSeats;

#[derive(Serialize)]
struct Witness<S, P> {
    students: S,
    pairs: P,
}

impl Problem for ExamSeats {
    /// True for a seat that is not broken.
    type Instance = Grid<bool>;
    type Solution = Seating;
    type Model = model::SeatMatching;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid("room", |cell| cell == b'.')
    }

    fn values(&self, seats: &Grid<bool>) -> Values<'static> {
        let symbol = |&is_seat: &bool| if is_seat { b'.' } else { b'x' };
        FORMAT.record(CASES).with_grid("room", seats, symbol)
    }

    fn solve(&self, seats: &Grid<bool>, control: &Control) -> Result<Seating, Unsolved> {
        Ok(Seating::fullest(seats, control)?)
    }

    fn answer(&self, seating: &Seating) -> Answer {
        seating.students().count().into()
    }

    fn witness(&self, seating: &Seating) -> impl Serialize {
        let pairs = || seating.pairs().map(|pair| pair.map(<[usize; 2]>::from));
        Witness {
            students: json::Array(|| seating.students().map(<[usize; 2]>::from)),
            pairs: json::Array(pairs),
        }
    }

    fn verify(&self, seats: &Grid<bool>, seating: &Seating) -> bool {
        seating.is_fullest(seats)
    }

    fn scene<'a>(&self, seats: &'a Grid<bool>, seating: &'a Seating, lang: Lang) -> Scene<'a> {
        let students = seating.students().count();
        let caption = say!(TEXTS, "seated", students, pairs = seating.pairs().count());
        Scene::new([seating.drawn_on(seats)], caption.to(lang))
    }

    fn model(&self) -> Self::Model {
        model::SeatMatching::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::in_one_room()
    }
}
