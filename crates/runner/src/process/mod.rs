//! Running a program within limits. This is the one seam for the operating system.
//!
//! Each run is started and watched by a *supervisor*: a small, separate copy of this process. Linux
//! counts the parent's memory at `exec` towards a child's peak, so the judge itself, with its large
//! cases, must not be the parent. And when the judge goes away, however that happens, the supervisor
//! sees its pipe close and ends the program.
//!
//! A system supplies `Supervisor::start`, `Supervisor::ask`, `serve_as_supervisor` and
//! `link_standard_input`.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

use std::ffi::OsString;

use gridwright_judge::Outcome;
use serde::{Deserialize, Serialize};
pub use system::serve_as_supervisor;
pub(crate) use system::{Supervisor, link_standard_input};

#[cfg(unix)]
use self::unix as system;
#[cfg(not(unix))]
use self::unsupported as system;
use crate::Limits;

/// A process that gets this as its first argument must call [`serve_as_supervisor`].
pub const SUPERVISOR_FLAG: &str = "--internal-supervisor";

/// One run, as the judge asks for it. Paths are `OsString`s, which need not be UTF-8.
#[cfg_attr(unix, derive(Serialize, Deserialize))]
#[cfg_attr(not(unix), expect(dead_code, reason = "no supervisor reads it"))]
pub(crate) struct Request {
    /// The program and its arguments.
    pub(crate) words: Vec<OsString>,
    /// Variables beside the user's own.
    pub(crate) environment: Vec<(OsString, OsString)>,
    /// If there is one, `words` start a server, unless that is already running, and this is its order.
    pub(crate) order: Option<String>,
    pub(crate) working_folder: OsString,
    /// Its `TMPDIR`, so that what a killed program leaves behind is removed too.
    pub(crate) scratch_folder: OsString,
    /// A file for its standard input. Unlike a pipe, that never blocks, and can be opened again.
    pub(crate) input: OsString,
    pub(crate) limits: Limits,
    /// The bytes of standard output past which the run is ended.
    pub(crate) most_output: usize,
    /// The bytes kept from the start of standard error, and from its end.
    pub(crate) errors_head: usize,
    pub(crate) errors_tail: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Ran(Outcome),
    NotFound,
    Failed(String),
}
