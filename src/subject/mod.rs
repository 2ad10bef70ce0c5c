//! The problem that a command is about: one of the catalogue, or a folder. The judge sees no difference.

mod case;
mod caveats;
mod lookup;

use std::sync::Arc;
use std::time::Duration;

use gridwright_folder::{Folder, Suite};
use gridwright_judge::{Candidate, Features, Kind, KnownMistakes, Prediction, Printed, Problem};
use gridwright_problems::{Entry, Judged, Mistake};
use gridwright_runner::{BuildOptions, Limits};
use gridwright_text::{Lang, Message, Mode, say};

pub(crate) use self::case::Case;
pub(crate) use self::lookup::{ProblemName, folder_settings};
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::interrupt;

gridwright_text::texts!();

#[derive(Clone)]
pub(crate) enum Subject {
    Catalogue(&'static dyn Entry),
    Folder(Arc<Folder>),
}

impl Subject {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Catalogue(problem) => problem.about().name.to_owned(),
            Self::Folder(folder) => folder.name(),
        }
    }

    pub(crate) fn title(&self, lang: Lang) -> String {
        match self {
            Self::Catalogue(problem) => problem.about().title().to(lang),
            Self::Folder(folder) => folder.title(),
        }
    }

    /// The problem's own limits, with nothing changed by a flag.
    pub(crate) fn options(&self) -> BuildOptions {
        match self {
            Self::Catalogue(problem) => {
                let about = problem.about();
                let limits = Limits {
                    time: Duration::from_secs(about.seconds.into()),
                    memory: u64::from(about.megabytes) << 20,
                };
                BuildOptions::within(limits, about.format.signature())
            }
            Self::Folder(folder) => folder.options(),
        }
    }

    /// Reads a user's input tolerantly.
    pub(crate) fn read(&self, input: Input, console: &Console) -> Result<Case, Failure> {
        Ok(match self {
            Self::Catalogue(problem) => {
                let case = input.parse(console, |text| problem.read(text, Mode::Tolerant))?;
                Case::Catalogue(case.into())
            }
            Self::Folder(folder) => {
                let text = input.parse(console, |text| folder.read(text))?;
                Case::Folder(gridwright_folder::Case::new(folder, text))
            }
        })
    }

    /// Makes its cases ready. From here on, a folder's work ends tidily at Ctrl-C.
    pub(crate) fn cases(&self, seed: u64, console: &Console) -> Result<Cases, Failure> {
        Ok(match self {
            Self::Catalogue(problem) => Cases::Catalogue(Judged(*problem)),
            Self::Folder(folder) => {
                let _ = interrupt::catch();
                if console.shows_progress() {
                    console.note(&say!(TEXTS, "preparing"));
                }
                Cases::Folder(Suite::prepare(folder, seed)?)
            }
        })
    }
}

/// A subject's cases and known mistakes, as the judge asks for them.
pub(crate) enum Cases {
    Catalogue(Judged),
    Folder(Suite),
}

impl Cases {
    fn catalogued(&self) -> Option<&Judged> {
        match self {
            Self::Catalogue(judged) => Some(judged),
            Self::Folder(_) => None,
        }
    }
}

impl Problem for Cases {
    type Case = Case;

    fn kinds(&self) -> Vec<Kind> {
        match self {
            Self::Catalogue(judged) => judged.kinds(),
            Self::Folder(suite) => suite.kinds().collect(),
        }
    }

    fn generate(&self, kind: usize, index: usize, seed: u64) -> Option<Case> {
        match self {
            Self::Catalogue(judged) => judged.generate(kind, index, seed).map(Case::Catalogue),
            Self::Folder(suite) => suite.case(kind, index, seed).map(Case::Folder),
        }
    }

    fn input(&self, case: &Case) -> String {
        case.text()
    }

    fn expected(&self, case: &Case) -> Option<String> {
        // The host already spreads the cases over its threads.
        case.solve(&gridwright_engine::Control::new().with_threads(1))
            .ok()
    }

    fn is_legal(&self, case: &Case) -> bool {
        case.is_legal()
    }

    fn check(&self, case: &Case, expected: &str, actual: &str) -> Option<Message> {
        case.check(expected, actual)
    }

    fn simpler<'a>(&'a self, case: &'a Case) -> impl Iterator<Item = Candidate<'a, Case>> + Send {
        case.simpler().map(|step| -> Candidate<'a, Case> { step })
    }

    fn features(&self, case: &Case) -> Features {
        case.features()
    }

    fn images(&self, case: &Case) -> Vec<Case> {
        let images = case.catalogued().into_iter().flat_map(|case| case.images());
        images.map(|image| Case::Catalogue(image.into())).collect()
    }

    fn likely_slow(&self) -> Option<Message> {
        self.catalogued()?.likely_slow()
    }

    fn likely_crash_when_large(&self) -> Option<Message> {
        self.catalogued()?.likely_crash_when_large()
    }

    fn likely_crash(&self) -> Option<Message> {
        self.catalogued()?.likely_crash()
    }
}

/// A folder has no model, and so no known mistakes.
impl KnownMistakes<Case> for Cases {
    type Mistake = Mistake;

    fn mistakes(&self) -> Vec<Mistake> {
        self.catalogued().map(Judged::mistakes).unwrap_or_default()
    }

    fn describe(&self, mistake: &Mistake) -> Message {
        let judged = self.catalogued().expect("only the catalogue has mistakes");
        judged.describe(mistake)
    }

    fn predict(&self, case: &Case, mistakes: &[Mistake], budget: u64) -> Prediction {
        match self.catalogued().zip(case.catalogued()) {
            Some((judged, case)) => judged.predict(case, mistakes, budget),
            None => Prediction {
                printed: Printed::CannotPredict,
                steps: 0,
            },
        }
    }
}
