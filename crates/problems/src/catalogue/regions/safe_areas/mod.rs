//! The most dry areas that any level of water leaves.
//!
//! The count does not simply rise and then fall, so every level must be tried. The tuned solver lets the water
//! sink: each cell that comes up is a new area, less one for each different area that it touches.

mod cases;
mod model;

use std::cmp::Reverse;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use self::model::LevelByLevel;
use crate::boards::board_of;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::regions::{self, Regions, Touch, UnionFind, coloured};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "safe-areas",
    known_as: &["안전 영역"],
    source: ("boj", 2468),
    seconds: 1,
    megabytes: 128,
    example: "4\n7 2 5 4\n4 2 2 7\n5 4 2 2\n2 7 4 5\n",
    format: &FORMAT,
    ranges: &["N", "heights"],
    texts: &TEXTS,
    family: &regions::FAMILY,
};

pub(crate) struct SafeAreas;

/// A best level of the water, and what it leaves dry.
#[derive(Serialize)]
pub(crate) struct Rain {
    level: i64,
    regions: Regions,
}

/// The colour of a height: land if it is dry.
fn above(level: i64) -> impl Fn(i64) -> u8 {
    move |height| u8::from(height > level)
}

/// The lowest level that leaves the most areas.
fn best_level(heights: &Grid<i64>) -> i64 {
    let cells = heights.cells();
    let columns = heights.columns();
    let mut from_the_top: Vec<(i64, usize)> = cells.iter().copied().zip(0..).collect();
    // A stable sort keeps the cells of one height in reading order, which is kind to the cache.
    from_the_top.sort_by_key(|&(height, _)| Reverse(height));

    let mut is_dry = vec![false; cells.len()];
    let mut sets = UnionFind::new(cells.len());
    let mut areas = 0;
    let mut most_areas = 0;
    let mut best_level = 0;
    for (rank, &(height, cell)) in from_the_top.iter().enumerate() {
        is_dry[cell] = true;
        areas += 1;
        for next in heights.neighbours(Place::new(cell / columns, cell % columns)) {
            let next = next.row * columns + next.column;
            if is_dry[next] && sets.join(cell, next) {
                areas -= 1;
            }
        }
        // The water can stop only when all cells of one height have come up.
        let level = from_the_top.get(rank + 1).map_or(0, |&(lower, _)| lower);
        if level < height && areas >= most_areas {
            most_areas = areas;
            best_level = level;
        }
    }
    best_level
}

/// A dry cell's height, on its area's colour once it has one.
fn glyph(height: i64, level: i64, area: Option<usize>) -> Cell {
    match area {
        Some(number) => Cell::new(height, Tone::Trail).shaded(number),
        None if height > level => Cell::new(height, Tone::Plain),
        None => Cell::new("~", Tone::Faint),
    }
}

impl Problem for SafeAreas {
    type Instance = Grid<i64>;
    type Solution = Rain;
    type Model = LevelByLevel;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<i64> {
        values.take_numbers("heights").into_wide()
    }

    fn values(&self, heights: &Grid<i64>) -> Values<'static> {
        FORMAT.values().with_numbers("heights", heights)
    }

    fn solve(&self, heights: &Grid<i64>, _: &Control) -> Result<Rain, Unsolved> {
        let level = best_level(heights);
        let regions = Regions::new(coloured(heights, above(level)), Touch::Side);
        Ok(Rain { level, regions })
    }

    fn answer(&self, rain: &Rain) -> Answer {
        rain.regions.count().into()
    }

    fn witness(&self, rain: &Rain) -> impl Serialize {
        rain
    }

    fn verify(&self, heights: &Grid<i64>, rain: &Rain) -> bool {
        rain.regions
            .verify(coloured(heights, above(rain.level)), Touch::Side)
    }

    fn scene<'a>(&self, heights: &'a Grid<i64>, rain: &'a Rain, lang: Lang) -> Scene<'a> {
        let cell = |at: Place| glyph(heights[at], rain.level, rain.regions.number_at(at));
        let caption = say!(
            TEXTS,
            "areas",
            level = rain.level,
            count = rain.regions.count()
        );
        Scene::new([board_of(heights, cell)], caption.to(lang))
    }

    fn model(&self) -> LevelByLevel {
        LevelByLevel::new()
    }

    fn mistakes(&self) -> Vec<Patch<LevelByLevel>> {
        model::mistakes()
    }
}
