//! Python. A copy of the source is run: under its own name, a `queue.py` would hide the standard module.

use std::time::Duration;

use gridwright_judge::{Fault, JudgeError};

use super::crash::exception_name;
use super::recipe::{Recipe, words};
use super::{Allowance, Language, Launch, OwnFiles};

pub(super) static PYTHON: Language = Language {
    extensions: &["py"],
    tools: &["python3", "python"],
    allowance: Allowance {
        time_factor: 3,
        extra_time: Duration::from_secs(2),
        memory_factor: 2,
        extra_memory: 32 << 20,
    },
    comments: &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\"")],
    input_readers: Some(&[
        &["input", "("],
        &["stdin"],
        &["open", "(", "0"],
        &["read", "(", "0"],
        &["fileinput"],
    ]),
    recipe: build,
    fault,
    out_of_memory: Some("MemoryError"),
};

const COPY: &str = "Main.py";
const HARNESS: &str = "harness.py";
/// How a traceback starts, and each of its frames.
const TRACEBACK: &str = "Traceback (most recent call last):";
const FRAME: &str = "  File \"";

fn build(recipe: &Recipe<'_>) -> Result<Launch, JudgeError> {
    recipe.write(COPY, recipe.source)?;
    recipe.write(HARNESS, include_str!("harness.py"))?;
    // A version manager's `python3` is a slow script, so the check also asks for the real one.
    let interpreter = recipe.compile(words![HARNESS, "check"])?.output;
    let mut words = words![interpreter.trim_end_matches('\n'), "-B"];
    words.extend(match recipe.signature {
        Some(signature) => words![HARNESS, "call", signature.name],
        None => words![COPY],
    });
    let own_files = OwnFiles::only(COPY);
    Ok(Launch { words, own_files })
}

/// Reads the last traceback, whose innermost frame comes last:
///
/// ```text
///   File "/tmp/Main.py", line 4, in search
///     return board[row]
/// IndexError: list index out of range
/// ```
fn fault(errors: &str, own_files: &OwnFiles) -> Option<Fault> {
    let traceback = errors.rsplit(TRACEBACK).next()?;
    let (_, innermost) = traceback.rsplit_once(FRAME)?;
    let exception = innermost
        .lines()
        .skip(1)
        .find(|line| !line.starts_with(' '))?;
    let kind = exception_name(exception)?;
    let line = traceback.lines().rev().find_map(|frame| {
        let (file, rest) = frame.strip_prefix(FRAME)?.rsplit_once("\", line ")?;
        own_files.line(file, rest.split(',').next()?)
    });
    Some(Fault {
        kind: kind.to_owned(),
        line: line.filter(|_| kind != "RecursionError"),
    })
}
