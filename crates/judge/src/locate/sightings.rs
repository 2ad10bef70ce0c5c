//! Findings from a crash report and from the instruments.

use gridwright_source::{Language, Source};
use gridwright_text::{printable, say};

use super::obstacles::build;
use super::redirected::Redirected;
use super::{Finding, FindingKind, TEXTS};
use crate::trial::Trial;
use crate::{
    Ending, Examination, Host, Instrument, JudgeError, Problem, Sighting, Tools, Verdict, Violation,
};

/// Fewer samples than this say little of where the time goes.
const LEAST_SAMPLES: usize = 10;
/// The most characters of a tool's own words that are quoted.
const MOST_QUOTED: usize = 160;
/// Exit codes that no interpreter, shell or signal gives by itself.
const FREE_CODES: std::ops::Range<i32> = 20..100;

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
        if findings
            .iter()
            .all(|other| other.kind != FindingKind::Crash)
        {
            findings.extend(self.own_exit(tools, source, failure).await?);
        }
        Ok(findings)
    }

    /// The smallest failing input may be too small to reach a fault. This is the same look at a larger one.
    pub(super) async fn sanitize_larger_failure(
        &self,
        tools: &impl Tools,
        source: &Source,
        trials: &[Trial<P::Case>],
    ) -> Result<Option<Finding>, JudgeError> {
        let wrong = trials
            .iter()
            .filter(|trial| trial.verdict == Verdict::WrongAnswer);
        let largest = wrong.max_by_key(|trial| self.problem.input(&trial.case).len());
        let has_sanitizers = matches!(source.language(), Language::C | Language::Cpp);
        let Some(failure) = largest.filter(|_| has_sanitizers) else {
            return Ok(None);
        };
        let mut seen = self.inspect(tools, source, failure).await?.into_iter();
        let stop = seen.find(|finding| finding.kind == FindingKind::Sanitizer);
        Ok(stop.map(|stop| Finding {
            text: say!(TEXTS, "on-a-larger-input", seen = stop.text.clone()),
            ..stop
        }))
    }

    /// The line at which the program ends itself with a code other than 0, which leaves no report.
    async fn own_exit(
        &self,
        tools: &impl Tools,
        source: &Source,
        failure: &Trial<P::Case>,
    ) -> Result<Option<Finding>, JudgeError> {
        let Ending::Exited(code) = failure.outcome.ending else {
            return Ok(None);
        };
        let codes = FREE_CODES.filter(|&free| free != code);
        let exits = source.numbered_exits(codes.clone());
        if code == 0 || exits.is_empty() || reported_crash(failure).is_some() {
            return Ok(None);
        }
        let numbered = exits
            .iter()
            .rfold(source.clone(), |source, exit| source.edited(exit));
        let Some(program) = build(tools, &numbered).await? else {
            return Ok(None);
        };
        let host = Redirected::to(Some(program), self.host);
        let rerun = self.on(&host).run_fresh(&failure.case).await?;
        let ending = rerun.map(|trial| trial.outcome.ending);
        let mut numbered_exits = exits.iter().zip(codes);
        let taken = numbered_exits.find(|&(_, number)| ending == Some(Ending::Exited(number)));
        let text = say!(TEXTS, "own-exit", code = code.to_string());
        Ok(taken.map(|(exit, _)| Finding::new(FindingKind::Crash, Some(exit.line), text)))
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
