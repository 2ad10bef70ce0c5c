//! Backtracking: choose, search on, undo.

mod alphabet;
mod paper_squares;
mod queens;
mod sudoku;
mod sudoku_first;
mod sudominoku;
mod tetromino;

/// In the order to learn them.
pub(super) static PROBLEMS: &[&dyn crate::Entry] = &[
    &queens::Queens,
    &tetromino::Tetromino,
    &alphabet::Alphabet,
    &sudoku::Sudoku,
    &sudoku_first::SudokuFirst,
    &paper_squares::PaperSquares,
    &sudominoku::Sudominoku,
];
