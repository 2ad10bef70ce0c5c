//! The shortest walk between opposite corners that passes through at most one wall.

mod cases;
mod mistakes;
mod model;
mod waves;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, ReadError, Reader, json, say, texts};
use serde::Serialize;

use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::maze::{self, walk};
use crate::replay::spot;

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt")).with_complaint("map", say!(TEXTS, "promised-corners"))
});

static ABOUT: About = About {
    name: "wall-breaker",
    known_as: &["벽 부수고 이동하기", "벽부이"],
    source: ("boj", 2206),
    seconds: 2,
    megabytes: 192,
    example: "5 6\n001000\n101010\n000010\n111110\n000100\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct WallBreaker;

impl Problem for WallBreaker {
    /// True for a wall.
    type Instance = Grid<bool>;
    type Solution = Option<Vec<Place>>;
    type Model = model::Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid("map", |cell| cell == b'1')
    }

    fn values(&self, walls: &Grid<bool>) -> Values<'static> {
        FORMAT
            .values()
            .with_grid("map", walls, |&is_wall| b'0' + u8::from(is_wall))
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<bool>, ReadError> {
        let walls = self.instance(FORMAT.read(reader)?);
        if walls[walk::START] || walls[walk::goal(&walls)] {
            reader.note(say!(TEXTS, "walled-corner"));
        }
        Ok(walls)
    }

    fn solve(&self, walls: &Grid<bool>, _: &Control) -> Result<Self::Solution, Unsolved> {
        Ok(waves::shortest(walls))
    }

    fn answer(&self, walk: &Self::Solution) -> Answer {
        Answer::or_minus_one(walk.as_ref().map(Vec::len))
    }

    fn witness(&self, walk: &Self::Solution) -> impl Serialize {
        walk.as_ref().map(|walk| witness::Cells {
            cells: json::places(walk),
        })
    }

    fn verify(&self, walls: &Grid<bool>, cells: &Self::Solution) -> bool {
        let Some(cells) = cells else { return true };
        walk::joins_the_corners(walls, cells) && walk::walls_on(walls, cells).count() <= 1
    }

    fn scene<'a>(&self, walls: &'a Grid<bool>, cells: &'a Self::Solution, lang: Lang) -> Scene<'a> {
        let cells = cells.as_deref().unwrap_or_default();
        let caption = match walk::walls_on(walls, cells).next() {
            Some(wall) => say!(TEXTS, "through-wall", cell = spot(wall)),
            None if cells.is_empty() => say!(TEXTS, "no-walk"),
            None => say!(TEXTS, "through-no-wall"),
        };
        walk::scene(walls, cells, caption.to(lang))
    }

    fn model(&self) -> Self::Model {
        model::model()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
