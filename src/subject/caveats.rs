//! What a user must know before trusting a verdict from a folder. The catalogue's verdicts need none of it.

use gridwright_folder::{Legality, SetAside, Suite};
use gridwright_text::{Message, printable, say};

use super::{Cases, TEXTS};

/// A longer input that was set aside is not quoted.
const MOST_QUOTED_BYTES: usize = 400;

impl Cases {
    fn suite(&self) -> Option<&Suite> {
        match self {
            Self::Catalogue(_) => None,
            Self::Folder(suite) => Some(suite),
        }
    }

    /// `None` for the catalogue.
    pub(crate) fn legality(&self) -> Option<Legality> {
        Some(self.suite()?.folder().legality())
    }

    pub(crate) fn set_aside(&self) -> Vec<SetAside> {
        self.suite().map(Suite::set_aside).unwrap_or_default()
    }

    /// How often the checker has given no verdict on an output.
    pub(crate) fn checker_failures(&self) -> usize {
        let failures = self
            .suite()
            .and_then(|suite| suite.folder().checker_failures());
        failures.map_or(0, |(count, _)| count)
    }

    /// On the cases so far. `is_refuted` tells whether a failing input is shown.
    pub(crate) fn caveats(&self, is_refuted: bool) -> Vec<Message> {
        let Some(folder) = self.suite().map(Suite::folder) else {
            return Vec::new();
        };
        let legality = match folder.legality() {
            Legality::Unchecked if is_refuted => Some(say!(TEXTS, "legality-unchecked")),
            Legality::Described if is_refuted => Some(say!(TEXTS, "legality-described")),
            _ => None,
        };
        let ranges = folder
            .has_ranges_to_fill_in()
            .then(|| say!(TEXTS, "ranges-to-fill-in"));
        let checker = folder
            .checker_failures()
            .map(|(_, why)| say!(TEXTS, "checker-failed", why));
        [legality, ranges, self.on_set_aside(), checker]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The error for a test in which no case could be run.
    pub(crate) fn nothing_ran(&self) -> Message {
        let set_aside = self
            .on_set_aside()
            .unwrap_or(say!(TEXTS, "nothing-set-aside"));
        say!(TEXTS, "nothing-ran", set_aside)
    }

    fn on_set_aside(&self) -> Option<Message> {
        let all = self.set_aside();
        let SetAside { kind, why, input } = all.first()?.clone();
        let summary = say!(TEXTS, "set-aside", count = all.len(), kind, why);
        let Some(input) = input.filter(|input| input.len() <= MOST_QUOTED_BYTES) else {
            return Some(summary);
        };
        let lines: Vec<String> = input
            .lines()
            .map(|line| format!("    {}", printable(line)))
            .collect();
        Some(say!(
            TEXTS,
            "set-aside-input",
            summary,
            input = lines.join("\n")
        ))
    }
}
