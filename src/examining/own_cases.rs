//! The cases of `-d DIR`.

use std::path::{Path, PathBuf};

use gridwright_text::{printable, say};

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::subject::{Case, Subject};

/// The length of the hash in the name of a saved input, `PROBLEM-xxxxxxxx.in`.
const HASH_DIGITS: usize = 8;

/// The `.in` files of a folder, smallest first. The problem supplies their answers; an `.out` that
/// disagrees gets a note.
pub(super) fn read(
    problem: &Subject,
    folder: &Path,
    console: &Console,
) -> Result<Vec<Case>, Failure> {
    let name = |path: &Path| printable(&path.to_string_lossy());
    let listing = folder
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listing.map_err(|error| {
        Failure::Usage(say!(
            TEXTS,
            "cannot-read",
            file = name(folder),
            cause = error.to_string()
        ))
    })?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort_by_cached_key(|path| {
        (
            path.metadata().map_or(0, |metadata| metadata.len()),
            path.clone(),
        )
    });
    if paths.is_empty() {
        return Err(Failure::Usage(say!(
            TEXTS,
            "no-own-cases",
            folder = name(folder)
        )));
    }
    let found = paths.len();
    paths.retain(|path| saved_for(path).is_none_or(|other| other == problem.name()));
    if paths.len() < found {
        console.note(&say!(
            TEXTS,
            "own-cases-of-others",
            count = found - paths.len()
        ));
    }
    let control = console.control();
    let mut cases = Vec::new();
    for path in paths {
        let case = problem.read(Input::open(Some(&path), console)?, console)?;
        let Ok(expected) = case.solve(&control) else {
            console.note(&say!(TEXTS, "own-case-unsolved", file = name(&path)));
            continue;
        };
        if !case.is_legal() {
            console.note(&say!(TEXTS, "own-case-illegal", file = name(&path)));
        }
        let stated = path.with_extension("out");
        if stated.exists()
            && case
                .check(
                    &expected,
                    &Input::open(Some(&stated), console)?.into_text(console)?,
                )
                .is_some()
        {
            console.note(&say!(TEXTS, "own-answer-wrong", file = name(&stated)));
        }
        cases.push(case);
    }
    Ok(cases)
}

/// The problem for which `test` saved this failing input, if the file is named like one.
fn saved_for(path: &Path) -> Option<&str> {
    // A problem's name may have hyphens too, as in `tomato-3d`.
    let (name, hash) = path.file_stem()?.to_str()?.rsplit_once('-')?;
    let is_hash = hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_problem = gridwright_problems::all()
        .iter()
        .any(|problem| problem.about().name == name);
    (is_hash && is_problem).then_some(name)
}
