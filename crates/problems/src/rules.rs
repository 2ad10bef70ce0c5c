//! A textbook solver's decisions are named rules. A known mistake is the same solver with one rule broken.

use std::cell::RefCell;

use gridwright_engine::grid::Direction::{self, Down, Left, Right, Up};
use gridwright_picture::Panel;
use gridwright_text::{Lang, Message};

use crate::trace::{Event, Recorder};

/// The orders in which a program can list the four directions.
const ORDERS: usize = 24;

/// A decision that learners get wrong.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    /// Names the mistake, and its message `mistake-ID`.
    id: &'static str,
    /// How many ways to break it are known.
    ways: usize,
    /// [`ORDERS`] if the order of the directions changes the wrong answer, or else 1.
    orders: usize,
    /// For each way, the directions in which the program then never moves.
    forgotten: &'static [&'static [Direction]],
}

impl Rule {
    pub(crate) const fn new(id: &'static str) -> Self {
        Self {
            id,
            ways: 1,
            orders: 1,
            forgotten: &[],
        }
    }

    pub(crate) const fn ways(self, ways: usize) -> Self {
        Self { ways, ..self }
    }

    pub(crate) const fn ordered(self) -> Self {
        Self {
            orders: ORDERS,
            ..self
        }
    }

    /// Broken by never moving in one direction, which its message gets as `$detail`.
    pub(crate) const fn forgets_a_direction(self) -> Self {
        Self {
            ways: 4,
            forgotten: &[&[Up], &[Right], &[Down], &[Left]],
            ..self
        }
    }

    pub(crate) const fn forgets_up_and_left(self) -> Self {
        Self {
            forgotten: &[&[Up, Left]],
            ..self
        }
    }

    pub(crate) fn broken(&'static self, way: usize) -> Mistake {
        Mistake {
            rule: self,
            way,
            order: 0,
        }
    }

    pub(crate) fn mistakes(&'static self) -> impl Iterator<Item = Mistake> {
        (0..self.orders).flat_map(move |order| {
            (0..self.ways).map(move |way| Mistake {
                rule: self,
                way,
                order,
            })
        })
    }
}

/// Declares the rules of a textbook solver, and `RULES`, the list of them.
macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident = $id:literal $(.$modifier:ident($($argument:expr)?))*;)+) => {
        $($(#[$doc])* pub(super) static $name: Rule = Rule::new($id)$(.$modifier($($argument)?))*;)+
        pub(super) static RULES: &[&Rule] = &[$(&$name),+];
    };
}
pub(crate) use rules;

/// One rule, broken in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    rule: &'static Rule,
    /// Which of the rule's known ways it is, from 0.
    pub way: usize,
    /// In which order the program tries the directions; 0 is the textbook's.
    pub order: usize,
}

impl Mistake {
    /// The name that all ways to break its rule share, such as `no-t`.
    pub fn id(self) -> &'static str {
        self.rule.id
    }

    pub(crate) fn breaks(self, rule: &Rule) -> bool {
        std::ptr::eq(self.rule, rule)
    }

    pub(crate) fn forgotten_directions(self) -> &'static [Direction] {
        self.rule
            .forgotten
            .get(self.way)
            .copied()
            .unwrap_or_default()
    }
}

/// A textbook solver used up its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfSteps;

/// What a textbook solver prints: `None` if it finds no solution and has no word for that.
pub type Printed = Result<Option<String>, OutOfSteps>;

/// One run of a textbook solver: the mistake that it makes, if any, and its budget of steps.
pub struct Run {
    mistake: Option<Mistake>,
    budget: u64,
    steps: u64,
    /// In a cell, so that a solver can lend its whole state to the view of a step.
    recorder: Option<RefCell<Recorder>>,
}

impl Run {
    /// A run that stops after `budget` steps.
    pub fn new(mistake: Option<Mistake>, budget: u64) -> Self {
        Self {
            mistake,
            budget,
            steps: 0,
            recorder: None,
        }
    }

    /// A run without a mistake or a budget.
    pub fn correct() -> Self {
        Self::new(None, u64::MAX)
    }

    /// The steps so far: calls of a recursion, or cells taken from a queue.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub(crate) fn step(&mut self) -> Result<(), OutOfSteps> {
        self.steps += 1;
        if self.steps > self.budget {
            Err(OutOfSteps)
        } else {
            Ok(())
        }
    }

    /// Runs `solve` with a recorder, and hands that back.
    pub(crate) fn recorded(
        mut self,
        recorder: Recorder,
        solve: impl FnOnce(&mut Self) -> Printed,
    ) -> (Printed, Recorder) {
        self.recorder = Some(RefCell::new(recorder));
        (
            solve(&mut self),
            self.recorder.expect("solvers cannot take it").into_inner(),
        )
    }

    pub(crate) fn is_recorded(&self) -> bool {
        self.recorder.is_some()
    }

    /// Reports a step. `view` gives its sentence and its panels, and is called only if they are shown.
    #[inline]
    pub(crate) fn trace(
        &self,
        event: Event,
        depth: usize,
        view: impl FnOnce(Lang) -> (Message, Vec<Panel>),
    ) {
        if let Some(recorder) = &self.recorder {
            recorder.borrow_mut().record(event, depth, view);
        }
    }

    pub(crate) fn is_correct(&self) -> bool {
        self.mistake.is_none()
    }

    pub(crate) fn keeps(&self, rule: &Rule) -> bool {
        self.breaks(rule).is_none()
    }

    /// The way in which this run breaks the rule, if it does.
    pub(crate) fn breaks(&self, rule: &Rule) -> Option<usize> {
        self.mistake
            .filter(|mistake| mistake.breaks(rule))
            .map(|mistake| mistake.way)
    }

    /// The directions that this run knows, in the order in which it tries them.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> + Clone + use<> {
        let mut directions = [Right, Down, Left, Up];
        let mut order = self.mistake.map_or(0, |mistake| mistake.order);
        for position in 0..3 {
            directions.swap(position, position + order % (4 - position));
            order /= 4 - position;
        }
        let forgotten = self
            .mistake
            .map(Mistake::forgotten_directions)
            .unwrap_or_default();
        directions
            .into_iter()
            .filter(move |direction| !forgotten.contains(direction))
    }
}
