//! The exact inputs that shrinking ends with, for failures whose smallest input is known.

use gridwright_format::{Description, Fill, Kind, Scale, Values};
use gridwright_text::Mode;

use crate::{all_names, assert_legal, described, parsed, read, sample};

/// Takes the first simpler input that still fails, until there is none.
fn shrunk<'d>(mut values: Values<'d>, fails: impl Fn(Values<'d>) -> bool) -> String {
    assert!(fails(values.clone()));
    loop {
        let mut simpler = values.clone().simpler().filter_map(|make| make());
        match simpler.find(|candidate| fails(candidate.clone())) {
            Some(next) => values = next,
            None => return values.text(),
        }
    }
}

/// Several random inputs that fail must all end as `expected`.
fn assert_minimum(format: &Description, fails: impl Fn(Values<'_>) -> bool, expected: &str) {
    let samples = (0..1000).filter_map(|seed| sample(format, Kind::random(12), seed));
    let failing: Vec<_> = samples
        .filter(|values| fails(values.clone()))
        .take(5)
        .collect();
    assert_eq!(failing.len(), 5);
    for values in failing {
        assert_eq!(shrunk(values, &fails), expected);
    }
}

#[test]
fn with_nothing_to_keep_the_least_input_is_left() {
    let minima = [
        ("queens", "1\n"),
        ("bishops-walls", "1\n0\n"),
        ("tomato-3d", "2 2 1\n0 0\n0 0\n"),
        ("cabbages", "1\n1 1 1\n0 0\n"),
        ("snake", "2\n0\n1\n1 L\n"),
        ("cleaner", "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n"),
        ("iceberg", "3 3\n0 0 0\n0 1 0\n0 0 0\n"),
    ];
    for (name, expected) in minima {
        assert_minimum(&described(name), |_| true, expected);
    }
}

#[test]
fn one_high_cell_is_lowered_to_the_threshold() {
    let format = parsed("line N in 1..500, M in 1..500\ntable T[N][M] in -1000..1000");
    let has_high = |mut values: Values<'_>| values.take_list("T").iter().any(|&cell| cell >= 777);
    assert_minimum(&format, has_high, "1 1\n777\n");
}

#[test]
fn a_square_loses_a_row_with_any_column() {
    let has_one = |mut values: Values<'_>| values.take_list("board").contains(&b'1'.into());
    assert_minimum(&described("bishops"), has_one, "1\n1\n");
}

#[test]
fn letters_are_renamed() {
    let format = described("alphabet");
    let values = read(&format, "1 4\nZQZK\n", Mode::Strict).unwrap();
    let has_pattern = |mut values: Values<'_>| matches!(values.take_list("board")[..], [a, b, c, d] if a == c && a != b && d != a && d != b);
    assert_eq!(shrunk(values, has_pattern), "1 4\nABAC\n");
}

#[test]
fn positions_follow_a_cut() {
    let format = described("bishops-walls");
    let values = read(&format, "90\n3\n50 71\n7 7\n51 70\n", Mode::Strict).unwrap();
    let has_diagonal_pair = |mut values: Values<'_>| {
        let walls = values.take_records("walls");
        let walls: Vec<_> = walls
            .map(|wall| (wall.number("row"), wall.number("column")))
            .collect();
        walls
            .iter()
            .any(|&(row, column)| walls.contains(&(row + 1, column - 1)))
    };
    assert_eq!(shrunk(values, has_diagonal_pair), "2\n2\n1 2\n2 1\n");
}

#[test]
fn a_list_is_cut_with_its_length() {
    let format =
        parsed("line N in 1..99\nline A[N] in 0..99\nrepeat N-1 gaps\nline g in 1..9\nend");
    let falls = |mut values: Values<'_>| !values.take_list("A").is_sorted();
    assert_minimum(&format, falls, "2\n1 0\n1\n");
}

#[test]
fn cases_go_and_counted_symbols_stay() {
    let format = described("building");
    let input = "1 1 2\nSE\n\n2 2 2\n#.\n.S\n\n#E\n..\n\n1 2 1\nE\nS\n\n0 0 0\n";
    let values = read(&format, input, Mode::Strict).unwrap();
    let has_floors = |mut values: Values<'_>| {
        values
            .take_records("cases")
            .any(|case| case.number("L") > 1)
    };
    assert_eq!(shrunk(values, has_floors), "2 1 1\nS\n\nE\n\n0 0 0\n");
}

#[test]
fn every_candidate_is_legal_and_simpler() {
    for name in all_names() {
        let format = described(&name);
        let values = sample(&format, Kind::random(5), 3).unwrap();
        for simpler in values.clone().simpler().take(500).filter_map(|make| make()) {
            assert_legal(&format, &simpler.text(), &name);
            assert!(!values.is_simpler_than(&simpler));
        }
    }
}

#[test]
fn the_boldest_candidate_comes_first() {
    let format = described("wall-breaker");
    let values = sample(&format, Kind::new(Scale::Full, Fill::Random), 0).unwrap();
    let first = values.simpler().next().unwrap()().unwrap();
    assert_eq!([first.number("N"), first.number("M")], [1, 1000]);
}

#[test]
fn a_problem_can_choose_its_steps() {
    let format = parsed("line T in 1..9\nrepeat T cases\nline a in 0..9\nend");
    let values = read(&format, "2\n5\n6\n", Mode::Strict).unwrap();
    let texts: Vec<_> = values
        .fewer("cases")
        .map(|make| make().unwrap().text())
        .collect();
    assert_eq!(texts, ["1\n5\n", "1\n6\n"]);

    let format = parsed("table T[3] in \"1..3 0\" glued");
    let values = read(&format, "010\n", Mode::Strict).unwrap();
    let revealed = values.towards("T", b"312".to_vec());
    let texts: Vec<_> = revealed.map(|make| make().unwrap().text()).collect();
    assert_eq!(texts, ["312\n", "012\n", "310\n"]);
}
