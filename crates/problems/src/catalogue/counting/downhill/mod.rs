//! The number of paths between opposite corners on which every step goes down.
//!
//! Such a path may run in all four directions, so a table cannot be filled in reading order. But it never comes
//! back to a cell. The model lets a recursion find an order, and the tuned solver sorts the cells topologically.

mod cases;
mod mistakes;
mod topological;

use gridwright_engine::Control;
use gridwright_engine::grid::{Direction, Grid};
use gridwright_format::{Numbers, Values};
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::boards::{board_of, steps};
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::counting::ways::Ways;
use crate::families::counting::{self, Counter, State, fill};
use crate::families::directions::DIRECTIONS;
use crate::families::maze::walk::{START, goal};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "downhill",
    known_as: &["내리막 길"],
    source: ("boj", 1520),
    seconds: 2,
    megabytes: 128,
    example: "4 4\n90 80 70 65\n85 40 50 60\n10 35 55 75\n45 30 25 20\n",
    format: &FORMAT,
    ranges: &["N", "map"],
    texts: &TEXTS,
    family: &counting::FAMILY,
};

type Height = i16;
type Model = Counter<Height, Direction>;

pub(crate) struct Downhill;

fn neighbour(map: &Grid<Height>, from: State, direction: Direction) -> Option<State> {
    let at = steps(map, from.at, [direction]).next()?;
    Some(State { at, ..from })
}

fn step(map: &Grid<Height>, from: State, direction: Direction) -> Option<State> {
    neighbour(map, from, direction).filter(|next| map[next.at] < map[from.at])
}

fn glyph(height: &Height) -> Cell {
    Cell::new(height, Tone::Plain)
}

impl Problem for Downhill {
    type Instance = Grid<Height>;
    type Solution = Ways;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<Height> {
        match values.take_numbers("map") {
            Numbers::Narrow(map) => map,
            // The description keeps every height within 16 bits.
            Numbers::Wide(map) => map.map(|&height| height as Height),
        }
    }

    fn values(&self, map: &Grid<Height>) -> Values<'static> {
        FORMAT.values().with_numbers("map", map)
    }

    fn solve(&self, map: &Grid<Height>, _: &Control) -> Result<Ways, Unsolved> {
        topological::count(map)
    }

    fn answer(&self, ways: &Ways) -> Answer {
        Answer::Count(ways.total)
    }

    fn witness(&self, ways: &Ways) -> impl Serialize {
        ways.witness()
    }

    fn verify(&self, map: &Grid<Height>, ways: &Ways) -> bool {
        ways.add_up(&self.model(), map)
    }

    fn scene<'a>(&self, map: &'a Grid<Height>, ways: &'a Ways, lang: Lang) -> Scene<'a> {
        let heights = board_of(map, |place| glyph(&map[place])).focused(goal(map));
        let counts = ways.drawn_on(map, glyph);
        let boards = [
            heights.titled(say!(TEXTS, "board").to(lang)),
            counts.titled(say!(TEXTS, "from-the-start").to(lang)),
        ];
        let caption = say!(TEXTS, "ways", count = ways.total.to_string());
        Scene::new(boards, caption.to(lang))
    }

    fn model(&self) -> Model {
        Counter {
            layers: 1,
            starts: |_| {
                vec![State {
                    at: START,
                    layer: 0,
                }]
            },
            moves: DIRECTIONS.into(),
            step,
            is_goal: |map, state| state.at == goal(map),
            fill: fill::with_a_memo,
            recall: |count| count,
            store: Grid::clone,
            glyph,
        }
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        mistakes::all()
    }
}
