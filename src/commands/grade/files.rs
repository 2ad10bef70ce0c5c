//! The submissions among the files and folders that the teacher names.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use gridwright_runner::Origin;
use gridwright_text::{printable, say};

use super::TEXTS;
use crate::console::Console;
use crate::failure::Failure;

/// Each once, in the order of the arguments and within a folder by name. A file that is named is kept
/// whatever it is, so that it gets a row which says what is wrong with it.
pub(super) fn sources(arguments: &[PathBuf], console: &Console) -> Result<Vec<PathBuf>, Failure> {
    let mut sources = Vec::new();
    let mut others = Vec::new();
    for argument in arguments {
        let found = if argument
            .metadata()
            .map_err(|error| unreadable(argument, &error))?
            .is_dir()
        {
            let (found, skipped): (Vec<_>, Vec<_>) = below(argument)?
                .into_iter()
                .partition(|file| Origin::is_source(file));
            others.extend(skipped);
            found
        } else {
            vec![argument.clone()]
        };
        sources.extend(found);
    }
    if let Some(first) = others.first() {
        console.note(&say!(
            TEXTS,
            "not-sources",
            count = others.len(),
            first = printable(&first.to_string_lossy())
        ));
    }
    let mut seen = HashSet::new();
    sources.retain(|file| seen.insert(std::path::absolute(file).unwrap_or(file.clone())));
    if sources.is_empty() {
        return Err(Failure::Usage(say!(TEXTS, "no-sources")));
    }
    Ok(sources)
}

/// Hidden entries are left out, among them the `._NAME` files of an archive from a Mac. Links to
/// folders are not followed, since they may lead in a circle.
fn below(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let listing: io::Result<Vec<_>> = folder.read_dir().and_then(Iterator::collect);
    let mut entries = listing.map_err(|error| unreadable(folder, &error))?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(std::fs::DirEntry::file_name);
    let mut files = Vec::new();
    for entry in entries {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(below(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    Ok(files)
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let file = printable(&path.to_string_lossy());
    Failure::Usage(say!(
        crate::TEXTS,
        "cannot-read",
        file,
        cause = error.to_string()
    ))
}
