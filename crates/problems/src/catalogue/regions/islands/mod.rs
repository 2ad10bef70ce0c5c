//! The islands of several maps, on which land joins through corners too.
//!
//! It is the count of regions with eight directions in place of four, and a fresh start for each map.

use std::collections::BTreeSet;
use std::convert::identity;
use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::boards::{all_images, board_of, grid_of};
use crate::cases::Rng;
use crate::definition::{
    About, Answer, Budget, Format, Generator, Patch, Printed, Problem, Unsolved, described,
};
use crate::families::breadth_first::{Board, Point};
use crate::families::regions::cases::{self, OnLand};
use crate::families::regions::mistakes::{common, in_search};
use crate::families::regions::{self, EMPTY, LAND, Regions, Survey, Touch, coloured};
use crate::families::several_cases::{CASES, InTurn, OneCase, carrying, closing_line_answered};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "islands",
    known_as: &["섬의 개수"],
    source: ("boj", 4963),
    seconds: 1,
    megabytes: 128,
    example: "6 4\n1 0 0 1 0 1\n0 1 1 0 0 1\n0 0 0 0 0 0\n1 1 0 0 1 0\n3 2\n1 0 1\n0 1 0\n0 0\n",
    format: &FORMAT,
    ranges: &["w"],
    texts: &TEXTS,
    family: &regions::FAMILY,
};

pub(crate) struct Islands;

type Model = Survey<Grid<u8>>;

impl Problem for Islands {
    type Instance = Grid<u8>;
    type Solution = Regions;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut record: Values<'static>) -> Grid<u8> {
        record.take_grid("map", |digit| digit - b'0')
    }

    fn values(&self, map: &Grid<u8>) -> Values<'static> {
        FORMAT
            .record(CASES)
            .with_grid("map", map, |cell| b'0' + cell)
    }

    fn solve(&self, map: &Grid<u8>, _: &Control) -> Result<Regions, Unsolved> {
        Ok(Regions::new(coloured(map, identity), Self::TOUCH))
    }

    fn answer(&self, islands: &Regions) -> Answer {
        islands.count().into()
    }

    fn witness(&self, islands: &Regions) -> impl Serialize {
        islands.witness()
    }

    fn verify(&self, map: &Grid<u8>, islands: &Regions) -> bool {
        islands.verify(coloured(map, identity), Self::TOUCH)
    }

    fn scene<'a>(&self, map: &'a Grid<u8>, islands: &'a Regions, lang: Lang) -> Scene<'a> {
        let board = board_of(map, |place| islands.glyph(place));
        Scene::new([board], say!(TEXTS, "islands").to(lang))
    }

    fn model(&self) -> Model {
        Survey::counting(Self::TOUCH)
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        let mut all = common(Self::TOUCH);
        all.extend(in_search("axes-swapped"));
        Model::in_fill(all)
    }
}

/// A search that trusts the sea around the map, in an array that still holds the land of larger maps.
fn among_old_land(
    model: &Model,
    map: &Grid<u8>,
    land: &mut BTreeSet<Place>,
    budget: &mut Budget,
) -> Printed {
    land.retain(|&place| !map.contains(place));
    land.extend(map.places().filter(|&place| map[place] == LAND));
    let rows = land.iter().map(|at| at.row + 1).fold(1, usize::max);
    let columns = land.iter().map(|at| at.column + 1).fold(1, usize::max);
    let mut array = grid_of(columns, vec![EMPTY; rows * columns]);
    for &place in land.iter() {
        array[place] = LAND;
    }
    let mut islands = model.regions(array, &[], budget)?;
    let is_on_the_map = |&cell: &Point| map.sides().contains(cell);
    islands.retain(|cells| cells.iter().any(is_on_the_map));
    Ok(model.output(&islands))
}

impl OnLand for Islands {
    const SIDES: RangeInclusive<usize> = 1..=50;
    const IS_SQUARE: bool = false;
    const TOUCH: Touch = Touch::SideOrCorner;

    fn on(&self, _: &mut Rng, land: &Grid<bool>) -> Grid<u8> {
        land.map(|&is_land| is_land.into())
    }
}

impl OneCase for Islands {
    /// A map is quick to read and to search, so even a slow program has time for many.
    const FULL_CASES: usize = 12;

    fn generators(&self) -> Vec<Generator<Self>> {
        cases::generators()
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        cases::random(self, rng, side)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        cases::largest(self, rng)
    }

    fn images(&self, map: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(map)
    }

    fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<Model>>> {
        let mut all = Model::leftovers();
        all.push(carrying("map-kept", among_old_land));
        all.push(closing_line_answered("0\n"));
        all
    }
}
