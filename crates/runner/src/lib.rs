//! The judge's host on a real machine: builds a learner's program, and runs it within limits.
//!
//! A [`Submission`] is a [`Program`] that was built from a source file or given as a command. A
//! [`ParallelHost`] runs any program for the judge, on several threads. What differs between languages
//! is in `languages`, and what differs between operating systems is in `process`.
//!
//! This crate is internal to Gridwright: any release may change it.

mod build_dir;
mod errors;
mod languages;
mod parallel;
mod process;
mod program;
mod submission;

pub use parallel::{ParallelHost, with_large_stack};
pub use process::{SUPERVISOR_FLAG, serve_as_supervisor};
pub use program::{Limits, Program, Stop};
pub use submission::{BuildOptions, Source, Submission};

gridwright_text::texts!();
