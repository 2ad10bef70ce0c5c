//! The ways to push a pipe of two cells to the bottom right corner.
//!
//! What the pipe can do next depends only on its head and its pose, and the last push decides the pose:
//!
//! ```text
//! lying     standing   slanted
//! o H       o          o .        H is the head, o the cell that it came from.
//!           H          . H        A slanted push needs the two dotted cells to be free too.
//! ```

mod cases;
mod mistakes;
mod model;

use gridwright_engine::Control;
use gridwright_engine::grid::Grid;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, say, texts};
use serde::Serialize;

use self::model::{LYING, POSES, SLANTED, STANDING};
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::counting::ways::Ways;
use crate::families::counting::{self, Count};

texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt")).with_complaint("room", say!(TEXTS, "start-blocked"))
});

static ABOUT: About = About {
    name: "pipe",
    known_as: &["파이프 옮기기 1", "파이프 옮기기"],
    source: ("boj", 17070),
    seconds: 1,
    megabytes: 512,
    example: "5\n0 0 0 0 1\n0 0 0 0 0\n1 0 0 0 0\n0 0 0 0 0\n0 1 0 0 0\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &counting::FAMILY,
};

pub(crate) struct Pipe;

/// The tuned count: each cell collects from the three cells that a push can come from.
fn count(walls: &Grid<bool>) -> Result<Ways, Unsolved> {
    let mut ways: Vec<Grid<Count>> = vec![walls.map(|_| 0); POSES];
    ways[LYING][(0, 1)] = 1;
    for row in 0..walls.rows() {
        // The first push already takes the head out of the second column.
        for column in (2..walls.columns()).filter(|&column| !walls[(row, column)]) {
            let left = (row, column - 1);
            ways[LYING][(row, column)] = ways[LYING][left].saturating_add(ways[SLANTED][left]);
            if row == 0 {
                continue;
            }
            let above = (row - 1, column);
            ways[STANDING][(row, column)] =
                ways[STANDING][above].saturating_add(ways[SLANTED][above]);
            if !walls[left] && !walls[above] {
                let before = ways.iter().map(|pose| pose[(row - 1, column - 1)]);
                ways[SLANTED][(row, column)] = before.fold(0, Count::saturating_add);
            }
        }
    }
    Ways::new(ways)
}

impl Problem for Pipe {
    /// True for a wall.
    type Instance = Grid<bool>;
    type Solution = Ways;
    type Model = model::Model;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid("room", |cell| cell == b'1')
    }

    fn values(&self, walls: &Grid<bool>) -> Values<'static> {
        let symbol = |&is_wall: &bool| b'0' + u8::from(is_wall);
        FORMAT.values().with_grid("room", walls, symbol)
    }

    fn solve(&self, walls: &Grid<bool>, _: &Control) -> Result<Ways, Unsolved> {
        count(walls)
    }

    fn answer(&self, ways: &Ways) -> Answer {
        Answer::Count(ways.total)
    }

    fn witness(&self, ways: &Ways) -> impl Serialize {
        ways.witness()
    }

    fn verify(&self, walls: &Grid<bool>, ways: &Ways) -> bool {
        ways.add_up(&self.model(), walls)
    }

    fn scene<'a>(&self, walls: &'a Grid<bool>, ways: &'a Ways, lang: Lang) -> Scene<'a> {
        let caption = say!(TEXTS, "ways", count = ways.total.to_string());
        Scene::new([ways.drawn_on(walls, model::glyph)], caption.to(lang))
    }

    fn model(&self) -> Self::Model {
        model::model()
    }

    fn mistakes(&self) -> Vec<Patch<Self::Model>> {
        mistakes::all()
    }
}
