//! The ways to misread a board or to cut it wrongly. Which of them can happen depends on the format.

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::place::Cell as Square;

use super::model::{Lines, SegmentMatching, Segments, cut};
use super::notation::Notation;
use crate::boards::grid_of;
use crate::definition::{Patch, mistake};
use crate::families::matching;

type Mistakes = Vec<Patch<SegmentMatching>>;

pub(super) fn all(notation: Notation) -> Mistakes {
    let groups = match notation {
        Notation::Flags => vec![about_holes(), about_flags()],
        Notation::WallList => vec![about_walls(), vec![zero_based()]],
        Notation::Pawns => vec![about_walls()],
        Notation::Codes => vec![
            about_holes(),
            vec![codes_swapped()],
            about_walls(),
            vec![sides_swapped()],
        ],
    };
    groups.into_iter().flatten().chain(in_matching()).collect()
}

pub(super) fn in_matching() -> Mistakes {
    matching::mistakes::common(|model: &mut SegmentMatching| &mut model.matcher)
}

fn about_holes() -> Mistakes {
    vec![
        mistake("hole-as-wall", |model| {
            stop_all_lines_at(model, |square| square != Square::Open);
        }),
        mistake("hole-as-open", |model: &mut SegmentMatching| {
            model.can_hold_a_piece = |square| square != Square::Wall;
        }),
    ]
}

fn about_walls() -> Mistakes {
    let one_way = |uncut: usize| {
        mistake("walls-cut-one-way", move |model: &mut SegmentMatching| {
            model.lines[uncut].is_stopped_by = |_| false;
        })
    };
    vec![
        mistake("walls-cut-nothing", |model| {
            stop_all_lines_at(model, |_| false);
        }),
        one_way(0),
        one_way(1),
    ]
}

/// The board of flags is so small that programs backtrack on it, with shortcuts of their own.
fn about_flags() -> Mistakes {
    vec![
        mistake("flags-swapped", |model: &mut SegmentMatching| {
            model.meaning = |square| exchanged(square, Square::Open, Square::Hole);
        }),
        mistake("colour-from-index", |model: &mut SegmentMatching| {
            model.cut = cut_each_colour_apart;
        }),
        mistake("formula-at-one", |model: &mut SegmentMatching| {
            model.answer = |board, pieces| if board.rows() == 1 { 0 } else { pieces };
        }),
    ]
}

fn codes_swapped() -> Patch<SegmentMatching> {
    mistake("codes-swapped", |model: &mut SegmentMatching| {
        model.meaning = |square| exchanged(square, Square::Hole, Square::Wall);
    })
}

fn zero_based() -> Patch<SegmentMatching> {
    mistake("zero-based", |model: &mut SegmentMatching| {
        model.store = shifted_down_and_right;
    })
}

fn sides_swapped() -> Patch<SegmentMatching> {
    mistake("sides-swapped", |model: &mut SegmentMatching| {
        model.store = |board| grid_of(board.rows(), board.cells().to_vec());
    })
}

fn stop_all_lines_at(model: &mut SegmentMatching, is_stop: fn(Square) -> bool) {
    for lines in &mut model.lines {
        lines.is_stopped_by = is_stop;
    }
}

fn exchanged(square: Square, one: Square, other: Square) -> Square {
    if square == one {
        other
    } else if square == other {
        one
    } else {
        square
    }
}

/// Walls of the last row and column fall off the board.
fn shifted_down_and_right(board: &Grid<Square>) -> Grid<Square> {
    let square = |place: Place| {
        place
            .offset(-1, -1)
            .map_or(Square::Open, |from| board[from])
    };
    grid_of(board.columns(), board.places().map(square).collect())
}

/// A program that solves each colour on its own sees no attack between cells that it colours differently.
fn cut_each_colour_apart(board: &Grid<Square>, lines: Lines) -> Segments {
    const COLOURS: usize = 2;
    let mut segments = cut(board, lines);
    for (index, place) in board.places().enumerate() {
        if let Some(number) = &mut segments.numbers[place] {
            *number = COLOURS * *number + index % COLOURS;
        }
    }
    segments.count *= COLOURS;
    segments
}
