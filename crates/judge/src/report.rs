//! What an examination found, as data. Showing it is up to the caller.

use std::time::Duration;

use gridwright_text::Message;

use crate::hunt::Slot;
use crate::trial::Trial;
use crate::{Outcome, Verdict};

/// The cases that passed, and the one that did not.
pub struct Report<Case, Mistake> {
    /// The kinds of the cases that passed, with their numbers.
    pub passed: Vec<(String, usize)>,
    /// The most processor time of a case that passed.
    pub worst_time: Duration,
    /// The most memory of a case that passed, in bytes.
    pub worst_memory: u64,
    /// What broke the program, if anything did.
    pub counterexample: Option<Counterexample<Case, Mistake>>,
    pub(crate) record: Record<Case>,
}

/// What has been seen of the program so far, which the later stages go on from.
pub(crate) struct Record<Case> {
    /// The small cases of the hunt and of the shrinking, and the one that failed first.
    pub(crate) trials: Vec<Trial<Case>>,
    pub(crate) large_trials: Vec<Trial<Case>>,
    /// How many of the hunt's cases have been run, and how many of those passed.
    pub(crate) slots_run: usize,
    pub(crate) slots_passed: usize,
    pub(crate) slots_set_aside: usize,
    /// Whether the first failure was on a large case, so that all small ones passed.
    pub(crate) failed_when_large: bool,
    pub(crate) has_timed_out: bool,
    /// Whether two fresh runs of one input differed.
    pub(crate) is_flaky: bool,
    /// Whether every output was the input.
    pub(crate) is_echo: bool,
}

impl<Case> Record<Case> {
    pub(crate) fn add(&mut self, slot: &Slot, trial: Option<Trial<Case>>) {
        self.slots_run += 1;
        let Some(trial) = trial else {
            self.slots_set_aside += 1;
            return;
        };
        self.slots_passed += usize::from(trial.has_passed());
        if slot.is_large {
            self.large_trials.push(trial);
        } else {
            self.trials.push(trial);
        }
    }
}

/// How many of the hunt's cases a program passes.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// Those that passed.
    pub passed: usize,
    /// All of them.
    pub total: usize,
}

/// A case on which the program fails.
pub struct Counterexample<Case, Mistake> {
    /// How it fails.
    pub verdict: Verdict,
    /// The kind of the case before it was shrunk.
    pub kind: String,
    /// The case.
    pub case: Case,
    /// Whether shrinking ran to its end.
    pub is_minimal: bool,
    /// A right output.
    pub expected: String,
    /// What the program did.
    pub outcome: Outcome,
    /// What was seen to be wrong.
    pub evidence: Message,
    /// The known mistakes that reproduce the program's outputs, alone or in a pair; one for each id.
    pub mistakes: Vec<Mistake>,
    /// Their descriptions, or else a simpler account, or likely causes that are labelled as such.
    pub diagnosis: Vec<Message>,
}

impl<Case: Clone, Mistake> Counterexample<Case, Mistake> {
    pub(crate) fn trial(&self) -> Trial<Case> {
        Trial {
            case: self.case.clone(),
            expected: self.expected.clone(),
            outcome: self.outcome.clone(),
            verdict: self.verdict,
        }
    }
}

impl<Case, Mistake> Report<Case, Mistake> {
    pub(crate) fn new() -> Self {
        Self {
            passed: Vec::new(),
            worst_time: Duration::ZERO,
            worst_memory: 0,
            counterexample: None,
            record: Record {
                trials: Vec::new(),
                large_trials: Vec::new(),
                slots_run: 0,
                slots_passed: 0,
                slots_set_aside: 0,
                failed_when_large: false,
                has_timed_out: false,
                is_flaky: false,
                is_echo: false,
            },
        }
    }

    /// The verdict on the whole program.
    pub fn verdict(&self) -> Verdict {
        self.counterexample
            .as_ref()
            .map_or(Verdict::Accepted, |counterexample| counterexample.verdict)
    }

    /// The cases up to and including the one that failed.
    pub fn tests_run(&self) -> usize {
        let passed: usize = self.passed.iter().map(|(_, count)| count).sum();
        passed + usize::from(self.counterexample.is_some())
    }

    pub(crate) fn count_passed(&mut self, kind: &str, outcome: &Outcome) {
        match self.passed.last_mut() {
            Some((last, count)) if last == kind => *count += 1,
            _ => self.passed.push((kind.to_owned(), 1)),
        }
        self.worst_time = self.worst_time.max(outcome.time);
        self.worst_memory = self.worst_memory.max(outcome.memory);
    }
}
