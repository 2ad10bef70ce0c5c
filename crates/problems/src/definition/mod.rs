//! What a problem supplies: its facts, its two solvers, its known mistakes and its test cases.

mod about;
mod answer;
mod model;
mod problem;
mod testing;
pub(crate) mod witness;

pub use about::About;
pub(crate) use about::{Family, Format, described};
pub use answer::{Answer, Unsolved};
pub use model::{Budget, OutOfSteps, Printed};
pub(crate) use model::{Model, Patch, mistake};
pub(crate) use problem::Problem;
pub(crate) use testing::{Candidates, Generator, Testing, exposing, large, small};
pub use testing::{Kind, lines_of};
