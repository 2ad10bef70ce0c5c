//! What a problem's folder supplies so that a learner's program can be tested.

use gridwright_format::{Candidate, Kind as SampleKind};
use gridwright_judge::first_difference;
pub use gridwright_judge::lines_of;
use gridwright_text::Message;
use gridwright_watch::TrueTable;

use super::{Budget, Model, Patch, Problem};
use crate::cases::{Rng, first_accepted};

/// Inputs that are one cut or change simpler, the boldest first.
pub(crate) type Candidates = Box<dyn Iterator<Item = Candidate<'static>> + Send>;

/// How a problem is tested. Every part has a default that follows from the description of its input.
pub(crate) trait Testing: Problem + Sized {
    /// The generators, in the order in which their cases are run: small ones first.
    fn generators(&self) -> Vec<Generator<Self>> {
        let mut generators = vec![
            small("tiny", 30, |problem, rng, _| edge(problem, rng, "tiny")),
            small("lowest", 3, |problem, rng, _| edge(problem, rng, "lowest")),
            small("highest", 3, |problem, rng, _| {
                edge(problem, rng, "highest")
            }),
            small("random", 120, |problem: &Self, rng, index| {
                problem.random(rng, 2 + index / 10)
            }),
            small("thin", 4, |problem, rng, _| edge(problem, rng, "thin")),
            large("largest", 2, |problem: &Self, rng, _| problem.largest(rng)),
        ];
        generators.extend(self.more_generators());
        generators.sort_by_key(|generator| generator.kind.is_large);
        generators
    }

    /// What a problem that keeps the default generators adds to them.
    fn more_generators(&self) -> Vec<Generator<Self>> {
        Vec::new()
    }

    /// The steps of shrinking. Those that break a promise are dropped later.
    fn simpler(&self, instance: &Self::Instance) -> Candidates {
        Box::new(self.values(instance).simpler())
    }

    /// A random instance, about `side` cells across where the format allows, that the model is quick on.
    fn random(&self, rng: &mut Rng, side: usize) -> Self::Instance {
        sample(self, rng, SampleKind::random(side))
    }

    /// A legal instance of full size that makes the model work hard.
    fn largest(&self, rng: &mut Rng) -> Self::Instance {
        edge(self, rng, "full")
    }

    /// The instance turned and mirrored, in the ways that keep its answer.
    fn images(&self, _instance: &Self::Instance) -> Vec<Self::Instance> {
        Vec::new()
    }

    /// The tables that every correct program fills alike: none, unless the model's family has one.
    fn true_tables(&self, instance: &Self::Instance) -> Vec<TrueTable> {
        let name = self.about().message("true-table");
        Vec::from_iter(self.model().true_table(instance, name))
    }

    /// Which of the judge's promises beyond format and ranges the instance breaks.
    fn violated_constraint(&self, _instance: &Self::Instance) -> Option<Message> {
        None
    }

    /// Why the judge would refuse an output, given a right one.
    fn check_output(
        &self,
        _instance: &Self::Instance,
        expected: &str,
        actual: &str,
    ) -> Option<Message> {
        first_difference(expected, actual)
    }
}

/// A sort of test cases, named for what it exposes. Its message is `kind-NAME`.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// As `gen --kind` takes it.
    pub name: &'static str,
    /// How many of its cases a test runs.
    pub count: usize,
    /// Whether its cases test time and memory, and so run alone and last.
    pub is_large: bool,
}

/// Makes case `index` of a kind. It is called again if the case breaks a promise of the judge.
type Make<P> = fn(&P, &mut Rng, usize) -> <P as Problem>::Instance;

/// The same, or a closure that builds on another generator.
type Maker<P> = dyn Fn(&P, &mut Rng, usize) -> <P as Problem>::Instance;

pub(crate) struct Generator<P: Problem> {
    pub(crate) kind: Kind,
    pub(crate) make: Box<Maker<P>>,
}

pub(crate) fn small<P: Problem>(name: &'static str, count: usize, make: Make<P>) -> Generator<P> {
    Generator {
        kind: Kind {
            name,
            count,
            is_large: false,
        },
        make: Box::new(make),
    }
}

pub(crate) fn large<P: Problem>(name: &'static str, count: usize, make: Make<P>) -> Generator<P> {
    Generator {
        kind: Kind {
            name,
            count,
            is_large: true,
        },
        make: Box::new(make),
    }
}

fn sample<P: Problem>(problem: &P, rng: &mut Rng, kind: SampleKind) -> P::Instance {
    let values = problem.about().format.sample(kind, &mut || rng.bits());
    problem.instance(values.expect("the description has inputs of every size"))
}

/// An input of one of the kinds that every description has.
fn edge<P: Problem>(problem: &P, rng: &mut Rng, name: &str) -> P::Instance {
    let known = SampleKind::EDGES
        .into_iter()
        .find(|&(known, _)| known == name);
    sample(problem, rng, known.expect("the name of an edge").1)
}

/// Samples until the mistake changes the model's output within `budget` steps.
pub(crate) fn exposing<P: Problem>(
    problem: &P,
    mistake: &Patch<P::Model>,
    budget: u64,
    mut sample: impl FnMut() -> P::Instance,
) -> P::Instance {
    let clean = problem.model();
    let patched = mistake.applied_to(problem.model());
    first_accepted(|| {
        let instance = sample();
        let right = clean.run(&instance, &mut Budget::new(budget)).ok()?;
        let wrong = patched.run(&instance, &mut Budget::new(budget)).ok()?;
        (wrong != right).then_some(instance)
    })
}
