//! `test`: judges a learner's program, and looks for the line at fault.

mod findings;
mod json;
mod report;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use gridwright_judge::{JudgeError, Verdict};
use gridwright_runner::Origin;
use gridwright_text::say;

use self::report::Reporter;
use super::ProblemName;
use crate::console::Console;
use crate::examining::{Examiner, MOST_THREADS, Rules, Sitting};
use crate::failure::Failure;
use crate::{TEXTS, interrupt};

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright test tetromino mine.cpp")]
pub(crate) struct Test {
    #[command(flatten)]
    problem: ProblemName,
    /// Your program: a .c, .cpp, .rs, .py, .java or .js file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A shell command that runs your program, in place of SOURCE
    #[arg(short, long)]
    command: Option<OsString>,
    #[command(flatten)]
    rules: Rules,
    /// Do not search for a one-line change that mends the program
    #[arg(long)]
    no_edits: bool,
    /// Say where to look, but give neither the input nor the cure
    #[arg(long)]
    hint: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Test {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let examiner = Examiner::new(&self.problem, self.rules, console)?;
        let origin = match self.source.clone() {
            Some(path) => Origin::File(path),
            None => Origin::Command(self.command.unwrap_or_default()),
        };
        let reporter = Reporter {
            examiner: &examiner,
            problem: &self.problem,
            console,
            path: self.source.as_deref(),
            is_hint: self.hint,
            is_json: self.json,
        };
        let interrupted = interrupt::catch();

        let program = match examiner.build(&origin, &interrupted) {
            Err(JudgeError::DoesNotCompile(log)) => {
                reporter.compile_error(&log)?;
                return Err(Failure::Refused);
            }
            built => built?,
        };
        let sitting = Sitting {
            examiner: &examiner,
            origin: &origin,
            program: &program,
            threads: console.control().threads().min(MOST_THREADS),
            interrupted: &interrupted,
        };
        let mut report = sitting.examine(&|fraction| console.show_progress(fraction))?;
        if report.verdict() == Verdict::Accepted {
            return reporter.accepted(&report, program.limits);
        }

        // The learner can start on the failing input while the search for the line goes on.
        let saved = reporter.refuted(&report)?;
        if self.source.is_some() && console.shows_progress() {
            console.note(&say!(TEXTS, "locating"));
        }
        let seeks_edits = !self.no_edits && !console.is_output_closed();
        let findings = sitting.locate(&mut report, seeks_edits)?;
        reporter.located(&report, &findings, &program, saved)?;
        Err(Failure::Refused)
    }
}
