//! The one loop over choices. A *pick* fills one slot, and a *choice* is a pick for every slot.

use super::Menu;
use crate::definition::{Budget, Model, OutOfSteps, Printed};

/// What a choice is worth: `None` if it does not work.
pub(crate) type Score = Result<Option<i64>, OutOfSteps>;

/// Which score is the best.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Least,
    Most,
}

impl Goal {
    /// Whether the score beats the best so far. A choice that does not work beats nothing.
    pub(super) fn prefers(self, score: Option<i64>, best: Option<i64>) -> bool {
        let (Some(score), Some(best)) = (score, best) else {
            return score.is_some();
        };
        match self {
            Self::Least => score < best,
            Self::Most => score > best,
        }
    }
}

/// What a problem supplies. Its fields are the parts that its own mistakes replace.
pub(crate) trait Rules: Sized + 'static {
    type Instance;
    /// What goes into one slot, such as the cell of a wall.
    type Pick: Copy + PartialEq;
    /// What a pick changes: usually the board.
    type State: Clone;

    const GOAL: Goal;

    fn menu(&self, instance: &Self::Instance) -> Menu<Self::Pick>;

    /// The state before any pick.
    fn start(&self, instance: &Self::Instance) -> Self::State;

    fn apply(&self, state: &mut Self::State, pick: Self::Pick);

    /// It may leave its work in the state, since the undo wipes that too.
    fn score(&self, state: &mut Self::State, budget: &mut Budget) -> Score;
}

/// A best choice, as a tuned solver gives it.
pub(crate) struct Best<Pick> {
    pub(crate) picks: Vec<Pick>,
    pub(crate) score: usize,
}

/// The model: a problem's rules, and the lines of the loop that a mistake can replace.
pub(crate) struct Chooser<R: Rules> {
    pub(crate) rules: R,
    /// Gets the state, its copy from before the pick, and the pick.
    pub(crate) undo: fn(&mut R::State, R::State, R::Pick),
    /// What is printed for the best score.
    pub(crate) output: fn(Option<i64>) -> Option<i64>,
    pub(super) explore: fn(&mut Search<'_, R>, &mut Budget) -> Result<(), OutOfSteps>,
    /// Changes the list of picks of each slot.
    pub(super) each_list: fn(&mut Vec<R::Pick>),
    /// Changes the number of slots.
    pub(super) slot_count: fn(usize) -> usize,
    /// In a set: where the next slot's loop starts, after the pick at this position.
    pub(super) after: fn(usize) -> usize,
}

impl<R: Rules> Chooser<R> {
    pub(crate) fn new(rules: R) -> Self {
        Self {
            rules,
            undo: |state, before, _| *state = before,
            output: |best| best,
            explore: |search, budget| search.explore(0, budget, &mut |_, _| ()),
            each_list: |_| (),
            slot_count: |count| count,
            after: |position| position + 1,
        }
    }

    /// Makes these picks and scores them.
    pub(crate) fn try_out(
        &self,
        instance: &R::Instance,
        picks: &[R::Pick],
    ) -> (R::State, Option<i64>) {
        let mut state = self.rules.start(instance);
        for &pick in picks {
            self.rules.apply(&mut state, pick);
        }
        let score = self.rules.score(&mut state, &mut Budget::unlimited());
        (state, score.expect("the budget has no limit"))
    }

    /// Whether the picks are allowed, and have the score that is claimed.
    pub(crate) fn confirms(&self, instance: &R::Instance, best: &Best<R::Pick>) -> bool {
        self.rules.menu(instance).allows(&best.picks)
            && self.try_out(instance, &best.picks).1 == Some(best.score as i64)
    }

    /// A search with no pick made yet.
    pub(super) fn on(&self, instance: &R::Instance) -> Search<'_, R> {
        let mut menu = self.rules.menu(instance);
        let last = menu.slots.last().cloned().unwrap_or_default();
        menu.slots.resize((self.slot_count)(menu.slots.len()), last);
        menu.slots.iter_mut().for_each(self.each_list);
        Search {
            model: self,
            menu,
            state: self.rules.start(instance),
            picks: Vec::new(),
            best: None,
        }
    }
}

impl<R: Rules> Model for Chooser<R> {
    type Instance = R::Instance;

    fn run(&self, instance: &R::Instance, budget: &mut Budget) -> Printed {
        let mut search = self.on(instance);
        (self.explore)(&mut search, budget)?;
        Ok(search.printed())
    }
}

/// What a search tells its observer, just after it has happened.
#[derive(Clone, Copy)]
pub(super) enum Event<Pick> {
    /// No pick is made yet.
    Started,
    Picked(Pick),
    Failed,
    /// A choice has this score, which does not beat the best.
    NoBetter(i64),
    Improved(i64),
    Undone(Pick),
}

/// One run of a model.
pub(super) struct Search<'m, R: Rules> {
    pub(super) model: &'m Chooser<R>,
    pub(super) menu: Menu<R::Pick>,
    pub(super) state: R::State,
    /// The picks of the calls under way.
    pub(super) picks: Vec<R::Pick>,
    pub(super) best: Option<i64>,
}

impl<R: Rules> Search<'_, R> {
    /// One call, which fills the next slot from position `first` of its list on.
    pub(super) fn explore(
        &mut self,
        first: usize,
        budget: &mut Budget,
        observe: &mut impl FnMut(&Self, Event<R::Pick>),
    ) -> Result<(), OutOfSteps> {
        budget.step()?;
        let model = self.model;
        let slot = self.picks.len();
        if slot == 0 {
            observe(self, Event::Started);
        }
        if slot == self.menu.slots.len() {
            let event = self.score(budget)?;
            observe(self, event);
            return Ok(());
        }
        for position in first..self.menu.slots[slot].len() {
            let pick = self.menu.slots[slot][position];
            let before = self.state.clone();
            model.rules.apply(&mut self.state, pick);
            self.picks.push(pick);
            observe(self, Event::Picked(pick));

            let next = if self.menu.is_set {
                (model.after)(position)
            } else {
                0
            };
            self.explore(next, budget, observe)?;

            self.picks.pop();
            (model.undo)(&mut self.state, before, pick);
            observe(self, Event::Undone(pick));
        }
        Ok(())
    }

    /// Scores the state, and keeps the score if it is the best so far.
    pub(super) fn score(&mut self, budget: &mut Budget) -> Result<Event<R::Pick>, OutOfSteps> {
        let Some(score) = self.model.rules.score(&mut self.state, budget)? else {
            return Ok(Event::Failed);
        };
        if !R::GOAL.prefers(Some(score), self.best) {
            return Ok(Event::NoBetter(score));
        }
        self.best = Some(score);
        Ok(Event::Improved(score))
    }

    pub(super) fn printed(&self) -> Option<String> {
        (self.model.output)(self.best).map(|answer| format!("{answer}\n"))
    }
}
