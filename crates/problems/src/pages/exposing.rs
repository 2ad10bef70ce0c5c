//! Small inputs that expose the mistakes which a user's own input may hide.
//!
//! To find and shrink one takes seconds, so `examples/exposing_inputs.rs` does that ahead of time. Only the inputs are
//! stored: the page runs each mistake anew. In `exposing.txt` a heading has the problem, and the mistakes that the
//! lines below it expose. A variant other than the first has its position, and no lines mean the problem's example:
//!
//! ```text
//! @ maze walls-ignored direction-missing:2
//! 2 2
//! 10
//! 11
//! ```

use crate::definition::About;

const STORED: &str = include_str!("exposing.txt");

/// One stored input.
pub(super) struct Exposing {
    pub(super) input: &'static str,
    mistakes: &'static str,
}

impl Exposing {
    pub(super) fn all_of(about: &About) -> impl Iterator<Item = Self> {
        STORED.split("\n@ ").filter_map(|entry| {
            let (heading, lines) = entry.split_once('\n').unwrap_or((entry, ""));
            let (problem, mistakes) = heading.split_once(' ')?;
            let input = if lines.is_empty() {
                about.example
            } else {
                lines
            };
            (problem == about.name).then_some(Self { input, mistakes })
        })
    }

    /// The position among a mistake's variants of the one that this input exposes.
    pub(super) fn variant_of(&self, id: &str) -> Option<usize> {
        self.mistakes.split_whitespace().find_map(|word| {
            let (name, position) = word.split_once(':').unwrap_or((word, "0"));
            position.parse().ok().filter(|_| name == id)
        })
    }
}
