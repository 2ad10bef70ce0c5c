//! Why a folder cannot do what it is asked.

use std::io;
use std::path::Path;

use gridwright_judge::JudgeError;
use gridwright_text::{Message, ReadError, printable, say};

use crate::TEXTS;

/// Why a folder cannot do what it is asked.
#[derive(Clone, Debug)]
pub enum FolderError {
    /// The name of one of its files, and what is wrong in it.
    Unreadable(String, ReadError),
    /// It lacks something, or one of its programs does not compile or has failed.
    Faulty(Message),
    /// The machine lacks something.
    Environment(Message),
    /// The user interrupted.
    Interrupted,
}

impl FolderError {
    pub(crate) fn cannot_read(path: &Path, error: &io::Error) -> Self {
        Self::Faulty(say!(
            TEXTS,
            "cannot-read",
            file = shown(path),
            cause = error.to_string()
        ))
    }

    /// What went wrong in building or running the program at `path`.
    pub(crate) fn of_program(path: &Path, error: JudgeError) -> Self {
        match error {
            JudgeError::DoesNotCompile(log) => {
                let log = printable(log.trim_end());
                Self::Faulty(say!(TEXTS, "does-not-compile", file = shown(path), log))
            }
            JudgeError::Usage(why) => Self::Faulty(why),
            JudgeError::Environment(why) => Self::Environment(why),
            JudgeError::Interrupted => Self::Interrupted,
        }
    }
}

/// A path, fit for a message.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The last part of a path, fit for a message.
pub(crate) fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
