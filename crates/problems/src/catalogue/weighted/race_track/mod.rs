//! The cheapest track between opposite corners, where a turn costs extra.
//!
//! The price of a step depends on the step before, so a dearer way to a cell may still be the better one:
//! it may save the next turn. A cell therefore has two costs, for arriving along its row and along its column.

mod cases;
mod mistakes;

use gridwright_engine::Control;
use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_format::Values;
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::weighted::route::{Route, wall_or_floor};
use crate::families::weighted::{self, Cost, Weighted, buckets};

texts!();

const WALL: u8 = 1;
const STEP: Cost = 100;
const TURN: Cost = 500;
const AXES: usize = 2;

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt")).with_complaint("board", say!(TEXTS, "promised-corners"))
});

static ABOUT: About = About {
    name: "race-track",
    known_as: &["경주로 건설"],
    source: ("programmers", 67259),
    seconds: 10,
    megabytes: 512,
    example: "[[0,0,0,0,0,0],[0,1,0,1,1,0],[0,0,1,1,0,0],[1,0,0,0,0,1],[0,1,0,1,0,0],[0,0,0,0,1,0]]\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &weighted::FAMILY,
};

pub(crate) struct RaceTrack;

/// Going straight back never pays, so the model does not try it.
fn price(cell: u8, heading: Option<Direction>, direction: Direction) -> Option<Cost> {
    match heading {
        _ if cell == WALL => None,
        None => Some(STEP),
        Some(heading) if heading == direction => Some(STEP),
        Some(heading) if heading as usize % AXES == direction as usize % AXES => None,
        Some(_) => Some(STEP + TURN),
    }
}

/// The tuned search counts in steps, which keeps its prices small.
fn cheapest(board: &Grid<u8>) -> Option<Route> {
    let mut route = buckets::cheapest::<AXES>(board, |cell, is_turn| {
        let price = if is_turn { STEP + TURN } else { STEP };
        (cell != WALL).then_some((price / STEP) as u8)
    })?;
    route.cost *= STEP;
    Some(route)
}

fn turns_at(cells: &[Place], position: usize) -> bool {
    match cells.get(position.wrapping_sub(1)..position + 2) {
        Some([before, _, after]) => before.row != after.row && before.column != after.column,
        _ => false,
    }
}

impl Problem for RaceTrack {
    type Instance = Grid<u8>;
    type Solution = Route;
    type Model = Weighted;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("board", |cell| cell - b'0')
    }

    fn values(&self, board: &Grid<u8>) -> Values<'static> {
        let symbol = |cell: &u8| b'0' + cell;
        FORMAT.values().with_grid("board", board, symbol)
    }

    fn solve(&self, board: &Grid<u8>, _: &Control) -> Result<Route, Unsolved> {
        cheapest(board).ok_or_else(|| Unsolved::NoSolution(say!(TEXTS, "no-way")))
    }

    fn answer(&self, route: &Route) -> Answer {
        Answer::Number(route.cost.into())
    }

    fn witness(&self, route: &Route) -> impl Serialize {
        route.witness()
    }

    fn verify(&self, board: &Grid<u8>, route: &Route) -> bool {
        route.obeys(&self.model(), board)
    }

    fn scene<'a>(&self, board: &'a Grid<u8>, route: &'a Route, lang: Lang) -> Scene<'a> {
        let is_turn = |position: usize| turns_at(&route.cells, position);
        let drawing = route.drawn_on(board, wall_or_floor, move |position| {
            let tone = if is_turn(position) {
                Tone::Chosen
            } else {
                Tone::Trail
            };
            Cell::new(position, tone)
        });
        let steps = route.cells.len() - 1;
        let turns = (0..steps).filter(|&position| is_turn(position)).count();
        let caption = say!(TEXTS, "route", steps, turns, cost = route.cost);
        Scene::new([drawing], caption.to(lang))
    }

    fn model(&self) -> Weighted {
        Weighted {
            layers: AXES,
            ..Weighted::new(price, wall_or_floor)
        }
    }

    fn mistakes(&self) -> Vec<Patch<Weighted>> {
        mistakes::all()
    }
}
