//! The fewest slides and turns that bring a log of three cells to its goal.
//!
//! A state is the log's middle cell, and whether it lies along a row or stands along a column.
//!
//! ```text
//! . . .      . B .
//! B B B  ->  . B .     A turn sweeps the four corners, so all nine cells must be free.
//! . . .      . B .
//! ```

mod cases;
mod mistakes;
mod model;

use std::collections::HashSet;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::{Cell, Line, Scene, Tone};
use gridwright_text::{Lang, Message, ReadError, Reader, json, say, texts};
use serde::Serialize;

use self::model::{Model, Pose};
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::maze::lettered::{all, find};
use crate::families::maze::{self, Shown, indexed, walk};

texts!();

const FREE: u8 = b'0';
const TREE: u8 = b'1';
const LOG: u8 = b'B';
const GOAL: u8 = b'E';

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "log",
    known_as: &["통나무 옮기기", "통나무"],
    source: ("boj", 1938),
    seconds: 2,
    megabytes: 128,
    example: "5\nBBB01\n10000\nE0000\nE0000\nE0110\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Log;

/// The middle cell after each move, and whether the log then stands.
type Route = Option<Vec<(Place, bool)>>;

#[derive(Serialize)]
struct Witness<P> {
    poses: P,
}

/// The pose that a letter's cells make, if they are in a line.
fn pose_of(field: &Grid<u8>, letter: u8) -> Option<(Place, bool)> {
    let cells: Vec<Place> = all(field, letter).collect();
    let [first, middle, last] = cells[..] else {
        return None;
    };
    let is_in_line = first.row == last.row || first.column == last.column;
    let is_joined = first.distance(middle) == 1 && middle.distance(last) == 1;
    (is_in_line && is_joined).then_some((middle, first.column == last.column))
}

fn crooked(field: &Grid<u8>) -> Option<Message> {
    let letter = [LOG, GOAL]
        .into_iter()
        .find(|&letter| pose_of(field, letter).is_none())?;
    Some(say!(TEXTS, "crooked", letter = char::from(letter)))
}

/// The tuned search. A state's number is twice its middle cell's, plus 1 if the log stands.
fn shortest(field: &Grid<u8>) -> Route {
    // Trees all round, so that no cell next to the field needs a check of its own.
    let stride = field.columns() + 1;
    let number = |at: Place| (at.row + 2) * stride + at.column;
    let mut is_free = vec![false; (field.rows() + 4) * stride];
    for place in field.places() {
        is_free[number(place)] = field[place] != TREE;
    }
    let fits = |cell: usize, stands: bool| {
        let along = if stands { stride } else { 1 };
        is_free[cell] && is_free[cell - along] && is_free[cell + along]
    };
    let state = |cell: usize, stands: bool| 2 * cell + usize::from(stands);
    let moves = |from: usize| {
        let (cell, stands) = (from / 2, from % 2 == 1);
        let slide = |next: usize| fits(next, stands).then(|| state(next, stands));
        let has_room = [cell - 1, cell, cell + 1]
            .into_iter()
            .all(|column| fits(column, true));
        let turn = has_room.then(|| state(cell, !stands));
        [
            slide(cell + 1),
            slide(cell + stride),
            slide(cell - 1),
            slide(cell - stride),
            turn,
        ]
    };
    let state_of =
        |letter| pose_of(field, letter).map(|(middle, stands)| state(number(middle), stands));
    let (start, goal) = (state_of(LOG)?, state_of(GOAL)?);
    let way = indexed::shortest(2 * is_free.len(), start, moves, |at| at == goal)?;
    let pose = |at: &usize| {
        (
            Place::new(at / 2 / stride - 2, at / 2 % stride),
            at % 2 == 1,
        )
    };
    Some(way.iter().map(pose).collect())
}

impl Problem for Log {
    type Instance = Grid<u8>;
    type Solution = Route;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("field", |symbol| symbol)
    }

    fn values(&self, field: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("field", field, |&symbol| symbol)
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<u8>, ReadError> {
        let field = self.instance(FORMAT.read(reader)?);
        crooked(&field).map_or(Ok(field), |why| Err(reader.error_here(why)))
    }

    fn solve(&self, field: &Grid<u8>, _: &Control) -> Result<Route, Unsolved> {
        Ok(shortest(field))
    }

    fn answer(&self, route: &Route) -> Answer {
        walk::moves(route).unwrap_or(0).into()
    }

    fn witness(&self, route: &Route) -> impl Serialize {
        let cells = |&(middle, stands): &(Place, bool)| {
            Pose::new(middle.into(), stands)
                .cells()
                .map(|cell| <[usize; 2]>::from(cell.place()))
        };
        route.as_ref().map(|poses| Witness {
            poses: json::Array(move || poses.iter().map(cells)),
        })
    }

    fn verify(&self, field: &Grid<u8>, route: &Route) -> bool {
        let Some(poses) = route else { return true };
        self.model()
            .is_way(field, poses, |pose| (pose.middle.place(), pose.stands))
    }

    fn scene<'a>(&self, field: &'a Grid<u8>, route: &'a Route, lang: Lang) -> Scene<'a> {
        let poses = route.as_deref().unwrap_or_default();
        let middles = poses.iter().map(|&(middle, _)| middle);
        let pivots = poses.windows(2).filter(|two| two[0].0 == two[1].0);
        let pivots: HashSet<Place> = pivots.map(|two| two[0].0).collect();
        let tile = move |place: Place| {
            let tile = Pose::tile(field[place]);
            if pivots.contains(&place) {
                Cell::new(tile.text + "*", Tone::Given)
            } else {
                tile
            }
        };
        let board = walk::numbered(
            (field.rows(), field.columns()),
            middles.clone().zip(0..),
            tile,
        )
        .focused(find(field, LOG))
        .with_lines([Line::through(middles, Tone::Trail)]);
        let caption = if route.is_some() {
            say!(TEXTS, "way")
        } else {
            say!(TEXTS, "no-way")
        };
        Scene::new([board], caption.to(lang))
    }

    fn model(&self) -> Model {
        model::model()
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        mistakes::all()
    }
}
