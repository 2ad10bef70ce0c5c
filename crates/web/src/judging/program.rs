//! A learner's program or an edit of it, and what one run of it proves.
//!
//! A browser is slower than a machine, and has less stack and memory. So a run ends in one of two ways: with an
//! [`Outcome`] that a machine would bear out, or at a [`BrowserLimit`], which says nothing against the program.

use std::time::Duration;

use gridwright_judge::{Ending, Outcome};
use gridwright_problems::About;
use gridwright_runner::{Limits, Script, most_output};
use gridwright_source::Source;
use gridwright_text::{Message, say, shortened};

use super::timing::Timing;
use crate::TEXTS;
use crate::link::{Order, Reply, RunEnding, Task};

/// Why a run proves nothing.
#[derive(Clone)]
pub(super) enum BrowserLimit {
    Time,
    SlowDevice,
    Stack,
    Memory,
    Lacks(String),
}

impl BrowserLimit {
    pub(super) fn message(&self) -> Message {
        match self {
            Self::Time => say!(TEXTS, "limit-time"),
            Self::SlowDevice => say!(TEXTS, "limit-slow-device"),
            Self::Stack => say!(TEXTS, "limit-stack"),
            Self::Memory => say!(TEXTS, "limit-memory"),
            Self::Lacks(what) => say!(TEXTS, "limit-lacks", what = shortened(what)),
        }
    }
}

/// What stays the same for every edit of a program.
pub(super) struct Setup {
    pub(super) script: Script,
    arguments: Vec<&'static str>,
    /// The judge's, with its allowance for the language.
    pub(super) limits: Limits,
}

impl Setup {
    pub(super) fn new(about: &About, script: Script, source: &Source) -> Self {
        let function = about.format.signature().map(|signature| signature.name);
        Self {
            script,
            arguments: script.arguments(function.filter(|name| source.is_bare_function(name))),
            limits: script.allowed(Limits {
                time: Duration::from_secs(about.seconds.into()),
                memory: u64::from(about.megabytes) << 20,
            }),
        }
    }

    pub(super) fn order(&self, task: Task, text: &str, input: &str, limits: Limits) -> Order<'_> {
        Order {
            language: self.script,
            task,
            file: self.script.file(),
            source: self.script.contents(text),
            arguments: &self.arguments,
            seconds: limits.time.as_secs_f64(),
            most_memory: limits.memory,
            most_output: most_output(input, 0),
            settings: None,
        }
    }
}

pub(super) struct Program {
    pub(super) text: String,
    pub(super) timing: Timing,
}

impl Program {
    pub(super) fn new(text: String) -> Self {
        Self {
            text,
            timing: Timing::default(),
        }
    }
}

/// The outcome, with its errors whole and its crash not yet read.
pub(super) fn outcome_of(reply: Reply) -> Result<Outcome, BrowserLimit> {
    let ending = match reply.ending {
        RunEnding::Exited => Ending::Exited(reply.code),
        RunEnding::SyntaxError => Ending::Exited(1),
        RunEnding::OutOfTime => Ending::OutOfTime,
        RunEnding::OutOfMemory => Ending::OutOfMemory,
        RunEnding::TooMuchOutput => Ending::TooMuchOutput,
        RunEnding::Stalled | RunEnding::Stopped => return Err(BrowserLimit::Time),
        RunEnding::NoStack => return Err(BrowserLimit::Stack),
        RunEnding::NoMemory => return Err(BrowserLimit::Memory),
        RunEnding::Unsupported => return Err(BrowserLimit::Lacks(reply.detail)),
    };
    Ok(Outcome {
        output: reply.output,
        errors: reply.errors,
        ..silent(ending, Duration::from_secs_f64(reply.seconds))
    })
}

/// A run that printed nothing.
pub(super) fn silent(ending: Ending, time: Duration) -> Outcome {
    Outcome {
        ending,
        fault: None,
        output: String::new(),
        errors: String::new(),
        time,
        memory: 0,
        was_reused: false,
    }
}
