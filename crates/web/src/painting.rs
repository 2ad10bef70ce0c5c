//! From a text to a board that the user paints on, and back. The real readers and writers do the work.

use std::ops::RangeInclusive;

use gridwright_boards::{Maze, read_region};
use gridwright_engine::grid::Voxel;
use gridwright_format::{Canvas, Palette, Resizing, Values};
use gridwright_problems::Entry;
use gridwright_text::{Message, Mode, say};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::TEXTS;
use crate::answer::{Answer, Failure, read};
use crate::own_boards::read_sudoku;
use crate::solving::read_case;

/// The page has an element for each cell.
const MOST_CELLS: usize = 10_000;
const OWN_SIDES: RangeInclusive<i64> = 1..=100;
/// The symbol for each value of a Sudoku's digit.
const SUDOKU_SYMBOLS: [&str; 17] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G",
];

#[derive(Deserialize)]
pub(crate) struct Cells {
    layers: usize,
    rows: usize,
    columns: usize,
    cells: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum OwnPuzzle {
    Sudoku,
    Tile,
    Route,
}

/// The problem reads first, since it may tolerate more than its description does.
fn values(
    problem: &'static dyn Entry,
    input: &str,
) -> Result<(Values<'static>, Vec<Message>), Failure> {
    let (case, notes) = read_case(problem, input)?;
    let format = problem.about().format;
    let (values, _) = read("input", &case.text(), |text| {
        text.read(Mode::Tolerant, |reader| format.read(reader))
    })?;
    Ok((values, notes))
}

pub(crate) fn board(problem: &'static dyn Entry, input: &str) -> Answer {
    let (mut values, notes) = values(problem, input)?;
    let board = values.canvas().map(to_json).transpose()?;
    Ok((json!(board), notes))
}

pub(crate) fn paint(problem: &'static dyn Entry, input: &str, cells: &Cells) -> Option<String> {
    let (mut values, _) = values(problem, input).ok()?;
    values.paint([cells.layers, cells.rows, cells.columns], &cells.cells)?;
    Some(values.text())
}

pub(crate) fn own_board(puzzle: OwnPuzzle, input: &str) -> Answer {
    match puzzle {
        OwnPuzzle::Sudoku => sudoku_board(input),
        OwnPuzzle::Tile => {
            let (region, notes) = read("input", input, read_region)?;
            let cells = region
                .cells()
                .iter()
                .map(|&is_in| if is_in { "." } else { "#" });
            let sides = [1, region.rows(), region.columns()];
            Ok((
                to_json(drawing(sides, cells.collect(), &[".", "#"]))?,
                notes,
            ))
        }
        OwnPuzzle::Route => {
            let (Maze { open, piece, goals }, notes) = read("input", input, Maze::read)?;
            let mut cells: Vec<_> = open
                .cells()
                .iter()
                .map(|&is_open| if is_open { "." } else { "#" })
                .collect();
            let index =
                |cell: Voxel| (cell.layer * open.rows() + cell.row) * open.columns() + cell.column;
            piece.into_iter().for_each(|cell| cells[index(cell)] = "S");
            goals.into_iter().for_each(|cell| cells[index(cell)] = "G");
            let sides = [open.layers(), open.rows(), open.columns()];
            Ok((
                to_json(drawing(sides, cells, &[".", "#", "S", "G"]))?,
                notes,
            ))
        }
    }
}

fn sudoku_board(input: &str) -> Answer {
    let (puzzle, alphabet, notes) = read_sudoku(input)?;
    let boxes = puzzle.boxes();
    let side = boxes.side();
    let symbol = |digit| match digit {
        0 => ".",
        _ => SUDOKU_SYMBOLS[usize::from(alphabet.value(digit))],
    };
    let cells = puzzle.cells().iter().copied().map(symbol);
    let palette: Vec<_> = (0..=u8::MAX).take(side + 1).map(symbol).collect();
    let mut board = to_json(Canvas {
        resizing: None,
        ..drawing([1, side, side], cells.collect(), &palette)
    })?;
    board["blank"] = json!(symbol(0));
    board["box"] = json!([boxes.rows(), boxes.columns()]);
    Ok((board, notes))
}

fn drawing(sides: [usize; 3], cells: Vec<&str>, symbols: &[&'static str]) -> Canvas {
    Canvas {
        sides,
        cells: cells.into_iter().map(str::to_owned).collect(),
        palette: Palette::Symbols(symbols.to_vec()),
        resizing: Some(Resizing {
            rows: OWN_SIDES,
            columns: OWN_SIDES,
            is_square: false,
        }),
    }
}

/// A row on each line, and an empty line between layers.
pub(crate) fn paint_own(puzzle: OwnPuzzle, board: &Cells) -> String {
    // A glued row of 16 could also be a whole 4×4 puzzle.
    let separator = if puzzle == OwnPuzzle::Sudoku { " " } else { "" };
    let rows = board.cells.chunks(board.columns.max(1));
    let lines: Vec<String> = rows.map(|row| row.join(separator) + "\n").collect();
    let layers: Vec<String> = lines
        .chunks(board.rows.max(1))
        .map(<[String]>::concat)
        .collect();
    layers.join("\n")
}

fn to_json(canvas: Canvas) -> Result<Value, Failure> {
    if canvas.cells.len() > MOST_CELLS {
        return Err(Failure::Refused(say!(
            TEXTS,
            "too-large-to-paint",
            most = MOST_CELLS
        )));
    }
    let (palette, blank) = match canvas.palette {
        Palette::Symbols(symbols) => {
            // A Sudoku's plainest cell is a digit, but its empty one is 0.
            let blank = symbols
                .iter()
                .find(|&&symbol| symbol == "0" && symbols.len() == 10);
            (
                json!({ "symbols": symbols }),
                blank.unwrap_or(&symbols[0]).to_string(),
            )
        }
        Palette::Numbers(range) => {
            let (least, most) = range.into_inner();
            (
                json!({ "least": least, "most": most }),
                0.clamp(least, most).to_string(),
            )
        }
    };
    let ends = |range: RangeInclusive<i64>| [*range.start(), *range.end()];
    let resize = canvas.resizing.map(|sizes| {
        json!({ "rows": ends(sizes.rows), "columns": ends(sizes.columns), "isSquare": sizes.is_square })
    });
    let [layers, rows, columns] = canvas.sides;
    Ok(json!({
        "layers": layers,
        "rows": rows,
        "columns": columns,
        "cells": canvas.cells,
        "palette": palette,
        "blank": blank,
        "resize": resize,
        "box": null,
    }))
}
