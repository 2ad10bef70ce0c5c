//! Builds the program and has it examined.

use std::time::Duration;

use gridwright_judge::{Examination, JudgeError, Source, Submission, Verdict};

use super::report::Reporter;
use super::{Test, own_cases};
use crate::console::Console;
use crate::failure::Failure;
use crate::interrupt;

/// The time for shrinking and diagnosis together.
const PATIENCE: Duration = Duration::from_secs(10);

/// Each has a process and a large stack, and no problem has many more cases.
const MOST_THREADS: usize = 128;

impl Test {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = self.problem.find()?;
        let own_cases = self.directory.as_ref().map_or(Ok(Vec::new()), |folder| {
            own_cases::read(problem, folder, console)
        })?;
        let reporter = Reporter {
            problem,
            console,
            is_hint: self.hint,
            is_json: self.json,
        };
        let source = self.source.map_or_else(
            || Source::Command(self.command.unwrap_or_default()),
            Source::File,
        );
        let interrupted = &interrupt::catch();

        let limits = (self.time, self.mle.map(|megabytes| megabytes << 20));
        let program = match Submission::build(&source, problem.about(), limits, interrupted) {
            Err(JudgeError::DoesNotCompile(log)) => {
                return reporter.compile_error(&log).and(Err(Failure::Refused));
            }
            built => built?,
        };
        let threads = console.control().threads().min(MOST_THREADS);
        let on_progress = &|fraction| console.show_progress(fraction);
        let examination = Examination {
            problem,
            program: &program,
            own_cases,
            seed: self.seed,
            threads,
            patience: PATIENCE,
            interrupted,
            on_progress,
        };
        let report = examination.run()?;
        reporter.report(&report, program.limits)?;
        if report.verdict() == Verdict::Accepted {
            Ok(())
        } else {
            Err(Failure::Refused)
        }
    }
}
