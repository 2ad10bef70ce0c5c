//! The knight's search is a maze on a board that the program lays out itself, and may lay out wrongly.

use gridwright_engine::grid::Grid;
use gridwright_text::Message;
use gridwright_watch::TrueTable;

use super::trip::Trip;
use crate::boards::grid_of;
use crate::definition::{self, Budget, Model as _, Patch, Printed, mistake};
use crate::families::breadth_first::{Point, Step};
use crate::families::maze::jumps::{self, JUMPS};
use crate::families::maze::lettered::{self, END, FREE, START};
use crate::families::maze::{MOST_SIDE, Maze};
use crate::families::several_cases::{InTurn, carrying};
use crate::replay::{Recorder, Replayed};

type Jumps = Maze<Grid<u8>, Point, Step>;

pub(crate) struct Model {
    board: fn(Trip) -> Grid<u8>,
    pub(super) maze: Jumps,
}

impl Model {
    pub(super) fn new() -> Self {
        let maze = lettered::model(JUMPS.into());
        Self { board, maze }
    }
}

pub(super) fn board(trip: Trip) -> Grid<u8> {
    let mut board = grid_of(trip.side, vec![FREE; trip.side * trip.side]);
    board[trip.start] = START;
    board[trip.target] = END;
    board
}

impl definition::Model for Model {
    type Instance = Trip;

    fn run(&self, trip: &Trip, budget: &mut Budget) -> Printed {
        self.maze.run(&(self.board)(*trip), budget)
    }

    fn true_table(&self, trip: &Trip, name: Message) -> Option<TrueTable> {
        self.maze.true_table(&(self.board)(*trip), name)
    }
}

impl Replayed for Model {
    fn can_be_followed(&self, trip: &Trip) -> bool {
        trip.side <= MOST_SIDE as usize
    }

    fn replay(&self, trip: &Trip, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        self.maze.replay(&(self.board)(*trip), budget, recorder)
    }
}

pub(super) fn mistakes() -> Vec<Patch<Model>> {
    let mut in_the_maze = vec![
        Jumps::cells_counted(),
        mistake("same-square", |maze: &mut Jumps| {
            maze.moves_needed = |search| {
                Some(if search.arrival? == 0 {
                    2
                } else {
                    search.arrival?.into()
                })
            };
        }),
        mistake("same-square", |maze: &mut Jumps| {
            maze.moves_needed = |search| search.arrival.filter(|&moves| moves > 0).map(i64::from);
        }),
    ];
    in_the_maze.extend(jumps::mistakes());
    // The rare ones differ in the order of the four directions, which a knight does not have.
    let applies = |patch: &Patch<Jumps>| !patch.is_rare && patch.id != "direction-missing";
    in_the_maze.extend(
        Jumps::common_mistakes_on_a_square()
            .into_iter()
            .filter(applies),
    );

    let from_one = mistake("counted-from-one", count_from_one);
    let mut all = vec![
        mistake("off-the-board", |model: &mut Model| {
            model.board = one_larger
        }),
        from_one.and(|model| model.maze.no_way = Some(0)).rare(),
        from_one,
    ];
    let in_the_model = |patch: &Patch<Jumps>| patch.within(|model: &mut Model| &mut model.maze);
    all.extend(in_the_maze.iter().map(in_the_model));
    all
}

pub(super) fn mistakes_between_cases() -> Vec<Patch<InTurn<Model>>> {
    let marks_kept = carrying("marks-kept", |model: &Model, trip, marks, budget| {
        model
            .maze
            .run_on_old_marks(&(model.board)(*trip), marks, budget)
    });
    vec![
        marks_kept.and(|all| all.one.maze.no_way = Some(0)).rare(),
        marks_kept,
        carrying("queue-kept", |model: &Model, trip, waiting, budget| {
            model
                .maze
                .run_on_old_queue(&(model.board)(*trip), waiting, budget)
        }),
        carrying(
            "same-square-ends-the-run",
            |model: &Model, trip, has_ended: &mut bool, budget| {
                if *has_ended {
                    return Ok(Some(String::new()));
                }
                *has_ended = trip.start == trip.target;
                model.run(trip, budget)
            },
        ),
    ]
}

/// The bounds are checked with `<= L`.
fn one_larger(trip: Trip) -> Grid<u8> {
    let side = trip.side + 1;
    board(Trip { side, ..trip })
}

/// The bounds are 1 and L, so no jump ends in row 0 or column 0.
fn count_from_one(model: &mut Model) {
    model.board = one_larger;
    model.maze.search.step =
        |map, from, jump| map.step(from, jump).filter(|at| at.row.min(at.column) > 0);
}
