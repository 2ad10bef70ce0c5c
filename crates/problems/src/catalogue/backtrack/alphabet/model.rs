//! Backtracking, with a mark for each letter on the walk.

use gridwright_engine::grid::{Direction, Grid, Place};

use super::{LETTER_COUNT, START};
use crate::boards::steps;
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::backtrack::{AtSolution, Backtracking, Event, Parts, Search};
use crate::families::directions::DIRECTIONS;

pub(crate) struct LetterWalk {
    pub(super) parts: Parts<Self>,
    pub(super) directions: Vec<Direction>,
    /// What is printed, once the longest walk is known.
    pub(super) answer: fn(&State) -> usize,
}

pub(crate) struct State {
    pub(super) board: Grid<u8>,
    pub(super) is_met: [bool; LETTER_COUNT as usize],
    pub(super) best: Vec<Place>,
}

/// Its path is the walk.
pub(super) type Walker<'m> = Search<'m, LetterWalk>;

pub(super) fn is_new_letter(walker: &Walker<'_>, place: Place) -> bool {
    !walker.state.is_met[usize::from(walker.state.board[place])]
}

pub(super) fn step_on(walker: &mut Walker<'_>, place: Place) {
    let state = &mut walker.state;
    state.is_met[usize::from(state.board[place])] = true;
    if walker.path.len() + 1 > state.best.len() {
        state.best.clone_from(&walker.path);
        state.best.push(place);
    }
}

pub(super) fn free_the_letter(walker: &mut Walker<'_>, place: Place) {
    walker.state.is_met[usize::from(walker.state.board[place])] = false;
}

impl Backtracking for LetterWalk {
    type State = State;
    type Choice = Place;

    fn parts(&self) -> &Parts<Self> {
        &self.parts
    }

    fn choices<'m>(walker: &Walker<'m>) -> impl Iterator<Item = Place> + use<'m> {
        let here = walker.path[walker.path.len() - 1];
        let directions = walker.model.directions.iter().copied();
        steps(&walker.state.board, here, directions)
    }
}

impl LetterWalk {
    pub(super) fn new() -> Self {
        Self {
            parts: Parts {
                // A walk has no goal. It is measured at each step, and goes on while it can.
                is_complete: |_| false,
                record: |_| {},
                fits: is_new_letter,
                apply: step_on,
                undo: free_the_letter,
                at_solution: AtSolution::GoOn,
            },
            directions: DIRECTIONS.into(),
            answer: |state| state.best.len(),
        }
    }

    /// Tries every walk, and returns the finished search.
    pub(super) fn search(
        &self,
        board: &Grid<u8>,
        budget: &mut Budget,
        observe: &mut impl FnMut(&Walker<'_>, Event<Place>),
    ) -> Result<Walker<'_>, OutOfSteps> {
        let state = State {
            board: board.clone(),
            is_met: [false; LETTER_COUNT as usize],
            best: Vec::new(),
        };
        let mut walker = Search::new(self, state);
        walker.explore_from(START, budget, observe)?;
        Ok(walker)
    }

    pub(super) fn output(&self, state: &State) -> String {
        format!("{}\n", (self.answer)(state))
    }
}

impl Model for LetterWalk {
    type Instance = Grid<u8>;

    fn run(&self, board: &Grid<u8>, budget: &mut Budget) -> Printed {
        let walker = self.search(board, budget, &mut |_, _| {})?;
        Ok(Some(self.output(&walker.state)))
    }
}
