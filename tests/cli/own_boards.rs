//! `fit`, `path`, `place`, `tile` and `queens`.

use serde_json::json;

use super::*;

/// Runs with a file `shapes` in the current folder.
pub(crate) fn with_shapes(arguments: &str, shapes: &str, input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("shapes"), shapes).unwrap();
    feed(gridwright(arguments).current_dir(&folder), input)
}

#[test]
fn answers_are_right_and_come_first() {
    let map = "type octile\nheight 2\nwidth 4\nmap\n.TG.\nS..W\n";
    for (arguments, input, answer) in [
        (
            "fit --pieces domino",
            "Sales;2026\r\n1;-5;9\r\n2;\"7\";8\r\n",
            "17",
        ),
        ("fit --pieces domino --min", "1 -5 9\n2 7 8\n", "-4"),
        (
            "fit --pieces domino",
            "9223372036854775807 9223372036854775807",
            "18446744073709551614",
        ),
        ("path", "SS.\n...\n##G\n", "3"),
        ("path --no-turns", "SS.\n...\n#.G\n", "3"),
        ("path", "S#\n..\n\n#G\n#.\n", "4"),
        ("path --moves king", "S#\n#G\n", "1"),
        ("path --moves knight", "s##\n##g\n", "1"),
        ("path --from 1,1 --to 1,4", map, "5"),
        ("path --from 1,1 --to 2,1,2", "..\n\n..\n", "2"),
        ("place --piece rook", ".#.\n.o.\n", "2"),
        ("place --piece bishop", "...\n.#.\n...\n", "6"),
        ("place --piece knight", "....\n....\n", "4"),
        ("tile 8x8 --pieces domino --repeat --count", "", "12988816"),
        ("tile 3x20 --pieces pentominoes --count --unique", "", "2"),
        ("tile 3x3 --pieces domino --repeat --count", "", "0"),
        (
            "tile --pieces domino --repeat --count",
            "...\n.o.\n...\n",
            "2",
        ),
        ("queens count 8 --unique", "", "12"),
        ("queens find", "..Q.\n.#..\n....\n....\n", "..Q."),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let ran = feed(
            gridwright(&format!("{arguments} --show -o a.svg")).current_dir(&folder),
            input,
        );
        assert_eq!(
            (ran.code, ran.out.lines().next()),
            (0, Some(answer)),
            "{arguments}: {}",
            ran.err
        );
        assert_eq!(folder.path().join("a.svg").exists(), answer != "0");
        assert_eq!(
            run(&format!("{arguments} --json"), input).json()["format"],
            1
        );
    }
}

#[test]
fn failures_have_their_exit_code_and_cause() {
    for (arguments, input, code, cause) in [
        ("fit --pieces pentominoes", "1 2\n3 4\n", 1, "no piece fits"),
        ("fit --pieces domino", "1 2\n3\n", 2, "ragged"),
        ("fit --pieces domino", "1 2\n1,000\n", 2, "one separator"),
        ("fit --pieces heptominoes", "1", 2, "hexominoes"),
        ("path", "SS\n.#\nG#\n", 1, "cannot reach"),
        ("path", "SSx.\n...G\n", 2, "1:3: `x` means nothing"),
        ("path", "..G\n", 2, "--from"),
        ("path --to 1,9", "S.\n", 2, "off the board"),
        ("path --from 1,2", "G#\n", 2, "on a wall"),
        ("path --moves king", "SSG\n", 2, "one-cell"),
        ("path", "S.\n..\n\n.G\n", 2, "2 rows"),
        (
            "path --from 1,1 --to 1,1",
            "type octile\nheight 99999\nwidth 99999\nmap\n.\n",
            2,
            "100 million",
        ),
        ("place --piece rook", "", 2, "empty"),
        (
            "place --piece rook",
            "..xy.\n.....\n.....\n",
            2,
            "`x` means nothing",
        ),
        ("place --piece rook -o a.png", ".", 2, ".svg"),
        ("tile 8x8 --pieces pentominoes", "", 1, "64 cells"),
        ("tile --pieces trominoes", "###.\n###.\n", 1, "swap the two"),
        ("tile 2x30 --pieces pentominoes", "", 1, "cannot cover"),
        ("tile 20000x20000 --pieces domino", "", 2, "limit"),
        (
            "tile 2x2 --pieces domino --repeat --count --unique",
            "",
            2,
            "--unique",
        ),
        ("queens count 33", "", 2, "32"),
        ("queens find 3", "", 1, "not every row"),
        (
            "queens find",
            "Q...\n.Q..\n....\n....\n",
            1,
            "row 1, column 1 and at row 2, column 2",
        ),
    ] {
        let ran = run(arguments, input);
        assert!(
            (ran.code, ran.out.as_str()) == (code, "") && ran.err.contains(cause),
            "{arguments}: {} {}",
            ran.code,
            ran.err
        );
    }
}

#[test]
fn shapes_may_be_drawn_in_many_ways() {
    let table = "9 9 9\n1 9 1\n";
    for shapes in [
        "###\n.#.\n",
        " T\nTTT",
        "My pieces\n\nt t t\n. t .\n",
        "#,#,#\n,#,\n,,\n",
        "# # #\n  #\n",
        " #  #  #\n .  #  .\n",
        "###\t\n.#.\n",
        "\t###\n\t.#.\n",
        "\"###\",\n\".#.\",\n",
        "#\t#\t#\n\t#\t\n",
        "\u{feff}.#\r\n##\r\n.#\r\n\r\n\r\nI\r\n",
    ] {
        assert_eq!(
            with_shapes("fit --pieces shapes", shapes, table).out,
            "36\n",
            "{shapes}"
        );
    }
    for (shapes, cause) in [
        ("AB\n", "two letters"),
        ("#?\n", "means nothing"),
        ("..\n", "no shape"),
        ("###\n\t#\n", "means nothing"),
        ("## #\n", "do not all touch"),
    ] {
        assert!(
            with_shapes("fit --pieces shapes", shapes, table)
                .err
                .contains(cause),
            "{shapes}"
        );
    }
    let (twins, region) = ("LLL\nL..\n\nMMM\nM..\n", "....\n....\n");
    assert_eq!(
        with_shapes("tile --pieces shapes --count", twins, region).out,
        "2\n"
    );
    assert_eq!(
        with_shapes("tile --pieces shapes --no-flips", twins, region).out,
        "LLLM\nLMMM\n"
    );
}

#[test]
fn witnesses_are_in_the_json_and_in_the_text_on_request() {
    assert_eq!(
        run("fit --pieces domino --top 2", "1 5\n2 9\n").out,
        "14\n14 1,2 2,2\n11 2,1 2,2\n"
    );
    assert_eq!(
        run("path --steps", "SS#\n..#\n#.#\n#G#\n").out,
        "3\nanticlockwise 1,2\ndown\ndown\n"
    );
    assert_eq!(
        run("path --json", "S.G").json()["witness"]["cells"],
        json!([[0, 0], [0, 1], [0, 2]])
    );
    assert_eq!(
        run("place --piece rook --json", ".o.#").json()["witness"]["cover"],
        json!([[[0, 0], [0, 2]]])
    );
    let columns = run("queens find 1000000", "").out;
    assert_eq!(
        (columns.lines().count(), columns.lines().next()),
        (1_000_000, Some("2"))
    );
}

#[test]
fn pentominoes_go_by_their_customary_letters() {
    let tiling = run("tile 6x10 --pieces pentominoes --json", "").json();
    let rows: Vec<&str> = tiling["answer"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap())
        .collect();
    let drawings = [
        "F.FF/FF./.F.",
        "I#####",
        "L####/#...",
        "N##../.###",
        "P###/##.",
        "T###/.#./.#.",
        "U#.#/###",
        "V###/#../#..",
        "W##./.##/..#",
        "X.#./###/.#.",
        "Y####/.#..",
        "Z##./.#./.##",
    ];
    for (letter, drawing) in drawings.map(|drawing| drawing.split_at(1)) {
        let region: String = rows
            .iter()
            .map(|row| {
                row.chars()
                    .map(|c| if letter.contains(c) { '.' } else { '#' })
                    .collect::<String>()
                    + "\n"
            })
            .collect();
        assert_eq!(
            with_shapes(
                "tile --pieces shapes --count",
                &drawing.replace('/', "\n"),
                &region
            )
            .out,
            "1\n",
            "{letter}"
        );
    }
}
