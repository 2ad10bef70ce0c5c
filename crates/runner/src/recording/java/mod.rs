//! Java is watched from a second virtual machine, through the debugger interface of the JDK.

use std::ffi::OsString;

use gridwright_judge::{Ending, JudgeError};
use gridwright_text::{printable, say};

use super::TEXTS;
use super::run_folder::{RunFolder, Settings, write_all};
use crate::build_dir::BuildDir;
use crate::languages::{missing, words};
use crate::{Limits, Stop, Submission};

const SOURCES: [(&str, &str); 5] = [
    ("JavaRecorder.java", include_str!("JavaRecorder.java")),
    ("Bytecode.java", include_str!("Bytecode.java")),
    ("Contents.java", include_str!("Contents.java")),
    ("Describer.java", include_str!("Describer.java")),
    ("StopLog.java", include_str!("StopLog.java")),
];
/// A virtual machine that lives for a second is quickest without its optimising compiler.
const QUICK_START: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];
const COMPILER_LIMITS: Limits = Limits {
    time: std::time::Duration::from_secs(60),
    memory: 4 << 30,
};

/// The compiled recorder. It has a folder of its own, so that no class of the learner's has one of its names.
pub(super) struct JavaTools(BuildDir);

impl JavaTools {
    /// Compiles the recorder while `build` compiles the learner's program.
    pub(super) fn build_beside(
        build: impl FnOnce() -> Result<Submission, JudgeError>,
        stop: &Stop<'_>,
    ) -> Result<(Submission, Self), JudgeError> {
        std::thread::scope(|scope| {
            let tools = scope.spawn(|| Self::build(stop));
            let submission = build();
            let tools = tools
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Ok((submission?, tools?))
        })
    }

    fn build(stop: &Stop<'_>) -> Result<Self, JudgeError> {
        let build_dir = BuildDir::new()?;
        write_all(build_dir.folder(), &SOURCES)?;
        let mut words = words!["javac", "-encoding", "UTF-8", "-proc:none", "-cp", "."];
        // Joining strings through method handles would cost each run a tenth of a second.
        words.push("-XDstringConcat=inline".into());
        words.extend(QUICK_START.map(|flag| format!("-J{flag}").into()));
        words.extend(SOURCES.map(|(name, _)| name.into()));
        let outcome = build_dir.run(&words, None, "", COMPILER_LIMITS, stop)?;
        let outcome = outcome.ok_or_else(|| missing("javac"))?;
        if outcome.ending != Ending::Exited(0) {
            let cause = printable(outcome.errors.lines().next().unwrap_or_default());
            return Err(JudgeError::Environment(say!(TEXTS, "needs-jdi", cause)));
        }
        Ok(Self(build_dir))
    }

    /// The recorder's command, which ends with the program's.
    pub(super) fn command(
        &self,
        program: &[OsString],
        folder: &RunFolder,
        settings: &Settings,
    ) -> Vec<OsString> {
        let mut words = words![
            "java",
            format!("-Dfile={}", settings.file),
            format!("-Dseconds={}", settings.seconds),
            format!("-Dstops={}", settings.stops),
            format!("-Ditems={}", settings.items),
            format!("-Dside={}", settings.side),
            format!("-Dwhole_side={}", settings.whole_side),
        ];
        words.extend(QUICK_START.map(OsString::from));
        words.extend(words![
            "-cp",
            self.0.folder(),
            "JavaRecorder",
            folder.name()
        ]);
        words.extend_from_slice(program);
        words
    }
}
