//! When a write is blamed, and above all when it is not.
//!
//! The true table of a board holds `row + column`, except for a wall at the bottom left.

use gridwright_text::{Lang, Texts};
use gridwright_watch::{Comparison, Ending, Run, TrueTable};
use serde_json::json;

use super::{end, recording, start, stop, table};

static NAMES: Texts = Texts::new("distance = the distance", "distance = 거리");
const SEARCH_LINE: u32 = 7;

/// A line, a row, a column, and a value as the true table counts.
type Written = (u32, usize, usize, i64);

/// How a program keeps its table.
#[derive(Clone, Copy)]
struct Habits {
    is_transposed: bool,
    border: usize,
    offset: i64,
    blank: i64,
}

const PLAIN: Habits = Habits {
    is_transposed: false,
    border: 0,
    offset: 0,
    blank: -1,
};

fn true_value(rows: usize, row: usize, column: usize) -> Option<i64> {
    ((row, column) != (rows - 1, 0)).then_some((row + column) as i64)
}

fn right_writes(rows: usize, columns: usize) -> Vec<Written> {
    let cells = (0..rows * columns).map(|cell| (cell / columns, cell % columns));
    let write = |(row, column)| Some((SEARCH_LINE, row, column, true_value(rows, row, column)?));
    cells.filter_map(write).collect()
}

fn run(habits: Habits, rows: usize, columns: usize, writes: &[Written]) -> Run {
    let mut cells = vec![vec![habits.blank; 8]; 8];
    let mut log = vec![start()];
    let mut log_table = |line, cells: &[Vec<i64>]| {
        log.push(stop(line, json!({"locals": {"dist": table("a", cells)}})))
    };
    for &(line, row, column, value) in writes {
        log_table(line, &cells);
        let (first, second) = if habits.is_transposed {
            (column, row)
        } else {
            (row, column)
        };
        cells[first + habits.border][second + habits.border] = value + habits.offset;
    }
    log_table(99, &cells);
    log.push(end());
    let truth = TrueTable {
        name: NAMES.message("distance"),
        sides: vec![rows, columns],
        cells: (0..rows * columns)
            .map(|cell| true_value(rows, cell / columns, cell % columns))
            .collect(),
    };
    Run {
        recording: recording(&log, [1, rows, columns]),
        true_tables: vec![truth],
    }
}

fn passing(habits: Habits) -> Vec<Run> {
    let right = |(rows, columns)| run(habits, rows, columns, &right_writes(rows, columns));
    [(2, 4), (4, 3), (3, 5)].map(right).into()
}

/// The line and the cell that are blamed on a board of 3 by 4.
fn blamed(writes: &[Written], passing: &[Run]) -> Option<(u32, [usize; 3])> {
    let wrong = Comparison::new(&run(PLAIN, 3, 4, writes), passing)?.first_wrong?;
    Some((wrong.line, wrong.at))
}

/// The right writes for the other cells of 3 by 4, and then these.
fn right_except(own: &[Written]) -> Vec<Written> {
    let mut writes = right_writes(3, 4);
    writes.retain(|right| {
        own.iter()
            .all(|write| (write.1, write.2) != (right.1, right.2))
    });
    [&writes, own].concat()
}

const WRONG: Written = (SEARCH_LINE, 1, 2, 9);

#[test]
fn the_order_of_axes_the_border_and_the_count_are_learnt() {
    let habits = Habits {
        is_transposed: true,
        border: 1,
        offset: 1,
        blank: 0,
    };
    let failing = run(habits, 3, 4, &right_except(&[WRONG]));
    let comparison = Comparison::new(&failing, &passing(habits)).unwrap();
    assert_eq!(
        comparison.finding(&failing).unwrap().to(Lang::En),
        "Line 7 writes 10 into `dist[3][2]`, where 4 belongs. It is the first cell that ends up wrong. \
         On 3 inputs that the program gets right, `dist` holds the distance, plus 1 (32 cells agree)."
    );
    assert!(
        comparison
            .finding(&failing)
            .unwrap()
            .to(Lang::Ko)
            .contains("거리 + 1")
    );
}

#[test]
fn the_earliest_lasting_wrong_write_is_blamed() {
    let relaxed = [(SEARCH_LINE, 0, 1, 8), (SEARCH_LINE, 0, 1, 1)];
    let writes = right_except(&[relaxed[0], (SEARCH_LINE, 2, 3, 7), WRONG, relaxed[1]]);
    assert_eq!(
        blamed(&writes, &passing(PLAIN)),
        Some((SEARCH_LINE, [2, 3, 0]))
    );
    assert_eq!(blamed(&right_except(&relaxed), &passing(PLAIN)), None);
}

#[test]
fn a_write_into_a_wall_is_wrong() {
    let failing = run(PLAIN, 3, 4, &right_except(&[(SEARCH_LINE, 2, 0, 2)]));
    let wrong = Comparison::new(&failing, &passing(PLAIN))
        .unwrap()
        .first_wrong
        .unwrap();
    assert_eq!((wrong.at, wrong.right_value), ([2, 0, 0], None));
}

#[test]
fn cells_that_an_early_exit_leaves_are_not_wrong() {
    let mut examples = passing(PLAIN);
    examples[0] = run(PLAIN, 2, 4, &right_writes(2, 4)[..5]);
    assert_eq!(blamed(&right_writes(3, 4)[..6], &examples), None);
    assert!(blamed(&right_except(&[WRONG]), &examples).is_some());
}

#[test]
fn stepping_back_onto_the_start_is_not_blamed() {
    assert_eq!(
        blamed(&right_except(&[(SEARCH_LINE, 0, 0, 2)]), &passing(PLAIN)),
        None
    );
}

#[test]
fn a_cell_that_was_right_before_is_not_blamed() {
    let writes = right_except(&[(SEARCH_LINE, 1, 2, 3), WRONG]);
    assert_eq!(blamed(&writes, &passing(PLAIN)), None);
}

#[test]
fn a_line_that_never_filled_the_table_is_not_blamed() {
    assert_eq!(
        blamed(&right_except(&[(30, 1, 2, 9)]), &passing(PLAIN)),
        None
    );
}

#[test]
fn two_passing_runs_or_trivial_ones_are_no_evidence() {
    let writes = right_except(&[WRONG]);
    let mut examples = passing(PLAIN);
    examples.pop();
    assert_eq!(blamed(&writes, &examples), None);
    examples.push(run(PLAIN, 1, 3, &right_writes(1, 3)));
    assert_eq!(blamed(&writes, &examples), None);
}

#[test]
fn a_table_that_differs_on_a_passing_run_is_not_the_true_one() {
    for value in [4, 40] {
        let mut examples = passing(PLAIN);
        examples.push(run(
            PLAIN,
            3,
            4,
            &right_except(&[(SEARCH_LINE, 1, 2, value)]),
        ));
        assert_eq!(blamed(&right_except(&[WRONG]), &examples), None, "{value}");
    }
}

#[test]
fn nothing_is_blamed_in_a_run_that_did_not_finish() {
    let mut failing = run(PLAIN, 3, 4, &right_except(&[WRONG]));
    failing.recording.ending = Ending::Cut;
    assert_eq!(
        Comparison::new(&failing, &passing(PLAIN))
            .unwrap()
            .first_wrong,
        None
    );
}
