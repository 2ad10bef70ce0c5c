//! The four ways in which the judges write a board.

use std::ops::RangeInclusive;

use gridwright_engine::grid::Grid;
use gridwright_engine::place::Cell as Square;
use gridwright_text::{Field, Layout, ReadError, Reader, Symbols, say};

use super::{SIDE, SMALL_SIDE, TEXTS};
use crate::boards::{grid_of, read_grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    /// A square of 1 for open and 0 for a hole.
    Flags,
    /// The side of a square, and a list of its walls.
    WallList,
    /// A square of `.` for open and `X` for a wall.
    Pawns,
    /// A rectangle of 0 for open, 1 for a hole and 2 for a wall.
    Codes,
}

impl Format {
    pub(super) fn sides(self) -> RangeInclusive<usize> {
        if self == Self::Flags {
            SMALL_SIDE
        } else {
            SIDE
        }
    }

    pub(super) fn is_square(self) -> bool {
        self != Self::Codes
    }

    /// What it can say of a cell that is not open.
    pub(super) fn obstacles(self) -> &'static [Square] {
        match self {
            Self::Flags => &[Square::Hole],
            Self::WallList | Self::Pawns => &[Square::Wall],
            Self::Codes => &[Square::Hole, Square::Wall],
        }
    }

    fn symbols(self) -> Option<Symbols<Square>> {
        Some(match self {
            Self::Flags => Symbols::new(Layout::Spaced, [("0", Square::Hole), ("1", Square::Open)]),
            Self::WallList => return None,
            Self::Pawns => Symbols::new(Layout::Glued, [(".", Square::Open), ("X", Square::Wall)]),
            Self::Codes => Symbols::new(
                Layout::Spaced,
                [
                    ("0", Square::Open),
                    ("1", Square::Hole),
                    ("2", Square::Wall),
                ],
            ),
        })
    }

    pub(super) fn read(self, reader: &mut Reader<'_>) -> Result<Grid<Square>, ReadError> {
        let size = if self.is_square() {
            reader.header([Field::side().legal(self.sides())], |[side]| {
                [1, side, side]
            })?
        } else {
            let fields = [
                Field::rows().legal(self.sides()),
                Field::columns().legal(self.sides()),
            ];
            reader.header(fields, |[rows, columns]| [1, rows, columns])?
        };
        match self.symbols() {
            Some(symbols) => read_grid(reader, &size, &symbols),
            None => read_wall_list(reader, size.rows),
        }
    }

    pub(super) fn write(self, board: &Grid<Square>) -> String {
        let (rows, columns) = (board.rows(), board.columns());
        let mut text = if self.is_square() {
            format!("{rows}\n")
        } else {
            format!("{rows} {columns}\n")
        };
        if let Some(symbols) = self.symbols() {
            symbols.write(board.cells(), columns, &mut text);
            return text;
        }
        let walls = board.places().filter(|&place| board[place] == Square::Wall);
        let lines: Vec<String> = walls
            .map(|wall| format!("{} {}\n", wall.row + 1, wall.column + 1))
            .collect();
        format!("{text}{}\n{}", lines.len(), lines.concat())
    }
}

fn read_wall_list(reader: &mut Reader<'_>, side: usize) -> Result<Grid<Square>, ReadError> {
    reader.end_line_if_done()?;
    let count = reader
        .number(&Field::new(say!(TEXTS, "wall-count"), 0..=i64::MAX).legal(0..=side * side))?;
    reader.end_line()?;
    let [row, column] = [say!(TEXTS, "wall-row"), say!(TEXTS, "wall-column")]
        .map(|name| Field::new(name, 1..=side as i64));
    let mut walls = Vec::new();
    for _ in 0..count {
        walls.push([reader.number(&row)? as u32, reader.number(&column)? as u32]);
        reader.end_line()?;
    }
    // Only an input that is sound to its end gets the memory that its header asks for.
    reader.expect_end()?;
    let mut board = grid_of(side, vec![Square::Open; side * side]);
    for [row, column] in walls {
        board[(row as usize - 1, column as usize - 1)] = Square::Wall;
    }
    Ok(board)
}
