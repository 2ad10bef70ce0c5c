//! Which line a change belongs to, and what counts as a table.

use gridwright_watch::{Cell, Ending, Recording};
use serde_json::json;

use super::{end, list, recording, start, stop, table};

const BOARD: [usize; 3] = [1, 1, 2];

/// The line and the value of each write into a cell that was there before.
fn writes(recording: &Recording) -> Vec<(u32, Cell)> {
    let steps = recording.steps.iter();
    let writes = steps.flat_map(|step| step.writes.iter().map(|write| (step.line, write)));
    let changes = writes.filter(|(_, write)| !write.is_initial);
    changes
        .map(|(line, write)| (line, write.value.clone().unwrap()))
        .collect()
}

#[test]
fn a_write_belongs_to_the_line_before_or_to_the_caller_that_went_on() {
    let log = [
        start(),
        stop(2, json!({"locals": {"best": table("a", &[vec![0, 0]])}})),
        stop(
            10,
            json!({"push": ["search"], "locals": {"alias": table("a", &[vec![0, 0]])}}),
        ),
        stop(
            10,
            json!({"keep": 2, "is_after": true, "locals": {"alias": table("a", &[vec![5, 0]])}}),
        ),
        stop(3, json!({"locals": {"best": table("a", &[vec![5, 6]])}})),
        end(),
    ];
    let recording = recording(&log, BOARD);
    assert_eq!(
        writes(&recording),
        [(10, Cell::Number(5)), (2, Cell::Number(6))]
    );
    assert_eq!(recording.tables.len(), 1);
    let course: Vec<_> = recording
        .steps
        .iter()
        .map(|step| (step.line, step.depth()))
        .collect();
    assert_eq!(course, [(1, 1), (2, 1), (10, 2), (2, 1), (3, 1)]);
    assert_eq!(recording.ending, Ending::Finished);
}

#[test]
fn a_list_of_pairs_that_shrinks_is_no_table() {
    let log = [
        start(),
        stop(
            2,
            json!({"locals": {"stack": table("a", &[vec![0, 0], vec![0, 1]])}}),
        ),
        stop(3, json!({"locals": {"stack": table("a", &[vec![0, 0]])}})),
    ];
    let recording = recording(&log, BOARD);
    assert!(recording.tables.is_empty());
    assert_eq!(recording.steps[1].changes[0].name, "stack");
}

#[test]
fn strings_are_rows_only_if_they_are_as_wide_as_the_board() {
    let strings = |id, text: &str| list(id, vec![json!({"text": text})]);
    let locals = json!({"rows": strings("a", "#.\n"), "words": strings("b", "100")});
    let recording = recording(&[start(), stop(2, json!({"locals": locals}))], BOARD);
    let tables: Vec<_> = recording
        .tables
        .iter()
        .map(|table| (&*table.name, &*table.sides))
        .collect();
    assert_eq!(tables, [("rows", &[1, 2][..])]);
}

#[test]
fn a_broken_log_is_read_as_far_as_it_goes() {
    let log = format!(
        "{}\n{}\n{{\"keep\":1,\"pu",
        start(),
        stop(7, json!({"keep": 99}))
    );
    let recording = Recording::from_log(&log, String::new(), BOARD);
    assert_eq!((recording.steps.len(), recording.ending), (2, Ending::Cut));
    assert!(
        Recording::from_log("\u{0}", String::new(), [0; 3])
            .steps
            .is_empty()
    );
}
