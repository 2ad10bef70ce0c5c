//! Reads what sanitizers, checked containers and compilers print.

use gridwright_judge::{Sighting, Violation};

use crate::languages::OwnFiles;

/// What starts the tool's words for a fault. The standard library's come first, since it ends with
/// `abort`, which the address sanitizer then reports as well.
const REPORTS: [&str; 6] = [
    "\nError: attempt",
    "terminate called after throwing an instance of ",
    ": runtime error: ",
    "ERROR: AddressSanitizer: ",
    "Assertion ",
    " panicked at ",
];
const RECURSION: [&str; 4] = [
    "AddressSanitizer: stack-overflow",
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size",
];
/// The first of these that the tool's words hold tells the violation. With none, it is a plain crash.
const VIOLATIONS: [(&str, Violation); 18] = [
    ("empty container", Violation::Empty),
    ("out of bounds", Violation::Bounds),
    ("out-of-bounds", Violation::Bounds),
    ("buffer-overflow", Violation::Bounds),
    ("buffer-underflow", Violation::Bounds),
    ("insufficient space", Violation::Bounds),
    ("past-the-end", Violation::Bounds),
    ("integer overflow", Violation::Overflow),
    ("shift", Violation::Overflow),
    ("without returning a value", Violation::NoReturn),
    ("division by zero", Violation::Division),
    ("FPE", Violation::Division),
    ("attempt", Violation::Undefined),
    ("use-after", Violation::Undefined),
    ("null pointer", Violation::Undefined),
    ("misaligned", Violation::Undefined),
    ("not a valid value", Violation::Undefined),
    ("variable length array", Violation::Undefined),
];
/// Warnings under our flags that a right program may well draw.
const HARMLESS: [&str; 8] = [
    "'&&' within '||'",
    "around arithmetic in operand",
    "inside '<<'",
    "inside '>>'",
    "explicit braces",
    "has no effect",
    "may be used",
    "unnecessary parentheses",
];
/// The flags whose warnings count, as a compiler names them after each.
const TELLING: [&str; 14] = [
    "bool-compare",
    "div-by-zero",
    "empty-body",
    "format=",
    "logical-not",
    "memset",
    "overflow",
    "parentheses",
    "return-type",
    "sequence-point",
    "sizeof",
    "tautological",
    "uninitialized",
    "unused-value",
];

/// Where and why a run under checks stopped.
pub(super) fn stop(errors: &str, own_files: &OwnFiles) -> Option<Sighting> {
    if RECURSION.iter().any(|words| errors.contains(words)) {
        let lines = own_files.lines_in(errors);
        let count = |line: &&u32| lines.iter().filter(|other| other == line).count();
        let line = *lines
            .iter()
            .max_by_key(count)
            .filter(|line| count(line) > 2)?;
        return Some(Sighting::Stop {
            line,
            violation: Violation::Recursion,
            words: String::new(),
        });
    }
    let (start, marker) = REPORTS
        .iter()
        .find_map(|marker| Some((errors.find(marker)?, *marker)))?;
    let after = &errors[start + marker.len()..];
    let words = match marker {
        // Its sentence is wrapped, and ends at an empty line.
        "\nError: attempt" => format!("attempt{}", after.split("\n\n").next()?.replace('\n', "")),
        // The rest of the line is addresses.
        "ERROR: AddressSanitizer: " => after.split(' ').next()?.to_owned(),
        " panicked at " => after.lines().nth(1)?.to_owned(),
        _ => after.lines().next()?.to_owned(),
    };
    let known = VIOLATIONS
        .iter()
        .find(|(part, _)| words.contains(part) && marker != " panicked at ");
    let line_start = errors[..start].rfind('\n').unwrap_or(0);
    Some(Sighting::Stop {
        line: *own_files.lines_in(&errors[line_start..]).first()?,
        violation: known.map_or(Violation::Crash, |&(_, violation)| violation),
        words,
    })
}

/// Reads the line of `gridwright_inspector.py`.
pub(super) fn negative_index(errors: &str) -> Option<Sighting> {
    let (_, report) = errors.rsplit_once("\ngridwright-negative-index ")?;
    let (line, index) = report.trim_end().split_once(' ')?;
    Some(Sighting::NegativeIndex {
        line: line.parse().ok()?,
        index: index.parse().ok()?,
    })
}

/// The warnings that change answers, one for each line at most.
pub(super) fn warnings(log: &str, own_files: &OwnFiles) -> Vec<Sighting> {
    let log = log.replace(['‘', '’'], "'");
    let mut warned = Vec::new();
    let mut sightings = Vec::new();
    let mut function = "";
    for report in log.lines() {
        if report.contains("In function") {
            function = report;
        }
        let Some((place, warning)) = report.split_once(": warning: ") else {
            continue;
        };
        let Some((words, flag)) = warning.rsplit_once(" [-W") else {
            continue;
        };
        // `a == 1;` has no effect, and was meant to have one. `for (i; ...)` has none either.
        let is_lost_assignment = words == "statement has no effect" && is_comparison(&log, report);
        let is_harmless = HARMLESS.iter().any(|part| words.contains(part)) && !is_lost_assignment;
        // The harness renames `main`, which alone need not return a value.
        let is_telling =
            TELLING.iter().any(|part| flag.contains(part)) && !function.contains("learners_main");
        let line = own_files.lines_in(place).first().copied();
        if let Some(line) = line.filter(|line| is_telling && !is_harmless && !warned.contains(line))
        {
            warned.push(line);
            let words = words.to_owned();
            sightings.push(Sighting::Warning { line, words });
        }
    }
    sightings
}

/// Whether the source line that the compiler quotes below this report ends with a comparison.
fn is_comparison(log: &str, report: &str) -> bool {
    let quoted = log
        .split_once(report)
        .and_then(|(_, after)| after.lines().nth(1));
    quoted.is_some_and(|quoted| quoted.contains("==") && !quoted.contains("for"))
}
