//! The test cases. Random cells can almost never be covered, so most papers are made by laying sheets.

use gridwright_engine::grid::{Grid, Place, Symmetry};

use super::model::CornerByCorner;
use super::tuned::fewest_sheets;
use super::{LARGEST_SHEET, PaperSquares, SIDE, STOCK, Sheet};
use crate::boards::{all_images, grid_of, transposed_if_odd};
use crate::cases::{Rng, first_accepted};
use crate::definition::{Budget, Generator, Model, Testing, large, small};

/// So few calls of the model that any language is quick, in any order of the sizes.
const FEW_CALLS: u64 = 3_000;
/// Fewer calls than the full paper takes a program that tries the smallest sheet first.
const MANY_CALLS: u64 = 50_000;
/// How many lengths the side of a rectangle takes.
const RECTANGLE_SIDES: usize = 7;

fn plain(is_marked: bool) -> Grid<bool> {
    grid_of(SIDE, vec![is_marked; SIDE * SIDE])
}

/// The first sample that the model is done with in so many calls.
fn quick(most_calls: u64, mut sample: impl FnMut() -> Grid<bool>) -> Grid<bool> {
    let model = CornerByCorner::new();
    let is_quick = |paper: &Grid<bool>| model.run(paper, &mut Budget::new(most_calls)).is_ok();
    first_accepted(|| Some(sample()).filter(is_quick))
}

/// Sheets of these sizes at random places. One that finds no room is left out.
fn laid(rng: &mut Rng, sizes: &[usize]) -> Grid<bool> {
    let mut paper = plain(false);
    for &size in sizes {
        let corners = rng.shuffled(paper.places()).into_iter();
        let mut sheets = corners.map(|corner| Sheet { corner, size });
        let found = sheets.find(|sheet| sheet.cells().all(|at| paper.get(at) == Some(&false)));
        for place in found.into_iter().flat_map(Sheet::cells) {
            paper[place] = true;
        }
    }
    paper
}

fn random_sheets(rng: &mut Rng, count: usize) -> Grid<bool> {
    let sizes: Vec<usize> = (0..count).map(|_| rng.within(1..=LARGEST_SHEET)).collect();
    laid(rng, &sizes)
}

/// One sheet of each size in each corner.
fn in_a_corner(rng: &mut Rng, index: usize) -> Grid<bool> {
    let size = 1 + index / 4;
    let paper = rng.grid(SIDE, SIDE, |_, at| at.row < size && at.column < size);
    paper.transformed(Symmetry::TURNS[index % 4])
}

/// A square of each size from 2×2, without each of its cells in turn: any one keeps the sheet from fitting.
fn nearly_square(rng: &mut Rng, index: usize) -> Grid<bool> {
    let (size, hole) = holes_in_squares().nth(index).expect("one for each case");
    let top = rng.within(0..=SIDE - size);
    let corner = Place::new(top, rng.within(0..=SIDE - size));
    let mut paper = plain(false);
    for (position, place) in (Sheet { corner, size }).cells().enumerate() {
        paper[place] = position != hole;
    }
    paper
}

fn holes_in_squares() -> impl Iterator<Item = (usize, usize)> {
    (2..=LARGEST_SHEET).flat_map(|size| (0..size * size).map(move |hole| (size, hole)))
}

/// Each rectangle of 2×2 to 8×8, at a random place. Many have several covers, and some have none.
fn rectangle(rng: &mut Rng, index: usize) -> Grid<bool> {
    let rows = 2 + index / RECTANGLE_SIDES;
    let columns = 2 + index % RECTANGLE_SIDES;
    let top = rng.within(0..=SIDE - rows);
    let left = rng.within(0..=SIDE - columns);
    rng.grid(SIDE, SIDE, |_, at| {
        (top..top + rows).contains(&at.row) && (left..left + columns).contains(&at.column)
    })
}

/// Four, five and six squares of one size. Those of 3×3 touch, since six have no room otherwise.
fn at_the_stock(rng: &mut Rng, index: usize) -> Grid<bool> {
    let size = 1 + index / 3 % 3;
    let count = STOCK - 1 + index % 3;
    let spacing = (size + 1).min(3);
    let mut paper = plain(false);
    let is_corner = |at: &Place| {
        let is_start = |line: usize| line.is_multiple_of(spacing) && line + size <= SIDE;
        is_start(at.row) && is_start(at.column)
    };
    for &corner in &rng.shuffled(paper.places().filter(is_corner))[..count] {
        for place in (Sheet { corner, size }).cells() {
            paper[place] = true;
        }
    }
    paper.transformed(rng.pick(&Symmetry::ALL))
}

/// All the small sheets that there are, and a larger one if it has room: the largest answers.
fn many_sheets(rng: &mut Rng) -> Grid<bool> {
    const SAMPLES: usize = 40;
    let sizes = [[4].as_slice(), &[3; STOCK], &[2; STOCK], &[1; STOCK]].concat();
    let sample = |_| {
        let skipped = rng.below(2);
        laid(rng, &sizes[skipped..])
    };
    let papers = (0..SAMPLES).map(sample);
    let most = papers.max_by_key(|paper| fewest_sheets(paper).map(|sheets| sheets.len()));
    most.expect("there are samples")
}

/// Sheets, with one cell more or less. Often that leaves no cover.
fn one_cell_off(rng: &mut Rng) -> Grid<bool> {
    let count = rng.within(3..=9);
    let mut paper = random_sheets(rng, count);
    paper[(rng.below(SIDE), rng.below(SIDE))] ^= true;
    paper
}

/// Half a square on one edge and half on the opposite one, where a sheet across the edge would cover both.
fn across_the_edge(rng: &mut Rng, index: usize) -> Grid<bool> {
    let top = rng.within(0..=SIDE - 3);
    // In an array of rows, the cell after the last of a row is the first of the next.
    let shift = index / 2;
    let mut paper = plain(false);
    for row in top..top + 2 {
        paper[(row, SIDE - 1)] = true;
        paper[(row + shift, 0)] = true;
    }
    transposed_if_odd(paper, index)
}

fn with_holes(holes: impl IntoIterator<Item = (usize, usize)>) -> Grid<bool> {
    let mut paper = plain(true);
    for hole in holes {
        paper[hole] = false;
    }
    paper
}

fn random_holes(rng: &mut Rng, count: usize) -> Grid<bool> {
    with_holes((0..count).map(|_| (rng.below(SIDE), rng.below(SIDE))))
}

impl Testing for PaperSquares {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("blank", 1, |_, _, _| plain(false)),
            small("corners", 4 * LARGEST_SHEET, |_, rng, index| {
                in_a_corner(rng, index)
            }),
            small("edges", 4, |_, rng, index| across_the_edge(rng, index)),
            small("stock", 18, |_, rng, index| at_the_stock(rng, index)),
            small(
                "nearly-square",
                holes_in_squares().count(),
                |_, rng, index| nearly_square(rng, index),
            ),
            small("rectangle", RECTANGLE_SIDES.pow(2), |_, rng, index| {
                rectangle(rng, index)
            }),
            small("random", 80, |problem, rng, index| {
                problem.random(rng, 2 + index / 6)
            }),
            small("one-cell-off", 30, |_, rng, _| {
                quick(FEW_CALLS, || one_cell_off(rng))
            }),
            small("many-sheets", 8, |_, rng, _| {
                quick(FEW_CALLS, || many_sheets(rng))
            }),
            small("holes", 16, |_, rng, index| {
                quick(FEW_CALLS, || random_holes(rng, 4 + index / 2))
            }),
            large("largest", 4, |_, rng, index| {
                quick(MANY_CALLS, || random_holes(rng, index))
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<bool> {
        const MOST_SHEETS: usize = 16;
        quick(FEW_CALLS, || random_sheets(rng, side.min(MOST_SHEETS)))
    }

    /// These holes leave no cover, and are met last. So nothing is cut, and every start is followed to its end.
    fn largest(&self, _: &mut Rng) -> Grid<bool> {
        with_holes([(8, 8), (9, 3), (9, 5)])
    }

    fn images(&self, paper: &Grid<bool>) -> Vec<Grid<bool>> {
        all_images(paper)
    }
}
