//! The shortest bridge between any two islands.
//!
//! Give each cell to its nearest island. The shortest bridge crosses from one island's cells to another's, so it is
//! enough to look at neighbours with different owners, and add their distances.

mod cases;
mod mistakes;
mod model;
mod replay;
mod sweeps;

use std::convert::identity;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::Bridging;
use crate::boards::board_of;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::regions::{self, EMPTY, Regions, Touch, coloured};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "bridge",
    known_as: &["다리 만들기"],
    source: ("boj", 2146),
    seconds: 2,
    megabytes: 192,
    example: "6\n1 1 0 0 0 1\n1 0 0 0 0 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 1 0\n0 0 1 1 1 0\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &regions::FAMILY,
};

pub(crate) struct Bridge;

pub(crate) struct Crossing {
    islands: Regions,
    /// A cell of land, the cells of the bridge, and a cell of another island.
    way: Vec<Place>,
}

impl Crossing {
    fn bridge(&self) -> &[Place] {
        &self.way[1..self.way.len() - 1]
    }
}

#[derive(Serialize)]
struct Witness<C> {
    cells: C,
    ends: [[usize; 2]; 2],
}

fn islands(map: &Grid<u8>) -> Regions {
    Regions::new(coloured(map, identity), Touch::Side)
}

/// Down from the upper cell, and then across. Between the nearest two cells of land, any shortest way is all water.
fn way_between([one, other]: [Place; 2]) -> Vec<Place> {
    let (from, to) = (one.min(other), one.max(other));
    let down = (from.row..to.row).map(|row| Place::new(row, from.column));
    let columns = from.column.min(to.column)..=from.column.max(to.column);
    let mut across: Vec<Place> = columns.map(|column| Place::new(to.row, column)).collect();
    if to.column < from.column {
        across.reverse();
    }
    down.chain(across).collect()
}

impl Problem for Bridge {
    type Instance = Grid<u8>;
    type Solution = Crossing;
    type Model = Bridging;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("map", |digit| digit - b'0')
    }

    fn values(&self, map: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("map", map, |cell| b'0' + cell)
    }

    fn solve(&self, map: &Grid<u8>, _: &Control) -> Result<Crossing, Unsolved> {
        let islands = islands(map);
        let ends = sweeps::nearest_shores(map, &islands);
        let ends = ends.ok_or_else(|| Unsolved::NoSolution(say!(TEXTS, "too-few-islands")))?;
        Ok(Crossing {
            islands,
            way: way_between(ends),
        })
    }

    fn answer(&self, crossing: &Crossing) -> Answer {
        crossing.bridge().len().into()
    }

    fn witness(&self, crossing: &Crossing) -> impl Serialize {
        let way = &crossing.way;
        Witness {
            cells: json::places(crossing.bridge()),
            ends: [way[0], way[way.len() - 1]].map(Into::into),
        }
    }

    fn verify(&self, map: &Grid<u8>, crossing: &Crossing) -> bool {
        let Crossing { islands, way } = crossing;
        let ends = [way[0], way[way.len() - 1]].map(|end| islands.number_at(end));
        islands.verify(coloured(map, identity), Touch::Side)
            && matches!(ends, [Some(one), Some(other)] if one != other)
            && way.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
            && crossing.bridge().iter().all(|&at| map[at] == EMPTY)
    }

    fn scene<'a>(&self, map: &'a Grid<u8>, crossing: &'a Crossing, lang: Lang) -> Scene<'a> {
        let mut bridge = crossing.bridge().to_vec();
        bridge.sort_unstable();
        let cell = move |at: Place| match bridge.binary_search(&at) {
            Ok(_) => Cell::new('+', Tone::Chosen),
            Err(_) => crossing.islands.glyph(at),
        };
        let board = board_of(map, cell).focused(crossing.way[0]);
        Scene::new([board], say!(TEXTS, "bridged").to(lang))
    }

    fn model(&self) -> Bridging {
        Bridging::new()
    }

    fn mistakes(&self) -> Vec<Patch<Bridging>> {
        mistakes::all()
    }
}
