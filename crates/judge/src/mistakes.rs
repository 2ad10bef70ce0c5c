//! The optional half of a problem: mistakes that learners make, and a model that can make them too.

use std::convert::Infallible;

use gridwright_text::Message;

/// One way to get a problem wrong.
pub trait Mistake: Clone {
    /// The name that its variants share, such as `direction-missing`.
    fn id(&self) -> &str;

    /// Whether it is one of very many variants. Those are paired last, and only within a budget.
    fn is_rare(&self) -> bool;
}

/// What a model prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    /// This output.
    Output(String),
    /// It finds nothing, and the problem has no word for that.
    GivesUp,
    /// It used up its budget.
    OutOfSteps,
    /// The model cannot make these mistakes together.
    CannotPredict,
}

/// One run of a model.
#[derive(Clone, Debug)]
pub struct Prediction {
    /// What it printed.
    pub printed: Printed,
    /// How much of its budget it used. Steps stand in for time, so a diagnosis is repeatable.
    pub steps: u64,
}

/// The known mistakes of a problem whose cases are of this type.
pub trait KnownMistakes<Case> {
    /// One of them.
    type Mistake: Mistake;

    /// All of them, each variant by itself.
    fn mistakes(&self) -> Vec<Self::Mistake>;

    /// What a mistake is, and how to mend it.
    fn describe(&self, mistake: &Self::Mistake) -> Message;

    /// Runs a model that makes all these mistakes, for at most `budget` steps.
    ///
    /// It is called on the thread that drives the examination, whose stack must suit the model.
    fn predict(&self, case: &Case, mistakes: &[Self::Mistake], budget: u64) -> Prediction;
}

/// For a problem that knows no mistakes.
#[derive(Clone, Copy, Debug)]
pub struct NoMistakes;

impl Mistake for Infallible {
    fn id(&self) -> &str {
        match *self {}
    }

    fn is_rare(&self) -> bool {
        match *self {}
    }
}

impl<Case> KnownMistakes<Case> for NoMistakes {
    type Mistake = Infallible;

    fn mistakes(&self) -> Vec<Infallible> {
        Vec::new()
    }

    fn describe(&self, mistake: &Infallible) -> Message {
        match *mistake {}
    }

    fn predict(&self, _: &Case, _: &[Infallible], _: u64) -> Prediction {
        Prediction {
            printed: Printed::CannotPredict,
            steps: 0,
        }
    }
}
