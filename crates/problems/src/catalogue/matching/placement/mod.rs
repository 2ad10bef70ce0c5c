//! The most bishops or rooks on a board: four problems that differ in their piece and their format.
//!
//! Walls cut the lines of attack into *segments*, and a piece takes one segment of each heading.
//! So segments are vertices, open cells are edges, and the most pieces are a maximum matching:
//!
//! ```text
//! board     rows      columns
//! . X .     1 X 2     a X b
//! . . .     3 3 3     a c b      1-a, 2-b and 3-c make three rooks
//! ```

mod cases;
mod mistakes;
mod model;
mod notation;
mod replay;

use gridwright_boards::scenes;
use gridwright_engine::Control;
use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::place::{self, Cell as Square, Piece};
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, ReadError, Reader, json, texts};
use serde::Serialize;

use self::model::SegmentMatching;
use self::notation::Notation;
use crate::definition::{About, Answer, Patch, Problem, Unsolved};
use crate::families::matching;

texts!();

pub(crate) struct Placement {
    about: About,
    piece: Piece,
    notation: Notation,
}

const fn placement(
    name: &'static str,
    known_as: &'static [&'static str],
    number: u32,
    seconds: u32,
    example: &'static str,
    piece: Piece,
    notation: Notation,
) -> Placement {
    let about = About {
        name,
        known_as,
        source: ("boj", number),
        seconds,
        megabytes: 128,
        example,
        format: notation.format(),
        ranges: &["N"],
        texts: &TEXTS,
        family: &matching::FAMILY,
    };
    Placement {
        about,
        piece,
        notation,
    }
}

pub(crate) static BISHOPS: Placement = placement(
    "bishops",
    &["비숍"],
    1799,
    10,
    "4\n1 1 0 1\n1 0 1 0\n0 1 1 0\n1 0 0 1\n",
    Piece::Bishop,
    Notation::Flags,
);

pub(crate) static BISHOPS_WALLS: Placement = placement(
    "bishops-walls",
    &["비숍2"],
    2570,
    1,
    "4\n2\n2 2\n3 2\n",
    Piece::Bishop,
    Notation::WallList,
);

pub(crate) static ROOKS_WALLS: Placement = placement(
    "rooks-walls",
    &["룩 배치하기"],
    9525,
    1,
    "4\n..X.\n.X..\n...X\n.XX.\n",
    Piece::Rook,
    Notation::Pawns,
);

pub(crate) static ROOKS_PITS: Placement = placement(
    "rooks-pits",
    &["N-Rook"],
    1760,
    2,
    "3 5\n0 0 2 0 1\n0 1 1 2 0\n1 2 0 0 0\n",
    Piece::Rook,
    Notation::Codes,
);

/// A step along a line: so many rows down, and columns to the right.
type Heading = (isize, isize);

/// The two ways in which the piece's lines run, in reading order.
fn headings(piece: Piece) -> [Heading; 2] {
    if piece == Piece::Rook {
        [(0, 1), (1, 0)]
    } else {
        [(1, 1), (1, -1)]
    }
}

/// The cells from `start` on, up to a wall or the edge.
fn ray(board: &Grid<Square>, start: Place, (down, right): Heading) -> impl Iterator<Item = Place> {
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
    type Model = SegmentMatching;

    fn about(&self) -> &About {
        &self.about
    }

    fn instance(&self, values: Values<'static>) -> Grid<Square> {
        self.notation.board(values)
    }

    fn values(&self, board: &Grid<Square>) -> Values<'static> {
        self.notation.values(board)
    }

    fn read(&self, reader: &mut Reader<'_>) -> Result<Grid<Square>, ReadError> {
        let values = self.about.format.read(reader)?;
        // A list of walls can ask for a huge board in a few bytes, so it must be sound to its end first.
        reader.expect_end()?;
        Ok(self.instance(values))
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
        let headings = headings(self.piece);
        let attacks_another = |&piece: &Place| {
            let ahead = |heading| ray(board, piece, heading).skip(1);
            let mut attacked = headings.into_iter().flat_map(ahead);
            attacked.any(|cell| pieces.binary_search(&cell).is_ok())
        };
        let mut uncovered = board.map(|&square| square == Square::Open);
        for &[from, to] in cover {
            for heading in headings {
                if ray(board, from, heading).any(|cell| cell == to) {
                    for cell in ray(board, from, heading).take_while(|&cell| cell <= to) {
                        uncovered[cell] = false;
                    }
                }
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

    fn model(&self) -> SegmentMatching {
        SegmentMatching::new(self.piece)
    }

    fn mistakes(&self) -> Vec<Patch<SegmentMatching>> {
        mistakes::all(self.notation)
    }
}
