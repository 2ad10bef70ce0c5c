//! One input of a folder's problem. The reference runs on it at most once.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use gridwright_format::Values;
use gridwright_judge::Features;
use gridwright_structure::{Candidate, Oversight};
use gridwright_text::{Message, Mode, Text, say};

use crate::{Folder, FolderError, TEXTS};

/// The most numbers of the first line that count as features.
const MOST_HEADER_NUMBERS: usize = 4;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Case(Arc<Shared>);

struct Shared {
    folder: Arc<Folder>,
    text: Arc<str>,
    expected: OnceLock<Result<String, FolderError>>,
}

impl Case {
    /// The text must be as the judge would write it.
    pub fn new(folder: &Arc<Folder>, text: impl Into<Arc<str>>) -> Self {
        Self(Arc::new(Shared {
            folder: Arc::clone(folder),
            text: text.into(),
            expected: OnceLock::new(),
        }))
    }

    /// The input.
    pub fn text(&self) -> &Arc<str> {
        &self.0.text
    }

    /// What the reference prints.
    pub fn expected(&self) -> Result<&str, FolderError> {
        let Shared {
            folder,
            text,
            expected,
        } = &*self.0;
        let expected = expected.get_or_init(|| folder.solve(text));
        expected.as_deref().map_err(Clone::clone)
    }

    /// Why it is not legal.
    pub fn objection(&self) -> Result<Option<Message>, FolderError> {
        self.0.folder.objection(&self.0.text)
    }

    /// Why an output is refused, given a right one. If the checker itself fails, the output is not blamed,
    /// and the folder remembers the failure.
    pub fn check(&self, expected: &str, actual: &str) -> Option<Message> {
        let folder = &self.0.folder;
        folder
            .check(&self.0.text, expected, actual)
            .unwrap_or_else(|error| {
                if let FolderError::Faulty(why) | FolderError::Environment(why) = error {
                    folder.first_checker_failure.get_or_init(|| why);
                }
                folder.checker_failures.fetch_add(1, Relaxed);
                None
            })
    }

    /// The cases that are one step simpler, the boldest first. Some may be illegal.
    pub fn simpler(
        &self,
    ) -> impl Iterator<Item = Box<dyn FnOnce() -> Option<Self> + Send>> + Send + use<> {
        let folder = Arc::clone(&self.0.folder);
        let steps: Box<dyn Iterator<Item = Candidate> + Send> = match self.values() {
            Some(values) => {
                let written = |step: gridwright_format::Candidate<'static>| -> Candidate {
                    Box::new(|| Some(step()?.text()))
                };
                Box::new(values.simpler().map(written))
            }
            None => {
                let oversight = match folder.validator {
                    Some(_) => Oversight::Validator,
                    None => Oversight::None,
                };
                Box::new(folder.structure().simpler(&self.0.text, oversight))
            }
        };
        steps.map(move |step| -> Box<dyn FnOnce() -> Option<Self> + Send> {
            let folder = Arc::clone(&folder);
            Box::new(move || Some(Self::new(&folder, step()?)))
        })
    }

    /// What can be counted in it.
    pub fn features(&self) -> Features {
        if self.0.folder.description.is_some() {
            let features = |values: Values<'_>| Features {
                board: values.board(),
                amounts: values.amounts(),
            };
            return self.values().map(features).unwrap_or_default();
        }
        let header = self.0.text.lines().next().unwrap_or_default().split(' ');
        let numbers = header
            .map_while(|word| word.parse().ok())
            .take(MOST_HEADER_NUMBERS);
        let named =
            |(position, number): (usize, i64)| (say!(TEXTS, "header-number", position), number);
        Features {
            board: None,
            amounts: (1..).zip(numbers).map(named).collect(),
        }
    }

    fn values(&self) -> Option<Values<'static>> {
        let description = self.0.folder.description?;
        let read =
            Text::from(&*self.0.text).read(Mode::Tolerant, |reader| description.read(reader));
        read.ok().map(|(values, _)| values)
    }
}
