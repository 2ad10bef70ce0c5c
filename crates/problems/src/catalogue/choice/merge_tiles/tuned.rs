//! Slides the tiles in one pass for each line, on a board for each depth. A move at most doubles the largest
//! tile, so a branch is left once even that cannot reach the best so far.

use gridwright_engine::grid::{Direction, Grid};

use super::{EMPTY, MOVES};
use crate::families::choice::Best;

pub(super) struct Ranking {
    pub(super) best: Best<Direction>,
    /// How many ways to move are as good, the best included.
    pub(super) ties: usize,
}

/// Writes the board after a move, and returns the largest tile that it merged.
fn slide(from: &[i64], to: &mut [i64], side: usize, direction: Direction) -> i64 {
    let last = side as isize - 1;
    let row = side as isize;
    // Where the first line starts, how far apart its cells are, and how far the lines.
    let (corner, along, across) = match direction {
        Direction::Left => (0, 1, row),
        Direction::Right => (last, -1, row),
        Direction::Up => (0, row, 1),
        Direction::Down => (last * row, -row, 1),
    };
    to.fill(EMPTY);
    let mut largest = EMPTY;
    for line in 0..=last {
        let cell = |position: isize| (corner + line * across + position * along) as usize;
        let mut filled = 0;
        let mut unpaired = EMPTY;
        for position in 0..=last {
            let tile = from[cell(position)];
            if tile == EMPTY {
                continue;
            }
            if tile == unpaired {
                to[cell(filled - 1)] = 2 * tile;
                largest = largest.max(2 * tile);
                unpaired = EMPTY;
            } else {
                to[cell(filled)] = tile;
                filled += 1;
                unpaired = tile;
            }
        }
    }
    largest
}

impl Ranking {
    /// Goes on from the first of `boards`, with one more for each move that is left.
    fn explore(
        &mut self,
        boards: &mut [i64],
        side: usize,
        moves: &mut Vec<Direction>,
        largest: i64,
    ) {
        let reach = (largest as usize) << (MOVES - moves.len());
        if reach < self.best.score {
            return;
        }
        if moves.len() == MOVES {
            if reach > self.best.score {
                self.best.picks.clone_from(moves);
                self.best.score = reach;
                self.ties = 0;
            }
            self.ties += 1;
            return;
        }
        let (board, later) = boards.split_at_mut(side * side);
        for direction in Direction::ALL {
            let merged = slide(board, &mut later[..side * side], side, direction);
            moves.push(direction);
            self.explore(later, side, moves, largest.max(merged));
            moves.pop();
        }
    }
}

pub(super) fn best_moves(board: &Grid<i64>) -> Ranking {
    let mut ranking = Ranking {
        best: Best {
            picks: vec![Direction::Up; MOVES],
            score: 0,
        },
        ties: 0,
    };
    let largest = board.cells().iter().copied().max().unwrap_or(EMPTY);
    let mut boards = board.cells().repeat(MOVES + 1);
    ranking.explore(&mut boards, board.rows(), &mut Vec::new(), largest);
    ranking
}
