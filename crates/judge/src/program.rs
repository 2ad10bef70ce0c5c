//! A program under test, and the ways in which a run of it ends.

use std::time::Duration;

use gridwright_text::{Message, say};
use serde::{Deserialize, Serialize};

use crate::TEXTS;

/// Says whether work should be given up.
pub type Stop<'a> = dyn Fn() -> bool + Sync + 'a;

/// Something that turns an input into an output. It may be run from several threads at once.
pub trait Program: Sync {
    /// One run, or `None` if `stop` cut it short.
    fn run(&self, input: &str, stop: &Stop<'_>) -> Result<Option<Outcome>, JudgeError>;
}

/// What one run may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time. By the clock, a run gets twice this and a second.
    pub time: Duration,
    /// Peak resident memory, in bytes. The stack may take all of it.
    pub memory: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By this signal.
    Signalled(i32),
    /// It used too much processor time.
    OutOfTime,
    /// It lasted too long without using the processor.
    Idle,
    /// It used too much memory.
    OutOfMemory,
    /// It printed too much.
    TooMuchOutput,
}

/// What a run did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, up to the cap.
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    /// Its processor time.
    pub time: Duration,
    /// Its peak memory, in bytes.
    pub memory: u64,
}

/// The judge's word on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No case failed.
    Accepted,
    /// An output was refused.
    WrongAnswer,
    /// A run took too long.
    TimeLimit,
    /// A run took too much memory.
    MemoryLimit,
    /// A run printed too much.
    OutputLimit,
    /// A run crashed.
    RuntimeError,
    /// The source does not compile.
    CompileError,
}

impl Verdict {
    /// The usual abbreviation.
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"][self as usize]
    }

    /// The words for it.
    pub fn name(self) -> Message {
        say!(TEXTS, format!("verdict-{}", self.code().to_lowercase()))
    }
}

/// Why a program could not be judged on any case.
#[derive(Clone, Debug)]
pub enum JudgeError {
    /// What the compiler said.
    DoesNotCompile(String),
    /// The user asked for something that cannot be done.
    Usage(Message),
    /// The machine lacks something.
    Environment(Message),
    /// The user interrupted.
    Interrupted,
}

impl From<std::io::Error> for JudgeError {
    fn from(error: std::io::Error) -> Self {
        Self::Environment(say!(TEXTS, "cannot-run", cause = error.to_string()))
    }
}
