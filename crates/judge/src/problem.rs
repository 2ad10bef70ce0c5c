//! What the judge must know of a problem. A case is opaque to it: only the problem looks inside.

use gridwright_text::Message;

/// A family of cases, named for what it exposes.
#[derive(Clone, Debug)]
pub struct Kind {
    /// What a report calls it.
    pub name: String,
    /// How many of its cases are run.
    pub count: usize,
    /// Whether its cases test time and memory, and so run alone.
    pub is_large: bool,
}

/// What can be counted in a case. Failures often share a value, such as a board of one row.
#[derive(Clone, Debug, Default)]
pub struct Features {
    /// The layers, rows and columns of its board, if it has exactly one.
    pub board: Option<[usize; 3]>,
    /// Other amounts, each under a noun phrase such as "the number of `1` cells".
    /// Every case of a problem has the same ones, in the same order.
    pub amounts: Vec<(Message, i64)>,
}

/// A simpler case, not yet made: a large board has millions. It gives `None` if its step leads nowhere.
pub type Candidate<'a, Case> = Box<dyn FnOnce() -> Option<Case> + Send + 'a>;

/// A source of cases and of their right answers. A host may call it from several threads.
pub trait Problem: Sync {
    /// One input. It should be cheap to clone.
    type Case: Clone + Send + Sync;

    /// The kinds of its cases, in the order in which they run: small ones first.
    fn kinds(&self) -> Vec<Kind>;

    /// Case `index` of the kind at this position in [`Problem::kinds`].
    /// It is legal, has a right output, and is the same for the same seed.
    /// `None` if it is *set aside*, as when the program that should solve it crashes. Nobody is blamed for that.
    fn generate(&self, kind: usize, index: usize, seed: u64) -> Option<Self::Case>;

    /// The text that the program reads.
    fn input(&self, case: &Self::Case) -> String;

    /// A right output, or `None` if the case has no solution.
    fn expected(&self, case: &Self::Case) -> Option<String>;

    /// Whether the case keeps all of the problem's promises, and so has a right output.
    fn is_legal(&self, case: &Self::Case) -> bool;

    /// The checker: why an output is refused, given a right one.
    fn check(&self, case: &Self::Case, expected: &str, actual: &str) -> Option<Message>;

    /// The cases that are one cut or change simpler, the boldest first. Some may be illegal.
    fn simpler<'a>(
        &'a self,
        case: &'a Self::Case,
    ) -> impl Iterator<Item = Candidate<'a, Self::Case>> + Send;

    /// What can be counted in the case.
    fn features(&self, _case: &Self::Case) -> Features {
        Features::default()
    }

    /// The case turned and mirrored, in the ways that keep its answer. Some may be illegal.
    fn images(&self, _case: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    /// Why programs for this problem are often too slow.
    fn likely_slow(&self) -> Option<Message> {
        None
    }

    /// Why programs for this problem often crash, but only on a large input.
    fn likely_crash_when_large(&self) -> Option<Message> {
        None
    }

    /// Why programs for this problem often crash, on an input of any size.
    fn likely_crash(&self) -> Option<Message> {
        None
    }
}
