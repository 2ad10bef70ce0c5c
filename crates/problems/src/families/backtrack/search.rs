//! The one recursive loop. It allocates nothing but its path.

use crate::definition::{Budget, OutOfSteps};

/// A model that backtracks.
pub(crate) trait Backtracking: Sized + 'static {
    /// The board, the marks, and what has been found so far.
    type State;
    /// One way to go on, such as a column for the next queen.
    type Choice: Copy;

    fn parts(&self) -> &Parts<Self>;

    /// What a call tries, in order, whether it fits or not.
    /// The iterator may borrow the model, but not the state, which changes under it.
    fn choices<'m>(search: &Search<'m, Self>)
    -> impl Iterator<Item = Self::Choice> + use<'m, Self>;

    /// How many steps of the budget this call stands for. A program may spend calls on passing over
    /// what leaves it no choice.
    fn steps(_search: &Search<'_, Self>) -> usize {
        1
    }
}

/// The lines of the loop that a mistake can replace.
///
/// `fits`, `apply` and `undo` all see the path without the choice that they are given.
pub(crate) struct Parts<M: Backtracking> {
    pub(crate) is_complete: fn(&Search<'_, M>) -> bool,
    /// Counts, prints or scores what is complete.
    pub(crate) record: fn(&mut Search<'_, M>),
    pub(crate) fits: fn(&Search<'_, M>, M::Choice) -> bool,
    pub(crate) apply: fn(&mut Search<'_, M>, M::Choice),
    pub(crate) undo: fn(&mut Search<'_, M>, M::Choice),
    pub(crate) at_solution: AtSolution,
}

/// What a call does when the call below it has found a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtSolution {
    /// Returns at once, so the state and the path stay those of the solution.
    Stop,
    GoOn,
}

/// What a search tells its observer, just after it has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event<Choice> {
    /// A call is about to try its choices.
    Entered,
    /// A call has nothing left to choose, and has recorded that.
    Completed,
    Rejected(Choice),
    /// The choice is now the last of the path.
    Applied(Choice),
    /// The choice led to a solution, and its call returns.
    Stopped(Choice),
    /// The choice led to a solution, and is about to be undone.
    WentOn(Choice),
    /// The choice is no longer on the path.
    Undone(Choice),
    /// A call has tried all its choices.
    Exhausted,
}

/// One run of a model.
pub(crate) struct Search<'m, M: Backtracking> {
    pub(crate) model: &'m M,
    pub(crate) state: M::State,
    /// The choices of the calls under way. It stands for the call stack, so no mistake can corrupt it.
    pub(crate) path: Vec<M::Choice>,
}

impl<'m, M: Backtracking> Search<'m, M> {
    pub(crate) fn new(model: &'m M, state: M::State) -> Self {
        Self {
            model,
            state,
            path: Vec::new(),
        }
    }

    /// One call. Returns whether it ended on a solution.
    pub(crate) fn explore(
        &mut self,
        budget: &mut Budget,
        observe: &mut impl FnMut(&Self, Event<M::Choice>),
    ) -> Result<bool, OutOfSteps> {
        for _ in 0..M::steps(self) {
            budget.step()?;
        }
        let parts = self.model.parts();
        if (parts.is_complete)(self) {
            (parts.record)(self);
            observe(self, Event::Completed);
            return Ok(true);
        }
        observe(self, Event::Entered);
        for choice in M::choices(self) {
            if !(parts.fits)(self, choice) {
                observe(self, Event::Rejected(choice));
            } else if self.explore_from(choice, budget, observe)? {
                return Ok(true);
            }
        }
        observe(self, Event::Exhausted);
        Ok(false)
    }

    /// Applies the choice, explores, and undoes it. A walk starts here, with its first cell.
    /// Returns whether it stopped at a solution.
    #[inline]
    pub(crate) fn explore_from(
        &mut self,
        choice: M::Choice,
        budget: &mut Budget,
        observe: &mut impl FnMut(&Self, Event<M::Choice>),
    ) -> Result<bool, OutOfSteps> {
        let parts = self.model.parts();
        (parts.apply)(self, choice);
        self.path.push(choice);
        observe(self, Event::Applied(choice));
        if self.explore(budget, observe)? {
            if parts.at_solution == AtSolution::Stop {
                observe(self, Event::Stopped(choice));
                return Ok(true);
            }
            observe(self, Event::WentOn(choice));
        }
        self.path.pop();
        (parts.undo)(self, choice);
        observe(self, Event::Undone(choice));
        Ok(false)
    }
}
