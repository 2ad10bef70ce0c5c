//! Sudoku.

use gridwright_boards::{Alphabet, SudokuList, scenes};
use gridwright_engine::sudoku::{self, Boxes, Pattern, Puzzle};
use gridwright_picture::Scene;
use gridwright_text::{Lang, Text};
use pyo3::prelude::*;

use crate::call::{Picture, Refusal, call, warn};

type BoxShape = (usize, usize);

fn read_one(text: &str, boxes: Option<BoxShape>) -> Result<(Puzzle, Alphabet), Refusal> {
    let mut list = SudokuList::new(
        boxes
            .map(|(rows, columns)| Boxes::new(rows, columns))
            .transpose()?,
    );
    list.push_text(Text::from(text).as_str());
    list.finish();
    warn(list.notes);
    let mut puzzles = Vec::new();
    for item in list.items {
        let puzzle = item
            .puzzle
            .map_err(|cause| format!("line {}: {}", item.line, cause.to(Lang::En)))?;
        puzzles.push((puzzle, item.alphabet));
    }
    let [only] = <[_; 1]>::try_from(puzzles)
        .map_err(|all| format!("expected one puzzle, but found {}", all.len()))?;
    Ok(only)
}

/// The line of the solution, or else of the puzzle.
fn shown(puzzle: Puzzle, solution: Option<Puzzle>, alphabet: Alphabet) -> (String, Picture) {
    let mut line = Vec::new();
    alphabet.push_line(solution.as_ref().unwrap_or(&puzzle), &mut line);
    let draw = move || {
        Scene {
            boards: vec![scenes::sudoku(puzzle.clone(), solution.clone(), alphabet)],
            captions: Vec::new(),
        }
        .to_svg()
    };
    (
        String::from_utf8_lossy(&line).into_owned(),
        Picture::new(draw),
    )
}

#[pyfunction]
pub(crate) fn solve_sudoku(
    py: Python<'_>,
    text: &str,
    boxes: Option<BoxShape>,
    first: bool,
) -> PyResult<Option<(String, Picture)>> {
    call(py, 0, |control| {
        let (puzzle, alphabet) = read_one(text, boxes)?;
        let solution = if first { sudoku::first } else { sudoku::solve }(&puzzle, control)?;
        Ok(solution
            .is_some()
            .then(|| shown(puzzle, solution, alphabet)))
    })
}

#[pyfunction]
pub(crate) fn count_sudoku(
    py: Python<'_>,
    text: &str,
    boxes: Option<BoxShape>,
    limit: u64,
) -> PyResult<u64> {
    call(py, 0, |control| {
        Ok(sudoku::count(&read_one(text, boxes)?.0, limit, control)?)
    })
}

#[pyfunction]
pub(crate) fn generate_sudoku(
    py: Python<'_>,
    count: u64,
    boxes: BoxShape,
    symmetric: bool,
    seed: u64,
) -> PyResult<Vec<(String, Picture)>> {
    call(py, 0, |control| {
        let pattern = if symmetric {
            Pattern::HalfTurn
        } else {
            Pattern::Free
        };
        let puzzles = sudoku::generate(
            Boxes::new(boxes.0, boxes.1)?,
            pattern,
            seed,
            0..count,
            control,
        )?;
        Ok(puzzles
            .into_iter()
            .map(|puzzle| shown(puzzle, None, Alphabet::FromOne))
            .collect())
    })
}
