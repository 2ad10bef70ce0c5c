//! The four ways in which the judges write a board.

use gridwright_engine::grid::Grid;
use gridwright_engine::place::Cell as Square;
use gridwright_format::Values;
use gridwright_text::say;

use super::TEXTS;
use crate::boards::grid_of;
use crate::definition::{Format, described};

static FLAGS: Format = Format::new(|| described(include_str!("format-bishops.txt")));

static WALL_LIST: Format = Format::new(|| {
    described(include_str!("format-bishops-walls.txt"))
        .with_label("M", say!(TEXTS, "wall-count"))
        .with_label("row", say!(TEXTS, "wall-row"))
        .with_label("column", say!(TEXTS, "wall-column"))
});

static PAWNS: Format = Format::new(|| described(include_str!("format-rooks-walls.txt")));

static CODES: Format = Format::new(|| described(include_str!("format-rooks-pits.txt")));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    /// A square of 1 for open and 0 for a hole.
    Flags,
    /// The side of a square, and a list of its walls.
    WallList,
    /// A square of `.` for open and `X` for a wall.
    Pawns,
    /// A rectangle of 0 for open, 1 for a hole and 2 for a wall.
    Codes,
}

impl Notation {
    pub(super) const fn format(self) -> &'static Format {
        match self {
            Self::Flags => &FLAGS,
            Self::WallList => &WALL_LIST,
            Self::Pawns => &PAWNS,
            Self::Codes => &CODES,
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

    /// The symbol of each square, unless the board is a list of walls.
    fn symbols(self) -> Option<&'static [(u8, Square)]> {
        Some(match self {
            Self::Flags => &[(b'0', Square::Hole), (b'1', Square::Open)],
            Self::WallList => return None,
            Self::Pawns => &[(b'.', Square::Open), (b'X', Square::Wall)],
            Self::Codes => &[
                (b'0', Square::Open),
                (b'1', Square::Hole),
                (b'2', Square::Wall),
            ],
        })
    }

    pub(super) fn board(self, mut values: Values<'_>) -> Grid<Square> {
        if let Some(symbols) = self.symbols() {
            let mut squares = [Square::Open; 256];
            for &(symbol, square) in symbols {
                squares[usize::from(symbol)] = square;
            }
            return values.take_grid("board", |symbol| squares[usize::from(symbol)]);
        }
        let side = values.size("N");
        let mut board = grid_of(side, vec![Square::Open; side * side]);
        for wall in values.take_records("walls") {
            board[(wall.size("row") - 1, wall.size("column") - 1)] = Square::Wall;
        }
        board
    }

    pub(super) fn values(self, board: &Grid<Square>) -> Values<'static> {
        let format = self.format();
        if let Some(symbols) = self.symbols() {
            let symbol = |square: &Square| {
                let known = symbols.iter().find(|(_, own)| own == square);
                known.expect("the board came from this notation").0
            };
            return format.values().with_grid("board", board, symbol);
        }
        let walls = board.places().filter(|&place| board[place] == Square::Wall);
        let records = walls.map(|wall| {
            format
                .record("walls")
                .with_size("row", wall.row + 1)
                .with_size("column", wall.column + 1)
        });
        format
            .values()
            .with_size("N", board.rows())
            .with_records("walls", records)
    }
}
