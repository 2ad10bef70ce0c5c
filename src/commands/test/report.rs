//! What `test` prints, for people and as JSON.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use gridwright_judge::Verdict;
use gridwright_problems::{Case, Entry, Mistake};
use gridwright_runner::Limits;
use gridwright_text::{Message, json, printable, say};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::output::write_file;
use crate::presentation::print_json;

/// The most lines of an input or an output that are shown, and the most characters of a line.
const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 200;
/// The most bytes of a wrong output that go into JSON.
const MOST_OUTPUT_BYTES: usize = 1 << 16;
/// An input of this size or more is not drawn with its solution.
const UNDRAWN_BYTES: usize = 1000;

type Report = gridwright_judge::Report<Arc<dyn Case>, Mistake>;
type Counterexample = gridwright_judge::Counterexample<Arc<dyn Case>, Mistake>;

pub(super) struct Reporter<'a> {
    pub(super) problem: &'static dyn Entry,
    pub(super) console: &'a Console,
    pub(super) is_hint: bool,
    pub(super) is_json: bool,
}

impl Reporter<'_> {
    pub(super) fn compile_error(&self, log: &str) -> Result<(), Failure> {
        if self.is_json {
            let summary = self.summary(Verdict::CompileError, 0, &[]);
            return print_json(
                self.console,
                &CompileErrorJson {
                    summary,
                    errors: log,
                },
            );
        }
        self.console
            .print(&self.section(&Verdict::CompileError.name(), log))
    }

    pub(super) fn report(&self, report: &Report, limits: Limits) -> Result<(), Failure> {
        let saved = report
            .counterexample
            .as_ref()
            .filter(|_| !self.is_hint)
            .and_then(|found| self.save(found));
        match &report.counterexample {
            _ if self.is_json => print_json(self.console, &self.json(report, limits, saved)),
            Some(found) => {
                self.console
                    .print(&self.refutation(found, report.tests_run(), saved)?)
            }
            None => self.console.print(&self.clearance(report, limits)),
        }
    }

    /// Writes the input into the current folder. The name follows from the contents, so no other file is lost.
    fn save(&self, found: &Counterexample) -> Option<String> {
        let input = found.case.text();
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        let name = format!(
            "{}-{:08x}.in",
            self.problem.about().name,
            hasher.finish() as u32
        );
        // The verdict stands even in a folder that cannot be written.
        write_file(name.as_ref(), &input)
            .map_err(|failure| failure.report(self.console))
            .ok()
            .map(|()| name)
    }

    fn summary(&self, verdict: Verdict, tests_run: usize, diagnosis: &[Message]) -> Summary {
        Summary {
            format: json::FORMAT,
            problem: self.problem.about().name,
            verdict: verdict.code(),
            tests_run,
            diagnosis: diagnosis
                .iter()
                .map(|line| line.to(self.console.lang))
                .collect(),
        }
    }

    fn json<'a>(
        &self,
        report: &'a Report,
        limits: Limits,
        saved: Option<String>,
    ) -> ReportJson<'a> {
        let found = report.counterexample.as_ref();
        let diagnosis = found.map_or(&[][..], |found| &found.diagnosis);
        ReportJson {
            summary: self.summary(report.verdict(), report.tests_run(), diagnosis),
            passed: report
                .passed
                .iter()
                .map(|(kind, count)| (kind.clone(), Value::from(*count)))
                .collect(),
            worst: Resources::new(report.worst_time, report.worst_memory),
            limits: Resources::new(limits.time, limits.memory),
            hint: found.map(Hint::new),
            evidence: found
                .filter(|_| !self.is_hint)
                .map(|found| Evidence::new(found, saved)),
        }
    }

    fn clearance(&self, report: &Report, limits: Limits) -> String {
        let lang = self.console.lang;
        let kinds: String = report
            .passed
            .iter()
            .map(|(kind, count)| format!("  {count:>4}  {kind}\n"))
            .collect();
        let worst = say!(
            TEXTS,
            "worst",
            seconds = format!("{:.2}", report.worst_time.as_secs_f64()),
            most_seconds = limits.time.as_secs_f64().to_string(),
            megabytes = format!("{:.0}", megabytes(report.worst_memory)),
            most_megabytes = limits.memory >> 20,
        );
        let heading = self.console.heading(
            &say!(
                TEXTS,
                "all-passed",
                verdict = report.verdict().name(),
                count = report.tests_run()
            )
            .to(lang),
        );
        format!(
            "{heading}\n{kinds}{}\n{}\n",
            worst.to(lang),
            say!(TEXTS, "no-proof").to(lang)
        )
    }

    fn refutation(
        &self,
        found: &Counterexample,
        number: usize,
        saved: Option<String>,
    ) -> Result<String, Failure> {
        let lang = self.console.lang;
        let heading = self.console.heading(
            &say!(
                TEXTS,
                "failed",
                verdict = found.verdict.name(),
                number,
                kind = &found.kind
            )
            .to(lang),
        );
        let is_one_line =
            found.verdict == Verdict::WrongAnswer && found.expected.lines().count() == 1;
        let mut parts = vec![if is_one_line {
            format!("{heading}\n")
        } else {
            format!("{heading}\n{}\n", found.evidence.to(lang))
        }];
        if !self.is_hint {
            parts.extend(self.evidence(found)?);
        }
        let unnamed = if self.is_hint {
            say!(TEXTS, "no-hint")
        } else {
            say!(TEXTS, "no-diagnosis")
        };
        let lines: Vec<String> = found.diagnosis.iter().map(|line| line.to(lang)).collect();
        let diagnosis = if lines.is_empty() {
            unnamed.to(lang)
        } else {
            lines.join("\n")
        };
        parts.push(format!(
            "{}\n{diagnosis}\n",
            self.console.heading(&say!(TEXTS, "diagnosis").to(lang))
        ));
        if let Some(file) = saved {
            let problem = self.problem.about().name;
            parts.push(say!(TEXTS, "saved", file, problem).to(lang) + "\n");
        }
        Ok(parts.join("\n"))
    }

    fn evidence(&self, found: &Counterexample) -> Result<Vec<String>, Failure> {
        let input = found.case.text();
        let heading = if found.is_minimal {
            say!(TEXTS, "smallest-input")
        } else {
            say!(TEXTS, "small-input")
        };
        let mut parts = vec![self.section(&heading, &input)];
        parts.push(self.section(&say!(TEXTS, "expected"), &found.expected));
        parts.push(self.section(&say!(TEXTS, "actual"), &found.outcome.output));
        if !found.outcome.errors.is_empty() {
            parts.push(self.section(&say!(TEXTS, "errors"), &found.outcome.errors));
        }
        if found.verdict == Verdict::WrongAnswer && input.len() < UNDRAWN_BYTES {
            let solved = found.case.solve(&self.console.control())?;
            parts.push(
                solved
                    .scene(self.console.lang)
                    .to_terminal(self.console.is_output_styled()),
            );
        }
        Ok(parts)
    }

    /// A heading above text that is not ours: shortened, and with control characters escaped.
    fn section(&self, heading: &Message, text: &str) -> String {
        let shown = |line: &str| match line.char_indices().nth(MOST_COLUMNS) {
            Some((cut, _)) => format!("{} ...\n", printable(&line[..cut])),
            None => format!("{}\n", printable(line)),
        };
        let mut body: String = text.lines().take(MOST_LINES).map(shown).collect();
        match text.lines().count() {
            0 => body += &format!("{}\n", say!(TEXTS, "nothing").to(self.console.lang)),
            1..=MOST_LINES => {}
            count => {
                body += &format!(
                    "{}\n",
                    say!(TEXTS, "more-lines", count = count - MOST_LINES).to(self.console.lang)
                )
            }
        }
        format!(
            "{}\n{body}",
            self.console.heading(&heading.to(self.console.lang))
        )
    }
}

/// The keys that every JSON report starts with.
#[derive(Serialize)]
struct Summary {
    format: u32,
    problem: &'static str,
    verdict: &'static str,
    tests_run: usize,
    diagnosis: Vec<String>,
}

#[derive(Serialize)]
struct CompileErrorJson<'a> {
    #[serde(flatten)]
    summary: Summary,
    errors: &'a str,
}

/// A flattened part that is `None` adds no keys.
#[derive(Serialize)]
struct ReportJson<'a> {
    #[serde(flatten)]
    summary: Summary,
    /// The number of cases of each kind, in the order in which they ran.
    passed: Map<String, Value>,
    worst: Resources,
    limits: Resources,
    #[serde(flatten)]
    hint: Option<Hint<'a>>,
    #[serde(flatten)]
    evidence: Option<Evidence<'a>>,
}

#[derive(Serialize)]
struct Resources {
    seconds: f64,
    megabytes: f64,
}

impl Resources {
    fn new(time: Duration, bytes: u64) -> Self {
        Self {
            seconds: time.as_secs_f64(),
            megabytes: megabytes(bytes),
        }
    }
}

/// What is told of a failure even with `--hint`.
#[derive(Serialize)]
struct Hint<'a> {
    mistakes: Vec<&'a str>,
    kind: &'a str,
}

impl<'a> Hint<'a> {
    fn new(found: &'a Counterexample) -> Self {
        Self {
            mistakes: found.mistakes.iter().map(|mistake| mistake.id()).collect(),
            kind: &found.kind,
        }
    }
}

/// The failing case, which `--hint` holds back.
#[derive(Serialize)]
struct Evidence<'a> {
    input: String,
    expected: &'a str,
    actual: &'a str,
    errors: &'a str,
    minimal: bool,
    saved: Option<String>,
}

impl<'a> Evidence<'a> {
    fn new(found: &'a Counterexample, saved: Option<String>) -> Self {
        let output = &found.outcome.output;
        Self {
            input: found.case.text(),
            expected: &found.expected,
            actual: &output[..output.floor_char_boundary(MOST_OUTPUT_BYTES)],
            errors: &found.outcome.errors,
            minimal: found.is_minimal,
            saved,
        }
    }
}

fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
