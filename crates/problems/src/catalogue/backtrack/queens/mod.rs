//! The number of ways to place N queens.
//!
//! Each row has exactly one queen, so a way is a column for each row. Along one diagonal `row + column`
//! stays the same, and along the other `row - column`, so three arrays tell at once if a cell is attacked.

mod cases;
mod mistakes;
mod model;
mod replay;

use gridwright_engine::Control;
use gridwright_engine::grid::Place;
use gridwright_engine::queens::{self};
use gridwright_format::Values;
use gridwright_picture::{Board, Cell, Scene, Tone};
use gridwright_text::{Lang, json, say};
use serde::Serialize;

use self::model::RowByRow;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::backtrack;

gridwright_text::texts!();

static FORMAT: Format = Format::new(|| {
    described(include_str!("format.txt")).with_label("N", say!(TEXTS, "queen-count"))
});

static ABOUT: About = About {
    name: "queens",
    known_as: &["N-Queen", "N-퀸", "엔퀸"],
    source: ("boj", 9663),
    seconds: 10,
    megabytes: 128,
    example: "5\n",
    format: &FORMAT,
    ranges: &["N"],
    texts: &TEXTS,
    family: &backtrack::FAMILY,
};

pub(crate) struct Queens;

pub(crate) struct Ways {
    count: u128,
    /// The queens of one way, row by row; none if there is no way.
    one: Vec<Place>,
}

#[derive(Serialize)]
struct Witness<P> {
    pieces: P,
}

impl Problem for Queens {
    type Instance = usize;
    type Solution = Ways;
    type Model = RowByRow;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, values: Values<'static>) -> usize {
        values.size("N")
    }

    fn values(&self, &side: &usize) -> Values<'static> {
        FORMAT.values().with_size("N", side)
    }

    fn solve(&self, &side: &usize, control: &Control) -> Result<Ways, Unsolved> {
        let one = queens::construct(side)?
            .into_iter()
            .flatten()
            .enumerate()
            .map(Place::from)
            .collect();
        Ok(Ways {
            count: queens::count(side, control)?,
            one,
        })
    }

    fn answer(&self, ways: &Ways) -> Answer {
        Answer::Count(ways.count)
    }

    fn witness(&self, ways: &Ways) -> impl Serialize {
        (ways.count > 0).then(|| Witness {
            pieces: json::places(&ways.one),
        })
    }

    fn verify(&self, &side: &usize, ways: &Ways) -> bool {
        let is_safe = |a: &Place, b: &Place| {
            ![0, a.row.abs_diff(b.row)].contains(&a.column.abs_diff(b.column))
        };
        ways.one.len() == if ways.count > 0 { side } else { 0 }
            && ways
                .one
                .iter()
                .all(|a| a.column < side && ways.one[..a.row].iter().all(|b| is_safe(a, b)))
    }

    fn scene<'a>(&self, &side: &'a usize, ways: &'a Ways, lang: Lang) -> Scene<'a> {
        let cell = |[row, column]: [usize; 2]| match ways.one.get(row) {
            Some(queen) if queen.column == column => Cell::new('Q', Tone::Chosen),
            _ => Tone::Plain.into(),
        };
        let caption = if ways.count == 0 {
            say!(TEXTS, "no-way")
        } else {
            say!(TEXTS, "one-way", count = ways.count.to_string())
        };
        Scene::new([Board::new(side, side, cell)], caption.to(lang))
    }

    fn model(&self) -> RowByRow {
        RowByRow::new()
    }

    fn mistakes(&self) -> Vec<Patch<RowByRow>> {
        mistakes::all()
    }
}
