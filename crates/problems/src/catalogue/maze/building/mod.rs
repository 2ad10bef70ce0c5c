//! The quickest way from `S` to `E` through a building of several floors.
//!
//! A third dimension only adds two moves to the four: the search itself is that of a flat maze.

mod cases;
mod mistakes;

use gridwright_engine::Control;
use gridwright_engine::grid::{Place, Volume, Voxel};
use gridwright_engine::path::{self, Moves};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::breadth_first::{Point, Step};
use crate::families::maze::lettered::{self, END, START, WALL};
use crate::families::maze::{self, Maze, walk};
use crate::families::several_cases::CASES;

texts!();

/// The most floors that a drawing shows.
const MOST_DRAWN: usize = 30;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "building",
    known_as: &["상범 빌딩"],
    source: ("boj", 6593),
    seconds: 1,
    megabytes: 128,
    example: "2 3 4\n..#E\n#.##\n#..#\n\nS#..\n###.\n##..\n\n1 1 3\nE#S\n\n0 0 0\n",
    format: &FORMAT,
    ranges: &["L"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Building;

type Model = Maze<Volume<u8>, Point, Step>;

/// The cells from the start to the exit, if there is a way.
type Way = Option<Vec<Voxel>>;

/// The judge's line for this many minutes, where -1 stands for no way.
fn sentence(minutes: i64) -> String {
    match minutes {
        -1 => "Trapped!\n".into(),
        _ => format!("Escaped in {minutes} minute(s).\n"),
    }
}

fn find(building: &Volume<u8>, symbol: u8) -> Voxel {
    let position = building.cells().iter().position(|&cell| cell == symbol);
    let position = position.expect("the description demands the symbol");
    let line = position / building.columns();
    Voxel::new(
        line / building.rows(),
        line % building.rows(),
        position % building.columns(),
    )
}

impl Problem for Building {
    type Instance = Volume<u8>;
    type Solution = Way;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Volume<u8> {
        values.take_volume("building", |symbol| symbol)
    }

    fn values(&self, building: &Volume<u8>) -> Values<'static> {
        FORMAT
            .record(CASES)
            .with_volume("building", building, |&symbol| symbol)
    }

    fn solve(&self, building: &Volume<u8>, control: &Control) -> Result<Way, Unsolved> {
        let open = building.map(|&symbol| symbol != WALL);
        let [start, exit] = [START, END].map(|symbol| find(building, symbol));
        let found = path::walk(&open, start, &[exit], Moves::Rook, control)?;
        Ok(found.map(|walk| walk.cells().collect()))
    }

    fn answer(&self, way: &Way) -> Answer {
        let minutes = walk::moves(way).map_or(-1, |moves| moves as i64);
        Answer::Text {
            output: sentence(minutes),
            json: minutes.into(),
        }
    }

    fn witness(&self, way: &Way) -> impl Serialize {
        way.as_ref().map(|cells| witness::Cells {
            cells: json::Array(|| cells.iter().copied().map(<[usize; 3]>::from)),
        })
    }

    fn verify(&self, building: &Volume<u8>, way: &Way) -> bool {
        let Some(cells) = way else { return true };
        let points: Vec<Point> = cells.iter().copied().map(Point::from).collect();
        self.model().is_way(building, &points, |point| point)
    }

    fn scene<'a>(&self, building: &'a Volume<u8>, way: &'a Way, lang: Lang) -> Scene<'a> {
        let cells = way.as_deref().unwrap_or_default();
        let floor = |layer: usize| {
            let visits = cells
                .iter()
                .zip(0..)
                .filter(|(cell, _)| cell.layer == layer);
            let visits = visits.map(|(cell, minute)| (cell.place(), minute));
            let tile =
                move |at: Place| lettered::tile(building[Voxel::new(layer, at.row, at.column)]);
            walk::numbered((building.rows(), building.columns()), visits, tile)
                .titled(say!(TEXTS, "plane", layer = layer + 1).to(lang))
        };
        let first = find(building, START).layer.saturating_sub(MOST_DRAWN - 1);
        let floors = (first..building.layers()).take(MOST_DRAWN).map(floor);
        let caption = if way.is_some() {
            say!(TEXTS, "way")
        } else {
            say!(TEXTS, "no-way")
        };
        Scene::new(floors, caption.to(lang))
    }

    fn model(&self) -> Model {
        Model {
            worded: sentence,
            ..lettered::model(Step::layered())
        }
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        mistakes::within_a_case()
    }
}
