//! What each reader takes, and where it points when it does not.

use gridwright_format::Description;
use gridwright_text::Mode::{self, Strict, Tolerant};
use gridwright_text::Text;

use crate::{assert_legal, described, parsed, read, summary};

fn outcome(format: &Description, input: &str, mode: Mode) -> String {
    read(format, input, mode).map_or_else(|error| summary(&error), |values| values.text())
}

#[test]
fn a_tolerant_reader_takes_what_a_strict_one_refuses() {
    const ROBOT: &str = "[[0,0],[1,0]]\n";
    let cases = [
        ("robot", "{{0, 0},\n {1, 0}}", ROBOT, "1:1 strict-json"),
        ("robot", "2\n0 0\n1 0\n", ROBOT, "1:1 bracket-expected"),
        ("robot", "00\n10\n", ROBOT, "1:1 bracket-expected"),
        ("robot", "2 0 0 1 0", ROBOT, "1:1 bracket-expected"),
        ("robot", ROBOT, ROBOT, "1:1 illegal-size"),
        (
            "game-map",
            "110\n011\n",
            "[[1,1,0],[0,1,1]]\n",
            "1:1 bracket-expected",
        ),
        (
            "tetromino",
            "1 2\n-5 70000\n",
            "1 2\n-5 70000\n",
            "1:1 below-least",
        ),
        (
            "wall-breaker",
            "2 2\n00\n01\n",
            "2 2\n00\n01\n",
            "3:2 last-differs",
        ),
        ("rooks-walls", "1\nx\n", "1\nX\n", "2:1 not-a-cell"),
        (
            "bishops-walls",
            "3,1\n2,2",
            "3\n1\n2 2\n",
            "1:2 strict-spacing",
        ),
        (
            "building",
            "1 1 2\nSE\n0 0 0\n",
            "1 1 2\nSE\n\n0 0 0\n",
            "3:1 blank-missing",
        ),
        (
            "building",
            "1 1 2\nSE\n\n",
            "1 1 2\nSE\n\n0 0 0\n",
            "2:3 input-ends",
        ),
        ("sudominoku", "0\n", "0\n", "1:1 too-few-records"),
    ];
    for (name, input, tolerant, strict) in cases {
        let format = described(name);
        assert_eq!(
            outcome(&format, input, Tolerant),
            tolerant,
            "{name}: {input}"
        );
        assert_eq!(outcome(&format, input, Strict), strict, "{name}: {input}");
    }
}

#[test]
fn both_readers_refuse_what_has_no_meaning() {
    let cases = [
        ("robot", "[[0,1],[0,0]]", "1:1 cell-differs"),
        ("robot", "[[0]]", "1:1 cell-differs"),
        ("game-map", "[[]]", "1:1 illegal-size"),
        ("queens", "33\n", "1:1 above-most"),
        ("tomato", "2 3\n0 0 0\n0 0 1\n", "1:1 swapped"),
        ("bishops-walls", "3\n1\n2 4\n", "3:3 above-most"),
        ("keys", "2 2\n01\n.0\n", "3:2 too-many-of"),
        ("keys", "1 2\n0a\n", "2:1 too-few-of"),
        (
            "iceberg",
            "3 3\n0 0 0\n0 5 10\n0 0 0\n",
            "3:5 border-differs",
        ),
        (
            "cleaner",
            "3 3\n0 1 0\n1 1 1\n1 0 1\n1 1 1\n",
            "3:3 cell-differs",
        ),
        ("cabbages", "1\n2 2 2\n0 1\n0 1\n", "4:1 not-distinct"),
        ("snake", "2\n0\n2\n5 L\n5 D\n", "5:1 not-rising"),
        ("snake", "2\n0\n1\n5 R\n", "4:3 bad-word"),
    ];
    for (name, input, expected) in cases {
        let format = described(name);
        assert_eq!(
            outcome(&format, input, Tolerant),
            expected,
            "{name}: {input}"
        );
        assert!(read(&format, input, Strict).is_err());
    }
}

#[test]
fn a_header_is_not_believed() {
    const HUGE: &str = "9000000000000000000";
    let cases = [
        ("table T[N][N] in 0..1", HUGE, "1:1 too-many-cells"),
        ("table T[N][N] in 0..1", "10000", "1:6 cells-missing"),
        ("table T[N*N*N] in 0..1", HUGE, "1:1 too-many-cells"),
        ("board [N][N]", "10001", "1:1 too-many-cells"),
        ("line A[N] in 0..1", HUGE, "1:20 input-ends"),
        ("line A[N-1] in 0..1", "0", "1:1 negative-size"),
        ("repeat N r\nline a in 0\nend", HUGE, "1:20 input-ends"),
        (
            "repeat N r\ntable T[0] in 0\nend",
            HUGE,
            "1:20 empty-record",
        ),
    ];
    for (rest, input, expected) in cases {
        let format = parsed(&format!("line N in 1..9\n{rest}"));
        assert_eq!(outcome(&format, input, Tolerant), expected, "{rest}");
    }
}

#[test]
fn letters_of_both_cases_can_differ() {
    assert_legal(&described("keys"), "3 2\n01\naA\nFf\n", "keys");
}

#[test]
fn lists_share_a_line_and_may_be_empty() {
    let format = parsed("line N in 0..3, A[N] in 0..9\nline B[N] in 0..9\nblank\nline K in 5");
    assert_legal(&format, "2 7 8\n3 4\n\n5\n", "full");
    assert_legal(&format, "0\n\n\n5\n", "empty");
}

#[test]
fn a_missing_closing_line_gets_a_note() {
    let format = described("building");
    let read = Text::from("1 1 2\nSE").read(Tolerant, |reader| format.read(reader));
    let (_, notes) = read.unwrap();
    assert_eq!(
        format!("{notes:?}"),
        "[the input ends without its last line `0 0 0`]"
    );
}
