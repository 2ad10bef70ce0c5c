//! Java. The source is copied to the name that `javac` demands, so its classes may be called anything.

mod classes;

use std::time::Duration;

use gridwright_format::ArgumentType;
use gridwright_judge::{Fault, JudgeError};

use self::classes::{main_class, public_class, qualified};
use super::code::C_COMMENTS;
use super::crash::exception_name;
use super::recipe::{Recipe, words};
use super::{Allowance, Language, Launch, OwnFiles};

pub(super) static JAVA: Language = Language {
    extensions: &["java"],
    tools: &["javac"],
    allowance: Allowance {
        time_factor: 2,
        extra_time: Duration::from_secs(1),
        memory_factor: 2,
        extra_memory: 32 << 20,
    },
    comments: C_COMMENTS,
    input_readers: Some(&[&["System", ".", "in"], &["FileDescriptor", ".", "in"]]),
    recipe: build,
    fault,
    out_of_memory: Some("OutOfMemoryError"),
};

const HARNESS: &str = "GridwrightHarness.java";
/// What the virtual machine needs beside the heap, which must be collected before the two pass the limit.
const MACHINE_MEGABYTES: u64 = 64;
const LEAST_HEAP_MEGABYTES: u64 = 16;
const LEAST_STACK_MEGABYTES: u64 = 2;
const MOST_STACK_MEGABYTES: u64 = 512;

fn build(recipe: &Recipe<'_>) -> Result<Launch, JudgeError> {
    let code = &recipe.code;
    let file = format!("{}.java", public_class(code).unwrap_or("Main"));
    recipe.write(&file, recipe.source)?;
    let mut arguments = words!["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"];
    arguments.extend(words!["-encoding", "UTF-8", "-nowarn", "-d", ".", &file]);
    let entry = if let Some(signature) = recipe.signature {
        recipe.write(HARNESS, include_str!("GridwrightHarness.java"))?;
        arguments.push(HARNESS.into());
        let mut entry = words![
            "GridwrightHarness",
            qualified(code, "Solution"),
            signature.name
        ];
        entry.extend(
            signature
                .arguments
                .iter()
                .map(|&(_, kind)| type_name(kind).into()),
        );
        entry
    } else {
        words![main_class(code).unwrap_or("Main".into())]
    };
    recipe.compile(arguments)?;

    let heap = recipe
        .megabytes
        .saturating_sub(MACHINE_MEGABYTES)
        .max(LEAST_HEAP_MEGABYTES);
    let stack = (recipe.megabytes / 2).clamp(LEAST_STACK_MEGABYTES, MOST_STACK_MEGABYTES);
    let mut words = words![
        "java",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=1"
    ];
    words.extend(words![format!("-Xmx{heap}m"), format!("-Xss{stack}m")]);
    words.extend(words!["-cp", "."]);
    words.extend(entry);
    let own_files = OwnFiles::only(file);
    Ok(Launch { words, own_files })
}

fn type_name(kind: ArgumentType) -> &'static str {
    match kind {
        ArgumentType::Int => "int",
        ArgumentType::Long => "long",
        ArgumentType::IntTable => "int[][]",
        ArgumentType::LongTable => "long[][]",
    }
}

/// Reads the root cause of the last uncaught exception, whose innermost frame comes first:
///
/// ```text
/// Exception in thread "main" java.lang.ArithmeticException: / by zero
///         at Main.search(Main.java:12)
/// ```
fn fault(errors: &str, own_files: &OwnFiles) -> Option<Fault> {
    let (_, report) = errors.rsplit_once("Exception in thread \"")?;
    let (_thread, trace) = report.split_once("\" ")?;
    let cause = trace.rsplit("\nCaused by: ").next()?;
    let kind = exception_name(cause.lines().next()?)?;
    let line = cause.lines().find_map(|frame| {
        let (_method, place) = frame.strip_prefix("\tat ")?.rsplit_once('(')?;
        let (file, line) = place.strip_suffix(')')?.rsplit_once(':')?;
        own_files.line(file, line)
    });
    Some(Fault {
        kind: kind.to_owned(),
        line: line.filter(|_| kind != "java.lang.StackOverflowError"),
    })
}
