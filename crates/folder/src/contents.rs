//! The files of a folder, sorted by what their names say they are for.

use std::path::{Path, PathBuf};

use gridwright_runner::Origin;
use gridwright_text::{Lang, MAX_INPUT_BYTES, ReadError, Text, say};

use crate::error::shown;
use crate::{FolderError, TEXTS};

pub(crate) const DESCRIPTION: &str = "format.txt";
pub(crate) const METADATA: &str = "metadata.yaml";
/// Where `testlib.h` may be, from the folder or from any above it.
const TESTLIB_PLACES: [&str; 2] = ["", "third_party/testlib"];

/// Each list is in the order of the names.
#[derive(Default)]
pub(crate) struct Contents {
    /// In any language, even one that cannot be built.
    pub(crate) references: Vec<PathBuf>,
    pub(crate) generators: Vec<PathBuf>,
    /// Generators that take no seed.
    pub(crate) single_generators: Vec<PathBuf>,
    pub(crate) fixed_cases: Vec<PathBuf>,
    pub(crate) validator: Option<PathBuf>,
    pub(crate) checker: Option<PathBuf>,
    pub(crate) description: Option<PathBuf>,
    pub(crate) metadata: Option<PathBuf>,
    pub(crate) testlib_folder: Option<PathBuf>,
}

impl Contents {
    pub(crate) fn of(folder: &Path) -> Result<Self, FolderError> {
        let listing = folder
            .read_dir()
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> =
            listing.map_err(|error| FolderError::cannot_read(folder, &error))?;
        paths.retain(|path| path.is_file());
        paths.sort();
        let mut contents = Self {
            testlib_folder: testlib_folder(folder),
            ..Self::default()
        };
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let has_part = |part| name.split('.').skip(1).any(|own| own == part);
            let is_program = |role| Origin::is_source(&path) && name.starts_with(role);
            if name.starts_with('.') || has_part("out") {
                continue;
            } else if name == DESCRIPTION {
                contents.description = Some(path);
            } else if name == METADATA {
                contents.metadata = Some(path);
            } else if is_program("validator.") {
                contents.validator = Some(path);
            } else if is_program("checker.") {
                contents.checker = Some(path);
            } else if is_program("generator") {
                contents.generators.push(path);
            } else if is_program("singlegen") {
                contents.single_generators.push(path);
            } else if has_part("in") || name.starts_with("testcase") && !Origin::is_source(&path) {
                contents.fixed_cases.push(path);
            } else if name.starts_with("correct") {
                contents.references.push(path);
            }
        }
        Ok(contents)
    }
}

fn testlib_folder(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let mut places = folder
        .ancestors()
        .flat_map(|above| TESTLIB_PLACES.map(|place| above.join(place)));
    places.find(|place| place.join("testlib.h").is_file())
}

/// The file with the right output for a fixed case, if there is one.
pub(crate) fn answer_file(case: &Path) -> Option<PathBuf> {
    let name = case.file_name()?.to_str()?;
    let answer = case.with_file_name(name.replacen(".in", ".out", 1));
    (answer != case && answer.is_file()).then_some(answer)
}

/// Reads a file, and hands its text to `parse`.
pub(crate) fn parse_file<T>(
    path: &Path,
    lang: Lang,
    parse: impl FnOnce(&Text<'_>) -> Result<T, ReadError>,
) -> Result<T, FolderError> {
    if path
        .metadata()
        .is_ok_and(|metadata| metadata.len() > MAX_INPUT_BYTES as u64)
    {
        return Err(FolderError::Faulty(say!(
            TEXTS,
            "too-large",
            file = shown(path)
        )));
    }
    let bytes = std::fs::read(path).map_err(|error| FolderError::cannot_read(path, &error))?;
    let text = Text::decode(&bytes, lang);
    let parsed = expect_text(&text).and_then(|()| parse(&text));
    parsed.map_err(|error| FolderError::Unreadable(shown(path), error))
}

/// Fails for a workbook, a picture or the like.
pub(crate) fn expect_text(text: &Text<'_>) -> Result<(), ReadError> {
    match text.why_not_text() {
        Some(why) => Err(ReadError::new("", 0..0, why.clone())),
        None => Ok(()),
    }
}
