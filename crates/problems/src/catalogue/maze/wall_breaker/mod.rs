//! The shortest walk between opposite corners that passes through at most one wall.

mod cases;
mod mistakes;
mod model;
mod waves;

use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::Scene;
use gridwright_text::{Field, Lang, Layout, ReadError, Reader, Symbols, json, say, texts};
use serde::Serialize;

use crate::boards::read_grid;
use crate::definition::{About, Answer, Patch, Problem, Unsolved, witness};
use crate::families::maze::{self, walk};
use crate::replay::spot;

texts!();

const SIDE: RangeInclusive<usize> = 1..=1000;

static ABOUT: About = About {
    name: "wall-breaker",
    source: ("boj", 2206),
    seconds: 2,
    megabytes: 192,
    example: "5 6\n001000\n101010\n000010\n111110\n000100\n",
    ranges: &[("side", SIDE)],
    calls_function: false,
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct WallBreaker;

fn symbols() -> Symbols<bool> {
    Symbols::new(Layout::Glued, [("0", false), ("1", true)])
}

fn has_walled_corner(walls: &Grid<bool>) -> bool {
    walls[walk::START] || walls[walk::goal(walls)]
}

impl Problem for WallBreaker {
    /// True for a wall.
    type Instance = Grid<bool>;
    type Solution = Option<Vec<Place>>;
    type Model = model::Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<bool>, ReadError> {
        let fields = [Field::rows().legal(SIDE), Field::columns().legal(SIDE)];
        let size = reader.header(fields, |[rows, columns]| [1, rows, columns])?;
        let walls = read_grid(reader, &size, &symbols())?;
        if has_walled_corner(&walls) && !reader.is_strict() {
            reader.note(say!(TEXTS, "walled-corner"));
        }
        Ok(walls)
    }

    fn write(&self, walls: &Grid<bool>) -> String {
        let mut text = format!("{} {}\n", walls.rows(), walls.columns());
        symbols().write(walls.cells(), walls.columns(), &mut text);
        text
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
