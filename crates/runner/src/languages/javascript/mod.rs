//! JavaScript on Node. A copy of the source is run, out of the reach of any `package.json`.

use std::time::Duration;

use gridwright_judge::{Fault, JudgeError};

use super::crash::exception_name;
use super::recipe::{Recipe, words};
use super::{Allowance, Language, Launch, OwnFiles};

pub(crate) static JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    allowance: Allowance {
        time_factor: 3,
        extra_time: Duration::from_secs(2),
        memory_factor: 2,
        extra_memory: 32 << 20,
    },
    syntax: gridwright_source::Language::JavaScript,
    has_harness: true,
    recipe: build,
    fault,
    out_of_memory: Some("heap out of memory"),
};

pub(crate) const COPY: &str = "Main.cjs";
pub(crate) const HARNESS: &str = "harness.cjs";
pub(crate) const SAMPLER: &str = "sampler.cjs";
/// Node's own bound must lie within the real stack, which macOS caps near 64 MB.
const MOST_STACK_MEGABYTES: u64 = if cfg!(target_os = "macos") { 60 } else { 512 };
/// How a frame of a stack trace starts.
const FRAME: &str = "    at ";

fn build(recipe: &Recipe<'_>) -> Result<Launch, JudgeError> {
    let is_module = recipe
        .file
        .path
        .extension()
        .is_some_and(|extension| extension == "mjs");
    let file = if is_module { "Main.mjs" } else { COPY };
    recipe.write(file, recipe.text())?;
    recipe.write(SAMPLER, include_str!("sampler.cjs"))?;
    let node = recipe.compile(words!["--check", file])?.tool;

    let stack_kilobytes = (recipe.megabytes / 2).clamp(1, MOST_STACK_MEGABYTES) << 10;
    let mut words = words![node, format!("--stack-size={stack_kilobytes}")];
    if let Some(signature) = &recipe.file.signature {
        recipe.write(HARNESS, include_str!("harness.cjs"))?;
        words.extend(words![HARNESS, signature.name]);
    }
    words.push(file.into());
    Ok(Launch {
        // Where a network sets this, Node reads every certificate as it starts, which triples that time.
        environment: &[("NODE_EXTRA_CA_CERTS", "")],
        ..Launch::of(words, OwnFiles::only(file))
    })
}

/// Reads the last stack trace, whose innermost frame comes first:
///
/// ```text
/// TypeError: Cannot read properties of undefined (reading '0')
///     at search (/tmp/Main.cjs:12:20)
/// ```
fn fault(errors: &str, own_files: &OwnFiles) -> Option<Fault> {
    let lines: Vec<&str> = errors.lines().collect();
    let last_frame = lines.iter().rposition(|line| line.starts_with(FRAME))?;
    let is_heading = |line: &&str| exception_name(line).is_some_and(|name| name.ends_with("Error"));
    let heading = lines[..last_frame].iter().rposition(is_heading)?;
    // Its name, `RangeError`, is shared with other faults.
    if lines[heading].contains("Maximum call stack size") {
        let kind = "stack overflow".to_owned();
        return Some(Fault { kind, line: None });
    }
    let line = lines[heading..].iter().find_map(|frame| {
        let place = frame.strip_prefix(FRAME)?.rsplit('(').next()?;
        own_files.line_of_place(place.trim_end_matches([')', ' ', '{']))
    });
    let kind = exception_name(lines[heading])?.to_owned();
    Some(Fault { kind, line })
}
