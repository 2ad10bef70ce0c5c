//! The three steps in their order, and what they share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridwright_engine::Control;
use gridwright_problems::{Case, Entry, Mistake};
use gridwright_text::{Message, say};

use crate::{Ending, JudgeError, Outcome, Program, Stop, TEXTS, Verdict, causes};

/// A program, and how to test it.
pub struct Examination<'a> {
    /// What it is meant to solve.
    pub problem: &'static dyn Entry,
    /// The program.
    pub program: &'a dyn Program,
    /// The user's own cases, which run first. Each must have a solution.
    pub own_cases: Vec<Arc<dyn Case>>,
    /// Chooses the generated cases.
    pub seed: u64,
    /// How many small cases run at once.
    pub threads: usize,
    /// The time for shrinking and diagnosis together.
    pub patience: Duration,
    /// Whether the user has asked to stop.
    pub interrupted: &'a Stop<'a>,
    /// Is told the part of the cases that have passed.
    pub on_progress: &'a (dyn Fn(f64) + Sync),
}

/// What an examination found.
#[derive(Default)]
pub struct Report {
    /// The kinds of the cases that passed, with their numbers.
    pub passed: Vec<(&'static str, usize)>,
    /// The most processor time of a case that passed.
    pub worst_time: Duration,
    /// The most memory of a case that passed, in bytes.
    pub worst_memory: u64,
    /// What broke the program, if anything did.
    pub counterexample: Option<Counterexample>,
}

/// A case on which the program fails.
pub struct Counterexample {
    /// How it fails.
    pub verdict: Verdict,
    /// The kind of the case before it was shrunk.
    pub kind: &'static str,
    /// The case.
    pub case: Arc<dyn Case>,
    /// Whether shrinking ran to its end.
    pub is_minimal: bool,
    /// A right output.
    pub expected: String,
    /// What the program did.
    pub outcome: Outcome,
    /// What was seen to be wrong.
    pub evidence: Message,
    /// The known mistakes that reproduce the program's outputs.
    pub mistakes: Vec<Mistake>,
    /// Their descriptions, or else likely causes that are labelled as such.
    pub diagnosis: Vec<Message>,
}

impl Report {
    /// The verdict on the whole program.
    pub fn verdict(&self) -> Verdict {
        self.counterexample
            .as_ref()
            .map_or(Verdict::Accepted, |counterexample| counterexample.verdict)
    }

    /// The cases up to and including the one that failed.
    pub fn tests_run(&self) -> usize {
        self.passed.iter().map(|(_, count)| count).sum::<usize>()
            + usize::from(self.counterexample.is_some())
    }
}

/// One case, and what the program did on it.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) case: Arc<dyn Case>,
    pub(crate) expected: String,
    pub(crate) outcome: Outcome,
    pub(crate) verdict: Verdict,
}

impl Examination<'_> {
    /// Hunts for a failing case; if there is one, shrinks and diagnoses it.
    pub fn run(&self) -> Result<Report, JudgeError> {
        let (mut report, mut trials) = (Report::default(), Vec::new());
        let Some((kind, found)) = self.hunt(&mut report, &mut trials)? else {
            return Ok(report);
        };

        let start = Instant::now();
        let after = |share: f64| {
            move || start.elapsed() > self.patience.mul_f64(share) || (self.interrupted)()
        };
        let can_be_named = found.verdict == Verdict::WrongAnswer;
        // The last twentieth is for ending the runs that are under way.
        let (smallest, is_minimal) = self.shrink(
            found,
            &mut trials,
            &after(if can_be_named { 0.65 } else { 0.95 }),
        )?;
        let mistakes = if can_be_named {
            self.diagnose(&smallest, &trials, &after(0.95))?
        } else {
            Vec::new()
        };

        let Trial {
            case,
            expected,
            outcome,
            verdict,
        } = smallest;
        let named = mistakes
            .iter()
            .map(|&mistake| self.problem.describe(mistake));
        let diagnosis = named
            .chain(causes::likely(self.problem.about(), &outcome))
            .collect();
        let evidence = causes::seen(&outcome)
            .or_else(|| case.check_output(&expected, &outcome.output))
            .unwrap_or(verdict.name());
        report.counterexample = Some(Counterexample {
            verdict,
            kind,
            case,
            is_minimal,
            expected,
            outcome,
            evidence,
            mistakes,
            diagnosis,
        });
        Ok(report)
    }

    /// Runs the program on a case; `None` if that was stopped.
    pub(crate) fn try_case(
        &self,
        case: Arc<dyn Case>,
        stop: &Stop<'_>,
    ) -> Result<Option<Trial>, JudgeError> {
        let expected = right_output(&*case)?;
        let Some(outcome) = self.program.run(&case.text(), stop)? else {
            return Ok(None);
        };
        let verdict = match outcome.ending {
            Ending::Exited(0) if case.check_output(&expected, &outcome.output).is_none() => {
                Verdict::Accepted
            }
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Signalled(_) => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
        };
        Ok(Some(Trial {
            case,
            expected,
            outcome,
            verdict,
        }))
    }
}

pub(crate) fn right_output(case: &dyn Case) -> Result<String, JudgeError> {
    let solved = case.solve(&Control::new().with_threads(1));
    solved
        .map(|solved| solved.answer().output())
        .map_err(|_| JudgeError::Usage(say!(TEXTS, "unsolved-case")))
}
