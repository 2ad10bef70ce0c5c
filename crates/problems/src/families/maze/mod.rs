//! Mazes: the shortest way from a start to a goal, over states that may hold more than a cell.
//!
//! A problem gives its start, its moves, one step and its goal. The search is [`breadth_first`].

pub(crate) mod cases;
mod replay;
pub(crate) mod walk;

use gridwright_text::{Message, texts};
use gridwright_watch::TrueTable;

use super::breadth_first::{self, Board, BreadthFirst, Event, Map, Search, State};
use super::directions::Move;
use crate::definition::{Budget, Family, Model, Patch, Printed, mistake};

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
        let length = (self.moves_needed)(&search).map(|moves| moves + self.counts_from);
        Ok(length.or(self.no_way).map(|answer| format!("{answer}\n")))
    }

    /// Mistakes of the search, as mistakes of the maze.
    pub(crate) fn in_search(
        patches: impl IntoIterator<Item = Patch<BreadthFirst<B::Cell, S, M>>>,
    ) -> Vec<Patch<Self>> {
        patches
            .into_iter()
            .map(|patch| patch.within(|maze: &mut Self| &mut maze.search))
            .collect()
    }

    /// The mistakes that the search of any maze can have.
    pub(crate) fn common_mistakes() -> Vec<Patch<Self>> {
        // From one start on a chessboard, all neighbours that wait are equally far, so marking late only costs time.
        let judged = |patch: Patch<Self>| {
            if patch.id == "mark-on-pop" {
                patch.rare()
            } else {
                patch
            }
        };
        Self::in_search(breadth_first::mistakes::common())
            .into_iter()
            .map(judged)
            .collect()
    }

    /// The mistakes of a maze that counts cells, prints -1, and may be one cell large.
    pub(crate) fn mistakes_in_the_answer() -> Vec<Patch<Self>> {
        vec![
            mistake("moves-counted", |maze: &mut Self| maze.counts_from = 0),
            // The goal is looked for only among the neighbours of a cell.
            mistake("lone-cell", |maze: &mut Self| {
                maze.moves_needed =
                    |search| search.arrival.filter(|&moves| moves > 0).map(i64::from);
            }),
            mistake("lone-cell", |maze: &mut Self| {
                maze.moves_needed = |search| {
                    search
                        .arrival
                        .map(|moves| if moves > 0 { moves.into() } else { -1 })
                };
            }),
            mistake("no-minus-one", |maze: &mut Self| maze.no_way = Some(0)),
        ]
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
        let layers = S::PLANES * sides.layers as usize;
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
