//! The crate through its API, on logs that a small fake recorder writes.

mod comparing;
mod steps;

use gridwright_watch::Recording;
use serde_json::{Value, json};

/// A list, as a recorder logs it.
fn list(id: &str, items: Vec<Value>) -> Value {
    json!({"kind": "list", "id": id, "size": items.len(), "items": items})
}

fn table(id: &str, rows: &[Vec<i64>]) -> Value {
    let row = |row: &Vec<i64>| list("", row.iter().map(|&cell| cell.into()).collect());
    list(id, rows.iter().map(row).collect())
}

/// A stop before a line of the outermost call, with these fields on top.
fn stop(line: u32, fields: Value) -> Value {
    let mut stop = json!({"keep": 1, "push": [], "line": line, "is_after": false, "has_skipped": false,
        "printed": 0, "globals": {}, "locals": {}});
    for (key, value) in fields.as_object().unwrap() {
        stop[key] = value.clone();
    }
    stop
}

/// The first stop of a program.
fn start() -> Value {
    stop(1, json!({"keep": 0, "push": ["main"]}))
}

fn end() -> Value {
    json!({"ended": true, "fault": null})
}

fn recording(log: &[Value], board: [usize; 3]) -> Recording {
    let lines: Vec<String> = log.iter().map(Value::to_string).collect();
    Recording::from_log(&lines.join("\n"), String::new(), board)
}
