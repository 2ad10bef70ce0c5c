//! Findings from a crash report and from the instruments.

use gridwright_source::Source;
use gridwright_text::{printable, say};

use super::{Finding, FindingKind, TEXTS};
use crate::trial::Trial;
use crate::{
    Ending, Examination, Host, Instrument, JudgeError, Problem, Sighting, Tools, Verdict, Violation,
};

/// Fewer samples than this say little of where the time goes.
const LEAST_SAMPLES: usize = 10;
/// The most characters of a tool's own words that are quoted.
const MOST_QUOTED: usize = 160;

/// The line that the language's own report names.
pub(super) fn reported_crash<Case>(trial: &Trial<Case>) -> Option<Finding> {
    let fault = trial.outcome.fault.as_ref()?;
    let text = say!(TEXTS, "crash", words = quoted(&fault.kind));
    Some(Finding::new(FindingKind::Crash, Some(fault.line?), text))
}

fn quoted(words: &str) -> String {
    printable(&words.chars().take(MOST_QUOTED).collect::<String>())
}

impl<P: Problem, H: Host> Examination<'_, P, H> {
    /// What the instruments that suit this failure show.
    pub(super) async fn inspect(
        &self,
        tools: &impl Tools,
        source: &Source,
        failure: &Trial<P::Case>,
    ) -> Result<Vec<Finding>, JudgeError> {
        let is_tiny = self
            .problem
            .features(&failure.case)
            .board
            .is_some_and(crate::causes::is_trivial);
        let instruments: &[Instrument] = match failure.outcome.ending {
            // No interpreter is fast enough for a loop that never ends.
            Ending::OutOfTime if is_tiny => &[Instrument::Sampler],
            Ending::OutOfTime => &[Instrument::Sampler, Instrument::PyPy],
            // On a busy machine, a program that spins runs out of time by the clock first.
            Ending::Idle => &[Instrument::Sampler],
            _ => &[Instrument::Checks],
        };
        let input = self.problem.input(&failure.case);
        let mut findings = Vec::new();
        for &instrument in instruments {
            for sighting in tools.inspect(source, instrument, &input).await? {
                findings.extend(self.finding_of(sighting, failure));
            }
        }
        Ok(findings)
    }

    /// A right program may read a table from its far end too, and never use what it read. If the mended
    /// program still does, that was not the cause. Undefined behaviour stays: an edit may merely hide it.
    pub(super) async fn drop_harmless(
        &self,
        seen: &mut Vec<Finding>,
        tools: &impl Tools,
        mended: &Source,
        failure: &Trial<P::Case>,
    ) -> Result<(), JudgeError> {
        if seen
            .iter()
            .any(|finding| finding.kind == FindingKind::NegativeIndex)
        {
            let still = self.inspect(tools, mended, failure).await?;
            seen.retain(|finding| still.iter().all(|other| other.line != finding.line));
        }
        seen.retain(|finding| finding.kind != FindingKind::PyPy);
        Ok(())
    }

    fn finding_of(&self, sighting: Sighting, failure: &Trial<P::Case>) -> Option<Finding> {
        let (kind, line, text) = match sighting {
            Sighting::Stop {
                line,
                violation,
                words,
            } => return stop(line, violation, &words, failure),
            Sighting::Warning { line, words } => (
                FindingKind::Warning,
                Some(line),
                say!(TEXTS, "warning", words = quoted(&words)),
            ),
            Sighting::NegativeIndex { line, index } => (
                FindingKind::NegativeIndex,
                Some(line),
                say!(TEXTS, "negative-index", index),
            ),
            Sighting::Samples(lines) => {
                let count = |line: &u32| lines.iter().filter(|&other| other == line).count();
                let busiest = lines
                    .iter()
                    .copied()
                    .max_by_key(count)
                    .filter(|_| lines.len() >= LEAST_SAMPLES)?;
                let text = say!(
                    TEXTS,
                    "slow-line",
                    count = count(&busiest),
                    all = lines.len()
                );
                (FindingKind::SlowLine, Some(busiest), text)
            }
            Sighting::PyPy(None) => (FindingKind::PyPy, None, say!(TEXTS, "pypy-missing")),
            Sighting::PyPy(Some(outcome)) => {
                let is_right = self
                    .problem
                    .check(&failure.case, &failure.expected, &outcome.output)
                    .is_none();
                let seconds = format!("{:.1}", outcome.time.as_secs_f64());
                let text = match outcome.ending {
                    Ending::Exited(0) if is_right => say!(TEXTS, "pypy-passes", seconds),
                    Ending::OutOfTime | Ending::Idle => say!(TEXTS, "pypy-too-slow"),
                    _ => say!(TEXTS, "pypy-fails"),
                };
                (FindingKind::PyPy, None, text)
            }
        };
        Some(Finding::new(kind, line, text))
    }
}

fn stop<Case>(
    line: u32,
    violation: Violation,
    words: &str,
    failure: &Trial<Case>,
) -> Option<Finding> {
    if reported_crash(failure).is_some() {
        return None;
    }
    let words = quoted(words);
    let has_crashed = matches!(
        failure.verdict,
        Verdict::RuntimeError | Verdict::MemoryLimit
    );
    let what = match violation {
        // Checks make each frame larger, so only a program that failed so without them is told.
        Violation::Recursion => {
            return has_crashed
                .then(|| Finding::new(FindingKind::Crash, Some(line), say!(TEXTS, "recursion")));
        }
        Violation::Crash if has_crashed => {
            return Some(Finding::new(
                FindingKind::Crash,
                Some(line),
                say!(TEXTS, "crash", words),
            ));
        }
        Violation::Bounds => say!(TEXTS, "violates-bounds"),
        Violation::Empty => say!(TEXTS, "violates-empty"),
        Violation::Overflow => say!(TEXTS, "violates-overflow"),
        Violation::NoReturn => say!(TEXTS, "violates-return"),
        Violation::Division => say!(TEXTS, "violates-division"),
        Violation::Undefined | Violation::Crash => say!(TEXTS, "violates-otherwise"),
    };
    Some(Finding::new(
        FindingKind::Sanitizer,
        Some(line),
        say!(TEXTS, "sanitizer", what, words),
    ))
}
