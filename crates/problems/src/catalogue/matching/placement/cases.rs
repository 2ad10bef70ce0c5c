use super::textbook::*;
use super::{Format, Placement, Square, ray};
use crate::catalogue::prelude::*;

impl Placement {
    fn full_side(&self) -> usize {
        *self.format.sides().end()
    }

    /// Every board of one cell, then every board of 2×2.
    fn tiny(&self, mut index: usize) -> Grid<Square> {
        let squares = [&[Square::Open], self.format.obstacles()].concat();
        if index < squares.len() {
            return grid_of(1, vec![squares[index]]);
        }
        index -= squares.len();
        grid_of(
            2,
            (0..4)
                .map(|cell| squares[index / squares.len().pow(cell) % squares.len()])
                .collect(),
        )
    }

    /// Open cells in chains, each cell on one line with the one before and on the other with the next.
    /// A chain has just one best placement, so one wrong choice must be undone along all of it.
    fn chains(&self, rng: &mut Rng, side: usize) -> Grid<Square> {
        let obstacle = rng.pick(self.format.obstacles());
        let mut board = rng.grid(side, side, |_, _| obstacle);
        let ways = |axis: usize| {
            [1, -1].map(|sign| {
                (
                    sign * self.headings()[axis].0,
                    sign * self.headings()[axis].1,
                )
            })
        };
        let sees_open = |board: &Grid<Square>, cell: Place, axis: usize| {
            let beyond = |way: (isize, isize)| {
                cell.offset(way.0, way.1)
                    .into_iter()
                    .flat_map(move |next| ray(board, next, way))
            };
            ways(axis)
                .into_iter()
                .flat_map(beyond)
                .filter(|&other| board[other] == Square::Open)
                .count()
        };
        for start in rng.shuffled(board.places()) {
            let (mut next, mut axis) = (vec![start], rng.below(2));
            next.retain(|&cell| {
                board[cell] != Square::Open
                    && sees_open(&board, cell, 0) + sees_open(&board, cell, 1) == 0
            });
            while !next.is_empty() {
                let cell = rng.pick(&next);
                board[cell] = Square::Open;
                axis = 1 - axis;
                let reach = if obstacle == Square::Wall {
                    1
                } else {
                    side as isize
                };
                let ahead = ways(axis).into_iter().flat_map(|way| {
                    (1..=reach).filter_map(move |far| cell.offset(far * way.0, far * way.1))
                });
                next = ahead
                    .filter(|&at| {
                        board.contains(at)
                            && sees_open(&board, at, axis) == 1
                            && sees_open(&board, at, 1 - axis) == 0
                    })
                    .collect();
            }
        }
        board
    }

    /// Walls on every other cell of each line of one heading, or of both.
    fn most_segments(&self, rng: &mut Rng, index: usize) -> Grid<Square> {
        let (side, obstacle) = (
            self.full_side(),
            self.format.obstacles()[self.format.obstacles().len() - 1],
        );
        let position = |at: Place| match (self.headings()[0].0, index) {
            (1, 0) => at.row.min(at.column),
            (1, 1) => at.row.min(side - 1 - at.column),
            (0, 0 | 1) => at.row + at.column + index,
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

    fn scattered(&self, rng: &mut Rng, side: usize, percent: usize) -> Grid<Square> {
        rng.grid(side, side, |rng, _| {
            if rng.chance(percent) {
                rng.pick(self.format.obstacles())
            } else {
                Square::Open
            }
        })
    }

    /// A small board on which pieces must be moved again after they were placed.
    fn trap(&self, rng: &mut Rng, index: usize) -> Grid<Square> {
        let mistake = if index % 7 < 3 {
            AUGMENT.broken(index % 7)
        } else {
            RESET_VISITED.broken(index % 7 - 3)
        };
        exposing(self, mistake, u64::MAX, || self.random(rng, 4 + index / 7))
    }
}

impl Testing for Placement {
    fn generators(&self) -> Vec<Generator<Self>> {
        let squares = 1 + self.format.obstacles().len();
        let mut generators: Vec<Generator<Self>> = vec![
            small("tiny", squares + squares.pow(4), |problem, _, index| {
                problem.tiny(index)
            }),
            small("plain", 8, |problem, rng, index| {
                problem.scattered(rng, 3 + index / 2, 100 * (index % 2))
            }),
            small("traps", 21, Self::trap),
            small("random", 140, |problem, rng, index| {
                problem.random(rng, 3 + index * (problem.full_side().min(17) - 4) / 140)
            }),
            small("chains", 30, |problem, rng, index| {
                problem.chains(rng, (4 + index / 2).min(problem.full_side()))
            }),
        ];
        if !self.format.is_square() {
            generators.push(small("thin", 12, |problem, rng, index| {
                let (long, short) = (problem.full_side(), 1 + index / 4);
                let (rows, columns) = if index % 2 == 0 {
                    (long, short)
                } else {
                    (short, long)
                };
                rng.grid(rows, columns, |rng, _| {
                    rng.pick(&[Square::Open, Square::Open, Square::Hole, Square::Wall])
                })
            }));
        }
        generators.push(large("long-chains", 3, |problem, rng, _| {
            problem.chains(rng, problem.full_side())
        }));
        generators.push(large("most-segments", 4, Self::most_segments));
        generators.push(large("largest", 8, |problem, rng, index| {
            problem.scattered(
                rng,
                problem.full_side(),
                [100, 60, 45, 35, 25, 15, 5, 0][index],
            )
        }));
        generators
    }

    fn simpler<'a>(
        &self,
        board: &'a Grid<Square>,
    ) -> impl Iterator<Item = Candidate<'a, Grid<Square>>> + Send {
        // Each value is lowered as the judge writes it.
        let lower: fn(Square) -> Vec<Square> = match self.format {
            Format::Flags => |square| {
                if square == Square::Open {
                    vec![Square::Hole]
                } else {
                    vec![]
                }
            },
            Format::Codes => |square| {
                [Square::Open, Square::Hole]
                    .into_iter()
                    .take_while(|&lower| lower != square)
                    .collect()
            },
            _ => |square| {
                if square == Square::Open {
                    vec![]
                } else {
                    vec![Square::Open]
                }
            },
        };
        let (least_square, least_oblong) = if self.format.is_square() {
            (1, usize::MAX)
        } else {
            (usize::MAX, 1)
        };
        let smaller =
            smaller_grids(board, least_oblong).chain(smaller_squares(board, least_square));
        smaller
            .chain(plainer_grids(board, lower))
            .chain(squares_less_a_cross(board, least_square))
    }

    fn rules(&self) -> Vec<&'static Rule> {
        let misreadings: &[&'static Rule] = match self.format {
            Format::Flags => &[
                &HOLES_STOP_NOTHING,
                &HOLES_HOLD_NOTHING,
                &ONE_IS_OPEN,
                &COLOUR_BY_ROW_AND_COLUMN,
                &ONE_CELL_HOLDS_ONE,
            ],
            Format::WallList => &[&WALLS_CUT_LINES, &WALLS_CUT_BOTH_WAYS, &COUNT_FROM_ONE],
            Format::Pawns => &[&WALLS_CUT_LINES, &WALLS_CUT_BOTH_WAYS],
            Format::Codes => &[
                &HOLES_STOP_NOTHING,
                &HOLES_HOLD_NOTHING,
                &TWO_IS_A_WALL,
                &WALLS_CUT_LINES,
                &WALLS_CUT_BOTH_WAYS,
                &ROWS_THEN_COLUMNS,
            ],
        };
        RULES
            .iter()
            .copied()
            .filter(|rule| misreadings.contains(rule) || [&AUGMENT, &RESET_VISITED].contains(rule))
            .collect()
    }
}
