//! The tuned search: one table of distances, improved by one more jump in each round.
//!
//! A round lets every cell jump at once, which is eight passes that run on vectors. Then a breadth-first search
//! walks on from the few cells whose neighbours can gain by a step.

use std::collections::VecDeque;

use gridwright_engine::grid::{Grid, Place};

use super::moves;
use crate::families::directions::DIRECTIONS;
use crate::families::maze::allowance::Course;
use crate::families::maze::walk::Walk;

/// A cell's *score* is its distance in these units, plus the number of the move that improved it in this round.
/// Of two ways the lower score is therefore the better, and on a tie the older.
const ONE_MOVE: i32 = 16;
const MOVE_BITS: i32 = ONE_MOVE - 1;
/// Moves are numbered from 1.
const UNCHANGED: i32 = 0;
const LAST_STEP: i32 = DIRECTIONS.len() as i32;
/// Nothing improves on an obstacle. The start has the distance 1, to be told from one.
const OBSTACLE: i32 = 0;
const UNREACHED: i32 = 1 << 30;

/// A border as wide as a jump makes each neighbour a fixed offset away.
const BORDER: usize = 2;

struct Table {
    scores: Vec<i32>,
    stride: usize,
    start: usize,
    goal: usize,
    /// Of each move, in the order of their numbers.
    offsets: [isize; 12],
}

pub(super) fn shortest(course: &Course) -> Walk {
    let mut table = Table::new(&course.walls);
    let mut departures = vec![UNREACHED; table.scores.len()];
    let mut rounds: Vec<Vec<u8>> = Vec::new();
    for jumps in 0..=course.allowance {
        if jumps > 0 {
            table.jump(&mut departures);
        }
        table.walk_on();
        let numbers = table.scores.iter().map(|score| (score & MOVE_BITS) as u8);
        rounds.push(numbers.collect());
    }
    (table.scores[table.goal] < UNREACHED).then(|| table.way_back(&rounds))
}

/// The score of a cell that is one move further, before that move's number is added.
fn one_further(score: i32) -> i32 {
    (score & !MOVE_BITS) + ONE_MOVE
}

impl Table {
    fn new(walls: &Grid<bool>) -> Self {
        let stride = walls.columns() + BORDER;
        let start = BORDER * stride + BORDER;
        let goal = start + (walls.rows() - 1) * stride + walls.columns() - 1;
        let mut scores = vec![OBSTACLE; goal + start + 1];
        for (line, row) in scores[start..].chunks_mut(stride).zip(walls.iter_rows()) {
            for (score, &is_wall) in line.iter_mut().zip(row) {
                *score = if is_wall { OBSTACLE } else { UNREACHED };
            }
        }
        // Any move's number tells the first round that the start is new.
        scores[start] = ONE_MOVE + LAST_STEP;
        Self {
            scores,
            stride,
            start,
            goal,
            offsets: moves()
                .map(|step| step.rows as isize * stride as isize + step.columns as isize),
        }
    }

    /// Starts a round. `departures` is room for the old scores, so that no way makes two jumps in it.
    fn jump(&mut self, departures: &mut [i32]) {
        for (score, departure) in self.scores.iter_mut().zip(departures.iter_mut()) {
            *score &= !MOVE_BITS;
            *departure = match *score {
                OBSTACLE => UNREACHED,
                score => score + ONE_MOVE,
            };
        }
        for (offset, number) in self.offsets.into_iter().zip(1..).skip(DIRECTIONS.len()) {
            let from = &departures[self.start.wrapping_add_signed(-offset)..];
            for (score, departure) in self.scores[self.start..=self.goal].iter_mut().zip(from) {
                *score = (*score).min(departure + number);
            }
        }
    }

    /// The cells from which a step improves a neighbour, with their scores, the nearest last.
    fn sources(&self) -> Vec<(i32, u32)> {
        let count = self.goal - self.start + 1;
        let shifted = |offset| &self.scores[self.start.wrapping_add_signed(offset)..][..count];
        let here = shifted(0);
        let [a, b, c, d] = [0, 1, 2, 3].map(|step| shifted(self.offsets[step]));
        let is_source: Vec<u8> = (0..count)
            .map(|at| {
                let farthest = a[at].max(b[at]).max(c[at]).max(d[at]);
                let is_new = here[at] & MOVE_BITS != UNCHANGED;
                u8::from(is_new & (farthest > one_further(here[at]) | MOVE_BITS))
            })
            .collect();
        let mut sources: Vec<(i32, u32)> = memchr::memchr_iter(1, &is_source)
            .map(|at| (here[at], (self.start + at) as u32))
            .collect();
        sources.sort_unstable_by_key(|&(score, _)| -score);
        sources
    }

    /// Ends a round: a breadth-first search that each source joins when its distance comes up.
    fn walk_on(&mut self) {
        let mut sources = self.sources();
        let mut queue: VecDeque<(i32, u32)> = VecDeque::new();
        loop {
            let is_due =
                |source: &mut (i32, u32)| queue.front().is_none_or(|next| source.0 < next.0);
            let Some((_, cell)) = sources.pop_if(is_due).or_else(|| queue.pop_front()) else {
                return;
            };
            let further = one_further(self.scores[cell as usize]);
            for (&offset, number) in self.offsets[..DIRECTIONS.len()].iter().zip(1..) {
                let neighbour = (cell as usize).wrapping_add_signed(offset);
                if self.scores[neighbour] > further | MOVE_BITS {
                    self.scores[neighbour] = further + number;
                    queue.push_back((further, neighbour as u32));
                }
            }
        }
    }

    /// `rounds` has the number of the move that improved each cell in each round.
    fn way_back(&self, rounds: &[Vec<u8>]) -> Vec<Place> {
        let mut round = rounds.len() - 1;
        let mut cell = self.goal;
        let mut way = vec![cell];
        while cell != self.start {
            let number = i32::from(rounds[round][cell]);
            if number != UNCHANGED {
                cell = cell.wrapping_add_signed(-self.offsets[number as usize - 1]);
                way.push(cell);
            }
            if number == UNCHANGED || number > LAST_STEP {
                round -= 1;
            }
        }
        let positions = way.into_iter().rev().map(|cell| cell - self.start);
        positions
            .map(|position| Place::new(position / self.stride, position % self.stride))
            .collect()
    }
}
