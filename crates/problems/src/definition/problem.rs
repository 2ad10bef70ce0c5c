//! What a problem's folder supplies.

use gridwright_engine::Control;
use gridwright_format::Values;
use gridwright_picture::Scene;
use gridwright_text::{Lang, ReadError, Reader};
use serde::Serialize;

use super::{About, Answer, Model, Patch, Unsolved};

/// A judge problem, with its own types. [`Entry`](crate::Entry) erases them.
pub(crate) trait Problem: Sync + 'static {
    /// An input, read.
    type Instance: Send + Sync;
    /// An answer with its evidence.
    type Solution;
    /// The plain solver, which checks the tuned one, is replayed, and is patched into mistakes.
    type Model: Model<Instance = Self::Instance>;

    fn about(&self) -> &About;

    /// The instance that these values of the description are.
    fn instance(&self, values: Values<'static>) -> Self::Instance;

    /// The way back.
    fn values(&self, instance: &Self::Instance) -> Values<'static>;

    /// Reads an input. A problem replaces this only to add notes, or checks that a description cannot state.
    fn read(&self, reader: &mut Reader<'_>) -> Result<Self::Instance, ReadError> {
        Ok(self.instance(self.about().format.read(reader)?))
    }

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

    /// The model with no mistake in it.
    fn model(&self) -> Self::Model;

    /// The known ways to get the model wrong.
    fn mistakes(&self) -> Vec<Patch<Self::Model>>;
}
