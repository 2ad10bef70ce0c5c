//! The game of Snake with its turns given in advance: in which second does it end?
//!
//! All hangs on the order within a second. The head moves before the tail does, so the tail's cell is deadly too.

mod cases;
mod drawing;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::Place;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::Play;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::simulation::{self, Simulation, World};

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt"))
        .with_label("K", say!(TEXTS, "apple-count"))
        .with_label("L", say!(TEXTS, "turn-count"))
});

static ABOUT: About = About {
    name: "snake",
    known_as: &["뱀"],
    source: ("boj", 3190),
    seconds: 1,
    megabytes: 128,
    example: "5\n3\n1 3\n2 4\n3 3\n4\n3 D\n5 D\n6 D\n7 D\n",
    format: &FORMAT,
    ranges: &["N", "K", "L", "X"],
    texts: &TEXTS,
    family: &simulation::FAMILY,
};

const START: Place = Place::new(0, 0);

pub(crate) struct Snake;

pub(crate) struct Game {
    side: usize,
    apples: Vec<Place>,
    turns: Vec<Turn>,
}

/// A quarter turn at the end of a second.
#[derive(Clone, Copy)]
struct Turn {
    second: usize,
    is_right: bool,
}

pub(crate) struct Crash {
    second: usize,
    /// The snake as that second begins, its head first.
    body: Vec<Place>,
    /// The cell of the body that it runs into, or none for the wall.
    bitten: Option<Place>,
}

#[derive(Serialize)]
struct Witness<C> {
    body: C,
    bitten: Option<[usize; 2]>,
}

impl Problem for Snake {
    type Instance = Game;
    type Solution = Crash;
    type Model = Simulation<Play>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Game {
        let apple = |line: Values<'_>| Place::new(line.size("row") - 1, line.size("column") - 1);
        let turn = |line: Values<'_>| Turn {
            second: line.size("X"),
            is_right: line.number("C") == 1,
        };
        Game {
            side: values.size("N"),
            apples: values.take_records("apples").map(apple).collect(),
            turns: values.take_records("turns").map(turn).collect(),
        }
    }

    fn values(&self, game: &Game) -> Values<'static> {
        let apple = |apple: &Place| {
            let line = FORMAT.record("apples").with_size("row", apple.row + 1);
            line.with_size("column", apple.column + 1)
        };
        let turn = |turn: &Turn| {
            let line = FORMAT.record("turns").with_size("X", turn.second);
            line.with_number("C", turn.is_right.into())
        };
        FORMAT
            .values()
            .with_size("N", game.side)
            .with_records("apples", game.apples.iter().map(apple))
            .with_records("turns", game.turns.iter().map(turn))
    }

    fn solve(&self, game: &Game, control: &Control) -> Result<Crash, Unsolved> {
        Ok(tuned::crash(game, control)?)
    }

    fn answer(&self, crash: &Crash) -> Answer {
        crash.second.into()
    }

    fn witness(&self, crash: &Crash) -> impl Serialize {
        Witness {
            body: json::places(&crash.body),
            bitten: crash.bitten.map(Into::into),
        }
    }

    fn verify(&self, game: &Game, crash: &Crash) -> bool {
        let play = Play::at_the_end(game);
        play.second == crash.second && play.body == crash.body && play.next_cell() == crash.bitten
    }

    fn scene<'a>(&self, game: &'a Game, crash: &'a Crash, lang: Lang) -> Scene<'a> {
        drawing::scene(game, crash, lang)
    }

    fn model(&self) -> Self::Model {
        Simulation::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
