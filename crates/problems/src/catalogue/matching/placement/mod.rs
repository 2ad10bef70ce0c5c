//! The most bishops or rooks on a board: four problems that differ in their piece and their format.

mod cases;
mod format;
mod replay;
mod textbook;

use gridwright_boards::scenes;
use gridwright_engine::place::{self, Cell as Square, Piece};

use self::format::Format;
use super::prelude::*;

texts!();

const SMALL_SIDE: RangeInclusive<usize> = 1..=10;
const SIDE: RangeInclusive<usize> = 1..=100;

pub(super) struct Placement {
    about: About,
    piece: Piece,
    format: Format,
}

const fn about(name: &'static str, number: u32, seconds: u32, example: &'static str) -> About {
    let ranges = const { &[("small-side", SMALL_SIDE), ("side", SIDE)] };
    About {
        name,
        source: ("boj", number),
        seconds,
        megabytes: 128,
        example,
        ranges,
        calls_function: false,
        texts: &TEXTS,
    }
}

pub(super) static BISHOPS: Placement = Placement {
    about: about(
        "bishops",
        1799,
        10,
        "4\n1 1 0 1\n1 0 1 0\n0 1 1 0\n1 0 0 1\n",
    ),
    piece: Piece::Bishop,
    format: Format::Flags,
};

pub(super) static BISHOPS_WALLS: Placement = Placement {
    about: about("bishops-walls", 2570, 1, "4\n2\n2 2\n3 2\n"),
    piece: Piece::Bishop,
    format: Format::WallList,
};

pub(super) static ROOKS_WALLS: Placement = Placement {
    about: about("rooks-walls", 9525, 1, "4\n..X.\n.X..\n...X\n.XX.\n"),
    piece: Piece::Rook,
    format: Format::Pawns,
};

pub(super) static ROOKS_PITS: Placement = Placement {
    about: about(
        "rooks-pits",
        1760,
        2,
        "3 5\n0 0 2 0 1\n0 1 1 2 0\n1 2 0 0 0\n",
    ),
    piece: Piece::Rook,
    format: Format::Codes,
};

impl Placement {
    /// The two ways in which the piece's lines run, in reading order.
    fn headings(&self) -> [(isize, isize); 2] {
        if self.piece == Piece::Rook {
            [(0, 1), (1, 0)]
        } else {
            [(1, 1), (1, -1)]
        }
    }
}

/// The cells from `start` on, up to a wall or the edge.
fn ray(
    board: &Grid<Square>,
    start: Place,
    (down, right): (isize, isize),
) -> impl Iterator<Item = Place> {
    let cells = std::iter::successors(Some(start), move |cell| cell.offset(down, right));
    cells.take_while(|&cell| {
        board
            .get(cell)
            .is_some_and(|&square| square != Square::Wall)
    })
}

#[derive(Serialize)]
struct Witness<P, C> {
    pieces: P,
    cover: C,
}

impl Problem for Placement {
    type Instance = Grid<Square>;
    type Solution = place::Placement;

    fn about(&self) -> &About {
        &self.about
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<Square>, ReadError> {
        self.format.read(reader)
    }

    fn write(&self, board: &Grid<Square>) -> String {
        self.format.write(board)
    }

    fn solve(&self, board: &Grid<Square>, control: &Control) -> Result<place::Placement, Unsolved> {
        Ok(place::most(board, self.piece, control)?)
    }

    fn answer(&self, placement: &place::Placement) -> Answer {
        placement.pieces.len().into()
    }

    fn witness(&self, placement: &place::Placement) -> impl Serialize {
        let cover = json::Array(|| placement.cover.iter().map(|ends| json::places(ends)));
        Witness {
            pieces: json::places(&placement.pieces),
            cover,
        }
    }

    fn verify(&self, board: &Grid<Square>, placement: &place::Placement) -> bool {
        let place::Placement { pieces, cover, .. } = placement;
        let attacks_another = |&piece: &Place| {
            let mut ahead = self
                .headings()
                .into_iter()
                .flat_map(|heading| ray(board, piece, heading).skip(1));
            ahead.any(|cell| pieces.binary_search(&cell).is_ok())
        };
        let mut uncovered = board.map(|&square| square == Square::Open);
        for &[from, to] in cover {
            for heading in self
                .headings()
                .into_iter()
                .filter(|&heading| ray(board, from, heading).any(|cell| cell == to))
            {
                ray(board, from, heading)
                    .take_while(|&cell| cell <= to)
                    .for_each(|cell| uncovered[cell] = false);
            }
        }
        pieces.is_sorted_by(|a, b| a < b)
            && pieces
                .iter()
                .all(|piece| board[*piece] == Square::Open && !attacks_another(piece))
            && cover.len() == pieces.len()
            && !uncovered.cells().contains(&true)
    }

    fn scene<'a>(
        &self,
        board: &'a Grid<Square>,
        placement: &'a place::Placement,
        lang: Lang,
    ) -> Scene<'a> {
        scenes::place(board, self.piece, placement, lang)
    }

    fn textbook(&self, board: &Grid<Square>, run: &mut Run) -> Printed {
        Ok(Some(format!(
            "{}\n",
            textbook::solve(board, self.headings(), run)?
        )))
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<Square> {
        let (rows, columns) = if self.format.is_square() {
            (side, side)
        } else {
            rng.sides(1, side)
        };
        let blocked = rng.within(5..=70);
        rng.grid(rows, columns, |rng, _| {
            if rng.chance(blocked) {
                rng.pick(self.format.obstacles())
            } else {
                Square::Open
            }
        })
    }

    fn largest(&self, rng: &mut Rng) -> Grid<Square> {
        let side = *self.format.sides().end();
        rng.grid(side, side, |rng, _| {
            if rng.chance(15) {
                rng.pick(self.format.obstacles())
            } else {
                Square::Open
            }
        })
    }

    fn images(&self, board: &Grid<Square>) -> Vec<Grid<Square>> {
        all_images(board)
    }
}
