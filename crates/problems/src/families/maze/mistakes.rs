//! The mistakes that many mazes share.

use super::Maze;
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::{self, Board, BreadthFirst, State};
use crate::families::directions::{Move, in_every_order};

impl<B: Board, S: State, M: Move> Maze<B, S, M> {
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

    /// The same, for a board whose sides are equal.
    pub(crate) fn common_mistakes_on_a_square() -> Vec<Patch<Self>> {
        let mut all = Self::common_mistakes();
        all.retain(|patch| patch.id != "axes-swapped");
        all
    }

    /// The mistake in each order of the directions.
    pub(crate) fn in_every_order(patch: &Patch<Self>) -> Vec<Patch<Self>> {
        in_every_order(patch, |maze| &mut maze.search.moves)
    }

    /// `one-visited-array`: the marks know a state's cell, and nothing else of it.
    pub(crate) fn one_visited_array() -> Vec<Patch<Self>> {
        Self::in_every_order(&mistake("one-visited-array", |maze: &mut Self| {
            maze.search.indexing.seen_as = |state| state.entry().cell.entry();
        }))
    }

    /// `cells-counted`, in a maze that counts moves.
    pub(crate) fn cells_counted() -> Patch<Self> {
        mistake("cells-counted", |maze: &mut Self| maze.counts_from = 1)
    }

    /// `no-minus-one`.
    pub(crate) fn no_minus_one() -> Patch<Self> {
        mistake("no-minus-one", |maze: &mut Self| maze.no_way = Some(0))
    }

    /// `moves-counted`.
    pub(crate) fn moves_counted() -> Patch<Self> {
        mistake("moves-counted", |maze: &mut Self| maze.counts_from = 0)
    }

    /// `lone-cell`: the goal is looked for only among the neighbours of a cell.
    pub(crate) fn lone_cell_missed() -> Patch<Self> {
        mistake("lone-cell", |maze: &mut Self| {
            maze.moves_needed = |search| search.arrival.filter(|&moves| moves > 0).map(i64::from);
        })
    }

    /// The mistakes of a maze that counts cells, prints -1, and may be one cell large.
    pub(crate) fn mistakes_in_the_answer() -> Vec<Patch<Self>> {
        vec![
            Self::moves_counted(),
            Self::lone_cell_missed(),
            mistake("lone-cell", |maze: &mut Self| {
                maze.moves_needed = |search| {
                    search
                        .arrival
                        .map(|moves| if moves > 0 { moves.into() } else { -1 })
                };
            }),
            Self::no_minus_one(),
        ]
    }
}
