//! What the search for the line at fault asks of the place where it runs: to build edited programs, and
//! to run the program under instruments. The tools only report what they saw; the judge words it.

use std::time::Duration;

use gridwright_source::{Edit, Source};

use crate::{JudgeError, Outcome, Variant};

/// A way to look at a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    /// Whatever the language has to catch a fault where it happens, and the compiler's warnings.
    Checks,
    /// Notes, many times a second, the line that is running.
    Sampler,
    /// Runs Python under PyPy.
    PyPy,
}

/// What a run under checks can stop for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// An index or a pointer outside its array.
    Bounds,
    /// An element of an empty container.
    Empty,
    /// A result too large for its type.
    Overflow,
    /// The end of a function that must return a value.
    NoReturn,
    /// A division by zero.
    Division,
    /// Other undefined behaviour.
    Undefined,
    /// A recursion that used up the stack. Its line is the call that occurs most often.
    Recursion,
    /// A signal or an exception that would have ended the program without checks too.
    Crash,
}

/// What an instrument showed. Lines are those of the learner's file, from 1.
#[derive(Clone, Debug)]
pub enum Sighting {
    /// The run stopped.
    Stop {
        /// Where.
        line: u32,
        /// Why.
        violation: Violation,
        /// The tool's own words for it.
        words: String,
    },
    /// A compiler's warning of a sort that changes answers.
    Warning {
        /// Where.
        line: u32,
        /// The compiler's own words.
        words: String,
    },
    /// Python read a table from its far end.
    NegativeIndex {
        /// Where.
        line: u32,
        /// The index.
        index: i64,
    },
    /// The line of each sample.
    Samples(Vec<u32>),
    /// What PyPy did, or `None` if it is not installed.
    PyPy(Option<Outcome>),
}

/// Rough builds of many edits, which are good enough to tell the hopeless from the promising.
pub struct Drafts {
    /// The same sort of build with no edit. If that passes, the drafts say nothing about their edits.
    pub unedited: Option<Variant>,
    /// One for each edit; `None` where it does not compile.
    pub edited: Vec<Option<Variant>>,
}

/// Builds and inspects sources. None of its methods touches the user's file.
pub trait Tools {
    /// Whether each edit can be drafted. The others need a build of their own.
    fn can_draft(&self, source: &Source, edits: &[Edit]) -> Vec<bool>;

    /// Drafts the edits. Those that are not built `within` this time are `None`.
    fn draft(
        &self,
        source: &Source,
        edits: &[Edit],
        within: Duration,
    ) -> impl Future<Output = Result<Drafts, JudgeError>>;

    /// Builds each source as the learner's own was built. One that does not compile is `None`.
    fn build(
        &self,
        sources: &[Source],
    ) -> impl Future<Output = Result<Vec<Option<Variant>>, JudgeError>>;

    /// Runs a source on an input. An instrument that the language or the machine lacks shows nothing.
    fn inspect(
        &self,
        source: &Source,
        instrument: Instrument,
        input: &str,
    ) -> impl Future<Output = Result<Vec<Sighting>, JudgeError>>;
}
