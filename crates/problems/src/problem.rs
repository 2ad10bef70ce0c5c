//! What a problem's folder supplies.

use gridwright_engine::Control;
use gridwright_picture::Scene;
use gridwright_text::{Lang, ReadError, Reader};
use serde::Serialize;

use crate::{About, Answer, Printed, Rng, Run, Unsolved};

/// A judge problem, with its own types. [`Entry`](crate::Entry) erases them.
pub(crate) trait Problem: Sync + 'static {
    /// An input, read.
    type Instance: Send + Sync;
    /// An answer with its evidence.
    type Solution;

    fn about(&self) -> &About;

    /// Reads the format. The reader knows whether to be strict.
    fn read(&self, reader: &mut Reader<'_>) -> Result<Self::Instance, ReadError>;

    /// The instance as the judge writes it.
    fn write(&self, instance: &Self::Instance) -> String;

    /// The tuned solver.
    fn solve(
        &self,
        instance: &Self::Instance,
        control: &Control,
    ) -> Result<Self::Solution, Unsolved>;

    fn answer(&self, solution: &Self::Solution) -> Answer;

    /// The evidence for `--json`.
    fn witness(&self, solution: &Self::Solution) -> impl Serialize;

    /// Checks the evidence in a few plain lines.
    fn verify(&self, instance: &Self::Instance, solution: &Self::Solution) -> bool;

    /// The evidence drawn on the board.
    fn scene<'a>(
        &self,
        instance: &'a Self::Instance,
        solution: &'a Self::Solution,
        lang: Lang,
    ) -> Scene<'a>;

    /// The judge's output as a good learner would find it, sharing no search code with the tuned solver.
    fn textbook(&self, instance: &Self::Instance, run: &mut Run) -> Printed;

    /// A random instance, about `side` cells across where the format allows, that the textbook
    /// solver is quick on.
    fn random(&self, rng: &mut Rng, side: usize) -> Self::Instance;

    /// A legal instance of full size that makes the textbook solver work hard.
    fn largest(&self, rng: &mut Rng) -> Self::Instance;

    /// The instance turned and mirrored, in the ways that keep its answer.
    fn images(&self, _instance: &Self::Instance) -> Vec<Self::Instance> {
        Vec::new()
    }
}
