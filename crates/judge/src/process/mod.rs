//! Running a program within limits.
//!
//! Each run is started and watched by a *warden*: a small, separate copy of this process. Linux counts
//! the parent's memory at `exec` towards a child's peak, so the judge itself, with its large cases,
//! must not be the parent. And when the judge goes away, however that happens, the warden sees its
//! pipe close and ends the program.

mod capture;
mod limits;
mod usage;
mod warden;
mod watch;

use std::ffi::OsString;

use serde::{Deserialize, Serialize};
pub(crate) use warden::Warden;
pub use warden::{WARDEN_FLAG, serve_as_warden};

use crate::{Limits, Outcome};

/// One run, as the judge asks for it. Paths are `OsString`s, which need not be UTF-8.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Job {
    /// The program and its arguments.
    pub(crate) words: Vec<OsString>,
    pub(crate) working_folder: OsString,
    /// Its `TMPDIR`, so that what a killed program leaves behind is removed too.
    pub(crate) scratch_folder: OsString,
    /// A file for its standard input. Unlike a pipe, that never blocks, and can be opened again.
    pub(crate) input: OsString,
    pub(crate) limits: Limits,
    pub(crate) most_output: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Ran(Outcome),
    NotFound,
    Failed(String),
}
