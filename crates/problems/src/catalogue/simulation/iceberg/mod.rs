//! An iceberg melts by one for each side that water touches. After which year is it first in pieces?
//!
//! All cells melt at once, so a year reads one copy of the board and writes another.

mod cases;
mod drawing;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, texts};
use serde::Serialize;

use self::model::Sea;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::simulation::groups::{SIDES, groups};
use crate::families::simulation::{self, Simulation, small_numbers};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "iceberg",
    known_as: &["빙산"],
    source: ("boj", 2573),
    seconds: 1,
    megabytes: 256,
    example: "5 7\n0 0 0 0 0 0 0\n0 9 5 0 3 9 0\n0 10 9 7 9 10 0\n0 4 9 0 9 8 0\n0 0 0 0 0 0 0\n",
    format: &FORMAT,
    ranges: &["N", "heights"],
    texts: &TEXTS,
    family: &simulation::FAMILY,
};

pub(crate) struct Iceberg;

pub(crate) struct Thaw {
    /// The year in which each cell would turn to water, or 0 if it starts so.
    melted_in: Grid<u32>,
    /// The first year after which there are several pieces.
    split: Option<u32>,
}

impl Problem for Iceberg {
    type Instance = Grid<i16>;
    type Solution = Thaw;
    type Model = Simulation<Sea>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<i16> {
        small_numbers(values.take_numbers("heights"))
    }

    fn values(&self, heights: &Grid<i16>) -> Values<'static> {
        FORMAT.values().with_numbers("heights", heights)
    }

    fn solve(&self, heights: &Grid<i16>, _: &Control) -> Result<Thaw, Unsolved> {
        Ok(tuned::thaw(heights))
    }

    fn answer(&self, thaw: &Thaw) -> Answer {
        Answer::Number(thaw.split.unwrap_or(0).into())
    }

    fn witness(&self, thaw: &Thaw) -> impl Serialize {
        simulation::table_witness("melted_in", &thaw.melted_in)
    }

    /// A cell loses 1 a year to each neighbour that has melted, so the years of its neighbours fix its own.
    fn verify(&self, heights: &Grid<i16>, Thaw { melted_in, split }: &Thaw) -> bool {
        let is_water_after = |cell: Place, year: u32| {
            let losses = heights
                .neighbours(cell)
                .map(|next| year.saturating_sub(melted_in[next]));
            i64::from(losses.sum::<u32>()) >= heights[cell].into()
        };
        let has_its_year = |cell: Place| match melted_in[cell] {
            0 => heights[cell] == 0,
            year => is_water_after(cell, year) && !is_water_after(cell, year - 1),
        };
        let last_year = melted_in.cells().iter().copied().max().unwrap_or(0);
        let is_split_after = |&year: &u32| groups(melted_in, SIDES, |&own| own > year).len() > 1;
        heights.places().all(has_its_year) && (1..last_year).find(is_split_after) == *split
    }

    fn scene<'a>(&self, _: &'a Grid<i16>, thaw: &'a Thaw, lang: Lang) -> Scene<'a> {
        drawing::scene(thaw, lang)
    }

    fn model(&self) -> Self::Model {
        Simulation::new()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
