//! The facts and texts of a problem.

use std::sync::LazyLock;

use gridwright_format::Description;
use gridwright_text::{Message, Texts};

use super::Kind;
use crate::TEXTS;

/// The description of a problem's input. It is parsed on first use, so that start-up does not grow with the catalogue.
pub(crate) type Format = LazyLock<Description>;

/// Parses a problem's `format.txt`.
pub(crate) fn described(source: &str) -> Description {
    Description::parse(source).expect("the tests parse every description")
}

/// Problems that share a search.
pub(crate) struct Family {
    /// The texts of its common mistakes and test cases. A problem's own text of the same id comes first.
    pub(crate) texts: &'static [&'static Texts],
}

/// The facts and texts of a problem.
pub struct About {
    /// What commands call it.
    pub name: &'static str,
    /// What Korean learners call it: its title at the judge first.
    pub known_as: &'static [&'static str],
    /// Where it is found: the short name of the judge, and the problem's number there.
    pub source: (&'static str, u32),
    /// The judge's limit on processor time.
    pub seconds: u32,
    /// The judge's limit on memory.
    pub megabytes: u32,
    /// A small legal input.
    pub example: &'static str,
    /// Its input.
    pub format: &'static Format,
    /// The values of the description whose ranges the statement shows: `N` as `$N-min` and `$N-max`.
    pub(crate) ranges: &'static [&'static str],
    /// Has `NAME-title`, `NAME-teaches`, `NAME-rules`, `NAME-input` and `NAME-output`, and the texts for testing.
    pub(crate) texts: &'static Texts,
    pub(crate) family: &'static Family,
}

impl About {
    /// The other names that it answers to.
    pub fn aliases(&self) -> [String; 2] {
        let (judge, number) = self.source;
        [number.to_string(), format!("{judge}-{number}")]
    }

    /// A few words.
    pub fn title(&self) -> Message {
        self.text("title")
    }

    /// What a learner takes from it, in a few words.
    pub fn teaches(&self) -> Message {
        self.text("teaches")
    }

    /// The rules, the input format with its limits, and the output format.
    pub fn statement(&self) -> [Message; 3] {
        ["rules", "input", "output"].map(|part| self.text(part))
    }

    /// What Gridwright itself does with it, by topic: what it accepts `beyond` the judge's limits, its `json`,
    /// which inputs get a `replay`, and the tuned solver's `method`.
    pub fn facts(&self) -> [(&'static str, Message); 4] {
        ["beyond", "json", "replay", "method"]
            .map(|topic| (topic, self.message(format!("fact-{topic}"))))
    }

    /// What the cases of a kind are.
    pub fn describe_kind(&self, kind: Kind) -> Message {
        self.message(format!("kind-{}", kind.name))
    }

    /// Why programs for this problem are often too slow.
    pub fn likely_slow(&self) -> Message {
        self.message("likely-slow")
    }

    /// Why programs for this problem often crash, but only on a large input.
    pub fn likely_crash_when_large(&self) -> Message {
        self.message("likely-crash-large")
    }

    /// Why programs for this problem often crash, on an input of any size.
    pub fn likely_crash(&self) -> Message {
        self.message("likely-crash")
    }

    /// The problem's own message of this id, or else its family's, or one that all share.
    pub(crate) fn message(&self, id: impl Into<String>) -> Message {
        let id = id.into();
        let shared = self.family.texts.iter().copied().chain([&TEXTS]);
        let mut all = [self.texts].into_iter().chain(shared);
        all.find(|texts| texts.has(&id))
            .unwrap_or(self.texts)
            .message(id)
    }

    fn text(&self, part: &str) -> Message {
        let mut text = self.texts.message(format!("{}-{part}", self.name));
        for name in self.ranges {
            let range = self.format.range(name);
            text = text.with(format!("{name}-min"), *range.start());
            text = text.with(format!("{name}-max"), *range.end());
        }
        text
    }
}
