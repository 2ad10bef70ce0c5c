//! What every language's recipe starts from: the source, decoded, and a folder in which to run tools.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwright_format::Signature;
use gridwright_judge::{Ending, JudgeError};
use gridwright_text::{Lang, decode, printable, say};

use super::code::Code;
use super::{Language, Launch, OwnFiles, missing};
use crate::build_dir::BuildDir;
use crate::{Limits, Stop, TEXTS, errors};

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4 << 30,
};
const MOST_SOURCE_BYTES: u64 = 16 << 20;
/// What a native compiler's output is called.
const EXECUTABLE: &str = "program";

/// The words of a command, from strings and paths alike.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
pub(super) use words;

pub(super) struct Recipe<'a> {
    /// Absolute, so that it cannot be taken for a flag.
    pub(super) path: &'a Path,
    pub(super) source: &'a str,
    pub(super) code: Code<'a>,
    /// If there is one, a harness must read the input and call this function.
    pub(super) signature: Option<&'a Signature<'a>>,
    /// The limit on the program's memory.
    pub(super) megabytes: u64,
    /// If not, as when an editor on Windows saved CP949 or UTF-16, only some compilers take the file.
    is_plain_utf8: bool,
    tools: &'static [&'static str],
    build_dir: &'a BuildDir,
    stop: &'a Stop<'a>,
}

/// A tool that has run without an error.
pub(super) struct Compiled {
    pub(super) tool: &'static str,
    pub(super) output: String,
}

impl Language {
    pub(crate) fn build(
        &self,
        path: &Path,
        build_dir: &BuildDir,
        limits: Limits,
        signature: Option<&Signature<'_>>,
        stop: &Stop<'_>,
    ) -> Result<Launch, JudgeError> {
        let bytes = read_source(path)?;
        let source = decode(&bytes, Lang::En);
        let code = Code::new(&source, self.comments);
        let signature = signature.filter(|signature| {
            self.input_readers
                .is_some_and(|readers| code.is_bare_function(signature.name, readers))
        });
        (self.recipe)(&Recipe {
            path: &std::path::absolute(path)?,
            source: &source,
            code,
            signature,
            megabytes: limits.memory >> 20,
            is_plain_utf8: source.as_bytes() == bytes,
            tools: self.tools,
            build_dir,
            stop,
        })
    }
}

fn read_source(path: &Path) -> Result<Vec<u8>, JudgeError> {
    if path
        .metadata()
        .is_ok_and(|metadata| metadata.len() > MOST_SOURCE_BYTES)
    {
        return Err(JudgeError::Usage(say!(TEXTS, "source-too-large")));
    }
    std::fs::read(path).map_err(|error| {
        let file = printable(&path.to_string_lossy());
        let cause = error.to_string();
        JudgeError::Usage(say!(TEXTS, "unreadable-source", file, cause))
    })
}

impl Recipe<'_> {
    /// Writes a file into the build folder.
    pub(super) fn write(&self, name: &str, contents: &str) -> Result<(), JudgeError> {
        let path = self.build_dir.folder().join(name);
        Ok(std::fs::write(path, contents)?)
    }

    /// Runs the first of the language's tools that is there.
    pub(super) fn compile(&self, arguments: Vec<OsString>) -> Result<Compiled, JudgeError> {
        for &tool in self.tools {
            let words = [words![tool], arguments.clone()].concat();
            let Some(outcome) = self
                .build_dir
                .run(&words, None, "", COMPILER_LIMITS, self.stop)?
            else {
                continue;
            };
            if outcome.ending != Ending::Exited(0) {
                let log = errors::shortened(&outcome.errors) + &outcome.output;
                return Err(JudgeError::DoesNotCompile(log));
            }
            let output = outcome.output;
            return Ok(Compiled { tool, output });
        }
        Err(missing(self.tools[0]))
    }

    /// The file for a native compiler: the source where it lies, so that it finds its neighbours,
    /// or else a copy in UTF-8.
    pub(super) fn utf8_file(&self) -> Result<PathBuf, JudgeError> {
        if self.is_plain_utf8 {
            return Ok(self.path.to_owned());
        }
        let name = self.path.file_name().unwrap_or_default();
        let copy = self.build_dir.folder().join(name);
        std::fs::write(&copy, self.source)?;
        Ok(copy)
    }

    /// The flags with which a C or C++ compiler finds the headers beside a source that was copied.
    pub(super) fn header_flags(&self) -> Vec<OsString> {
        match self.path.parent() {
            Some(folder) if !self.is_plain_utf8 => words!["-iquote", folder],
            _ => Vec::new(),
        }
    }

    /// Compiles to an executable. `file` is the learner's, which the arguments name.
    pub(super) fn compile_native(
        &self,
        file: &Path,
        mut arguments: Vec<OsString>,
    ) -> Result<Launch, JudgeError> {
        arguments.extend(words!["-o", EXECUTABLE]);
        self.compile(arguments)?;
        Ok(Launch {
            words: words![self.build_dir.folder().join(EXECUTABLE)],
            own_files: OwnFiles::only(file),
        })
    }
}
