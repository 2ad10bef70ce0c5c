//! A folder, and what it can do with a single input.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use gridwright_format::Description;
use gridwright_judge::{first_difference, lines_of};
use gridwright_runner::BuildOptions;
use gridwright_structure::{Structure, TO_FILL_IN};
use gridwright_text::{Lang, Message, Mode, ReadError, Text, say};

use crate::contents::{Contents, expect_text, parse_file};
use crate::error::{file_name, shown};
use crate::jury::{self, Program};
use crate::metadata::Metadata;
use crate::{FolderError, TEXTS};

/// What a folder takes from its surroundings.
#[derive(Clone)]
pub struct Settings {
    /// Tips the guess at a file's encoding.
    pub lang: Lang,
    /// Where compiled programs are kept.
    pub cache: Option<PathBuf>,
    /// How many of its programs may run at once.
    pub threads: usize,
    /// The reference gets this much time, even if the problem's limit is less.
    pub least_time: Duration,
    /// Whether the user has asked to stop.
    pub interrupted: Arc<dyn Fn() -> bool + Send + Sync>,
}

/// What decides whether an input is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    /// The folder's validator.
    Validated,
    /// Only `format.txt`, which cannot state every promise.
    Described,
    /// Nothing.
    Unchecked,
}

/// A problem's folder. Opening it runs nothing.
pub struct Folder {
    pub(crate) path: PathBuf,
    pub(crate) settings: Settings,
    pub(crate) contents: Contents,
    pub(crate) metadata: Metadata,
    /// It lives as long as the process, as the catalogue's do.
    pub(crate) description: Option<&'static Description>,
    has_ranges_to_fill_in: bool,
    references: Vec<Program>,
    pub(crate) validator: Option<Program>,
    pub(crate) checker: Option<Program>,
    pub(crate) checker_failures: AtomicUsize,
    pub(crate) first_checker_failure: OnceLock<Message>,
    /// Small inputs from which the structure is inferred, if it is ever needed.
    pub(crate) examples: OnceLock<Vec<Arc<str>>>,
    structure: OnceLock<Structure>,
}

impl Folder {
    /// Reads the folder's listing, its metadata and its description.
    pub fn open(path: &Path, settings: Settings) -> Result<Self, FolderError> {
        let contents = Contents::of(path)?;
        let metadata = match &contents.metadata {
            Some(file) => parse_file(file, settings.lang, |text| Metadata::parse(text.as_str()))?,
            None => Metadata::default(),
        };
        let parse = |text: &Text<'_>| {
            let description = Description::parse(text.as_str())?;
            Ok((
                &*Box::leak(Box::new(description)),
                text.as_str().contains(TO_FILL_IN),
            ))
        };
        let described = contents
            .description
            .as_ref()
            .map(|file| parse_file(file, settings.lang, parse));
        let (description, has_ranges_to_fill_in) = described.transpose()?.unzip();
        Ok(Self {
            path: path.to_owned(),
            settings,
            metadata,
            description,
            has_ranges_to_fill_in: has_ranges_to_fill_in == Some(true),
            references: jury::references(&contents.references),
            validator: contents.validator.as_deref().map(Program::new),
            checker: contents.checker.as_deref().map(Program::new),
            contents,
            checker_failures: AtomicUsize::new(0),
            first_checker_failure: OnceLock::new(),
            examples: OnceLock::new(),
            structure: OnceLock::new(),
        })
    }

    /// The last part of its path.
    pub fn name(&self) -> String {
        file_name(&self.path.canonicalize().unwrap_or(self.path.clone()))
    }

    /// What the problem is called.
    pub fn title(&self) -> String {
        self.metadata.title.clone().unwrap_or_else(|| self.name())
    }

    /// How a program for this problem is built.
    pub fn options(&self) -> BuildOptions {
        BuildOptions::within(
            self.metadata.limits,
            self.description.and_then(Description::signature),
        )
    }

    /// What decides whether an input is legal.
    pub fn legality(&self) -> Legality {
        match (&self.validator, self.description) {
            (Some(_), _) => Legality::Validated,
            (None, Some(_)) => Legality::Described,
            (None, None) => Legality::Unchecked,
        }
    }

    /// Whether its description still has ranges that only the samples gave.
    pub fn has_ranges_to_fill_in(&self) -> bool {
        self.has_ranges_to_fill_in
    }

    /// A user's input as the judge would write it, with notes for the user.
    pub fn read(&self, text: &Text<'_>) -> Result<(String, Vec<Message>), ReadError> {
        expect_text(text)?;
        match self.description {
            Some(description) => text.read(Mode::Tolerant, |reader| {
                Ok(description.read(reader)?.text())
            }),
            // An empty last line may be part of the input, so only a missing line end is mended.
            None => Ok((
                text.as_str()
                    .lines()
                    .flat_map(|line| [line, "\n"])
                    .collect(),
                Vec::new(),
            )),
        }
    }

    /// Fails unless the text is to the byte as the description has it, if there is one.
    pub fn read_strictly(&self, text: &Text<'_>) -> Result<(), ReadError> {
        expect_text(text)?;
        match self.description {
            Some(description) => text
                .read(Mode::Strict, |reader| description.read(reader))
                .map(drop),
            None => Ok(()),
        }
    }

    /// Why an input is not legal. A validator has the last word.
    pub fn objection(&self, input: &str) -> Result<Option<Message>, FolderError> {
        match &self.validator {
            Some(validator) => validator.validate(self, input),
            None => Ok(self
                .read_strictly(&input.into())
                .err()
                .map(|error| error.cause().clone())),
        }
    }

    /// The first reference that can be built.
    pub(crate) fn reference(&self) -> Result<&Program, FolderError> {
        let mut first_error = None;
        for reference in &self.references {
            match reference.built(self) {
                Ok(_) => return Ok(reference),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        let missing = match self.contents.references.first() {
            Some(file) => say!(TEXTS, "reference-language", file = shown(file)),
            None => say!(TEXTS, "no-reference", folder = shown(&self.path)),
        };
        Err(first_error.unwrap_or(FolderError::Faulty(missing)))
    }

    /// What the reference prints.
    pub fn solve(&self, input: &str) -> Result<String, FolderError> {
        Ok(self.reference()?.solve(self, input)?.output)
    }

    /// Fails if a right output could be taken for a wrong one.
    pub fn expect_judgeable(&self) -> Result<(), FolderError> {
        if self.metadata.is_special_judge && self.checker.is_none() {
            return Err(FolderError::Faulty(say!(
                TEXTS,
                "no-checker",
                folder = shown(&self.path)
            )));
        }
        Ok(())
    }

    /// Why an output is refused, given a right one.
    pub fn check(
        &self,
        input: &str,
        expected: &str,
        actual: &str,
    ) -> Result<Option<Message>, FolderError> {
        let Some(difference) = first_difference(expected, actual) else {
            return Ok(None);
        };
        match &self.checker {
            Some(checker) => checker.check(self, [input, &tidied(actual), &tidied(expected)]),
            None => {
                // The judges of these folders take a line end for a space.
                let words = |output| lines_of(output).flat_map(|line| line.split(' '));
                Ok((!words(expected).eq(words(actual))).then_some(difference))
            }
        }
    }

    /// Fails if what the reference printed for an input is not what this file has.
    pub(crate) fn expect_agreement(
        &self,
        input: &str,
        actual: &str,
        answer: &Path,
    ) -> Result<(), FolderError> {
        let expected = parse_file(answer, self.settings.lang, |text| {
            Ok(text.as_str().to_owned())
        })?;
        let Ok(Some(why)) = self.check(input, &expected, actual) else {
            return Ok(());
        };
        let reference = file_name(&self.reference()?.path);
        let answer = file_name(answer);
        Err(FolderError::Faulty(say!(
            TEXTS,
            "reference-wrong",
            reference,
            answer,
            why
        )))
    }

    /// How often the checker has given no verdict on an output, and why it did so first.
    pub fn checker_failures(&self) -> Option<(usize, Message)> {
        let why = self.first_checker_failure.get()?.clone();
        Some((self.checker_failures.load(Relaxed), why))
    }

    /// The same folder with another reference.
    pub(crate) fn with_reference(self, reference: &Path) -> Self {
        Self {
            references: vec![Program::new(reference)],
            ..self
        }
    }

    pub(crate) fn structure(&self) -> &Structure {
        let examples = self.examples.get().map_or(&[][..], Vec::as_slice);
        self.structure.get_or_init(|| Structure::infer(examples))
    }
}

/// The text with no space at the end of a line, and one line end after the last.
pub(crate) fn tidied(text: &str) -> String {
    lines_of(text).flat_map(|line| [line, "\n"]).collect()
}
