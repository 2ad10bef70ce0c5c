//! What a host without processes must know of a script's language. A browser brings its own interpreters, and
//! gives them the same commands, files and limits as a machine does.

use gridwright_judge::{Instrument, Outcome, Sighting};
use gridwright_source::Source;

use crate::instruments::{self, CHECKED_LIMITS, SAMPLED_TIME};
use crate::languages::{Language, OwnFiles, javascript, python, read_crash};
use crate::{Limits, errors};

/// A language that needs no compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Script {
    /// CPython.
    Python,
    /// As on Node.
    JavaScript,
}

impl Script {
    fn language(self) -> &'static Language {
        match self {
            Self::Python => &python::PYTHON,
            Self::JavaScript => &javascript::JAVASCRIPT,
        }
    }

    /// A text in this language.
    pub fn source(self, text: &str) -> Source {
        Source::new(text, self.language().syntax)
    }

    /// The name of the learner's file.
    pub fn file(self) -> &'static str {
        match self {
            Self::Python => python::COPY,
            Self::JavaScript => javascript::COPY,
        }
    }

    /// What that file holds for a source.
    pub fn contents(self, text: &str) -> String {
        match self {
            Self::Python => python::without_coding_line(text),
            Self::JavaScript => text.to_owned(),
        }
    }

    /// The interpreter's arguments that run the file, or else call this function in it.
    pub fn arguments(self, function: Option<&'static str>) -> Vec<&'static str> {
        match (self, function) {
            (_, None) => vec![self.file()],
            (Self::Python, Some(name)) => vec![python::HARNESS, "call", name, self.file()],
            (Self::JavaScript, Some(name)) => vec![javascript::HARNESS, name, self.file()],
        }
    }

    /// The judge's limits with this language's allowance.
    pub fn allowed(self, limits: Limits) -> Limits {
        self.language().allowed(limits)
    }

    /// Gives a crashed run its fault, and shortens its errors for a person to read.
    pub fn read_crash(self, outcome: &mut Outcome) {
        read_crash(outcome, &[self.language()], &OwnFiles::only(self.file()));
        outcome.errors = errors::shortened(&outcome.errors);
    }

    /// What a run under an instrument may use, where a plain one may use `usual`.
    pub fn limits_under(instrument: Instrument, usual: Limits) -> Limits {
        match instrument {
            Instrument::Checks => CHECKED_LIMITS,
            Instrument::Sampler => Limits {
                time: SAMPLED_TIME,
                ..usual
            },
            Instrument::PyPy => usual,
        }
    }

    /// What a run under an instrument showed. Its errors must be whole.
    pub fn sighting(self, instrument: Instrument, mut outcome: Outcome) -> Option<Sighting> {
        let own_files = OwnFiles::only(self.file());
        read_crash(&mut outcome, &[self.language()], &own_files);
        match instrument {
            Instrument::Checks => instruments::checked(&outcome, &own_files),
            Instrument::Sampler => Some(instruments::samples(&outcome.errors, &own_files)),
            Instrument::PyPy => None,
        }
    }
}
