//! Judges a learner's program: *hunts* for a case that it fails, *shrinks* that case, *diagnoses* it,
//! and *locates* the line at fault.
//!
//! An [`Examination`] is given a [`Problem`], which has the cases, and a [`Host`], which runs the
//! program. The judge itself has no process, thread, clock or catalogue, so it also runs in a browser.
//! There the program answers later, which is why the stages are `async`.
//!
//! This crate is internal to Gridwright: any release may change it.

mod causes;
mod confirm;
mod diagnose;
mod examination;
mod host;
mod hunt;
pub mod json;
mod locate;
mod mistakes;
mod outcome;
mod outputs;
mod problem;
mod report;
mod shrink;
mod tools;
mod trial;

pub use causes::odd_ending;
pub use examination::Examination;
pub use host::{Batch, Finish, Host, Job, Progress, Run, Step, Variant};
pub use locate::{CompareTables, Finding, FindingKind, Findings, Locating};
pub use mistakes::{KnownMistakes, Mistake, NoMistakes, Prediction, Printed};
pub use outcome::{Ending, Fault, JudgeError, Outcome, Verdict};
pub use outputs::{first_difference, lines_of};
pub use problem::{Candidate, Features, Kind, Problem};
pub use report::{Counterexample, Report, Tally};
pub use tools::{Drafts, Instrument, Sighting, Tools, Violation};

gridwright_text::texts!();
