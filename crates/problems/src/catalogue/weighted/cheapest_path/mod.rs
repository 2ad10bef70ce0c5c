//! The walk between opposite corners whose cells have the least sum.
//!
//! This is Dijkstra's algorithm as the textbook has it, where a step costs the value of the cell that it enters.

mod cases;
mod mistakes;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::maze::walk::START;
use crate::families::several_cases::CASES;
use crate::families::weighted::route::Route;
use crate::families::weighted::{self, Cost, Weighted, buckets};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "cheapest-path",
    known_as: &["녹색 옷 입은 애가 젤다지?", "젤다"],
    source: ("boj", 4485),
    seconds: 1,
    megabytes: 256,
    example: "5\n2 9 1 0 1\n1 8 2 9 1\n0 1 1 7 2\n6 9 8 9 0\n3 5 9 8 4\n2\n3 7\n5 1\n0\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &weighted::FAMILY,
};

pub(crate) struct CheapestPath;

fn digit(value: u8) -> Cell {
    Cell::new(value, Tone::Plain)
}

impl Problem for CheapestPath {
    type Instance = Grid<u8>;
    type Solution = Route;
    type Model = Weighted;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("cave", |cell| cell - b'0')
    }

    fn values(&self, cave: &Grid<u8>) -> Values<'static> {
        let symbol = |cell: &u8| b'0' + cell;
        FORMAT.record(CASES).with_grid("cave", cave, symbol)
    }

    fn solve(&self, cave: &Grid<u8>, _: &Control) -> Result<Route, Unsolved> {
        let route = buckets::cheapest::<1>(cave, |cell, _| Some(cell));
        let mut route = route.expect("every cell can be entered");
        route.cost += Cost::from(cave[START]);
        Ok(route)
    }

    fn answer(&self, route: &Route) -> Answer {
        Answer::Number(route.cost.into())
    }

    fn witness(&self, route: &Route) -> impl Serialize {
        route.witness()
    }

    fn verify(&self, cave: &Grid<u8>, route: &Route) -> bool {
        route.obeys(&self.model(), cave)
    }

    fn scene<'a>(&self, cave: &'a Grid<u8>, route: &'a Route, lang: Lang) -> Scene<'a> {
        let board = route.drawn_on(cave, digit, |position| {
            Cell::new(cave[route.cells[position]], Tone::Chosen)
        });
        Scene::new([board], say!(TEXTS, "route", cost = route.cost).to(lang))
    }

    fn model(&self) -> Weighted {
        Weighted {
            start_cost: Cost::from,
            ..Weighted::new(|cell, _, _| Some(cell.into()), digit)
        }
    }

    fn mistakes(&self) -> Vec<Patch<Weighted>> {
        mistakes::in_one_cave()
    }
}
