//! Build three walls, so that a virus leaves the most cells clean.
//!
//! Three walls may help where no two of them do, so every three empty cells are tried: at most 37,820
//! choices. Each needs a fresh copy of the lab to spread the virus on.

mod cases;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::BuildWalls;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::choice::{self, Best, Chooser};

texts!();

const NEW_WALLS: usize = 3;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "lab",
    known_as: &["연구소"],
    source: ("boj", 14502),
    seconds: 2,
    megabytes: 512,
    example: "4 5\n2 0 1 0 0\n0 1 0 0 1\n0 0 0 1 0\n1 0 0 0 2\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &choice::FAMILY,
};

pub(crate) struct Lab;

impl Problem for Lab {
    type Instance = Grid<u8>;
    type Solution = Best<Place>;
    type Model = Chooser<BuildWalls>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("map", |cell| cell)
    }

    fn values(&self, lab: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("map", lab, |&cell| cell)
    }

    fn solve(&self, lab: &Grid<u8>, control: &Control) -> Result<Best<Place>, Unsolved> {
        Ok(tuned::best_walls(lab, control)?.best)
    }

    fn answer(&self, best: &Best<Place>) -> Answer {
        best.score.into()
    }

    fn witness(&self, best: &Best<Place>) -> impl Serialize {
        witness::Cells {
            cells: json::places(&best.picks),
        }
    }

    fn verify(&self, lab: &Grid<u8>, best: &Best<Place>) -> bool {
        self.model().confirms(lab, best)
    }

    fn scene<'a>(&self, lab: &'a Grid<u8>, best: &'a Best<Place>, lang: Lang) -> Scene<'a> {
        let board = self.model().board(lab, &best.picks);
        Scene::new([board], say!(TEXTS, "built", clean = best.score).to(lang))
    }

    fn model(&self) -> Self::Model {
        Chooser::new(BuildWalls::new())
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
