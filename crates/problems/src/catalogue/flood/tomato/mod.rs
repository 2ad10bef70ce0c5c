//! The days until all tomatoes are ripe, in a flat box or a stack of boxes.
//!
//! Ripeness is a flood from all ripe tomatoes at once, and a tomato's day is its distance from the nearest.

mod cases;

use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::Volume;
use gridwright_engine::spread::{self, Cell, Spread};
use gridwright_picture::Scene;
use gridwright_text::{Field, Lang, Layout, ReadError, Reader, Symbols, say, texts};
use serde::Serialize;

use crate::boards::volume_of;
use crate::definition::{About, Answer, Patch, Problem, Unsolved};
use crate::families::breadth_first::Step;
use crate::families::flood::mistakes::{common, in_layers, special_case};
use crate::families::flood::{self, Flood, Reach};

texts!();

const FLAT_SIDE: RangeInclusive<usize> = 2..=1000;
const LAYERED_SIDE: RangeInclusive<usize> = 2..=100;
const LAYERS: RangeInclusive<usize> = 1..=100;

const RIPE: Cell = Cell::Source;
const UNRIPE: Cell = Cell::Open;
const EMPTY: Cell = Cell::Blocked;

pub(crate) struct Tomato {
    about: About,
    is_layered: bool,
}

const fn about(name: &'static str, number: u32, example: &'static str) -> About {
    let ranges = const {
        &[
            ("flat-side", FLAT_SIDE),
            ("side", LAYERED_SIDE),
            ("layers", LAYERS),
        ]
    };
    About {
        name,
        source: ("boj", number),
        seconds: 1,
        megabytes: 256,
        example,
        ranges,
        calls_function: false,
        texts: &TEXTS,
        family: &flood::FAMILY,
    }
}

pub(crate) static FLAT: Tomato = Tomato {
    about: about(
        "tomato",
        7576,
        "5 4\n1 0 -1 0 0\n0 0 -1 0 0\n0 -1 0 -1 0\n0 0 0 -1 1\n",
    ),
    is_layered: false,
};

pub(crate) static LAYERED: Tomato = Tomato {
    about: about(
        "tomato-3d",
        7569,
        "4 2 2\n1 0 -1 0\n0 -1 0 0\n-1 0 0 -1\n0 -1 0 0\n",
    ),
    is_layered: true,
};

fn symbols() -> Symbols<Cell> {
    Symbols::new(Layout::Spaced, [("-1", EMPTY), ("0", UNRIPE), ("1", RIPE)])
}

impl Tomato {
    fn sides(&self) -> RangeInclusive<usize> {
        if self.is_layered {
            LAYERED_SIDE
        } else {
            FLAT_SIDE
        }
    }

    fn layers(&self) -> RangeInclusive<usize> {
        if self.is_layered { LAYERS } else { 1..=1 }
    }
}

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

    fn read(&self, reader: &mut Reader<'_>) -> Result<Volume<Cell>, ReadError> {
        let (columns, rows) = (
            Field::columns().legal(self.sides()),
            Field::rows().legal(self.sides()),
        );
        let size = if self.is_layered {
            reader.header(
                [columns, rows, Field::layers().legal(LAYERS)],
                |[columns, rows, layers]| [layers, rows, columns],
            )?
        } else {
            reader.header([columns, rows], |[columns, rows]| [1, rows, columns])?
        };
        Ok(volume_of(
            size.rows,
            size.columns,
            reader.table(&size, &symbols())?,
        ))
    }

    fn write(&self, tomatoes: &Volume<Cell>) -> String {
        let layers = if self.is_layered {
            format!(" {}", tomatoes.layers())
        } else {
            String::new()
        };
        let mut text = format!("{} {}{layers}\n", tomatoes.columns(), tomatoes.rows());
        symbols().write(tomatoes.cells(), tomatoes.columns(), &mut text);
        text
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
