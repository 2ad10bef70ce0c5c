//! Which steps of a run are kept, and which are folded.
//!
//! At first every step is kept. Once that *window* is used up, only the steps of the calls that are
//! already under way are kept, so each new subtree folds into one step. A *highlight*, such as a new
//! best answer, is kept wherever it happens, and opens a short window again.

use gridwright_picture::Film;

const HIGHLIGHT_WINDOW: usize = 8;

/// The room that one run has on a page. Together they stay within 2 MiB.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// How many more steps are kept whatever their depth.
    open_for: usize,
    /// Outside a window, deeper steps are folded.
    deepest_kept: usize,
    highlights_left: usize,
    /// Past these only highlights are kept.
    most_bytes: usize,
    most_steps: usize,
}

impl Window {
    /// For a correct run.
    pub(super) const WIDE: Self = Self {
        open_for: 900,
        deepest_kept: 0,
        highlights_left: 40,
        most_bytes: 400_000,
        most_steps: 2500,
    };

    /// For a what-if with sentences of its own, from where it differs. A page has two at most.
    pub(super) const MIDDLING: Self = Self {
        open_for: 400,
        most_bytes: 150_000,
        most_steps: 1000,
        ..Self::WIDE
    };

    /// For any other what-if. A page may have twenty.
    pub(super) const NARROW: Self = Self {
        open_for: 150,
        highlights_left: 4,
        most_bytes: 24_000,
        most_steps: 200,
        ..Self::WIDE
    };

    /// A window may go a quarter past the limits, so that a highlight is not cut off from what follows it.
    pub(super) fn admits(&self, depth: usize, is_highlight: bool, film: &Film) -> bool {
        let is_within = |percent: usize| {
            film.bytes() < self.most_bytes * percent / 100
                && film.steps() < self.most_steps * percent / 100
        };
        if is_highlight && self.highlights_left > 0 {
            true
        } else if self.open_for > 0 {
            is_within(125)
        } else {
            depth <= self.deepest_kept && is_within(100)
        }
    }

    /// Notes that a step is kept.
    pub(super) fn keep(&mut self, depth: usize, is_highlight: bool) {
        self.open_for = self.open_for.saturating_sub(1);
        self.deepest_kept = depth;
        if is_highlight && self.highlights_left > 0 {
            self.highlights_left -= 1;
            self.open_for = self.open_for.max(HIGHLIGHT_WINDOW);
        }
    }
}
