//! How long a run gets, and when running out of that time is the program's own fault.
//!
//! A browser is slower than the judge. So a time-out counts only after [`SLOWDOWN`] times the limit, and only if a
//! *yardstick*, a loop whose time on a machine is known, shows that this browser is not slower than that.

use std::sync::OnceLock;
use std::time::Duration;

use gridwright_judge::Run;
use gridwright_runner::Script;

/// Pyodide is about twice as slow as CPython.
pub(super) const SLOWDOWN: u32 = 4;
/// About what either yardstick takes on the machine of docs/performance.md.
pub(super) const YARDSTICK_TIME: Duration = Duration::from_millis(200);
/// A program that needs the whole limit for a small case this short cannot keep it on the largest anywhere.
const TINY_INPUT_BYTES: usize = 64;
/// Once a program has failed to end on a small case, simpler ones get this long. The last is run again in full.
const SHRINKING_TIME: Duration = Duration::from_millis(300);

pub(super) fn yardstick(script: Script) -> &'static str {
    match script {
        Script::Python => include_str!("yardstick.py"),
        Script::JavaScript => include_str!("yardstick.js"),
    }
}

/// What is known of one program's speed. In the hunt, the runs of large cases are fresh and those of small ones not.
#[derive(Default)]
pub(super) struct Timing {
    /// The first run that proved it too slow.
    too_slow_on: OnceLock<Run>,
}

impl Timing {
    pub(super) fn note_too_slow(&self, run: &Run) {
        // The variant owns this very value, and would then never be dropped.
        self.too_slow_on.get_or_init(|| Run {
            variant: None,
            ..run.clone()
        });
    }

    /// The judge runs a time-out again, to rule out a busy machine. The runner's meter has done that already.
    pub(super) fn is_too_slow_on(&self, input: &str) -> bool {
        self.too_slow_on.get().is_some_and(|run| run.input == input)
    }

    fn has_failed_when_small(&self) -> bool {
        self.too_slow_on.get().is_some_and(|run| !run.is_fresh)
    }

    /// Whether a time-out on this run is beyond doubt, however slow the browser.
    pub(super) fn is_tiny(&self, run: &Run) -> bool {
        let is_small = !run.is_fresh || self.has_failed_when_small();
        is_small && run.input.len() <= TINY_INPUT_BYTES
    }

    /// The time after which a run is too slow for a judge that gives it `allowed`.
    pub(super) fn proof(&self, run: &Run, allowed: Duration) -> Duration {
        if self.is_tiny(run) {
            allowed
        } else {
            SLOWDOWN * allowed
        }
    }

    /// How long a run gets. It is less than the [`proof`](Self::proof) where the judge is only looking around.
    pub(super) fn time_for(&self, run: &Run, allowed: Duration) -> Duration {
        match run.time {
            Some(time) => time.min(allowed),
            None if self.has_failed_when_small() && !run.is_fresh => SHRINKING_TIME,
            None => self.proof(run, allowed),
        }
    }
}
