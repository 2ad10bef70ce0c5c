//! The fewest tilts of a board that drop the red marble into the hole, and not the blue one.
//!
//! A state is the places of both marbles. A marble rests only against a wall or the other marble, so few states can
//! be reached, and a breadth-first search is much quicker than trying every sequence of tilts.

mod cases;
mod mistakes;
mod model;
mod replay;

use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_engine::search::breadth_first;
use gridwright_engine::{Control, Error};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::Model;
use crate::boards::direction_name;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::maze::lettered::{WALL, find};
use crate::families::maze::{self, walk};

texts!();

const RED: u8 = b'R';
const BLUE: u8 = b'B';
const HOLE: u8 = b'O';
const MOST_TILTS: usize = 10;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "marbles",
    known_as: &["구슬 탈출 2", "구슬 탈출"],
    source: ("boj", 13460),
    seconds: 2,
    megabytes: 512,
    example: "5 7\n#######\n#BR..O#\n#..#..#\n#.....#\n#######\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &maze::FAMILY,
};

pub(crate) struct Marbles;

/// Where the red and the blue marble are.
type Places = [Place; 2];

/// Their places at the start and after each tilt, if there is a win.
type Game = Option<Vec<Places>>;

#[derive(Serialize)]
struct Witness<T, P> {
    tilts: T,
    marbles: P,
}

fn start(board: &Grid<u8>) -> Places {
    [find(board, RED), find(board, BLUE)]
}

/// Moves each marble a cell at a time, until neither can go on.
fn tilted(board: &Grid<u8>, mut places: Places, direction: Direction) -> Places {
    let (rows, columns) = direction.offset();
    loop {
        let before = places;
        for marble in 0..2 {
            let other = places[1 - marble];
            let is_free =
                |&next: &Place| board[next] == HOLE || board[next] != WALL && next != other;
            if board[places[marble]] != HOLE {
                let next = places[marble].offset(rows, columns).filter(is_free);
                places[marble] = next.unwrap_or(places[marble]);
            }
        }
        if places == before {
            return places;
        }
    }
}

/// A shortest win, however many tilts it takes.
fn shortest(board: &Grid<u8>, control: &Control) -> Result<Game, Error> {
    let tilts = |&places: &Places| {
        let results = Direction::ALL.map(|direction| tilted(board, places, direction));
        results.into_iter().filter(|&[_, blue]| board[blue] != HOLE)
    };
    breadth_first(start(board), tilts, |&[red, _]| board[red] == HOLE, control)
}

/// The way in which the marbles went between two states.
fn direction(before: Places, after: Places) -> Direction {
    let marble = usize::from(before[0] == after[0]);
    let (from, to) = (before[marble], after[marble]);
    let offset = (
        to.row.cmp(&from.row) as isize,
        to.column.cmp(&from.column) as isize,
    );
    let mut directions = Direction::ALL.into_iter();
    directions
        .find(|direction| direction.offset() == offset)
        .expect("a tilt of a shortest win moves a marble")
}

impl Problem for Marbles {
    type Instance = Grid<u8>;
    type Solution = Game;
    type Model = Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<u8> {
        values.take_grid("board", |symbol| symbol)
    }

    fn values(&self, board: &Grid<u8>) -> Values<'static> {
        FORMAT.values().with_grid("board", board, |&symbol| symbol)
    }

    fn solve(&self, board: &Grid<u8>, control: &Control) -> Result<Game, Unsolved> {
        Ok(shortest(board, control)?.filter(|states| states.len() - 1 <= MOST_TILTS))
    }

    fn answer(&self, game: &Game) -> Answer {
        Answer::or_minus_one(walk::moves(game))
    }

    fn witness(&self, game: &Game) -> impl Serialize {
        let name = |two: &[Places]| direction_name(direction(two[0], two[1])).id().to_owned();
        game.as_ref().map(|states| Witness {
            tilts: json::Array(move || states.windows(2).map(name)),
            marbles: json::Array(|| states.iter().map(|places| json::places(places))),
        })
    }

    fn verify(&self, board: &Grid<u8>, game: &Game) -> bool {
        let Some(states) = game else { return true };
        states.len() - 1 <= MOST_TILTS && self.model().is_way(board, states, model::Pair::places)
    }

    fn scene<'a>(&self, board: &'a Grid<u8>, game: &'a Game, lang: Lang) -> Scene<'a> {
        let first = replay::drawn(board, start(board), start(board));
        let Some(states) = game else {
            return Scene::new([first], say!(TEXTS, "no-win").to(lang));
        };
        let after_tilt = |(two, number): (&[Places], usize)| {
            let direction = direction_name(direction(two[0], two[1]));
            replay::drawn(board, two[0], two[1])
                .titled(say!(TEXTS, "tilt", number, direction).to(lang))
        };
        let mut boards = vec![first.titled(say!(TEXTS, "at-the-start").to(lang))];
        boards.extend(states.windows(2).zip(1..).map(after_tilt));
        Scene::new(boards, say!(TEXTS, "win").to(lang))
    }

    fn model(&self) -> Model {
        model::model()
    }

    fn mistakes(&self) -> Vec<Patch<Model>> {
        mistakes::all()
    }
}
