//! The patches of cabbages in several fields, which are given as lists of places.
//!
//! Once the places are written into a table, it is the count of regions. The column comes before the row.

mod mistakes;

use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place, Symmetry};
use gridwright_format::Values;
use gridwright_picture::{Board, Scene};
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use crate::boards::grid_of;
use crate::cases::Rng;
use crate::definition::{About, Answer, Format, Generator, Patch, Problem, Unsolved, described};
use crate::families::regions::cases::{self, OnLand};
use crate::families::regions::{self, EMPTY, LAND, Land, Regions, Survey, Touch};
use crate::families::several_cases::{CASES, InTurn, OneCase};

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt"))
        .with_label("T", say!(TEXTS, "field-count"))
        .with_label("K", say!(TEXTS, "cabbage-count"))
});

static ABOUT: About = About {
    name: "cabbages",
    known_as: &["유기농 배추", "배추"],
    source: ("boj", 1012),
    seconds: 1,
    megabytes: 512,
    example: "2\n6 3 9\n0 0\n2 0\n0 1\n1 1\n2 1\n3 2\n5 0\n5 1\n4 0\n2 2 2\n1 0\n0 1\n",
    format: &FORMAT,
    ranges: &["M"],
    texts: &TEXTS,
    family: &regions::FAMILY,
};

pub(crate) struct Cabbages;

pub(crate) struct Field {
    rows: usize,
    columns: usize,
    /// In the order of the input.
    cabbages: Vec<Place>,
}

type Model = Survey<Field>;

impl Field {
    /// Each cabbage once, in reading order. No table is made, since a short input may name a huge field.
    fn cells(&self) -> impl Iterator<Item = (Place, u8)> {
        let mut places = self.cabbages.clone();
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| (place, LAND))
    }
}

impl Land for Field {
    fn sides(&self) -> [usize; 2] {
        [self.rows, self.columns]
    }

    fn picture(&self) -> Grid<u8> {
        let mut picture = grid_of(self.columns, vec![EMPTY; self.rows * self.columns]);
        for &place in &self.cabbages {
            picture[place] = LAND;
        }
        picture
    }
}

impl Problem for Cabbages {
    type Instance = Field;
    type Solution = Regions;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut record: Values<'static>) -> Field {
        let place = |line: Values<'_>| Place::new(line.size("Y"), line.size("X"));
        Field {
            rows: record.size("N"),
            columns: record.size("M"),
            cabbages: record.take_records("cabbages").map(place).collect(),
        }
    }

    fn values(&self, field: &Field) -> Values<'static> {
        let line = |place: &Place| {
            let line = FORMAT.record("cabbages");
            line.with_size("X", place.column).with_size("Y", place.row)
        };
        FORMAT
            .record(CASES)
            .with_size("M", field.columns)
            .with_size("N", field.rows)
            .with_records("cabbages", field.cabbages.iter().map(line))
    }

    fn solve(&self, field: &Field, _: &Control) -> Result<Regions, Unsolved> {
        Ok(Regions::new(field.cells(), Self::TOUCH))
    }

    fn answer(&self, patches: &Regions) -> Answer {
        patches.count().into()
    }

    fn witness(&self, patches: &Regions) -> impl Serialize {
        patches.witness()
    }

    fn verify(&self, field: &Field, patches: &Regions) -> bool {
        patches.verify(field.cells(), Self::TOUCH)
    }

    fn scene<'a>(&self, field: &'a Field, patches: &'a Regions, lang: Lang) -> Scene<'a> {
        let cell = |[row, column]: [usize; 2]| patches.glyph(Place::new(row, column));
        let board = Board::new(field.rows, field.columns, cell);
        Scene::new([board], say!(TEXTS, "patches").to(lang))
    }

    fn model(&self) -> Model {
        Survey::counting(Self::TOUCH)
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        mistakes::in_one_field()
    }
}

impl OnLand for Cabbages {
    const SIDES: RangeInclusive<usize> = 1..=50;
    const IS_SQUARE: bool = false;
    const TOUCH: Touch = Touch::Side;

    /// The list is by rows, by columns, or in no order.
    fn on(&self, rng: &mut Rng, land: &Grid<bool>) -> Field {
        let mut cabbages: Vec<Place> = land.places().filter(|&place| land[place]).collect();
        match rng.below(4) {
            0 => {}
            1 => cabbages.sort_by_key(|place| place.column),
            _ => cabbages = rng.shuffled(cabbages),
        }
        // The judge promises at least one.
        if cabbages.is_empty() {
            cabbages.push(Place::new(
                rng.below(land.rows()),
                rng.below(land.columns()),
            ));
        }
        Field {
            rows: land.rows(),
            columns: land.columns(),
            cabbages,
        }
    }
}

impl OneCase for Cabbages {
    fn generators(&self) -> Vec<Generator<Self>> {
        cases::generators()
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Field {
        cases::random(self, rng, side)
    }

    /// The list is longest when the field is full.
    fn largest(&self, rng: &mut Rng) -> Field {
        let side = *Self::SIDES.end();
        Field {
            rows: side,
            columns: side,
            cabbages: rng.shuffled(grid_of(side, vec![(); side * side]).places()),
        }
    }

    fn images(&self, field: &Field) -> Vec<Field> {
        let image = |symmetry: Symmetry| {
            let (rows, columns) = symmetry.size(field.rows, field.columns);
            let moved = |&place: &Place| symmetry.apply(place, field.rows, field.columns);
            Field {
                rows,
                columns,
                cabbages: field.cabbages.iter().map(moved).collect(),
            }
        };
        Symmetry::ALL.map(image).into()
    }

    fn mistakes_between_cases(&self) -> Vec<Patch<InTurn<Model>>> {
        mistakes::between_fields()
    }
}
