//! Test cases: every tiny board, boards that need augmenting paths, and boards of very many segments.

use gridwright_engine::grid::{Grid, Place};
use gridwright_engine::place::{Cell as Square, Piece};

use super::notation::Notation;
use super::{Heading, Placement, headings, mistakes, ray};
use crate::boards::{all_images, grid_of};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, exposing, large, small};

/// The cells of a board of 2×2.
const TINY_CELLS: u32 = 4;
/// How many of the family's mistakes get traps, at each of three sizes.
const TRAPPED_MISTAKES: usize = 7;
const RANDOM_CASES: usize = 140;
/// The share of obstacles on each of the largest boards.
const PERCENTS_BLOCKED: [usize; 8] = [100, 60, 45, 35, 25, 15, 5, 0];

fn both_ways((down, right): Heading) -> [Heading; 2] {
    [(down, right), (-down, -right)]
}

/// How many other open cells a piece on `cell` would attack along its line of this heading.
fn open_cells_in_sight(board: &Grid<Square>, cell: Place, heading: Heading) -> usize {
    let mut count = 0;
    for (down, right) in both_ways(heading) {
        if let Some(next) = cell.offset(down, right) {
            let seen = ray(board, next, (down, right));
            count += seen.filter(|&other| board[other] == Square::Open).count();
        }
    }
    count
}

/// Each corner alone, and pairs of cells on opposite edges that would see each other if a line of
/// attack went on across the edge. No cell of one group touches a cell of another on a large board.
fn groups_on_the_edges(side: usize) -> Vec<Vec<Place>> {
    let last = side - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)];
    let mut groups = Vec::from(corners.map(|(row, column)| vec![Place::new(row, column)]));
    // A diagonal step moves one line on, and the overflow of an index may add another or undo it.
    for (tenths, shift) in (3..).zip(-2..=2) {
        let near = side * tenths / 10;
        let far = near.saturating_add_signed(shift);
        groups.push(vec![Place::new(near, 0), Place::new(far, last)]);
        groups.push(vec![Place::new(0, near), Place::new(last, far)]);
    }
    groups
}

impl Placement {
    fn full_side(&self) -> usize {
        if self.notation == Notation::Flags {
            10
        } else {
            100
        }
    }

    /// The wall, where the format has one.
    fn strongest_obstacle(&self) -> Square {
        let obstacles = self.notation.obstacles();
        obstacles[obstacles.len() - 1]
    }

    /// Every board of one cell, then every board of 2×2.
    fn tiny(&self, index: usize) -> Grid<Square> {
        let squares = [&[Square::Open], self.notation.obstacles()].concat();
        let base = squares.len();
        let Some(number) = index.checked_sub(base) else {
            return grid_of(1, vec![squares[index]]);
        };
        let digit = |cell: u32| squares[number / base.pow(cell) % base];
        grid_of(2, (0..TINY_CELLS).map(digit).collect())
    }

    /// Open cells in chains, each cell on one line with the one before and on the other with the next.
    /// A chain has just one best placement, so one wrong choice must be undone along all of it.
    fn chains(&self, rng: &mut Rng, side: usize) -> Grid<Square> {
        let obstacle = rng.pick(self.notation.obstacles());
        let mut board = rng.grid(side, side, |_, _| obstacle);
        // A chain can leap over holes, but not over walls.
        let reach = if obstacle == Square::Wall { 1 } else { side };
        for start in rng.shuffled(board.places()) {
            let mut headings = headings(self.piece);
            headings.rotate_left(rng.below(2));
            let is_unseen = |&heading: &Heading| open_cells_in_sight(&board, start, heading) == 0;
            if board[start] == Square::Open || !headings.iter().all(is_unseen) {
                continue;
            }
            let mut choices = vec![start];
            while !choices.is_empty() {
                let cell = rng.pick(&choices);
                board[cell] = Square::Open;
                headings.reverse();
                let [along, across] = headings;
                let ahead = both_ways(along).into_iter().flat_map(|(down, right)| {
                    (1..=reach as isize).filter_map(move |far| cell.offset(far * down, far * right))
                });
                let sees_only_this_cell = |&next: &Place| {
                    board.contains(next)
                        && open_cells_in_sight(&board, next, along) == 1
                        && open_cells_in_sight(&board, next, across) == 0
                };
                choices = ahead.filter(sees_only_this_cell).collect();
            }
        }
        board
    }

    /// Walls on every other cell of each line of one heading, or of both.
    fn most_segments(&self, rng: &mut Rng, index: usize) -> Grid<Square> {
        let side = self.full_side();
        let obstacle = self.strongest_obstacle();
        let position = |at: Place| match (self.piece, index) {
            (Piece::Bishop, 0) => at.row.min(at.column),
            (Piece::Bishop, 1) => at.row.min(side - 1 - at.column),
            (_, 0 | 1) => at.row + at.column + index,
            (_, 2) => at.row,
            _ => at.column,
        };
        rng.grid(side, side, |_, at| {
            if position(at) % 2 == 1 {
                obstacle
            } else {
                Square::Open
            }
        })
    }

    fn random_square(&self, rng: &mut Rng, percent_blocked: usize) -> Square {
        if rng.chance(percent_blocked) {
            rng.pick(self.notation.obstacles())
        } else {
            Square::Open
        }
    }

    fn scattered(&self, rng: &mut Rng, side: usize, percent_blocked: usize) -> Grid<Square> {
        rng.grid(side, side, |rng, _| {
            self.random_square(rng, percent_blocked)
        })
    }

    /// A small board on which pieces must be moved again after they were placed.
    fn trap(&self, rng: &mut Rng, index: usize) -> Grid<Square> {
        let mistake = &mistakes::in_matching()[index % TRAPPED_MISTAKES];
        let side = 4 + index / TRAPPED_MISTAKES;
        exposing(self, mistake, u64::MAX, || self.random(rng, side))
    }

    /// The open cells of each board of the kind `edges`. Walls keep the groups apart on one board,
    /// but pieces see each other across holes, so there each group needs its own.
    fn open_on_the_edges(&self) -> Vec<Vec<Place>> {
        let groups = groups_on_the_edges(self.full_side());
        match self.strongest_obstacle() {
            Square::Wall => vec![groups.concat()],
            _ => groups,
        }
    }

    /// A full-size board on which every open cell lies on an edge and takes a piece.
    fn edges(&self, rng: &mut Rng, index: usize) -> Grid<Square> {
        let side = self.full_side();
        let mut board = rng.grid(side, side, |_, _| self.strongest_obstacle());
        for &cell in &self.open_on_the_edges()[index] {
            board[cell] = Square::Open;
        }
        board
    }

    /// Full length one way, and one to three cells the other.
    fn thin(&self, rng: &mut Rng, index: usize) -> Grid<Square> {
        let long = self.full_side();
        let short = 1 + index / 4;
        let (rows, columns) = [(long, short), (short, long)][index % 2];
        rng.grid(rows, columns, |rng, _| {
            rng.pick(&[Square::Open, Square::Open, Square::Hole, Square::Wall])
        })
    }
}

impl Testing for Placement {
    fn generators(&self) -> Vec<Generator<Self>> {
        let squares = 1 + self.notation.obstacles().len();
        let mut generators: Vec<Generator<Self>> = vec![
            small(
                "tiny",
                squares + squares.pow(TINY_CELLS),
                |problem, _, index| problem.tiny(index),
            ),
            small("plain", 8, |problem, rng, index| {
                problem.scattered(rng, 3 + index / 2, 100 * (index % 2))
            }),
            small("traps", 3 * TRAPPED_MISTAKES, Self::trap),
            small("random", RANDOM_CASES, |problem, rng, index| {
                let sizes = problem.full_side().min(17) - 4;
                problem.random(rng, 3 + index * sizes / RANDOM_CASES)
            }),
            small("chains", 30, |problem, rng, index| {
                problem.chains(rng, (4 + index / 2).min(problem.full_side()))
            }),
        ];
        if !self.notation.is_square() {
            generators.push(small("thin", 12, Self::thin));
        }
        generators.push(small("edges", self.open_on_the_edges().len(), Self::edges));
        generators.push(large("long-chains", 3, |problem, rng, _| {
            problem.chains(rng, problem.full_side())
        }));
        generators.push(large("most-segments", 4, Self::most_segments));
        generators.push(large(
            "largest",
            PERCENTS_BLOCKED.len(),
            |problem, rng, index| {
                problem.scattered(rng, problem.full_side(), PERCENTS_BLOCKED[index])
            },
        ));
        generators
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Grid<Square> {
        let (rows, columns) = if self.notation.is_square() {
            (side, side)
        } else {
            rng.sides(1, side)
        };
        let percent_blocked = rng.within(5..=70);
        rng.grid(rows, columns, |rng, _| {
            self.random_square(rng, percent_blocked)
        })
    }

    fn largest(&self, rng: &mut Rng) -> Grid<Square> {
        self.scattered(rng, self.full_side(), 15)
    }

    fn images(&self, board: &Grid<Square>) -> Vec<Grid<Square>> {
        all_images(board)
    }
}
