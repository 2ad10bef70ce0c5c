//! Any other system: everything compiles, and the first attempt to run a program says what is needed.

use std::io;

use gridwright_judge::JudgeError;
use gridwright_text::say;

use super::{Reply, Request};
use crate::{Stop, TEXTS};

/// Fails, since no supervisor is ever started here.
pub fn serve_as_supervisor() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn link_standard_input(_: &std::path::Path) -> io::Result<()> {
    Ok(())
}

pub(crate) enum Supervisor {}

impl Supervisor {
    pub(crate) fn start() -> Result<Self, JudgeError> {
        Err(JudgeError::Environment(say!(TEXTS, "needs-unix")))
    }

    pub(crate) fn ask(self, _: &Request, _: &Stop<'_>) -> io::Result<Option<(Reply, Self)>> {
        match self {}
    }
}
