//! From a source file or a command to a [`Program`].

mod build_dir;
mod code;
mod language;
mod recipes;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use gridwright_problems::About;
use gridwright_text::{printable, say};

use self::build_dir::BuildDir;
use self::language::Language;
use crate::{Ending, JudgeError, Limits, Outcome, Program, Stop, TEXTS};

/// The `$0` of the shell that runs a command. The shell starts its own complaints with it, which tells them from
/// those of a script that it runs.
const SHELL_NAME: &str = "gridwright-sh";

/// What the user hands in.
pub enum Source {
    /// A file, whose extension names its language.
    File(PathBuf),
    /// A line for `sh -c`, run in the current folder.
    Command(OsString),
}

/// A program that is ready to run. Dropping it removes its files.
pub struct Submission {
    build_dir: BuildDir,
    words: Vec<OsString>,
    /// Where a command runs; a source file's program runs in the build_dir.
    working_folder: Option<PathBuf>,
    /// What each run may use.
    pub limits: Limits,
}

impl Submission {
    /// Builds the source. `time` and `memory` replace the judge's limits and its allowances.
    /// The calling program must heed [`WARDEN_FLAG`](crate::WARDEN_FLAG).
    pub fn build(
        source: &Source,
        about: &About,
        (time, memory): (Option<Duration>, Option<u64>),
        stop: &Stop<'_>,
    ) -> Result<Self, JudgeError> {
        let judges = Limits {
            time: Duration::from_secs(about.seconds.into()),
            memory: u64::from(about.megabytes) << 20,
        };
        let chosen = |usual: Limits| Limits {
            time: time.unwrap_or(usual.time),
            memory: memory.unwrap_or(usual.memory),
        };
        let build_dir = BuildDir::new()?;
        let (words, working_folder, limits) = match source {
            Source::Command(line) => {
                let words = vec![
                    "/bin/sh".into(),
                    "-c".into(),
                    line.clone(),
                    SHELL_NAME.into(),
                ];
                (words, Some(std::env::current_dir()?), chosen(judges))
            }
            Source::File(path) => {
                let language = Language::of(path)?;
                let limits = chosen(language.allowance(judges));
                (
                    recipes::build(
                        &build_dir,
                        language,
                        path,
                        about.calls_function,
                        limits,
                        stop,
                    )?,
                    None,
                    limits,
                )
            }
        };
        Ok(Self {
            build_dir,
            words,
            working_folder,
            limits,
        })
    }
}

impl Program for Submission {
    fn run(&self, input: &str, stop: &Stop<'_>) -> Result<Option<Outcome>, JudgeError> {
        let mut outcome = match self.build_dir.run(
            &self.words,
            self.working_folder.as_deref(),
            input,
            self.limits,
            stop,
        ) {
            Ok(Some(outcome)) => outcome,
            Ok(None) => return Err(language::missing(&self.words[0].to_string_lossy())),
            Err(JudgeError::Interrupted) => return Ok(None),
            Err(error) => return Err(error),
        };
        let mentions = |words: &[&str]| words.iter().any(|word| outcome.errors.contains(word));
        match outcome.ending {
            // The shell's codes for a command that it cannot find or start. A program may end with them too.
            Ending::Exited(126 | 127)
                if self.working_folder.is_some() && mentions(&[&format!("{SHELL_NAME}: ")]) =>
            {
                let complaint = outcome.errors.trim().replace(SHELL_NAME, "sh");
                return Err(JudgeError::Environment(say!(
                    TEXTS,
                    "cannot-run",
                    cause = printable(&complaint)
                )));
            }
            Ending::Exited(1..) | Ending::Signalled(_)
                if mentions(&[
                    "MemoryError",
                    "bad_alloc",
                    "heap out of memory",
                    "memory allocation of",
                ]) =>
            {
                outcome.ending = Ending::OutOfMemory;
            }
            _ => {}
        }
        Ok(Some(outcome))
    }
}
