//! A temporary folder, and the wardens that run things in it.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::Mutex;

use tempfile::{NamedTempFile, TempDir};

use crate::process::{Job, Reply, Warden};
use crate::{JudgeError, Limits, Outcome, Stop};

/// No right output is longer than this plus three times its input.
const SPARE_OUTPUT: usize = 1 << 20;

pub(super) struct BuildDir {
    /// Wardens without a job, each with a file for inputs. They end before the folder is removed.
    idle: Mutex<Vec<(Warden, NamedTempFile)>>,
    folder: TempDir,
}

impl BuildDir {
    pub(super) fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("gridwright-").tempdir()?;
        Ok(Self {
            idle: Mutex::default(),
            folder,
        })
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs a command, by default in the build_dir. `None` if there is no such program.
    pub(super) fn run(
        &self,
        words: &[OsString],
        working_folder: Option<&Path>,
        input: &str,
        limits: Limits,
        stop: &Stop<'_>,
    ) -> Result<Option<Outcome>, JudgeError> {
        let (warden, file) = match self.idle.lock().ok().and_then(|mut idle| idle.pop()) {
            Some(idle) => idle,
            None => (Warden::start()?, NamedTempFile::new_in(self.folder())?),
        };
        std::fs::write(&file, input)?;
        let job = Job {
            words: words.to_vec(),
            working_folder: working_folder.unwrap_or(self.folder()).into(),
            scratch_folder: self.folder().into(),
            input: file.path().into(),
            limits,
            most_output: SPARE_OUTPUT + 3 * input.len(),
        };
        let (reply, warden) = warden.ask(&job, stop)?.ok_or(JudgeError::Interrupted)?;
        if let Ok(mut idle) = self.idle.lock() {
            idle.push((warden, file));
        }
        match reply {
            Reply::Ran(outcome) => Ok(Some(outcome)),
            Reply::NotFound => Ok(None),
            Reply::Failed(cause) => Err(io::Error::other(cause).into()),
        }
    }
}
