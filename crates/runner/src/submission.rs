//! From a source file or a command to a [`Program`].

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use gridwright_format::Signature;
use gridwright_judge::{Ending, JudgeError, Outcome};
use gridwright_text::printable;

use crate::build_dir::BuildDir;
use crate::languages::{self, Language, Launch, OwnFiles};
use crate::{Limits, Program, Stop, errors};

/// The `$0` of the shell that runs a command. The shell starts its own complaints with it, which tells them from
/// those of a script that it runs.
const SHELL_NAME: &str = "gridwright-sh";
/// The shell's exit codes for a command that it cannot start or find. A program may end with them too.
const SHELL_CODES: [Ending; 2] = [Ending::Exited(126), Ending::Exited(127)];

/// What the user hands in.
pub enum Source {
    /// A file, whose extension names its language.
    File(PathBuf),
    /// A line for `sh -c`, run in the current folder.
    Command(OsString),
}

/// What a build must know of the problem, and of the user's wishes.
#[derive(Clone, Debug)]
pub struct BuildOptions {
    /// The judge's limits. A slow language gets an allowance on top.
    pub limits: Limits,
    /// Replaces the limit on time, with its allowance.
    pub exact_time: Option<Duration>,
    /// Replaces the limit on memory, with its allowance.
    pub exact_memory: Option<u64>,
    /// The function that a source may define in place of reading the input.
    pub signature: Option<Signature<'static>>,
}

impl BuildOptions {
    fn limits_or(&self, usual: Limits) -> Limits {
        Limits {
            time: self.exact_time.unwrap_or(usual.time),
            memory: self.exact_memory.unwrap_or(usual.memory),
        }
    }
}

/// A program that is ready to run. Dropping it removes its files.
pub struct Submission {
    build_dir: BuildDir,
    launch: Launch,
    /// Where a command runs; a source file's program runs in the build folder.
    working_folder: Option<PathBuf>,
    /// Whose crash reports to look for. A command may be in any language.
    languages: Vec<&'static Language>,
    /// What each run may use.
    pub limits: Limits,
}

impl Submission {
    /// Builds the source. The calling program must heed [`SUPERVISOR_FLAG`](crate::SUPERVISOR_FLAG).
    pub fn build(
        source: &Source,
        options: &BuildOptions,
        stop: &Stop<'_>,
    ) -> Result<Self, JudgeError> {
        let build_dir = BuildDir::new()?;
        match source {
            Source::Command(line) => Ok(Self {
                build_dir,
                launch: Launch {
                    words: vec![
                        "/bin/sh".into(),
                        "-c".into(),
                        line.clone(),
                        SHELL_NAME.into(),
                    ],
                    own_files: OwnFiles::named_in(&line.to_string_lossy()),
                },
                working_folder: Some(std::env::current_dir()?),
                languages: languages::ALL.to_vec(),
                limits: options.limits_or(options.limits),
            }),
            Source::File(path) => {
                let language = Language::of(path)?;
                let limits = options.limits_or(language.allowed(options.limits));
                let launch =
                    language.build(path, &build_dir, limits, options.signature.as_ref(), stop)?;
                Ok(Self {
                    build_dir,
                    launch,
                    working_folder: None,
                    languages: vec![language],
                    limits,
                })
            }
        }
    }

    /// Whether the shell could not start the command, which is no fault of the program.
    fn is_shells_complaint(&self, outcome: &Outcome) -> bool {
        self.working_folder.is_some()
            && SHELL_CODES.contains(&outcome.ending)
            && outcome.errors.contains(&format!("{SHELL_NAME}: "))
    }
}

impl Program for Submission {
    fn run(&self, input: &str, stop: &Stop<'_>) -> Result<Option<Outcome>, JudgeError> {
        let words = &self.launch.words;
        let folder = self.working_folder.as_deref();
        let mut outcome = match self.build_dir.run(words, folder, input, self.limits, stop) {
            Ok(Some(outcome)) => outcome,
            Ok(None) => return Err(languages::missing(&words[0].to_string_lossy())),
            Err(JudgeError::Interrupted) => return Ok(None),
            Err(error) => return Err(error),
        };
        languages::read_crash(&mut outcome, &self.languages, &self.launch.own_files);
        outcome.errors = errors::shortened(&outcome.errors);
        if self.is_shells_complaint(&outcome) {
            let complaint = outcome.errors.trim().replace(SHELL_NAME, "sh");
            return Err(JudgeError::cannot_run(printable(&complaint)));
        }
        Ok(Some(outcome))
    }
}
