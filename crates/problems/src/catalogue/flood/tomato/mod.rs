//! The days until all tomatoes are ripe, in a flat box or a stack of boxes.
//!
//! Ripeness is a flood from all ripe tomatoes at once, and a tomato's day is its distance from the nearest.

mod cases;

use gridwright_engine::Control;
use gridwright_engine::grid::Volume;
use gridwright_engine::spread::{self, Cell, Spread};
use gridwright_format::{Values, minus};
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::breadth_first::Step;
use crate::families::flood::mistakes::{common, in_layers, special_case};
use crate::families::flood::{self, Flood, Reach};

texts!();

const RIPE: Cell = Cell::Source;
const UNRIPE: Cell = Cell::Open;
const EMPTY: Cell = Cell::Blocked;

pub(crate) struct Tomato {
    about: About,
    is_layered: bool,
}

static FLAT_FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static LAYERED_FORMAT: Format = Format::new(|| described(include_str!("format-3d.txt")));

const FLAT_ABOUT: About = About {
    name: "tomato",
    known_as: &["토마토"],
    source: ("boj", 7576),
    seconds: 1,
    megabytes: 256,
    example: "5 4\n1 0 -1 0 0\n0 0 -1 0 0\n0 -1 0 -1 0\n0 0 0 -1 1\n",
    format: &FLAT_FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &flood::FAMILY,
};

pub(crate) static FLAT: Tomato = Tomato {
    about: FLAT_ABOUT,
    is_layered: false,
};

pub(crate) static LAYERED: Tomato = Tomato {
    about: About {
        name: "tomato-3d",
        known_as: &["3차원 토마토", "토마토 3D"],
        source: ("boj", 7569),
        example: "4 2 2\n1 0 -1 0\n0 -1 0 0\n-1 0 0 -1\n0 -1 0 0\n",
        format: &LAYERED_FORMAT,
        ranges: &["N", "H"],
        ..FLAT_ABOUT
    },
    is_layered: true,
};

/// The last day, or -1 if a tomato never ripens.
fn days(reach: Reach) -> i64 {
    if reach.left > 0 { -1 } else { reach.farthest }
}

impl Problem for Tomato {
    type Instance = Volume<Cell>;
    type Solution = Spread;
    type Model = Flood;

    fn about(&self) -> &About {
        &self.about
    }

    fn instance(&self, mut values: Values<'static>) -> Volume<Cell> {
        values.take_volume("box", |symbol| match symbol {
            b'1' => RIPE,
            b'0' => UNRIPE,
            _ => EMPTY,
        })
    }

    fn values(&self, tomatoes: &Volume<Cell>) -> Values<'static> {
        let symbol = |&cell: &Cell| match cell {
            RIPE => b'1',
            UNRIPE => b'0',
            _ => minus(b'1'),
        };
        self.about
            .format
            .values()
            .with_volume("box", tomatoes, symbol)
    }

    fn solve(&self, tomatoes: &Volume<Cell>, control: &Control) -> Result<Spread, Unsolved> {
        Ok(spread::flood(tomatoes, control)?)
    }

    fn answer(&self, spread: &Spread) -> Answer {
        Answer::or_minus_one(spread.stranded.is_none().then_some(spread.days))
    }

    fn witness(&self, spread: &Spread) -> impl Serialize {
        flood::spread::witness(spread, self.is_layered)
    }

    fn verify(&self, tomatoes: &Volume<Cell>, spread: &Spread) -> bool {
        flood::spread::verify(tomatoes, spread)
    }

    fn scene<'a>(&self, tomatoes: &'a Volume<Cell>, spread: &'a Spread, lang: Lang) -> Scene<'a> {
        let caption = match spread.stranded {
            Some(_) => say!(TEXTS, "never"),
            None => say!(TEXTS, "days"),
        };
        flood::spread::scene(tomatoes, spread, self.is_layered, &caption, lang)
    }

    fn model(&self) -> Flood {
        let moves = if self.is_layered {
            Step::layered()
        } else {
            Step::flat()
        };
        Flood::new(moves, days)
    }

    fn mistakes(&self) -> Vec<Patch<Flood>> {
        let mut all = vec![
            special_case("all-ripe", |reach| reach.open == 0, -1),
            special_case("all-ripe", |reach| reach.open == 0, 1),
            special_case("none-ripe", |reach| reach.sources == 0, 0),
        ];
        all.extend(common());
        if self.is_layered {
            all.extend(in_layers());
        }
        all
    }
}
