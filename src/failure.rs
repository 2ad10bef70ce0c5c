//! The ways in which a command ends without success, and their exit codes.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use anstyle::AnsiColor;
use gridwright_boards::refusal;
use gridwright_folder::FolderError;
use gridwright_judge::JudgeError;
use gridwright_problems::Unsolved;
use gridwright_text::{Message, ReadError, printable, say};

use crate::TEXTS;
use crate::console::Console;

pub(crate) const ENVIRONMENT_CODE: u8 = 3;

pub(crate) enum Failure {
    /// The answer is no: no solution, or not legal.
    No {
        label: Message,
        why: Message,
    },
    /// The answer is no, and the command has said why.
    Refused,
    Interrupted,
    /// Some of the input could not be read, and the command has said which.
    PartlyUnreadable,
    Usage(Message),
    /// The name of the input, and what is wrong in it.
    Unreadable(String, ReadError),
    Environment(Message),
}

impl Failure {
    pub(crate) fn from_output(error: io::Error) -> Self {
        Self::Environment(say!(TEXTS, "cannot-print", cause = error.to_string()))
    }

    pub(crate) fn no_solution(why: Message) -> Self {
        Self::No {
            label: say!(TEXTS, "no-solution"),
            why,
        }
    }

    pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::Environment(say!(
            TEXTS,
            "cannot-write",
            file = printable(&path.to_string_lossy()),
            cause = error.to_string()
        ))
    }

    pub(crate) fn report(self, console: &Console) -> ExitCode {
        match &self {
            Self::Refused | Self::PartlyUnreadable => {}
            Self::No { label, why } => console.labelled(label, AnsiColor::Yellow, why),
            Self::Interrupted => console.note(&say!(TEXTS, "interrupted")),
            Self::Usage(cause) | Self::Environment(cause) => {
                console.labelled(&say!(TEXTS, "error"), AnsiColor::BrightRed, cause)
            }
            Self::Unreadable(name, error) => {
                console.print_error(&error.render(name, console.lang, console.are_errors_styled()))
            }
        }
        ExitCode::from(match self {
            Self::No { .. } | Self::Refused => 1,
            Self::Usage(_) | Self::Unreadable(..) | Self::PartlyUnreadable => 2,
            Self::Environment(_) => ENVIRONMENT_CODE,
            // As a shell reports a program that Ctrl-C ended.
            Self::Interrupted => 130,
        })
    }
}

impl From<gridwright_engine::Error> for Failure {
    fn from(error: gridwright_engine::Error) -> Self {
        Self::Usage(refusal::message(&error))
    }
}

impl From<Unsolved> for Failure {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::NoSolution(why) => Self::no_solution(why),
            Unsolved::TooLarge(limit) => Self::Usage(limit),
            Unsolved::Engine(error) => error.into(),
        }
    }
}

impl From<JudgeError> for Failure {
    fn from(error: JudgeError) -> Self {
        match error {
            JudgeError::DoesNotCompile(_) => Self::Refused,
            JudgeError::Usage(cause) => Self::Usage(cause),
            JudgeError::Environment(cause) => Self::Environment(cause),
            JudgeError::Interrupted => Self::Interrupted,
        }
    }
}

impl From<FolderError> for Failure {
    fn from(error: FolderError) -> Self {
        match error {
            FolderError::Unreadable(name, error) => Self::Unreadable(name, error),
            FolderError::Faulty(cause) => Self::Usage(cause),
            FolderError::Environment(cause) => Self::Environment(cause),
            FolderError::Interrupted => Self::Interrupted,
        }
    }
}
