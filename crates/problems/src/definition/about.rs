//! The facts and texts of a problem.

use std::ops::RangeInclusive;

use gridwright_text::{Message, Texts};

use super::Kind;

/// Problems that share a search.
pub(crate) struct Family {
    /// The texts of its common mistakes and test cases. A problem's own text of the same id comes first.
    pub(crate) texts: &'static [&'static Texts],
}

/// The facts and texts of a problem.
pub struct About {
    /// What commands call it.
    pub name: &'static str,
    /// Where it is found: the short name of the judge, and the problem's number there.
    pub source: (&'static str, u32),
    /// The judge's limit on processor time.
    pub seconds: u32,
    /// The judge's limit on memory.
    pub megabytes: u32,
    /// A small legal input.
    pub example: &'static str,
    /// Whether the judge calls a function `solution(board)`, in place of running a program.
    pub calls_function: bool,
    /// The judge's ranges, which the texts show as `$NAME-min` and `$NAME-max`.
    pub(crate) ranges: &'static [(&'static str, RangeInclusive<usize>)],
    /// Has `NAME-title`, `NAME-rules`, `NAME-input` and `NAME-output`, and the texts for testing.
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

    /// The rules, the input format with its limits, and the output format.
    pub fn statement(&self) -> [Message; 3] {
        ["rules", "input", "output"].map(|part| self.text(part))
    }

    /// What Gridwright itself does with it, by topic: what it accepts `beyond` the judge's limits, its `json`,
    /// which inputs get a `replay`, and the tuned solver's `method`.
    pub fn facts(&self) -> [(&'static str, Message); 4] {
        ["beyond", "json", "replay", "method"].map(|topic| (topic, self.message(format!("fact-{topic}"))))
    }

    /// What the cases of a kind are.
    pub fn describe_kind(&self, kind: Kind) -> Message {
        self.message(format!("kind-{}", kind.name))
    }

    /// Why programs for this problem are often too slow.
    pub fn likely_slow(&self) -> Message {
        self.message("likely-slow")
    }

    /// Why programs for this problem often crash.
    pub fn likely_crash(&self) -> Message {
        self.message("likely-crash")
    }

    /// The problem's own message of this id, or else its family's.
    pub(crate) fn message(&self, id: impl Into<String>) -> Message {
        let id = id.into();
        let mut all = [self.texts]
            .into_iter()
            .chain(self.family.texts.iter().copied());
        all.find(|texts| texts.has(&id))
            .unwrap_or(self.texts)
            .message(id)
    }

    fn text(&self, part: &str) -> Message {
        self.ranges.iter().fold(
            self.texts.message(format!("{}-{part}", self.name)),
            |message, (name, range)| {
                message
                    .with(format!("{name}-min"), *range.start())
                    .with(format!("{name}-max"), *range.end())
            },
        )
    }
}
