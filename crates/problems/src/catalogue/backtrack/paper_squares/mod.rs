//! Cover the marked cells of a 10×10 paper with the fewest square sheets, of which there are five of each size.
//!
//! The first uncovered cell in reading order can only be the top left corner of its sheet, so there are just
//! five ways to go on. The largest that fits is not always right: 6×6 takes four sheets of 3×3, and none of 5×5.

mod cases;
mod mistakes;
mod model;
mod replay;
mod tuned;

use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_format::Values;
use gridwright_picture::{Cell, Scene, Tone};
use gridwright_text::{Lang, json, say, texts};
use serde::Serialize;

use self::model::CornerByCorner;
use crate::boards::board_of;
use crate::definition::{About, Answer, Format, Patch, Problem, Unsolved, described};
use crate::families::backtrack;

texts!();

const SIDE: usize = 10;
const LARGEST_SHEET: usize = 5;
/// The sheets of each size.
const STOCK: usize = 5;

static FORMAT: Format = Format::new(|| described(include_str!("format.txt")));

static ABOUT: About = About {
    name: "paper-squares",
    known_as: &["색종이 붙이기"],
    source: ("boj", 17136),
    seconds: 1,
    megabytes: 512,
    example: include_str!("example.in"),
    format: &FORMAT,
    ranges: &[],
    texts: &TEXTS,
    family: &backtrack::FAMILY,
};

pub(crate) struct PaperSquares;

#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    /// Its top left cell.
    corner: Place,
    size: usize,
}

impl Sheet {
    fn cells(self) -> impl Iterator<Item = Place> {
        let Place { row, column } = self.corner;
        let in_row = move |row| (column..column + self.size).map(move |at| Place::new(row, at));
        (row..row + self.size).flat_map(in_row)
    }

    fn covers(self, place: Place) -> bool {
        self.cells().any(|cell| cell == place)
    }
}

/// A cell under one of these sheets, drawn as a part of it.
fn covered_cell(sheets: &[Sheet], place: Place) -> Option<Cell> {
    let number = sheets.iter().position(|sheet| sheet.covers(place))?;
    let size = sheets[number].size;
    Some(Cell::new(size, Tone::Trail).in_region(number + 1))
}

#[derive(Serialize)]
struct Witness<S> {
    sheets: S,
}

#[derive(Serialize)]
struct SheetJson {
    corner: [usize; 2],
    size: usize,
}

impl Problem for PaperSquares {
    /// True for a cell that must be covered.
    type Instance = Grid<bool>;
    type Solution = Option<Vec<Sheet>>;
    type Model = CornerByCorner;

    fn about(&self) -> &About {
        &ABOUT
    }

    fn instance(&self, mut values: Values<'static>) -> Grid<bool> {
        values.take_grid("paper", |cell| cell == b'1')
    }

    fn values(&self, paper: &Grid<bool>) -> Values<'static> {
        FORMAT
            .values()
            .with_grid("paper", paper, |&is_marked| b'0' + u8::from(is_marked))
    }

    fn solve(&self, paper: &Grid<bool>, _: &Control) -> Result<Self::Solution, Unsolved> {
        Ok(tuned::fewest_sheets(paper))
    }

    fn answer(&self, sheets: &Self::Solution) -> Answer {
        Answer::or_minus_one(sheets.as_ref().map(Vec::len))
    }

    fn witness(&self, sheets: &Self::Solution) -> impl Serialize {
        let sheet = |sheet: &Sheet| SheetJson {
            corner: sheet.corner.into(),
            size: sheet.size,
        };
        sheets.as_ref().map(|sheets| Witness {
            sheets: json::Array(move || sheets.iter().map(sheet)),
        })
    }

    fn verify(&self, paper: &Grid<bool>, sheets: &Self::Solution) -> bool {
        let Some(sheets) = sheets else { return true };
        let mut covered: Vec<Place> = sheets.iter().flat_map(|sheet| sheet.cells()).collect();
        covered.sort();
        let is_in_stock = |sheet: &Sheet| {
            let alike = sheets.iter().filter(|other| other.size == sheet.size);
            sheet.size <= LARGEST_SHEET && alike.count() <= STOCK
        };
        let marked = paper.places().filter(|&place| paper[place]);
        marked.eq(covered) && sheets.iter().all(is_in_stock)
    }

    fn scene<'a>(
        &self,
        paper: &'a Grid<bool>,
        sheets: &'a Self::Solution,
        lang: Lang,
    ) -> Scene<'a> {
        let caption = match sheets {
            Some(sheets) => say!(TEXTS, "covered", sheets = sheets.len()),
            None => say!(TEXTS, "no-cover"),
        };
        let sheets = sheets.as_deref().unwrap_or_default();
        let cell = move |place| match covered_cell(sheets, place) {
            Some(cell) => cell,
            None if paper[place] => Tone::Bad.into(),
            None => Tone::Plain.into(),
        };
        Scene::new([board_of(paper, cell)], caption.to(lang))
    }

    fn model(&self) -> CornerByCorner {
        CornerByCorner::new()
    }

    fn mistakes(&self) -> Vec<Patch<CornerByCorner>> {
        mistakes::all()
    }
}
