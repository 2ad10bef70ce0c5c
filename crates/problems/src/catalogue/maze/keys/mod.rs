//! The fewest moves to an exit of a maze with six kinds of keys and doors.
//!
//! A state is a cell together with the keys held, as six bits. That makes 64 copies of the maze, and a new key leads
//! from one to another, in which every cell can be walked again.

mod cases;
mod model;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::{Line, Scene, Tone};
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use self::model::{Holder, Model};
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::maze::lettered::{WALL, find};
use crate::families::maze::walk::{self, Walk};
use crate::families::maze::{self, Shown, indexed};

texts!();

const START: u8 = b'0';
const EXIT: u8 = b'1';
const KEY_SETS: usize = 64;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "keys",
    known_as: &["달이 차오른다, 가자.", "달이 차오른다"],
    source: ("boj", 1194),
    seconds: 2,
    megabytes: 128,
    example: "3 6\na.0.Ab\n##.###\n1B..C1\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Keys;

/// The bit of the key that lies on a cell, or 0.
fn key_on(symbol: u8) -> usize {
    if symbol.is_ascii_lowercase() {
        1 << (symbol - b'a')
    } else {
        0
    }
}

/// The bit of the key that a cell demands, or 0.
fn lock_on(symbol: u8) -> usize {
    if symbol.is_ascii_uppercase() {
        1 << (symbol - b'A')
    } else {
        0
    }
}

/// The tuned search. A state's number is 64 times its cell's, plus its keys.
fn shortest(maze: &Grid<u8>) -> Walk {
    // Walls above, below and at the end of each row make every neighbour a fixed offset away.
    let stride = maze.columns() + 1;
    let mut cells = vec![WALL; (maze.rows() + 2) * stride];
    for (line, row) in cells[stride..].chunks_mut(stride).zip(maze.iter_rows()) {
        line[..row.len()].copy_from_slice(row);
    }
    let moves = |state: usize| {
        let (cell, keys) = (state / KEY_SETS, state % KEY_SETS);
        [cell + 1, cell + stride, cell - 1, cell - stride].map(|next| {
            let symbol = cells[next];
            let is_open = symbol != WALL && lock_on(symbol) & !keys == 0;
            is_open.then(|| next * KEY_SETS + (keys | key_on(symbol)))
        })
    };
    let start = cells.iter().position(|&symbol| symbol == START)? * KEY_SETS;
    let is_out = |state: usize| cells[state / KEY_SETS] == EXIT;
    let way = indexed::shortest(cells.len() * KEY_SETS, start, moves, is_out)?;
    let place = |cell: usize| Place::new(cell / stride - 1, cell % stride);
    Some(way.iter().map(|state| place(state / KEY_SETS)).collect())
}

impl Problem for Keys {
    type Instance = Grid<u8>;
    type Solution = Walk;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("maze", |symbol| symbol)
    }

    fn values(&self, maze: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("maze", maze, |&symbol| symbol)
    }

    fn solve(&self, maze: &Grid<u8>, _: &Control) -> Result<Walk, Unsolved> {
        Ok(shortest(maze))
    }

    fn answer(&self, cells: &Walk) -> Answer {
        Answer::or_minus_one(walk::moves(cells))
    }

    fn witness(&self, cells: &Walk) -> impl Serialize {
        walk::witness(cells)
    }

    fn verify(&self, maze: &Grid<u8>, cells: &Walk) -> bool {
        let Some(cells) = cells else { return true };
        self.model().is_walk(maze, cells)
    }

    /// A board for each set of keys, since the way may cross itself between them.
    fn scene<'a>(&self, maze: &'a Grid<u8>, cells: &'a Walk, lang: Lang) -> Scene<'a> {
        let sides = (maze.rows(), maze.columns());
        let tile = |place: Place| Holder::tile(maze[place]);
        let Some(cells) = cells else {
            let board = walk::numbered(sides, [], tile).focused(find(maze, START));
            return Scene::new([board], say!(TEXTS, "no-way").to(lang));
        };
        let mut boards = Vec::new();
        let mut keys = 0;
        let mut first = 0;
        for (last, &cell) in cells.iter().enumerate() {
            let new_key = key_on(maze[cell]) & !keys;
            if new_key != 0 || maze[cell] == EXIT {
                let leg = cells[first..=last].iter().copied();
                let title = say!(TEXTS, "plane", plane = model::letters(keys));
                let board = walk::numbered(sides, leg.clone().zip(first..), tile)
                    .with_lines([Line::through(leg, Tone::Trail)]);
                boards.push(board.focused(cell).titled(title.to(lang)));
                keys |= new_key;
                first = last;
            }
        }
        Scene::new(boards, say!(TEXTS, "way").to(lang))
    }

    fn model(&self) -> Model {
        model::model()
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        model::mistakes()
    }
}
