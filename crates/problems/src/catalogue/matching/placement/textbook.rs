//! Number the segments of both kinds, then match them by one augmenting search per segment.

use super::replay as event;
use super::{Square, ray};
use crate::catalogue::prelude::*;

rules! {
    HOLES_STOP_NOTHING = "hole-as-wall";
    HOLES_HOLD_NOTHING = "hole-as-open";
    ONE_IS_OPEN = "flags-swapped";
    TWO_IS_A_WALL = "codes-swapped";
    WALLS_CUT_LINES = "walls-cut-nothing";
    WALLS_CUT_BOTH_WAYS = "walls-cut-one-way".ways(2);
    COUNT_FROM_ONE = "zero-based";
    ROWS_THEN_COLUMNS = "sides-swapped";
    COLOUR_BY_ROW_AND_COLUMN = "colour-from-index";
    ONE_CELL_HOLDS_ONE = "formula-at-one";
    /// By cells in reading order, or by the segments of either kind.
    AUGMENT = "greedy".ways(3);
    /// Either kind may be the left side, and the marks may be on either side.
    RESET_VISITED = "visited-not-reset".ways(4);
}

type Heading = (isize, isize);

pub(super) fn solve(
    board: &Grid<Square>,
    mut headings: [Heading; 2],
    run: &mut Run,
) -> Result<usize, OutOfSteps> {
    let letter = if headings[0] == (0, 1) { "♜" } else { "♝" };
    let board = as_understood(board, run);
    if board.cells().len() == 1 && !run.keeps(&ONE_CELL_HOLDS_ONE) {
        return Ok(0);
    }
    if run.breaks(&AUGMENT) == Some(2) || run.breaks(&RESET_VISITED).is_some_and(|way| way % 2 == 1)
    {
        headings.reverse();
    }
    let segments = [0, 1].map(|side| Segments::new(&board, headings[side], side, run));
    let mut crossings = vec![Vec::new(); segments[0].count];
    for place in board.places().filter(|&place| board[place] == Square::Open) {
        crossings[segments[0].numbers[place]].push(place);
    }
    let (mates, visited) = (
        vec![None; segments[1].count],
        segments.each_ref().map(|side| vec![false; side.count]),
    );
    Search {
        board: &board,
        segments,
        crossings: &crossings,
        mates,
        visited,
        path: Vec::new(),
        letter,
        run,
    }
    .match_all()
}

/// The board as a program that misreads it sees it.
fn as_understood(board: &Grid<Square>, run: &Run) -> Grid<Square> {
    let board = board.map(|&square| match square {
        Square::Hole if !run.keeps(&HOLES_STOP_NOTHING) || !run.keeps(&TWO_IS_A_WALL) => {
            Square::Wall
        }
        Square::Hole if !run.keeps(&HOLES_HOLD_NOTHING) || !run.keeps(&ONE_IS_OPEN) => Square::Open,
        Square::Wall if !run.keeps(&WALLS_CUT_LINES) || !run.keeps(&TWO_IS_A_WALL) => Square::Hole,
        Square::Open if !run.keeps(&ONE_IS_OPEN) => Square::Hole,
        _ => square,
    });
    if !run.keeps(&COUNT_FROM_ONE) {
        return grid_of(
            board.columns(),
            board
                .places()
                .map(|at| at.offset(-1, -1).map_or(Square::Open, |from| board[from]))
                .collect(),
        );
    }
    if run.keeps(&ROWS_THEN_COLUMNS) {
        board
    } else {
        grid_of(board.rows(), board.cells().to_vec())
    }
}

/// The stretches between walls along one heading, numbered in reading order.
pub(super) struct Segments {
    pub(super) numbers: Grid<usize>,
    pub(super) count: usize,
}

impl Segments {
    fn new(board: &Grid<Square>, heading: Heading, side: usize, run: &Run) -> Self {
        let lines = if run.breaks(&WALLS_CUT_BOTH_WAYS) == Some(side) {
            &board.map(|_| Square::Open)
        } else {
            board
        };
        let colour = |at: Place| {
            !run.keeps(&COLOUR_BY_ROW_AND_COLUMN) && (at.row * board.columns() + at.column) % 2 == 1
        };
        let (mut numbers, mut count) = (board.map(|_| usize::MAX), 0);
        for place in board.places() {
            if lines[place] != Square::Wall && numbers[place] == usize::MAX {
                ray(lines, place, heading)
                    .filter(|&cell| colour(cell) == colour(place))
                    .for_each(|cell| numbers[cell] = count);
                count += 1;
            }
        }
        Self { numbers, count }
    }
}

pub(super) struct Search<'a> {
    pub(super) board: &'a Grid<Square>,
    /// The left side of the matching, and the right.
    pub(super) segments: [Segments; 2],
    /// The open cells of each left segment.
    pub(super) crossings: &'a [Vec<Place>],
    /// The piece in each right segment.
    pub(super) mates: Vec<Option<Place>>,
    pub(super) visited: [Vec<bool>; 2],
    /// The cells that wait for another piece to move.
    pub(super) path: Vec<Place>,
    /// How a replay draws the piece.
    pub(super) letter: &'static str,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    fn match_all(&mut self) -> Result<usize, OutOfSteps> {
        if self.run.breaks(&AUGMENT) == Some(0) {
            return Ok(self.place_in_reading_order());
        }
        self.tell(event::SEGMENTS, 0, None);
        self.tell(event::GRAPH, 0, None);
        let mut pieces = 0;
        for left in 0..self.crossings.len() {
            if self.run.keeps(&RESET_VISITED) {
                self.visited[1].fill(false);
            }
            self.tell(event::START, left, None);
            pieces += usize::from(self.augment(left)?);
        }
        self.tell(event::COVER, 0, None);
        Ok(pieces)
    }

    fn augment(&mut self, left: usize) -> Result<bool, OutOfSteps> {
        self.run.step()?;
        let marks_left = self.run.breaks(&RESET_VISITED).is_some_and(|way| way >= 2);
        if marks_left && std::mem::replace(&mut self.visited[0][left], true) {
            return Ok(false);
        }
        for &cell in &self.crossings[left] {
            let right = self.segments[1].numbers[cell];
            if !marks_left && std::mem::replace(&mut self.visited[1][right], true) {
                self.tell(event::VISITED, left, Some(cell));
                continue;
            }
            let holder = self.mates[right];
            if holder.is_none() || self.run.keeps(&AUGMENT) && self.make_room(left, cell)? {
                self.mates[right] = Some(cell);
                self.tell(
                    if holder.is_none() {
                        event::PLACE
                    } else {
                        event::MOVE_IN
                    },
                    left,
                    Some(cell),
                );
                return Ok(true);
            }
        }
        self.tell(event::FAIL, left, None);
        Ok(false)
    }

    /// Tries to move the piece that holds the right segment of `cell`.
    fn make_room(&mut self, left: usize, cell: Place) -> Result<bool, OutOfSteps> {
        self.tell(event::ASK, left, Some(cell));
        let right = self.segments[1].numbers[cell];
        let Some(piece) = self.mates[right] else {
            return Ok(true);
        };
        self.path.push(cell);
        let has_moved = self.augment(self.segments[0].numbers[piece])?;
        self.path.pop();
        Ok(has_moved)
    }

    fn place_in_reading_order(&mut self) -> usize {
        let open = self
            .board
            .places()
            .filter(|&place| self.board[place] == Square::Open);
        let take = |&place: &Place| {
            let [left, right] = self.segments.each_ref().map(|side| side.numbers[place]);
            let is_safe = !self.visited[0][left] && !self.visited[1][right];
            self.visited[0][left] |= is_safe;
            self.visited[1][right] |= is_safe;
            is_safe
        };
        open.filter(take).count()
    }
}
