//! How each language is built, and the command that then runs it.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use gridwright_text::{Lang, decode, printable, say};

use super::build_dir::BuildDir;
use super::code::Code;
use super::language::{Language, missing};
use crate::{Ending, JudgeError, Limits, Stop, TEXTS};

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4 << 30,
};
const MOST_SOURCE_BYTES: u64 = 16 << 20;

macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from($word)),*] };
}

struct Recipe<'a> {
    build_dir: &'a BuildDir,
    language: Language,
    /// Absolute, so that it cannot be taken for a flag.
    path: &'a Path,
    source: &'a str,
    /// If not, as when an editor on Windows saved CP949 or UTF-16, only some compilers take the file.
    is_plain_utf8: bool,
    code: Code<'a>,
    /// Whether a harness must read the input and call `solution`.
    is_function: bool,
    megabytes: u64,
    stop: &'a Stop<'a>,
}

pub(super) fn build(
    build_dir: &BuildDir,
    language: Language,
    path: &Path,
    may_be_function: bool,
    limits: Limits,
    stop: &Stop<'_>,
) -> Result<Vec<OsString>, JudgeError> {
    let unreadable = |cause: String| {
        JudgeError::Usage(say!(
            TEXTS,
            "unreadable-source",
            file = printable(&path.to_string_lossy()),
            cause
        ))
    };
    if path
        .metadata()
        .is_ok_and(|metadata| metadata.len() > MOST_SOURCE_BYTES)
    {
        return Err(JudgeError::Usage(say!(TEXTS, "source-too-large")));
    }
    let bytes = std::fs::read(path).map_err(|error| unreadable(error.to_string()))?;
    let source = decode(&bytes, Lang::En);
    let is_plain_utf8 = source.as_bytes() == bytes;
    let code = Code::new(&source, language);
    let is_function = may_be_function && code.is_bare_function(language);
    let path = &std::path::absolute(path)?;
    let recipe = Recipe {
        build_dir,
        language,
        path,
        source: &source,
        is_plain_utf8,
        code,
        is_function,
        megabytes: limits.memory >> 20,
        stop,
    };
    match language {
        Language::C | Language::Cpp | Language::Rust => recipe.native(),
        Language::Python => recipe.python(),
        Language::Java => recipe.java(),
        Language::JavaScript => recipe.javascript(),
    }
}

impl Recipe<'_> {
    fn write(&self, name: &str, contents: &str) -> Result<(), JudgeError> {
        Ok(std::fs::write(
            self.build_dir.folder().join(name),
            contents,
        )?)
    }

    /// Runs the first of the language's tools that is there. Returns its name and its output.
    fn compile(&self, arguments: Vec<OsString>) -> Result<(&'static str, String), JudgeError> {
        for &tool in self.language.tools() {
            let words = [words![tool], arguments.clone()].concat();
            match self
                .build_dir
                .run(&words, None, "", COMPILER_LIMITS, self.stop)?
            {
                Some(outcome) if outcome.ending == Ending::Exited(0) => {
                    return Ok((tool, outcome.output));
                }
                Some(outcome) => {
                    return Err(JudgeError::DoesNotCompile(outcome.errors + &outcome.output));
                }
                None => {}
            }
        }
        Err(missing(self.language.tools()[0]))
    }

    /// Compiles the file where it lies, so that it finds its neighbours; or else a copy in UTF-8.
    fn native(&self) -> Result<Vec<OsString>, JudgeError> {
        let copy = self
            .build_dir
            .folder()
            .join(self.path.file_name().unwrap_or_default());
        let (path, neighbours) = match self.path.parent() {
            Some(folder) if !self.is_plain_utf8 => {
                std::fs::write(&copy, self.source)?;
                (
                    copy.as_path(),
                    if self.language == Language::Rust {
                        words![]
                    } else {
                        words!["-iquote", folder]
                    },
                )
            }
            _ => (self.path, words![]),
        };
        let inputs = match self.language {
            Language::Rust => words![
                "-O",
                "--edition=2021",
                "--crate-name=main",
                "-Awarnings",
                path
            ],
            Language::C => words![
                "-O2",
                "-w",
                "-std=gnu11",
                "-DONLINE_JUDGE",
                "-x",
                "c",
                path,
                "-lm"
            ],
            _ if self.is_function => {
                self.write("harness.cpp", include_str!("harness/harness.cpp"))?;
                words![
                    "-O2",
                    "-w",
                    "-std=gnu++17",
                    "-DONLINE_JUDGE",
                    "-Dmain=learners_main",
                    "-include",
                    path,
                    "harness.cpp"
                ]
            }
            _ => words![
                "-O2",
                "-w",
                "-std=gnu++17",
                "-DONLINE_JUDGE",
                "-x",
                "c++",
                path
            ],
        };
        self.compile([neighbours, inputs, words!["-o", "program"]].concat())?;
        Ok(words![self.build_dir.folder().join("program")])
    }

    /// Runs a copy: under its own name, a `queue.py` would hide the standard module.
    fn python(&self) -> Result<Vec<OsString>, JudgeError> {
        self.write("Main.py", self.source)?;
        self.write("harness.py", include_str!("harness/harness.py"))?;
        // A version manager's `python3` is a slow script, so the check also asks for the real one.
        let (_, interpreter) = self.compile(words!["harness.py", "check"])?;
        Ok(words![
            interpreter.trim_end_matches('\n'),
            "-B",
            if self.is_function {
                "harness.py"
            } else {
                "Main.py"
            }
        ])
    }

    fn java(&self) -> Result<Vec<OsString>, JudgeError> {
        let file = format!("{}.java", self.code.public_class().unwrap_or("Main"));
        self.write(&file, self.source)?;
        let mut arguments = words![
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-d",
            ".",
            file
        ];
        let entry = if self.is_function {
            self.write(
                "GridwrightHarness.java",
                include_str!("harness/GridwrightHarness.java"),
            )?;
            arguments.push("GridwrightHarness.java".into());
            words!["GridwrightHarness", self.code.qualified("Solution")]
        } else {
            words![self.code.main_class().unwrap_or("Main".into())]
        };
        self.compile(arguments)?;
        // The heap must be collected before it, with the virtual machine's own needs, passes the limit.
        let heap = format!("-Xmx{}m", self.megabytes.saturating_sub(64).max(16));
        let stack = format!("-Xss{}m", (self.megabytes / 2).clamp(2, 512));
        Ok([
            words![
                "java",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-DONLINE_JUDGE=1",
                heap,
                stack,
                "-cp",
                "."
            ],
            entry,
        ]
        .concat())
    }

    /// Runs a copy, out of the reach of any `package.json`.
    fn javascript(&self) -> Result<Vec<OsString>, JudgeError> {
        let is_module = self
            .path
            .extension()
            .is_some_and(|extension| extension == "mjs");
        let file = if is_module { "Main.mjs" } else { "Main.cjs" };
        self.write(file, self.source)?;
        self.write("harness.cjs", include_str!("harness/harness.cjs"))?;
        let (node, _) = self.compile(words!["--check", file])?;
        // Node's own bound must lie within the real stack, which macOS caps near 64 MB.
        let most_stack = if cfg!(target_os = "macos") { 60 } else { 512 };
        let stack = format!(
            "--stack-size={}",
            (self.megabytes / 2).clamp(1, most_stack) << 10
        );
        Ok(if self.is_function {
            words![node, stack, "harness.cjs", file]
        } else {
            words![node, stack, file]
        })
    }
}
