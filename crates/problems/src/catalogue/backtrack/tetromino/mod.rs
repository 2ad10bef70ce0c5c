//! The largest sum under one tetromino.
//!
//! Every walk of four cells is a tetromino, and every tetromino is such a walk, except the T:
//!
//! ```text
//! 1 2 3 4    1 2    1 2      1        . . .
//!            4 3      3 4    2 3 4      .      the T branches, so it is tried apart
//! ```

mod cases;
mod mistakes;
mod model;
mod replay;
mod table;

use std::sync::LazyLock;

use gridwright_engine::Control;
use gridwright_engine::fit::{self, Placement};
use gridwright_engine::grid::{Place, Shape, Symmetry};
use gridwright_format::Values;
use gridwright_picture::{Board, Cell as Glyph, Scene, Tone};
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::WalksAndTees;
use self::table::Table;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described, witness};
use crate::families::backtrack;

texts!();

/// The cells of a tetromino.
const CELLS: usize = 4;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "tetromino",
    known_as: &["테트로미노"],
    source: ("boj", 14500),
    seconds: 2,
    megabytes: 512,
    example: "4 5\n3 1 4 1 5\n2 9 8 9 3\n5 2 7 1 4\n6 1 2 3 8\n",
    format: &FORMAT,
    ranges: &["N", "paper"],
    texts: &TEXTS,
    family: &backtrack::FAMILY,
};

pub(crate) struct Tetromino;

/// The 19 ways to lay a tetromino down.
static FORMS: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    Shape::polyominoes(CELLS)
        .iter()
        .flatten()
        .flat_map(|shape| shape.forms(&Symmetry::ALL))
        .collect()
});

impl Problem for Tetromino {
    type Instance = Table;
    type Solution = Placement;
    type Model = WalksAndTees;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Table {
        values.take_numbers("paper").into()
    }

    fn values(&self, table: &Table) -> Values<'static> {
        match table {
            Table::Narrow(grid) => FORMAT.values().with_numbers("paper", grid),
            Table::Wide(grid) => FORMAT.values().with_numbers("paper", grid),
        }
    }

    fn solve(&self, table: &Table, control: &Control) -> Result<Placement, Unsolved> {
        let best = match table {
            Table::Narrow(grid) => fit::best(grid, &FORMS, control)?,
            Table::Wide(grid) => fit::best(grid, &FORMS, control)?,
        };
        best.ok_or_else(|| Unsolved::NoSolution(say!(TEXTS, "nothing-fits")))
    }

    fn answer(&self, best: &Placement) -> Answer {
        Answer::Number(best.sum)
    }

    fn witness(&self, best: &Placement) -> impl Serialize {
        witness::Cells {
            cells: json::places(&best.cells),
        }
    }

    fn verify(&self, table: &Table, best: &Placement) -> bool {
        let touching = |a: &Place| best.cells.iter().filter(|b| a.distance(**b) == 1).count();
        // Cells that hang together have at least this many joints, and each is counted from both ends.
        let least_touching = 2 * (CELLS - 1);
        best.cells.len() == CELLS
            && best.cells.is_sorted_by(|a, b| a < b)
            && best.cells.iter().map(touching).sum::<usize>() >= least_touching
            && best
                .cells
                .iter()
                .map(|&cell| i128::from(table.value(cell)))
                .sum::<i128>()
                == best.sum
    }

    fn scene<'a>(&self, table: &'a Table, best: &'a Placement, lang: Lang) -> Scene<'a> {
        let cell = move |[row, column]: [usize; 2]| {
            let place = Place::new(row, column);
            Glyph::new(
                table.value(place),
                if best.cells.contains(&place) {
                    Tone::Chosen
                } else {
                    Tone::Plain
                },
            )
        };
        let terms: Vec<String> = best
            .cells
            .iter()
            .map(|&cell| table.value(cell).to_string())
            .collect();
        let caption = say!(TEXTS, "best-sum", terms = terms.join(" + "), sum = best.sum);
        Scene::new(
            [Board::new(table.rows(), table.columns(), cell)
                .focused(best.cells[1])
                .local()],
            caption.to(lang),
        )
    }

    fn model(&self) -> WalksAndTees {
        WalksAndTees::new()
    }

    fn mistakes(&self) -> Vec<Patch<WalksAndTees>> {
        mistakes::all()
    }
}
