//! A bar on standard error that appears only once the work has lasted a second.
//!
//! `indicatif` draws it. Its bar is made that late too, so a short run never sets one up.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use gridwright_text::{Lang, Message, say};
use indicatif::{ProgressFinish, ProgressStyle};

use crate::TEXTS;

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// The bar counts the work in this many steps.
const STEPS: u64 = 1000;
const TEMPLATE: &str = "[{bar:24}] {percent:>3}%  {wide_msg}";

pub(crate) struct ProgressBar {
    lang: Lang,
    state: Mutex<State>,
}

struct State {
    started: Instant,
    next_draw: Instant,
    /// Present while it is on the terminal. Dropping it erases it.
    bar: Option<indicatif::ProgressBar>,
}

impl State {
    fn new() -> Self {
        let started = Instant::now();
        Self {
            started,
            next_draw: started + PATIENCE,
            bar: None,
        }
    }
}

impl ProgressBar {
    pub(crate) fn new(lang: Lang) -> Self {
        Self {
            lang,
            state: Mutex::new(State::new()),
        }
    }

    /// Starts the clock again: waiting for input is not work.
    pub(crate) fn restart(&self) {
        if let Ok(mut state) = self.state.lock() {
            *state = State::new();
        }
    }

    pub(crate) fn show(&self, fraction: f64) {
        // A search must not wait while another of its threads draws.
        let Ok(mut state) = self.state.try_lock() else {
            return;
        };
        let now = Instant::now();
        if now < state.next_draw {
            return;
        }
        state.next_draw = now + REDRAW;
        let estimate = time_left(now - state.started, fraction);
        let bar = state.bar.get_or_insert_with(new_bar);
        bar.set_position((fraction * STEPS as f64) as u64);
        bar.set_message(estimate.to(self.lang));
    }

    /// Takes the bar off the terminal, until the next report.
    pub(crate) fn clear(&self) {
        if let Ok(mut state) = self.state.lock() {
            state.bar = None;
        }
    }
}

fn new_bar() -> indicatif::ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE)
        .expect("the template is valid")
        .progress_chars("=> ");
    indicatif::ProgressBar::new(STEPS)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// `indicatif` has an estimate too, but only in English, and it would not know of the time before the bar.
fn time_left(elapsed: Duration, fraction: f64) -> Message {
    let seconds = elapsed.as_secs_f64() * (1.0 - fraction) / fraction;
    match seconds {
        ..120.0 => say!(TEXTS, "seconds-left", count = seconds as u64 + 1),
        ..7200.0 => say!(TEXTS, "minutes-left", count = (seconds / 60.0) as u64),
        ..172_800.0 => say!(TEXTS, "hours-left", count = (seconds / 3600.0) as u64),
        ..1e12 => say!(TEXTS, "days-left", count = (seconds / 86_400.0) as u64),
        _ => say!(TEXTS, "no-estimate"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_is_made_only_after_a_second() {
        let progress = ProgressBar::new(Lang::En);
        let message = || {
            progress
                .state
                .lock()
                .unwrap()
                .bar
                .as_ref()
                .map(indicatif::ProgressBar::message)
        };
        progress.show(0.0);
        assert_eq!(message(), None);
        std::thread::sleep(PATIENCE);
        progress.show(0.0);
        assert_eq!(message().unwrap(), "too early for an estimate");
        progress.clear();
        assert_eq!(message(), None);
    }
}
