//! Mazes: the shortest way from a start to a goal, over states that may hold more than a cell.
//!
//! A problem gives its start, its moves, one step and its goal. The search is [`breadth_first`].

pub(crate) mod allowance;
pub(crate) mod cases;
pub(crate) mod indexed;
pub(crate) mod jumps;
pub(crate) mod leftovers;
pub(crate) mod lettered;
mod mistakes;
mod replay;
pub(crate) mod walk;

use gridwright_engine::grid::Place;
use gridwright_text::{Message, texts};
use gridwright_watch::TrueTable;

pub(crate) use self::replay::{MOST_SIDE, Shown};
use super::breadth_first::{self, Board, BreadthFirst, Event, Map, Search, State};
use super::directions::Move;
use crate::definition::{Budget, Family, Model, Printed};

texts!();

pub(crate) static FAMILY: Family = Family {
    texts: &[&TEXTS, &breadth_first::TEXTS],
};

type MovesNeeded<T, S, M> = fn(&Search<'_, T, S, M>) -> Option<i64>;

/// A maze on a board `B`, with states `S` and moves `M`.
pub(crate) struct Maze<B: Board, S, M> {
    pub(crate) start: fn(&Map<'_, B::Cell>) -> S,
    pub(crate) search: BreadthFirst<B::Cell, S, M>,
    /// The moves of a shortest way, once the search is over.
    pub(crate) moves_needed: MovesNeeded<B::Cell, S, M>,
    /// The answer for a way of no moves: 1 if its cells are counted.
    pub(crate) counts_from: i64,
    /// What is printed if there is no way.
    pub(crate) no_way: Option<i64>,
    /// The output for an answer.
    pub(crate) worded: fn(i64) -> String,
}

impl<B: Board, S: State, M: Move> Maze<B, S, M> {
    /// A maze whose answer is the number of moves, or -1.
    pub(crate) fn new(
        start: fn(&Map<'_, B::Cell>) -> S,
        search: BreadthFirst<B::Cell, S, M>,
    ) -> Self {
        Self {
            start,
            search,
            moves_needed: |search| search.arrival.map(i64::from),
            counts_from: 0,
            no_way: Some(-1),
            worded: |answer| format!("{answer}\n"),
        }
    }

    /// The same, but its answer counts the cells of the way, with both ends.
    pub(crate) fn counting_cells(self) -> Self {
        Self {
            counts_from: 1,
            ..self
        }
    }

    pub(crate) fn solve(
        &self,
        board: &B,
        budget: &mut Budget,
        observe: impl FnMut(Event<S, M>, &Search<'_, B::Cell, S, M>),
    ) -> Printed {
        let mut search = self.search.on(board);
        let start = (self.start)(&search.map);
        search.run(&[start], budget, observe)?;
        Ok(self.output(&search))
    }

    /// What is printed once the search is over.
    fn output(&self, search: &Search<'_, B::Cell, S, M>) -> Option<String> {
        let length = (self.moves_needed)(search).map(|moves| moves + self.counts_from);
        length.or(self.no_way).map(self.worded)
    }

    /// Whether a tuned solver's way leads from the start to a goal by the moves of this maze.
    /// `listed_as` gives what the way says of a state, which must tell the results of its moves apart.
    pub(crate) fn is_way<Listed: PartialEq>(
        &self,
        board: &B,
        way: &[Listed],
        listed_as: impl Fn(S) -> Listed,
    ) -> bool {
        let map = self.search.map_of(board);
        let start = (self.start)(&map);
        let follow = |state: S, listed: &Listed| {
            let moves = self.search.moves.iter();
            let mut results = moves.filter_map(|&action| (self.search.step)(&map, state, action));
            results.find(|&next| listed_as(next) == *listed)
        };
        let end = way.iter().skip(1).try_fold(start, follow);
        way.first() == Some(&listed_as(start))
            && end.is_some_and(|end| (self.search.is_goal)(&map, end))
    }

    /// Whether these cells are such a way.
    pub(crate) fn is_walk(&self, board: &B, cells: &[Place]) -> bool {
        self.is_way(board, cells, |state| state.entry().cell.place())
    }
}

impl<B: Board, S: State, M: Move> Model for Maze<B, S, M> {
    type Instance = B;

    fn run(&self, board: &B, budget: &mut Budget) -> Printed {
        self.solve(board, budget, |_, _| ())
    }

    /// Distances, counted as the answer is, with a layer for each state that a cell can be in.
    fn true_table(&self, board: &B, name: Message) -> Option<TrueTable> {
        let moves = self
            .search
            .all_distances(board, |map| vec![(self.start)(map)]);
        let counted = |moves: Option<i64>| Some(moves? + self.counts_from);
        let sides = board.sides();
        let layers = S::planes(sides, board.allowance()) * sides.layers as usize;
        let mut sides = vec![sides.rows as usize, sides.columns as usize];
        if layers > 1 {
            sides.insert(0, layers);
        }
        Some(TrueTable {
            name,
            sides,
            cells: moves.into_iter().map(counted).collect(),
        })
    }
}
