//! The largest tile that five moves of the game 2048 can make.
//!
//! There are only 4^5 = 1,024 ways to move. The care goes into one line of one move: close the gaps, pair
//! equal tiles from the side that they move to, and merge no tile twice.
//!
//! ```text
//! 2 2 2 0  ->  4 2 0 0        4 2 0 2  ->  4 4 0 0        (to the left)
//! ```

mod cases;
mod mistakes;
mod model;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::{Direction, Grid};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::SlideTiles;
use super::json_name;
use crate::boards::direction_name;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::choice::{self, Best, Chooser};

texts!();

/// A move never lowers the largest tile, so fewer moves cannot do better.
const MOVES: usize = 5;
const EMPTY: i64 = 0;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "merge-tiles",
    known_as: &["2048 (Easy)", "2048"],
    source: ("boj", 12100),
    seconds: 1,
    megabytes: 512,
    example: "4\n2 2 2 0\n0 4 0 4\n8 0 2 16\n0 0 32 0\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &choice::FAMILY,
};

pub(crate) struct MergeTiles;

#[derive(Serialize)]
struct Witness<M> {
    moves: M,
}

impl Problem for MergeTiles {
    type Instance = Grid<i64>;
    type Solution = Best<Direction>;
    type Model = Chooser<SlideTiles>;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<i64> {
        values.take_numbers("board").into_wide()
    }

    fn values(&self, board: &Grid<i64>) -> Values<'static> {
        FORMAT.values().with_numbers("board", board)
    }

    fn solve(&self, board: &Grid<i64>, _: &Control) -> Result<Best<Direction>, Unsolved> {
        Ok(tuned::best_moves(board).best)
    }

    fn answer(&self, best: &Best<Direction>) -> Answer {
        best.score.into()
    }

    fn witness(&self, best: &Best<Direction>) -> impl Serialize {
        Witness {
            moves: json::Array(|| best.picks.iter().copied().map(json_name)),
        }
    }

    fn verify(&self, board: &Grid<i64>, best: &Best<Direction>) -> bool {
        self.model().confirms(board, best)
    }

    fn scene<'a>(&self, board: &'a Grid<i64>, best: &'a Best<Direction>, lang: Lang) -> Scene<'a> {
        let after = |number: usize| {
            let moves = &best.picks[..number];
            let title = match moves.last() {
                None => say!(TEXTS, "given"),
                Some(&last) => say!(TEXTS, "move", number, direction = direction_name(last)),
            };
            self.model().board(board, moves).titled(title.to(lang))
        };
        let caption = say!(TEXTS, "moved", largest = best.score);
        Scene::new((0..=MOVES).map(after), caption.to(lang))
    }

    fn model(&self) -> Self::Model {
        Chooser::new(SlideTiles::new())
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
