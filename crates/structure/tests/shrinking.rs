//! Shrinking from examples alone, against a validator and a failure that the test supplies.

use gridwright_structure::{Oversight, Structure};

type Rows = Vec<Vec<i64>>;

fn rows(input: &str) -> Rows {
    let numbers = |line: &str| {
        line.split(' ')
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    input.lines().map(numbers).collect()
}

/// Takes the first step that `keeps`, until there is none. The last example is the input.
fn shrunk(examples: &[&str], oversight: Oversight, keeps: impl Fn(&str) -> bool) -> String {
    let structure = Structure::infer(examples);
    let mut input = examples[examples.len() - 1].to_owned();
    assert!(keeps(&input));
    loop {
        let mut simpler = structure
            .simpler(&input, oversight)
            .filter_map(|step| step());
        match simpler.find(|candidate| keeps(candidate)) {
            Some(candidate) => input = candidate,
            None => return input,
        }
    }
}

fn is_tree(rows: &Rows) -> bool {
    let size = rows[0][0];
    let mut parts: Vec<i64> = (0..=size).collect();
    let joins = |edge: &Vec<i64>| {
        if !edge[..2].iter().all(|end| (1..=size).contains(end)) {
            return false;
        }
        let (from, to) = (parts[edge[0] as usize], parts[edge[1] as usize]);
        parts
            .iter_mut()
            .filter(|part| **part == from)
            .for_each(|part| *part = to);
        from != to
    };
    rows.len() as i64 == size && rows[1..].iter().all(joins)
}

#[test]
fn a_list_is_cut_with_its_count() {
    let examples = ["1\n7\n", "3\n5 1 8\n", "7\n40 913 -25 6 77 120 3\n"];
    let keeps = |input: &str| {
        let rows = rows(input);
        rows[0][0] == rows[1].len() as i64 && rows[1].windows(2).any(|pair| pair[0] > pair[1] + 100)
    };
    let result = shrunk(&examples, Oversight::Validator, keeps);
    assert_eq!(result, "2\n101 0\n");
}

#[test]
fn a_board_loses_rows_and_columns_whichever_number_comes_first() {
    let examples = [
        "2 3\n..\n.#\n#.\n",
        "3 1\n#.#\n",
        "5 4\n.....\n..#.#\n.#..#\n#....\n",
    ];
    let keeps = |input: &str| {
        let board: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
        board.windows(2).any(|pair| {
            pair[0]
                .iter()
                .zip(pair[1])
                .any(|cells| cells == (&b'#', &b'#'))
        })
    };
    assert_eq!(
        shrunk(&examples, Oversight::Validator, keeps),
        "1 2\n#\n#\n"
    );
}

#[test]
fn a_tree_stays_a_tree() {
    let examples = [
        "2\n1 2\n",
        "4\n3 1\n1 2\n4 2\n",
        "9\n5 9\n9 2\n2 7\n7 4\n7 1\n3 7\n8 1\n6 8\n",
    ];
    let keeps = |input: &str| {
        let rows = rows(input);
        let degree = |vertex| {
            rows[1..]
                .iter()
                .filter(|edge| edge.contains(&vertex))
                .count()
        };
        is_tree(&rows) && (1..=rows[0][0]).any(|vertex| degree(vertex) >= 3)
    };
    assert_eq!(
        rows(&shrunk(&examples, Oversight::Validator, keeps))[0],
        [4]
    );
}

#[test]
fn a_permutation_stays_one() {
    let examples = ["2\n1 2\n", "4\n2 4 1 3\n", "8\n3 8 1 6 7 5 2 4\n"];
    let keeps = |input: &str| {
        let rows = rows(input);
        let mut sorted = rows[1].clone();
        sorted.sort_unstable();
        sorted.into_iter().eq(1..=rows[0][0])
            && rows[1]
                .windows(3)
                .any(|run| run[0] > run[1] && run[1] > run[2])
    };
    assert_eq!(shrunk(&examples, Oversight::Validator, keeps), "3\n3 2 1\n");
}

#[test]
fn cases_go_whether_a_number_counts_them_or_a_line_closes_them() {
    let keeps = |input: &str| {
        rows(input)
            .iter()
            .any(|row| row.len() > 1 && row.contains(&42))
    };
    let counted = [
        "1\n2\n1 5\n",
        "2\n1\n4\n3\n7 8 9\n",
        "3\n2\n6 6\n4\n9 42 8 3\n1\n5\n",
    ];
    assert_eq!(shrunk(&counted, Oversight::None, keeps), "1\n2\n1 42\n");
    let closed = [
        "2\n1 5\n0\n",
        "1\n4\n3\n7 8 9\n0\n",
        "2\n6 6\n4\n9 42 8 3\n1\n5\n0\n",
    ];
    assert_eq!(shrunk(&closed, Oversight::None, keeps), "2\n1 42\n0\n");
}

#[test]
fn without_a_validator_nothing_goes_outside_what_was_seen() {
    let examples = [
        "3 2\n10 20 30\n",
        "4 1\n12 15 40 90\n",
        "6 4\n11 25 37 48 52 99\n",
    ];
    let result = shrunk(&examples, Oversight::None, |input| {
        let rows = rows(input);
        let [size, chosen] = rows[0][..] else {
            panic!("{input}")
        };
        assert!(
            size >= 3 && (1..size).contains(&chosen) && rows[1].len() as i64 == size,
            "{input}"
        );
        assert!(
            rows[1][0] >= 10 && rows[1].is_sorted_by(|a, b| a < b),
            "{input}"
        );
        true
    });
    assert_eq!(result, "3 1\n10 11 12\n");
}

#[test]
fn without_a_validator_lines_of_several_sorts_are_kept_whole() {
    let examples = [
        "2\npush 5\npop\n",
        "1\nsize\n",
        "4\npush 31\npush 7\nsize\npop\n",
    ];
    let result = shrunk(&examples, Oversight::None, |input| input.contains("push"));
    assert_eq!(result, "1\npush 31\n");
}

#[test]
fn closed_cases_of_commands_are_not_taken_for_loose_lines() {
    let examples = [
        "2\nadd 5\nsum\n0\n",
        "1\nsum\n3\nadd 1\nadd 2\nsum\n0\n",
        "2\nadd 4\nsum\n3\nsum\nadd 9\nsum\n1\nsum\n0\n",
    ];
    let result = shrunk(&examples, Oversight::None, |input| input.contains("add 9"));
    assert_eq!(result, "1\nadd 9\n0\n");
}

#[test]
fn odd_inputs_give_only_simpler_ones() {
    let inputs = [
        "",
        "\n\n",
        "0\n",
        "9223372036854775807 -9223372036854775808\n-9223372036854775808 9223372036854775807\n",
        "1000000000 2\n1 999999999\n5 7\n",
        "2 3\n가나다\n라마바\n",
        "2\n  a  b \n007 +1 -0 1.50\n",
    ];
    let mut steps = 0;
    for input in inputs {
        for structure in [
            Structure::infer(&[input]),
            Structure::infer(&inputs),
            Structure::infer(&[""; 0]),
        ] {
            for oversight in [Oversight::Validator, Oversight::None] {
                for simpler in structure
                    .simpler(input, oversight)
                    .filter_map(|step| step())
                {
                    assert!((simpler.len(), simpler.as_str()) < (input.len(), input));
                    steps += 1;
                }
            }
        }
    }
    assert!(steps > 100);
}
