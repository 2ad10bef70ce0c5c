//! Builds the program and has it examined: the catalogue supplies the problem, and the runner the host.

use std::time::Duration;

use gridwright_judge::{Examination, JudgeError, Verdict};
use gridwright_problems::{About, Judged};
use gridwright_runner::{BuildOptions, Limits, Origin, ParallelHost, Submission, with_large_stack};

use super::report::Reporter;
use super::{Test, own_cases};
use crate::console::Console;
use crate::failure::Failure;
use crate::interrupt;

/// Each has a process and a large stack, and no problem has many more cases.
const MOST_THREADS: usize = 128;

impl Test {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = self.problem.find()?;
        let own_cases = match &self.directory {
            Some(folder) => own_cases::read(problem, folder, console)?,
            None => Vec::new(),
        };
        let reporter = Reporter {
            problem,
            console,
            is_hint: self.hint,
            is_json: self.json,
        };
        let options = self.build_options(problem.about());
        let source = match self.source {
            Some(path) => Origin::File(path),
            None => Origin::Command(self.command.unwrap_or_default()),
        };
        let interrupted = interrupt::catch();

        let program = match Submission::build(&source, &options, &interrupted) {
            Err(JudgeError::DoesNotCompile(log)) => {
                reporter.compile_error(&log)?;
                return Err(Failure::Refused);
            }
            built => built?,
        };
        let threads = console.control().threads().min(MOST_THREADS);
        let on_progress = |fraction| console.show_progress(fraction);
        let judged = Judged(problem);
        let examination = Examination {
            problem: &judged,
            host: &ParallelHost::new(&program, threads, &interrupted, &on_progress),
            own_cases,
            seed: self.seed,
            patience: self.patience,
        };
        let report = with_large_stack(|| pollster::block_on(examination.run(&judged)))?;

        reporter.report(&report, program.limits)?;
        if report.verdict() == Verdict::Accepted {
            Ok(())
        } else {
            Err(Failure::Refused)
        }
    }

    fn build_options(&self, about: &'static About) -> BuildOptions {
        BuildOptions {
            limits: Limits {
                time: Duration::from_secs(about.seconds.into()),
                memory: u64::from(about.megabytes) << 20,
            },
            exact_time: self.time,
            exact_memory: self.mle.map(|megabytes| megabytes << 20),
            signature: about.format.signature(),
            python: self.python.clone(),
        }
    }
}
