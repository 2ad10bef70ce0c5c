//! C, with the flags of the judge. Of its crashes, only a failed `assert` tells its line.

use gridwright_judge::{Fault, JudgeError};

use super::recipe::{Recipe, words};
use super::{Allowance, Language, Launch, OwnFiles, gcc};

pub(super) static C: Language = Language {
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    allowance: Allowance::NONE,
    syntax: gridwright_source::Language::C,
    has_harness: false,
    recipe: build,
    fault: failed_assertion,
    out_of_memory: None,
};

fn build(recipe: &Recipe<'_>) -> Result<Launch, JudgeError> {
    let file = recipe.utf8_file()?;
    let mut arguments = gcc::flags(recipe)?;
    arguments.extend(words!["-std=gnu11", "-x", "c", &file, "-lm"]);
    recipe.compile_native(&file, arguments)
}

/// Reads glibc's report:
///
/// ```text
/// program: /home/mine.c:5: main: Assertion `n > 1' failed.
/// ```
pub(super) fn failed_assertion(errors: &str, own_files: &OwnFiles) -> Option<Fault> {
    let (before, _) = errors.lines().last()?.split_once(": Assertion `")?;
    let line = before.split(": ").find_map(|place| {
        let (file, line) = place.rsplit_once(':')?;
        own_files.line(file, line)
    });
    let kind = "assertion".to_owned();
    Some(Fault { kind, line })
}
