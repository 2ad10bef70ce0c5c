//! The tuned search: A*, with one word for each cell in place of K + 1 marks.
//!
//! A walk is two steps longer for each step up or left, a *detour*. So the search takes all steps right and down
//! before it allows one more detour, and on most maps it ends after very few.
//!
//! Whoever comes to a cell later is of use only with more breaks left than all before. So a cell keeps the most
//! that it has seen, as a *rank*: one more than the breaks left.

use std::hint::select_unpredictable;

use gridwright_engine::grid::Place;

use crate::families::maze::allowance::Course;
use crate::families::maze::walk::Walk;

/// Positions in `offsets`.
const ONWARD: [usize; 2] = [0, 1];
const DETOURS: [usize; 2] = [2, 3];

/// What is known of a cell. The lowest byte is twice the highest rank that has come to it, plus 1 for a wall.
/// Above that are two bits for each rank: the step that brought it. The description limits K to fit.
#[derive(Clone, Copy, PartialEq)]
struct Cell(u32);

impl Cell {
    const OPEN: Self = Self(0);
    /// Rank 1 has no break left, and cannot enter.
    const WALL: Self = Self(3);
    /// A border that no rank can enter makes each neighbour a fixed offset away.
    const BORDER: Self = Self(0xff);

    fn toll(self) -> u32 {
        self.0 & 1
    }

    /// The highest rank that has stood here, its toll paid.
    fn rank(self) -> u32 {
        (self.0 & 0xff) / 2 - self.toll()
    }

    fn admits(self, rank: u32) -> bool {
        self.0 & 0xff < 2 * rank
    }

    fn entered(self, rank: u32, step: usize) -> Self {
        Self(self.0 & !0xfe | (2 * rank) | (step as u32) << Self::shift(rank))
    }

    fn step_of(self, rank: u32) -> usize {
        (self.0 >> Self::shift(rank) & 3) as usize
    }

    fn shift(rank: u32) -> u32 {
        6 + 2 * rank
    }
}

struct Search {
    cells: Vec<Cell>,
    offsets: [isize; 4],
}

pub(super) fn shortest(course: &Course) -> Walk {
    let walls = &course.walls;
    let stride = walls.columns() + 1;
    let start = stride;
    let goal = walls.rows() * stride + walls.columns() - 1;

    let mut cells = vec![Cell::BORDER; (walls.rows() + 2) * stride];
    for (line, row) in cells[start..].chunks_mut(stride).zip(walls.iter_rows()) {
        for (cell, &is_wall) in line.iter_mut().zip(row) {
            *cell = if is_wall { Cell::WALL } else { Cell::OPEN };
        }
    }
    cells[start] = Cell::OPEN.entered(course.allowance as u32 + 1, 0);
    let offsets = [1, stride as isize, -1, -(stride as isize)];
    let mut search = Search { cells, offsets };
    search.run(start, goal);

    let way = search.way_back(start, goal)?.into_iter().rev();
    let place = |position: usize| Place::new(position / stride - 1, position % stride);
    Some(way.map(place).collect())
}

impl Search {
    /// Allows one detour after another, until the goal is entered or no cell is left.
    fn run(&mut self, start: usize, goal: usize) {
        let mut wave = vec![start as u32];
        let mut next = Vec::new();
        let mut turning = Vec::new();
        while !wave.is_empty() && self.cells[goal] == Cell::OPEN {
            self.go_onward(&wave, &mut next, &mut turning);
            if next.is_empty() {
                self.turn(&turning, &mut next);
                turning.clear();
            }
            std::mem::swap(&mut wave, &mut next);
        }
    }

    /// Writes the next wave. Cells that have a detour worth taking wait in `turning`, with their ranks.
    /// No branch depends on the map: each entry is written, and then counted only if it is wanted.
    fn go_onward(&mut self, wave: &[u32], next: &mut Vec<u32>, turning: &mut Vec<(u32, u32)>) {
        let cells = &mut self.cells[..];
        let mut entered = 0;
        let mut waiting = turning.len();
        next.resize(ONWARD.len() * wave.len(), 0);
        turning.resize(waiting + wave.len(), (0, 0));
        for &from in wave {
            let rank = cells[from as usize].rank();
            let beside = |step: usize| (from as usize).wrapping_add_signed(self.offsets[step]);
            for step in ONWARD {
                let cell = cells[beside(step)];
                let is_admitted = cell.admits(rank);
                cells[beside(step)] =
                    select_unpredictable(is_admitted, cell.entered(rank, step), cell);
                next[entered] = beside(step) as u32;
                entered += usize::from(is_admitted);
            }
            let [left, up] = DETOURS.map(|step| cells[beside(step)].admits(rank));
            turning[waiting] = (from, rank);
            waiting += usize::from(left | up);
        }
        next.truncate(entered);
        turning.truncate(waiting);
    }

    /// Takes one detour. The ranks are those from before, so that no walk takes two.
    fn turn(&mut self, turning: &[(u32, u32)], next: &mut Vec<u32>) {
        for &(from, rank) in turning {
            for step in DETOURS {
                let position = (from as usize).wrapping_add_signed(self.offsets[step]);
                let cell = &mut self.cells[position];
                if cell.admits(rank) {
                    *cell = cell.entered(rank, step);
                    next.push(position as u32);
                }
            }
        }
    }

    /// The cells from the goal to the start, if the goal was entered.
    fn way_back(&self, start: usize, goal: usize) -> Option<Vec<usize>> {
        let mut rank = Some(self.cells[goal].rank()).filter(|&rank| rank > 0)?;
        let mut position = goal;
        let mut way = vec![goal];
        while position != start {
            let cell = self.cells[position];
            rank += cell.toll();
            position = position.wrapping_add_signed(-self.offsets[cell.step_of(rank)]);
            way.push(position);
        }
        Some(way)
    }
}
