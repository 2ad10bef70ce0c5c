//! The quickest way out of a burning maze.
//!
//! The fire does not care what the runner does. So one flood from all fires gives the minute at which each cell
//! burns, and then the runner's search may enter a cell only before that minute.

mod cases;
mod mistakes;
mod model;
mod race;
mod replay;
mod waves;

use std::collections::HashMap;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place, Volume, Voxel};
use gridwright_engine::spread::{self, Cell};
use gridwright_format::Values;
use gridwright_picture::{Cell as Glyph, Scene, Tone};
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::Escape;
use crate::boards::board_of;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::flood;

texts!();

const FREE: u8 = b'.';
const WALL: u8 = b'#';
const FIRE: u8 = b'F';
const RUNNER: u8 = b'J';

const NO_WAY: &str = "IMPOSSIBLE";

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "fire",
    known_as: &["불!"],
    source: ("boj", 4179),
    seconds: 1,
    megabytes: 256,
    example: "6 8\n###.####\n#F.....#\n#.#.##.#\n#..J...#\n#.####.#\n######.#\n",
    format: &FORMAT,
    ranges: &["R"],
    texts: &TEXTS,
    family: &flood::FAMILY,
};

pub(crate) struct Fire;

/// The symbols of the input.
type Maze = Grid<u8>;

fn start(maze: &Maze) -> Place {
    let position = maze.cells().iter().position(|&cell| cell == RUNNER);
    let position = position.expect("the description demands a runner");
    Place::new(position / maze.columns(), position % maze.columns())
}

fn is_on_the_border(maze: &Maze, at: Place) -> bool {
    [0, maze.rows() - 1].contains(&at.row) || [0, maze.columns() - 1].contains(&at.column)
}

/// What a symbol is to the fire.
fn fuel(symbol: u8) -> Cell {
    match symbol {
        FIRE => Cell::Source,
        WALL => Cell::Blocked,
        _ => Cell::Open,
    }
}

/// The minute at which each cell burns, by the engine's flood.
fn burning(maze: &Maze) -> Volume<Option<u32>> {
    let board = maze.map(|&symbol| fuel(symbol)).into();
    spread::arrivals(&board, &Control::new()).expect("nothing cancels it")
}

impl Problem for Fire {
    type Instance = Maze;
    /// The cells from the start to the border, if there is a way.
    type Solution = Option<Vec<Place>>;
    type Model = Escape;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Maze {
        values.take_grid("maze", |symbol| symbol)
    }

    fn values(&self, maze: &Maze) -> Values<'static> {
        FORMAT.values().with_grid("maze", maze, |&symbol| symbol)
    }

    fn solve(&self, maze: &Maze, _: &Control) -> Result<Self::Solution, Unsolved> {
        Ok(race::way_out(maze))
    }

    fn answer(&self, way: &Self::Solution) -> Answer {
        match way {
            Some(cells) => cells.len().into(),
            None => Answer::Text {
                output: format!("{NO_WAY}\n"),
                json: serde_json::Value::Null,
            },
        }
    }

    fn witness(&self, way: &Self::Solution) -> impl Serialize {
        way.as_ref().map(|cells| witness::Cells {
            cells: json::places(cells),
        })
    }

    fn verify(&self, maze: &Maze, way: &Self::Solution) -> bool {
        let Some(cells) = way else { return true };
        let burns = burning(maze);
        let is_safe = |(&at, minute): (&Place, u32)| {
            maze[at] != WALL && burns[Voxel::from(at)].is_none_or(|burns| minute < burns)
        };
        cells.first() == Some(&start(maze))
            && cells.last().is_some_and(|&at| is_on_the_border(maze, at))
            && cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1)
            && cells.iter().zip(0..).all(is_safe)
    }

    fn scene<'a>(&self, maze: &'a Maze, way: &'a Self::Solution, lang: Lang) -> Scene<'a> {
        let cells = way.as_deref().unwrap_or_default();
        let minutes: HashMap<Place, usize> = cells.iter().copied().zip(0..).collect();
        let burns = burning(maze);
        let fire = move |at: Place| match burns[Voxel::from(at)] {
            Some(minute) if minute > 0 => Glyph::new(minute, Tone::Trail).shaded(replay::EMBER),
            _ => replay::glyph(maze[at]),
        };
        let runner = move |at: Place| match minutes.get(&at) {
            Some(minute) => Glyph::new(minute, Tone::Chosen),
            None => replay::glyph(maze[at]),
        };
        let boards = [
            board_of(maze, fire).titled(say!(TEXTS, "fire-minutes").to(lang)),
            board_of(maze, runner).titled(say!(TEXTS, "runner-minutes").to(lang)),
        ];
        let caption = say!(
            TEXTS,
            if way.is_some() {
                "way-out"
            } else {
                "no-way-out"
            }
        );
        Scene::new(
            boards.map(|board| board.focused(start(maze))),
            caption.to(lang),
        )
    }

    fn model(&self) -> Escape {
        Escape::new()
    }

    fn mistakes(&self) -> Vec<Patch<Escape>> {
        mistakes::all()
    }
}
