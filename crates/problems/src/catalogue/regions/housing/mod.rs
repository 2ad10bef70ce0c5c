//! The groups of houses on a map, and their sizes in rising order.
//!
//! A search from one house reaches just its group. So each house that no search has reached yet starts a new one.

mod mistakes;

use std::convert::identity;
use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::boards::{all_images, board_of};
use crate::cases::Rng;
use crate::definition::{
    About, Answer, Format, Generator, Patch, Problem, Testing, Unsolved, described,
};
use crate::families::regions::cases::{self, OnLand};
use crate::families::regions::{self, Regions, Survey, Touch, coloured};

texts!();

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "housing",
    known_as: &["단지번호붙이기", "단지 번호"],
    source: ("boj", 2667),
    seconds: 1,
    megabytes: 128,
    example: "6\n101001\n101010\n111010\n000011\n110000\n110110\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &regions::FAMILY,
};

pub(crate) struct Housing;

type Model = Survey<Grid<u8>>;

fn sorted(mut sizes: Vec<usize>) -> Vec<usize> {
    sizes.sort_unstable();
    sizes
}

fn lines(numbers: &[usize]) -> String {
    numbers.iter().map(|number| format!("{number}\n")).collect()
}

/// How many sizes there are, and then each.
fn counted_lines(sizes: &[usize]) -> String {
    lines(&[sizes.len()]) + &lines(sizes)
}

impl Problem for Housing {
    type Instance = Grid<u8>;
    type Solution = Regions;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("map", |digit| digit - b'0')
    }

    fn values(&self, map: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("map", map, |cell| b'0' + cell)
    }

    fn solve(&self, map: &Grid<u8>, _: &Control) -> Result<Regions, Unsolved> {
        Ok(Regions::new(coloured(map, identity), Self::TOUCH))
    }

    fn answer(&self, groups: &Regions) -> Answer {
        let sizes = sorted(groups.sizes().into());
        Answer::Text {
            output: counted_lines(&sizes),
            json: sizes.into(),
        }
    }

    fn witness(&self, groups: &Regions) -> impl Serialize {
        groups.witness()
    }

    fn verify(&self, map: &Grid<u8>, groups: &Regions) -> bool {
        groups.verify(coloured(map, identity), Self::TOUCH)
    }

    fn scene<'a>(&self, map: &'a Grid<u8>, groups: &'a Regions, lang: Lang) -> Scene<'a> {
        let board = board_of(map, |place| groups.glyph(place));
        Scene::new([board], say!(TEXTS, "groups").to(lang))
    }

    fn model(&self) -> Model {
        Survey::new(Self::TOUCH, |sizes| counted_lines(&sorted(sizes)))
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        mistakes::all()
    }
}

impl OnLand for Housing {
    const SIDES: RangeInclusive<usize> = 5..=25;
    const IS_SQUARE: bool = true;
    const TOUCH: Touch = Touch::Side;

    fn on(&self, _: &mut Rng, land: &Grid<bool>) -> Grid<u8> {
        land.map(|&is_house| is_house.into())
    }
}

impl Testing for Housing {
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
}
