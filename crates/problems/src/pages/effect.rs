//! What comes of a mistake on one input, in words.

use gridwright_text::{Lang, Message, say};

use super::correct_run::shortened;
use crate::TEXTS;

/// The longest output that a sentence quotes, in characters.
const LONGEST_QUOTED: usize = 24;
/// The most grids of one output that are shown.
const MOST_GRIDS: usize = 8;

/// What the judge would make of a run's output. The menu has its groups in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effect {
    Wrong,
    /// The run was stopped.
    Unknown,
    /// The input does not expose the mistake.
    Hidden,
}

impl Effect {
    pub(super) fn heading(self) -> Message {
        match self {
            Self::Wrong => say!(TEXTS, "group-wrong"),
            Self::Unknown => say!(TEXTS, "group-unknown"),
            Self::Hidden => say!(TEXTS, "group-hidden"),
        }
    }
}

/// An output, with the height of its grids if it is made of grids.
#[derive(Clone, Copy)]
pub(super) struct Output<'a> {
    pub(super) text: &'a str,
    pub(super) grid_rows: Option<usize>,
}

impl Output<'_> {
    /// Each grid, with any heading above it. Anything else is one part.
    fn parts(self) -> (Vec<String>, usize) {
        let mut parts = vec![String::new()];
        let mut rows = 0;
        for line in self.text.split_inclusive('\n') {
            let last = parts.len() - 1;
            parts[last] += line;
            rows += usize::from(line.starts_with(|first: char| first.is_ascii_digit()));
            if Some(rows) == self.grid_rows {
                rows = 0;
                parts.push(String::new());
            }
        }
        let grids = parts.len() - 1;
        parts.retain(|part| !part.is_empty());
        (parts, grids)
    }

    /// The blocks in which a page shows it.
    pub(super) fn blocks(self, lang: Lang) -> Vec<String> {
        let (parts, _) = self.parts();
        let shown = parts.iter().take(MOST_GRIDS);
        let mut blocks: Vec<String> = shown.map(|part| shortened(part)).collect();
        if parts.is_empty() {
            blocks.push(say!(TEXTS, "prints-nothing").to(lang));
        } else if parts.len() > MOST_GRIDS {
            blocks.push(format!("… +{}", parts.len() - MOST_GRIDS));
        }
        blocks
    }

    /// How it differs from the right output, which it is known not to match.
    pub(super) fn in_place_of(self, answer: &str) -> Message {
        let (_, grids) = self.parts();
        let (_, right) = Output {
            text: answer,
            ..self
        }
        .parts();
        let is_short = |text: &str| !text.contains('\n') && text.len() <= LONGEST_QUOTED;
        let [printed, answer] = [self.text, answer].map(str::trim);
        if printed.is_empty() {
            say!(TEXTS, "effect-no-answer")
        } else if grids != right {
            say!(TEXTS, "effect-grids", grids, right)
        } else if is_short(printed) && is_short(answer) {
            say!(TEXTS, "effect-other", printed, answer)
        } else {
            say!(TEXTS, "effect-wrong")
        }
    }
}
