//! From what the user typed to a problem.

use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use gridwright_folder::{Folder, Settings};
use gridwright_problems::Entry;
use gridwright_text::{Message, printable, say};

use super::{Subject, TEXTS};
use crate::console::{Console, shell_word};
use crate::examining::MOST_THREADS;
use crate::failure::Failure;
use crate::interrupt;

/// A list of folders, parted as in `PATH`, below which problems are looked for.
const COLLECTIONS: &str = "GRIDWRIGHT_PROBLEMS";
/// Where a collection may keep its problems.
const SHELVES: [&str; 2] = ["", "testcase/boj"];
/// Replaces the user's usual cache.
const CACHE: &str = "GRIDWRIGHT_CACHE";

#[derive(Args)]
pub(crate) struct ProblemName {
    /// A name, a number or a Korean name from `gridwright list`; or a problem's folder, such as ./my-problem
    problem: String,
}

impl ProblemName {
    pub(crate) fn find(&self, console: &Console) -> Result<Subject, Failure> {
        self.find_with_time(Duration::ZERO, console)
    }

    /// A folder's reference gets `least_time`, even if the problem's limit is less.
    pub(crate) fn find_with_time(
        &self,
        least_time: Duration,
        console: &Console,
    ) -> Result<Subject, Failure> {
        let path = if self.is_path() {
            PathBuf::from(&self.problem)
        } else if let Some(problem) = gridwright_problems::find(&self.problem) {
            return Ok(Subject::Catalogue(problem));
        } else {
            self.in_collections()
                .ok_or_else(|| Failure::Usage(self.unknown()))?
        };
        let settings = Settings {
            least_time,
            ..folder_settings(console)
        };
        Ok(Subject::Folder(Arc::new(Folder::open(&path, settings)?)))
    }

    /// For what only the catalogue has: a statement, a drawing, a replay of the search.
    pub(crate) fn in_catalogue(&self, console: &Console) -> Result<&'static dyn Entry, Failure> {
        match self.find(console)? {
            Subject::Catalogue(problem) => Ok(problem),
            Subject::Folder(_) => {
                let name = printable(&self.problem);
                Err(Failure::Usage(say!(TEXTS, "catalogue-only", name)))
            }
        }
    }

    /// As it was typed, fit to be typed again.
    pub(crate) fn quoted(&self) -> String {
        shell_word(&self.problem)
    }

    fn is_path(&self) -> bool {
        self.problem.contains(is_separator) || self.problem == "." || self.problem == ".."
    }

    /// The catalogue's problems also answer to `boj-NUMBER`.
    fn without_judge(&self) -> &str {
        self.problem.strip_prefix("boj-").unwrap_or(&self.problem)
    }

    fn in_collections(&self) -> Option<PathBuf> {
        let names = [self.problem.as_str(), self.without_judge()];
        let shelves = collections()
            .into_iter()
            .flat_map(|root| SHELVES.map(|shelf| root.join(shelf)));
        let mut places = shelves.flat_map(|shelf| names.map(|name| shelf.join(name)));
        places.find(|place| !self.without_judge().is_empty() && place.is_dir())
    }

    fn unknown(&self) -> Message {
        let name = printable(&self.problem);
        let is_number = self.without_judge().parse::<u32>().is_ok();
        let collections = collections();
        let missing = collections.iter().find(|root| !root.is_dir());
        if Path::new(&self.problem).is_dir() {
            return say!(TEXTS, "folder-without-slash", name);
        }
        match (missing, &gridwright_problems::suggest(&self.problem)[..]) {
            (Some(root), _) => say!(
                TEXTS,
                "no-collection",
                name,
                folder = printable(&root.to_string_lossy())
            ),
            _ if is_number && collections.is_empty() => say!(TEXTS, "unknown-number", name),
            _ if is_number => say!(TEXTS, "number-not-collected", name),
            (_, []) => say!(TEXTS, "unknown-problem", name),
            (_, near) => say!(TEXTS, "mistyped-problem", name, near = near.join("`, `")),
        }
    }
}

fn collections() -> Vec<PathBuf> {
    let list = std::env::var_os(COLLECTIONS).unwrap_or_default();
    let roots = std::env::split_paths(&list);
    roots.filter(|root| !root.as_os_str().is_empty()).collect()
}

pub(crate) fn folder_settings(console: &Console) -> Settings {
    let chosen = std::env::var_os(CACHE).filter(|cache| !cache.is_empty());
    let usual = || Some(dirs::cache_dir()?.join("gridwright/programs"));
    Settings {
        lang: console.lang,
        cache: chosen.map(PathBuf::from).or_else(usual),
        threads: console.control().threads().min(MOST_THREADS),
        least_time: Duration::ZERO,
        interrupted: Arc::new(interrupt::has_come),
    }
}
