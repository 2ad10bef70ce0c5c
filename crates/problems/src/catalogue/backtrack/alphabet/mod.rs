//! The longest walk from the top left that meets no letter twice.
//!
//! The marks belong on letters, not on cells, and only while the letter is on the walk. A cell that
//! one walk has left may take another further, since that one comes with other letters.

mod cases;
mod mistakes;
mod model;
mod replay;

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::{Control, trail};
use gridwright_format::Values;
use gridwright_picture::{Cell as Glyph, Line, Scene, Tone};
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::LetterWalk;
use crate::boards::board_of;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::backtrack;

texts!();

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LETTER_COUNT: u8 = LETTERS.len() as u8;
const START: Place = Place::new(0, 0);

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "alphabet",
    known_as: &["알파벳"],
    source: ("boj", 1987),
    seconds: 2,
    megabytes: 256,
    example: "3 4\nGRID\nRIGS\nWHTD\n",
    format: &FORMAT,
    ranges: &["R"],
    texts: &TEXTS,
    family: &backtrack::FAMILY,
};

pub(crate) struct Alphabet;

fn letter(label: u8) -> &'static str {
    &LETTERS[label.into()..][..1]
}

impl Problem for Alphabet {
    /// Letters from 0 for A.
    type Instance = Grid<u8>;
    type Solution = Vec<Place>;
    type Model = LetterWalk;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("board", |letter| letter - b'A')
    }

    fn values(&self, board: &Grid<u8>) -> Values<'static> {
        FORMAT
            .values()
            .with_grid("board", board, |&label| b'A' + label)
    }

    fn solve(&self, board: &Grid<u8>, control: &Control) -> Result<Vec<Place>, Unsolved> {
        Ok(trail::longest(board, START, control)?)
    }

    fn answer(&self, walk: &Vec<Place>) -> Answer {
        walk.len().into()
    }

    fn witness(&self, walk: &Vec<Place>) -> impl Serialize {
        witness::Cells {
            cells: json::places(walk),
        }
    }

    fn verify(&self, board: &Grid<u8>, walk: &Vec<Place>) -> bool {
        let letters = walk
            .iter()
            .fold(0u32, |letters, &cell| letters | 1 << board[cell]);
        walk[0] == START
            && walk.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
            && letters.count_ones() as usize == walk.len()
    }

    fn scene<'a>(&self, board: &'a Grid<u8>, walk: &'a Vec<Place>, lang: Lang) -> Scene<'a> {
        let cell = |place: Place| {
            Glyph::new(
                letter(board[place]),
                if walk.contains(&place) {
                    Tone::Chosen
                } else {
                    Tone::Plain
                },
            )
        };
        let letters: Vec<&str> = walk.iter().map(|&cell| letter(board[cell])).collect();
        Scene::new(
            [board_of(board, cell)
                .local()
                .with_lines([Line::through(walk.iter().copied(), Tone::Chosen)])],
            say!(TEXTS, "walk", letters = letters.join(" ")).to(lang),
        )
    }

    fn model(&self) -> LetterWalk {
        LetterWalk::new()
    }

    fn mistakes(&self) -> Vec<Patch<LetterWalk>> {
        mistakes::all()
    }
}
