//! Counting paths without walking each.
//!
//! No path comes back to a state, and all paths that meet in a state can go on alike. So one number for each state
//! stands for all of them. [`fill`] has the two ways to work these numbers out, and a problem gives its moves.

pub(crate) mod fill;
mod replay;
pub(crate) mod ways;

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::Cell;
use gridwright_text::texts;

use crate::definition::{Budget, Family, Model, OutOfSteps, Printed};

texts!();

pub(crate) static FAMILY: Family = Family { texts: &[&TEXTS] };

/// A number of paths. Sums stop at [`TOO_MANY`], so that none wraps round.
pub(crate) type Count = u128;

/// This many paths, or more. Dead ends can have so many even where the answer is small.
pub(crate) const TOO_MANY: Count = Count::MAX;

/// The paths from the start to the goal.
pub(crate) type Total = Result<Count, OutOfSteps>;

/// A cell, and what else decides how a path can go on from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) at: Place,
    pub(crate) layer: usize,
}

/// The parts of a count on a board of cells `T`, with moves `M`.
pub(crate) struct Counter<T, M> {
    /// How many states share a cell.
    pub(crate) layers: usize,
    /// The states in which a path begins.
    pub(crate) starts: fn(&Grid<T>) -> Vec<State>,
    pub(crate) moves: Vec<M>,
    /// The state after a move, if the move can be made.
    pub(crate) step: fn(&Grid<T>, State, M) -> Option<State>,
    pub(crate) is_goal: fn(&Grid<T>, State) -> bool,
    pub(crate) fill: fn(&mut Run<'_, T, M>) -> Total,
    /// What a call returns for a state that has this count already.
    pub(crate) recall: fn(Count) -> Count,
    /// The board as the program keeps it.
    pub(crate) store: fn(&Grid<T>) -> Grid<T>,
    /// How a cell with this value is drawn.
    pub(crate) glyph: fn(&T) -> Cell,
}

/// What a count tells its observer, once it has done it.
#[derive(Clone, Copy)]
enum Event {
    /// A path begins here.
    Started,
    /// The state's count is complete, and is about to be passed on.
    Taken,
    /// This many paths have been passed on to the state.
    Added(Count),
    Called,
    /// The state's count was known, and its caller has added it.
    Recalled,
    /// The state is a goal, and its caller has added 1.
    Arrived,
    /// The state's call is over, and its caller has added its count.
    Returned,
    Finished(Count),
}

/// The counts so far.
pub(crate) struct Table {
    layers: Vec<Grid<Option<Count>>>,
    /// The states that lead up to the present one: the calls under way, or the state that passes its count on.
    trail: Vec<State>,
}

impl Table {
    pub(crate) fn get(&self, state: State) -> Option<Count> {
        self.layers[state.layer][state.at]
    }

    pub(crate) fn add(&mut self, state: State, count: Count) {
        let sum = self.get(state).unwrap_or(0).saturating_add(count);
        self.layers[state.layer][state.at] = Some(sum);
    }
}

/// A count under way.
pub(crate) struct Run<'a, T, M> {
    pub(crate) counter: &'a Counter<T, M>,
    pub(crate) board: &'a Grid<T>,
    pub(crate) table: Table,
    pub(crate) budget: &'a mut Budget,
    observer: &'a mut dyn FnMut(Event, State, &Table),
}

impl<T, M> Run<'_, T, M> {
    fn report(&mut self, event: Event, state: State) {
        (self.observer)(event, state, &self.table);
    }
}

impl<T, M: Copy> Counter<T, M> {
    /// The states that are one move on.
    pub(crate) fn after(&self, board: &Grid<T>, state: State) -> impl Iterator<Item = State> {
        let step = move |&action: &M| (self.step)(board, state, action);
        self.moves.iter().filter_map(step)
    }

    /// All states, cell by cell in reading order.
    fn states(&self, board: &Grid<T>) -> impl Iterator<Item = State> + use<T, M> {
        let layers = self.layers;
        let in_cell = move |at| (0..layers).map(move |layer| State { at, layer });
        board.places().flat_map(in_cell)
    }

    fn count(
        &self,
        board: &Grid<T>,
        budget: &mut Budget,
        observer: &mut dyn FnMut(Event, State, &Table),
    ) -> Total {
        let board = &(self.store)(board);
        let mut run = Run {
            counter: self,
            board,
            table: Table {
                layers: vec![board.map(|_| None); self.layers],
                trail: Vec::new(),
            },
            budget,
            observer,
        };
        (self.fill)(&mut run)
    }
}

fn printed(total: Count) -> Option<String> {
    (total < TOO_MANY).then(|| format!("{total}\n"))
}

impl<T: 'static, M: Copy + 'static> Model for Counter<T, M> {
    type Instance = Grid<T>;

    fn run(&self, board: &Grid<T>, budget: &mut Budget) -> Printed {
        let total = self.count(board, budget, &mut |_, _, _| ())?;
        Ok(printed(total))
    }
}
