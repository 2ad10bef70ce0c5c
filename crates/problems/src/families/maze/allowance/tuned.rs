//! The tuned search: a byte for each cell, in place of K + 1 marks.
//!
//! Whoever comes to a cell later is of use only with more special moves left than all before. So a cell keeps the
//! most that it has seen, as a *rank*: one more than the special moves left. A solid border makes each neighbour a
//! fixed offset away.

use gridwright_engine::grid::Place;

use super::Course;
use crate::families::breadth_first::Step;
use crate::families::directions::DIRECTIONS;
use crate::families::maze::walk::Walk;

/// A cell's byte is twice the highest rank that has come to it, plus its toll: 1 if entering it is a special move.
const OPEN: u8 = 0;
/// A wall that takes a special move, so that rank 1 cannot enter.
pub(crate) const BREAKABLE: u8 = 2 + TOLL;
/// A wall that no rank can enter.
pub(crate) const SOLID: u8 = u8::MAX;
const TOLL: u8 = 1;

/// As wide as the longest move.
const BORDER: usize = 2;
/// A state is a cell's position and then a rank, in 32 bits. The descriptions limit the sides and K to fit.
const RANK_BITS: u32 = 6;

/// A shortest walk between the corners. The `moves` after the first four are special ones.
pub(crate) fn shortest<const MOVES: usize>(
    course: &Course,
    moves: [Step; MOVES],
    wall: u8,
) -> Walk {
    let walls = &course.walls;
    let stride = walls.columns() + BORDER;
    let start = BORDER * stride + BORDER;
    let goal = start + (walls.rows() - 1) * stride + walls.columns() - 1;

    let mut bytes = vec![SOLID; goal + start + 1];
    for (line, row) in bytes[start..].chunks_mut(stride).zip(walls.iter_rows()) {
        for (byte, &is_wall) in line.iter_mut().zip(row) {
            *byte = if is_wall { wall } else { OPEN };
        }
    }
    let ranks = course.allowance + 1;
    let mut search = Search {
        offsets: moves.map(|step| step.rows as isize * stride as isize + step.columns as isize),
        ranks,
        entered_by: vec![0; bytes.len() * ranks],
        bytes,
    };
    search.run(start, goal);

    let way = search.way_back(start, goal)?.into_iter().rev();
    let place = |cell: usize| Place::new((cell - start) / stride, (cell - start) % stride);
    Some(way.map(place).collect())
}

struct Search<const MOVES: usize> {
    offsets: [isize; MOVES],
    ranks: usize,
    bytes: Vec<u8>,
    /// For each cell and rank, the move that led there.
    entered_by: Vec<u8>,
}

fn state(cell: usize, rank: u8) -> u32 {
    (cell as u32) << RANK_BITS | u32::from(rank)
}

fn price(number: usize) -> u8 {
    u8::from(number >= DIRECTIONS.len())
}

impl<const MOVES: usize> Search<MOVES> {
    /// Goes on wave by wave, until the goal is entered or no state is left.
    fn run(&mut self, start: usize, goal: usize) {
        let highest = self.ranks as u8;
        self.bytes[start] = 2 * highest;
        let mut wave = vec![state(start, highest)];
        let mut length = 1;
        let mut next = Vec::new();
        while length > 0 && self.bytes[goal] == OPEN {
            next.resize(next.len().max(length * MOVES), 0);
            length = self.expand(&wave[..length], &mut next);
            std::mem::swap(&mut wave, &mut next);
        }
    }

    /// Writes the next wave, and gives its length.
    fn expand(&mut self, wave: &[u32], next: &mut [u32]) -> usize {
        let bytes = &mut self.bytes[..];
        let entered_by = &mut self.entered_by[..];
        let mut length = 0;
        for &from in wave {
            let cell = (from >> RANK_BITS) as usize;
            let rank = (from % (1 << RANK_BITS)) as u8;
            for number in 0..MOVES {
                let neighbour = cell.wrapping_add_signed(self.offsets[number]);
                let rank = rank - price(number);
                let byte = bytes[neighbour];
                if byte < 2 * rank {
                    let toll = byte & TOLL;
                    bytes[neighbour] = 2 * rank + toll;
                    entered_by[neighbour * self.ranks + usize::from(rank - toll - 1)] =
                        number as u8;
                    next[length] = state(neighbour, rank - toll);
                    length += 1;
                }
            }
        }
        length
    }

    /// The cells from the goal to the start, if the goal was entered.
    fn way_back(&self, start: usize, goal: usize) -> Option<Vec<usize>> {
        let mut rank = Some(self.bytes[goal] / 2).filter(|&rank| rank > 0)?;
        let mut cell = goal;
        let mut way = vec![goal];
        while cell != start {
            let number = usize::from(self.entered_by[cell * self.ranks + usize::from(rank - 1)]);
            rank += (self.bytes[cell] & TOLL) + price(number);
            cell = cell.wrapping_add_signed(-self.offsets[number]);
            way.push(cell);
        }
        Some(way)
    }
}
