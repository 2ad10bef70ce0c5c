//! Outputs as judges compare them.

use gridwright_text::{Message, say};

use crate::TEXTS;

/// The lines of an output, without what judges ignore: trailing spaces and line ends.
pub fn lines_of(output: &str) -> impl Iterator<Item = &str> {
    output.trim_end().lines().map(str::trim_end)
}

/// Where an output first differs from the right one, if it does.
pub fn first_difference(expected: &str, actual: &str) -> Option<Message> {
    let (mut expected, mut actual) = (lines_of(expected), lines_of(actual));
    let pairs = std::iter::from_fn(|| {
        Some((expected.next(), actual.next())).filter(|pair| *pair != (None, None))
    });
    let (index, pair) = pairs
        .enumerate()
        .find(|(_, (expected, actual))| expected != actual)?;
    Some(match pair {
        (_, None) if index == 0 => say!(TEXTS, "output-empty"),
        (_, None) => say!(TEXTS, "output-short", line = index),
        (None, _) => say!(TEXTS, "output-long", line = index),
        _ => say!(TEXTS, "line-differs", line = index + 1),
    })
}
