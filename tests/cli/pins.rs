//! What the first release promised: the inputs that a seed makes, and each command's exit code and JSON keys.
//!
//! The files in `tests/pins` were written by that release. Lines may be added to them, but none may change.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use gridwright_engine::split::fingerprint;
use serde_json::Value;

use super::{feed, files_below, gridwright, run};

/// For each kind of a problem: its name, its number of cases, and fingerprints of their inputs and answers.
fn kinds_of(problem: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let ran = feed(
        gridwright(&format!("gen {problem} --seed 1 --suite")).arg(folder.path()),
        "",
    );
    assert_eq!(ran.code, 0, "{}", ran.err);

    let mut cases: BTreeMap<String, Vec<(String, String)>> = BTreeMap::new();
    for path in files_below(folder.path()) {
        if path.extension().is_some_and(|extension| extension == "in") {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let (_, kind) = name.split_once('-').unwrap();
            let input = std::fs::read_to_string(&path).unwrap();
            let answer = std::fs::read_to_string(path.with_extension("out")).unwrap();
            cases
                .entry(kind.to_owned())
                .or_default()
                .push((input, answer));
        }
    }
    let line = |(kind, cases): (String, Vec<(String, String)>)| {
        let inputs = fingerprint(cases.iter().flat_map(|(input, _)| input.bytes()));
        let answers = fingerprint(cases.iter().flat_map(|(_, answer)| answer.bytes()));
        let alone = fingerprint(
            run(&format!("gen {problem} --kind {kind} --seed 12345"), "")
                .out
                .bytes(),
        );
        format!(
            "{problem} {kind} {} {inputs} {answers} {alone}",
            cases.len()
        )
    };
    cases.into_iter().map(line).collect()
}

#[test]
fn a_seed_makes_the_same_inputs_and_answers() {
    let pinned: Vec<&str> = include_str!("../pins/kinds.txt").lines().collect();
    let problems: BTreeSet<&str> = pinned
        .iter()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(problems.len() >= 14);
    let found: Vec<String> = problems.into_iter().flat_map(kinds_of).collect();
    let changed: Vec<&str> = pinned
        .into_iter()
        .filter(|line| !found.iter().any(|own| own == line))
        .collect();
    assert!(
        changed.is_empty(),
        "changed:\n{}\n\nfound:\n{}",
        changed.join("\n"),
        found.join("\n")
    );
}

/// Adds the path and the type of every value, such as `.witness.cells[][]:number`.
fn collect_keys(value: &Value, path: &str, keys: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(entries) => {
            return entries
                .iter()
                .for_each(|(key, inner)| collect_keys(inner, &format!("{path}.{key}"), keys));
        }
        Value::Array(items) => {
            items
                .iter()
                .for_each(|item| collect_keys(item, &format!("{path}[]"), keys));
            "array"
        }
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    keys.insert(format!("{path}:{kind}"));
}

/// Runs a line of shell in which `gridwright` is the binary. Returns its exit code and the keys of its JSON.
fn code_and_keys(line: &str, folder: &Path) -> (i32, BTreeSet<String>) {
    let tools = Path::new(env!("CARGO_BIN_EXE_gridwright"))
        .parent()
        .unwrap();
    let output = std::process::Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .env(
            "PATH",
            format!("{}:{}", tools.display(), std::env::var("PATH").unwrap()),
        )
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    let mut keys = BTreeSet::new();
    if let Ok(object @ Value::Object(_)) = serde_json::from_slice(&output.stdout) {
        collect_keys(&object, "", &mut keys);
    }
    (output.status.code().unwrap(), keys)
}

/// Each entry is a line of shell, and below it the exit code and the keys. New keys are no break.
#[test]
fn commands_keep_their_exit_codes_and_json_keys() {
    let folder = tempfile::tempdir().unwrap();
    let entries: Vec<&str> = include_str!("../pins/commands.txt").split("\n\n").collect();
    assert!(entries.len() > 80);
    for entry in entries {
        let (line, pinned) = entry.split_once('\n').unwrap();
        let mut pinned = pinned.split_whitespace();
        let (code, keys) = code_and_keys(line, folder.path());
        assert_eq!(Some(code.to_string().as_str()), pinned.next(), "{line}");
        let lost: Vec<&str> = pinned.filter(|&key| !keys.contains(key)).collect();
        assert!(lost.is_empty(), "`{line}` lost {lost:?}, and has {keys:?}");
    }
}
