//! Judges a learner's program: *hunts* for a case that it fails, *shrinks* that case, and *diagnoses* it.
//!
//! Those three steps see only a [`Program`]. On Linux and macOS, `Submission` is one that is built
//! from a source file, or given as a command.
//!
//! This crate is internal to Gridwright: any release may change it.

#[cfg(unix)]
mod build;
mod causes;
mod diagnose;
mod examination;
mod hunt;
#[cfg(unix)]
mod process;
mod program;
mod race;
mod shrink;

#[cfg(unix)]
pub use build::{Source, Submission};
pub use examination::{Counterexample, Examination, Report};
#[cfg(unix)]
pub use process::{WARDEN_FLAG, serve_as_warden};
pub use program::{Ending, JudgeError, Limits, Outcome, Program, Stop, Verdict};

gridwright_text::texts!();
