//! Turn the cameras of an office, so that the fewest cells are unseen.
//!
//! Views overlap, so the best turn of one camera depends on the others. Eight cameras with up to four
//! turns each make at most 65,536 choices, and each is tried.

mod aim;
mod cases;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::aim::Aim;
use self::model::TurnCameras;
use super::json_name;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::choice::{self, Best, Chooser};

texts!();

/// The cells between these two are cameras, each with the number of its kind.
const EMPTY: u8 = 0;
const WALL: u8 = 6;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "cameras",
    known_as: &["감시"],
    source: ("boj", 15683),
    seconds: 1,
    megabytes: 512,
    example: "4 5\n0 0 0 6 0\n0 3 0 0 0\n6 0 0 2 0\n0 1 0 0 6\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &choice::FAMILY,
};

pub(crate) struct Cameras;

fn is_camera(cell: u8) -> bool {
    EMPTY < cell && cell < WALL
}

#[derive(Serialize)]
struct Witness<C> {
    cameras: C,
}

#[derive(Serialize)]
struct CameraJson {
    cell: [usize; 2],
    looks: Vec<&'static str>,
}

impl Problem for Cameras {
    type Instance = Grid<u8>;
    type Solution = Best<Aim>;
    type Model = Chooser<TurnCameras>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("map", |digit| digit - b'0')
    }

    fn values(&self, office: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("map", office, |cell| b'0' + cell)
    }

    fn solve(&self, office: &Grid<u8>, _: &Control) -> Result<Best<Aim>, Unsolved> {
        Ok(tuned::best_aims(office))
    }

    fn answer(&self, best: &Best<Aim>) -> Answer {
        best.score.into()
    }

    fn witness(&self, best: &Best<Aim>) -> impl Serialize {
        let camera = |aim: &Aim| CameraJson {
            cell: aim.at.into(),
            looks: aim.directions().map(json_name).collect(),
        };
        Witness {
            cameras: json::Array(move || best.picks.iter().map(camera)),
        }
    }

    fn verify(&self, office: &Grid<u8>, best: &Best<Aim>) -> bool {
        self.model().confirms(office, best)
    }

    fn scene<'a>(&self, office: &'a Grid<u8>, best: &'a Best<Aim>, lang: Lang) -> Scene<'a> {
        let board = self.model().board(office, &best.picks);
        Scene::new([board], say!(TEXTS, "turned", unseen = best.score).to(lang))
    }

    fn model(&self) -> Self::Model {
        Chooser::new(TurnCameras::new())
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
