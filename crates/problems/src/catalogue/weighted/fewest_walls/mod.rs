//! The fewest walls to break on a walk between opposite corners.
//!
//! A step costs 0 or 1, so a deque does the work of a heap: a free step goes to its front, and a step into a
//! wall to its back. That keeps it sorted by cost.

mod cases;
mod mistakes;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::weighted::route::{Route, wall_or_floor};
use crate::families::weighted::{self, Weighted, buckets, queue};

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt")).with_complaint("map", say!(TEXTS, "promised-corners"))
});

static ABOUT: About = About {
    name: "fewest-walls",
    known_as: &["알고스팟"],
    source: ("boj", 1261),
    seconds: 1,
    megabytes: 128,
    example: "6 4\n011000\n011010\n001011\n100010\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &weighted::FAMILY,
};

pub(crate) struct FewestWalls;

impl Problem for FewestWalls {
    /// 1 for a wall, which is also its price.
    type Instance = Grid<u8>;
    type Solution = Route;
    type Model = Weighted;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("map", |cell| cell - b'0')
    }

    fn values(&self, map: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("map", map, |cell| b'0' + cell)
    }

    fn solve(&self, map: &Grid<u8>, _: &Control) -> Result<Route, Unsolved> {
        let route = buckets::cheapest::<1>(map, |cell, _| Some(cell));
        Ok(route.expect("every cell can be entered"))
    }

    fn answer(&self, route: &Route) -> Answer {
        Answer::Number(route.cost.into())
    }

    fn witness(&self, route: &Route) -> impl Serialize {
        route.witness()
    }

    fn verify(&self, map: &Grid<u8>, route: &Route) -> bool {
        route.obeys(&self.model(), map)
    }

    fn scene<'a>(&self, map: &'a Grid<u8>, route: &'a Route, lang: Lang) -> Scene<'a> {
        let board = route.drawn_on(map, wall_or_floor, |position| {
            let is_wall = map[route.cells[position]] == 1;
            let tone = if is_wall { Tone::Chosen } else { Tone::Trail };
            Cell::new(position + 1, tone)
        });
        Scene::new([board], say!(TEXTS, "route", walls = route.cost).to(lang))
    }

    fn model(&self) -> Weighted {
        Weighted {
            order: queue::free_steps_first,
            ..Weighted::new(|cell, _, _| Some(cell.into()), wall_or_floor)
        }
    }

    fn mistakes(&self) -> Vec<Patch<Weighted>> {
        mistakes::all()
    }
}
