//! The loop over the cases, and the mistakes that are made in it.

use std::rc::Rc;

use gridwright_text::Message;
use gridwright_watch::TrueTable;

use crate::definition::{Budget, Model, Patch, Printed, mistake};

/// Solves case after case. It may remember something of those before.
type Solver<M> = Box<dyn FnMut(&M, &<M as Model>::Instance, &mut Budget) -> Printed>;

/// A model for one case, run on each case in turn.
pub(crate) struct InTurn<M: Model> {
    pub(crate) one: M,
    /// What is printed before the answer to a case, by its number from 1.
    pub(crate) label: fn(usize) -> String,
    /// Called once for an input.
    new_solver: Rc<dyn Fn() -> Solver<M>>,
    most_cases: usize,
    /// What follows each answer.
    line_end: &'static str,
    /// What is printed after the last case.
    last_words: &'static str,
}

impl<M: Model> InTurn<M> {
    pub(super) fn new(one: M, label: fn(usize) -> String) -> Self {
        Self {
            one,
            label,
            new_solver: Rc::new(|| Box::new(M::run)),
            most_cases: usize::MAX,
            line_end: "\n",
            last_words: "",
        }
    }
}

impl<M: Model> Model for InTurn<M> {
    type Instance = Vec<M::Instance>;

    fn run(&self, cases: &Self::Instance, budget: &mut Budget) -> Printed {
        let mut solve = (self.new_solver)();
        let mut output = String::new();
        for (case, number) in cases.iter().zip(1..).take(self.most_cases) {
            let Some(printed) = solve(&self.one, case, budget)? else {
                return Ok(None);
            };
            // A patched program may pass over a case in silence.
            if !printed.is_empty() {
                output += &(self.label)(number);
                output += printed.trim_end_matches('\n');
                output += self.line_end;
            }
        }
        Ok(Some(output + self.last_words))
    }

    /// With a second case, a program fills its table again, and a write cannot be told from a reset.
    fn true_table(&self, cases: &Self::Instance, name: Message) -> Option<TrueTable> {
        match &cases[..] {
            [only] => self.one.true_table(only, name),
            _ => None,
        }
    }
}

/// A program that keeps something from one case to the next: its marks, its queue, a count, or that it has stopped.
///
/// `solve` takes the place of [`Model::run`]. Its `Kept` starts as the default, and is never reset.
/// An empty output prints nothing for that case, not even a label.
pub(crate) fn carrying<M: Model, Kept: Default + 'static>(
    id: &'static str,
    solve: impl Fn(&M, &M::Instance, &mut Kept, &mut Budget) -> Printed + Copy + Send + Sync + 'static,
) -> Patch<InTurn<M>> {
    let new_solver = move || -> Solver<M> {
        let mut kept = Kept::default();
        Box::new(move |model, case, budget| solve(model, case, &mut kept, budget))
    };
    mistake(id, move |all: &mut InTurn<M>| {
        all.new_solver = Rc::new(new_solver);
    })
}

/// A program that takes the closing line for one more case, and prints this for it.
pub(crate) fn closing_line_answered<M: Model>(printed: &'static str) -> Patch<InTurn<M>> {
    mistake("closing-line-answered", move |all: &mut InTurn<M>| {
        all.last_words = printed;
    })
}

/// Those that any loop over cases can have.
pub(super) fn common_mistakes<M: Model>() -> Vec<Patch<InTurn<M>>> {
    let ended_by = |line_end: &'static str| {
        mistake("answers-on-one-line", move |all: &mut InTurn<M>| {
            all.line_end = line_end;
        })
    };
    vec![
        mistake("first-case-only", |all: &mut InTurn<M>| all.most_cases = 1),
        ended_by(""),
        ended_by(" "),
    ]
}
