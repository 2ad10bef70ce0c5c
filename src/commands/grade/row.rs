//! One submission, judged. Whatever goes wrong with it becomes its row, and harms no other.

use std::path::Path;

use gridwright_judge::{JudgeError, Verdict};
use gridwright_runner::{Origin, Stop};
use gridwright_text::{Lang, say};
use serde::Serialize;

use super::TEXTS;
use crate::examining::{self, EvidenceJson, Examiner, FindingJson, Sitting};

/// In place of a verdict, for a file that could not be judged.
const NOT_JUDGED: &str = "ERROR";

#[derive(Serialize)]
pub(super) struct Row {
    /// Its position among the files.
    #[serde(skip)]
    pub(super) number: usize,
    pub(super) file: String,
    pub(super) verdict: &'static str,
    pub(super) passed: usize,
    pub(super) total: usize,
    pub(super) mistakes: Vec<&'static str>,
    pub(super) diagnosis: Vec<String>,
    pub(super) findings: Vec<FindingJson>,
    pub(super) counterexample: Option<EvidenceJson>,
    /// The compiler's words, or why it could not be judged.
    pub(super) errors: Option<String>,
    /// What it is grouped by: its mistakes, or else its best finding or its verdict. Empty if it passed.
    #[serde(skip)]
    pub(super) cause: String,
    /// Its text, if it failed a case.
    #[serde(skip)]
    pub(super) source: String,
}

pub(super) fn name(file: &Path) -> String {
    file.to_string_lossy().into_owned()
}

pub(super) struct Grader<'a> {
    pub(super) examiner: &'a Examiner,
    /// For each submission.
    pub(super) threads: usize,
    pub(super) seeks_edits: bool,
    pub(super) interrupted: &'a Stop<'a>,
    pub(super) lang: Lang,
}

impl Grader<'_> {
    /// `None` if the user interrupted.
    pub(super) fn grade(&self, number: usize, file: &Path) -> Option<Row> {
        let mut row = Row {
            number,
            file: name(file),
            verdict: NOT_JUDGED,
            passed: 0,
            total: self.examiner.case_count(),
            mistakes: Vec::new(),
            diagnosis: Vec::new(),
            findings: Vec::new(),
            counterexample: None,
            errors: None,
            cause: String::new(),
            source: String::new(),
        };
        match self.fill(&mut row, file) {
            Ok(()) => {}
            Err(JudgeError::Interrupted) => return None,
            Err(JudgeError::DoesNotCompile(log)) => {
                row.verdict = Verdict::CompileError.code();
                row.cause = Verdict::CompileError.name().to(self.lang);
                row.errors = Some(log);
            }
            Err(JudgeError::Usage(why) | JudgeError::Environment(why)) => {
                row.cause = say!(TEXTS, "not-judged").to(self.lang);
                row.errors = Some(why.to(self.lang));
            }
        }
        Some(row)
    }

    fn fill(&self, row: &mut Row, file: &Path) -> Result<(), JudgeError> {
        let go_on = || {
            if (self.interrupted)() {
                Err(JudgeError::Interrupted)
            } else {
                Ok(())
            }
        };
        go_on()?;
        let origin = Origin::File(file.to_owned());
        let program = self.examiner.build(&origin, self.interrupted)?;
        let sitting = Sitting {
            examiner: self.examiner,
            origin: &origin,
            program: &program,
            threads: self.threads,
            interrupted: self.interrupted,
        };
        let mut report = sitting.examine(&|_| {})?;
        let tally = sitting.tally(&mut report)?;
        (row.passed, row.total) = (tally.passed, tally.total);
        row.verdict = report.verdict().code();
        if report.verdict() == Verdict::Accepted {
            return Ok(());
        }
        // A count that was cut short would be a wrong mark.
        go_on()?;

        let findings = sitting.locate(&mut report, self.seeks_edits)?;
        row.mistakes = examining::mistakes(&report, &findings);
        row.diagnosis = examining::diagnosis(&report, &findings)
            .map(|sentence| sentence.to(self.lang))
            .collect();
        row.findings = findings
            .best
            .iter()
            .map(|finding| FindingJson::new(finding, false, self.lang))
            .collect();
        row.counterexample = report
            .counterexample
            .as_ref()
            .map(|found| EvidenceJson::new(found, found.case.text()));
        row.source = program
            .source()
            .map_or("", |source| source.text())
            .to_owned();
        let located = findings.best.iter().find(|finding| finding.line.is_some());
        row.cause = match located {
            _ if !row.mistakes.is_empty() => row.mistakes.join(" + "),
            Some(finding) => finding.kind.title().to(self.lang),
            None => report.verdict().name().to(self.lang),
        };
        Ok(())
    }
}
