//! The regions of a picture, for one who sees three colours and for one who takes green for red.
//!
//! It is the same count twice. Only the picture differs, so the search need not know who is looking.

mod model;

use std::ops::RangeInclusive;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, Message, say, texts};
use serde::Serialize;

use self::model::TwoCounts;
use crate::boards::{all_images, board_of};
use crate::cases::Rng;
use crate::definition::{
    About, Answer, Format, Generator, Patch, Problem, Testing, Unsolved, described, large, small,
};
use crate::families::regions::cases::{self, OnLand};
use crate::families::regions::{self, Regions, Touch, coloured};

texts!();

const RED: u8 = b'R';
const GREEN: u8 = b'G';
const BLUE: u8 = b'B';
const COLOURS: [u8; 3] = [RED, GREEN, BLUE];

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "colour-blind",
    known_as: &["적록색약"],
    source: ("boj", 10026),
    seconds: 1,
    megabytes: 128,
    example: "4\nRRBG\nGBBG\nGRBR\nBBRB\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &regions::FAMILY,
};

pub(crate) struct ColourBlind;

/// What a colour looks like to someone.
type Eye = fn(u8) -> u8;

/// In the order of the output.
const EYES: [Eye; 2] = [
    |colour| colour,
    |colour| if colour == GREEN { RED } else { colour },
];

fn title(eye: usize) -> Message {
    say!(TEXTS, ["three-colours", "two-colours"][eye])
}

/// A cell's letter and its region's number, on the colour that this eye sees. It is plain until it has a region.
fn glyph(letter: u8, eye: usize, region: Option<usize>) -> Cell {
    // Their positions in the pictures' palette.
    const YELLOW_SHADE: usize = 0;
    const RED_SHADE: usize = 2;
    const BLUE_SHADE: usize = 4;
    const GREEN_SHADE: usize = 6;
    let shade = match (letter, eye) {
        (BLUE, _) => BLUE_SHADE,
        (RED, 0) => RED_SHADE,
        (_, 0) => GREEN_SHADE,
        _ => YELLOW_SHADE,
    };
    let letter = char::from(letter);
    match region {
        Some(number) => Cell::new(format!("{letter}{number}"), Tone::Trail).shaded(shade),
        None => Cell::new(letter, Tone::Plain),
    }
}

#[derive(Serialize)]
struct Witness<'a> {
    regions: &'a Regions,
    merged: &'a Regions,
}

impl Problem for ColourBlind {
    /// The letters.
    type Instance = Grid<u8>;
    /// For each eye.
    type Solution = [Regions; 2];
    type Model = TwoCounts;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("picture", |letter| letter)
    }

    fn values(&self, picture: &Grid<u8>) -> Values<'static> {
        FORMAT
            .values()
            .with_grid("picture", picture, |&letter| letter)
    }

    fn solve(&self, picture: &Grid<u8>, _: &Control) -> Result<[Regions; 2], Unsolved> {
        Ok(EYES.map(|eye| Regions::new(coloured(picture, eye), Self::TOUCH)))
    }

    fn answer(&self, seen: &[Regions; 2]) -> Answer {
        let counts = seen.each_ref().map(Regions::count);
        Answer::Text {
            output: model::line(counts),
            json: counts.into(),
        }
    }

    fn witness(&self, [regions, merged]: &[Regions; 2]) -> impl Serialize {
        Witness { regions, merged }
    }

    fn verify(&self, picture: &Grid<u8>, seen: &[Regions; 2]) -> bool {
        let mut pairs = seen.iter().zip(EYES);
        pairs.all(|(regions, eye)| regions.verify(coloured(picture, eye), Self::TOUCH))
    }

    fn scene<'a>(&self, picture: &'a Grid<u8>, seen: &'a [Regions; 2], lang: Lang) -> Scene<'a> {
        let board = |eye: usize| {
            let cell = move |at: Place| glyph(picture[at], eye, seen[eye].number_at(at));
            board_of(picture, cell).titled(title(eye).to(lang))
        };
        Scene::new([0, 1].map(board), say!(TEXTS, "regions").to(lang))
    }

    fn model(&self) -> TwoCounts {
        TwoCounts::new()
    }

    fn mistakes(&self) -> Vec<Patch<TwoCounts>> {
        model::mistakes()
    }
}

impl OnLand for ColourBlind {
    const SIDES: RangeInclusive<usize> = 1..=100;
    const IS_SQUARE: bool = true;
    const TOUCH: Touch = Touch::Side;

    /// The land is of one colour on another, or is red and green on blue, so that it hangs together for only one eye.
    fn on(&self, rng: &mut Rng, land: &Grid<bool>) -> Grid<u8> {
        let colours = rng.shuffled(COLOURS);
        let (of_land, of_sea) = match rng.below(4) {
            0 => (&[RED, GREEN][..], &[BLUE][..]),
            1 => (&colours[..1], &colours[1..]),
            _ => (&colours[..1], &colours[1..2]),
        };
        land.map(|&is_land| rng.pick(if is_land { of_land } else { of_sea }))
    }
}

impl Testing for ColourBlind {
    fn generators(&self) -> Vec<Generator<Self>> {
        const FULL: usize = *ColourBlind::SIDES.end();
        let mut all = vec![small("one-cell", COLOURS.len(), |_, rng, index| {
            rng.grid(1, 1, |_, _| COLOURS[index])
        })];
        all.extend(cases::generators());
        all.push(large("chessboards", COLOURS.len(), |_, rng, index| {
            rng.grid(FULL, FULL, |_, at| {
                COLOURS[(index + (at.row + at.column) % 2) % 3]
            })
        }));
        all
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<u8> {
        cases::random(self, rng, side)
    }

    fn largest(&self, rng: &mut Rng) -> Grid<u8> {
        let side = *Self::SIDES.end();
        rng.grid(side, side, |rng, _| rng.pick(&COLOURS))
    }

    fn images(&self, picture: &Grid<u8>) -> Vec<Grid<u8>> {
        all_images(picture)
    }
}
