//! `sudoku solve`, `count` and `generate`.

use super::*;

fn made(arguments: &str) -> String {
    run(&format!("sudoku generate --seed 1 {arguments}"), "").out
}

fn rows(line: &str, side: usize, row: impl Fn(usize, &str) -> String) -> String {
    (0..side)
        .map(|at| row(at, &line[at * side..][..side]) + "\n")
        .collect()
}

fn joined(cells: &str, gap: &str) -> String {
    cells
        .chars()
        .map(String::from)
        .collect::<Vec<_>>()
        .join(gap)
}

pub(crate) fn solves(puzzle: &str, solution: &str) -> bool {
    let keeps_givens = puzzle
        .bytes()
        .zip(solution.bytes())
        .all(|(given, digit)| [b'.', b'0', digit].contains(&given));
    let units = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut seen = [0u16; 27];
    solution.bytes().zip(0..81).for_each(|(digit, cell)| {
        units(cell)
            .iter()
            .for_each(|&unit| seen[unit] |= 1 << (digit % 16))
    });
    solution.len() == 81 && keeps_givens && seen == [0x3fe; 27]
}

#[test]
fn every_layout_gives_the_same_line() {
    let line = made("").trim().to_owned();
    let solution = run("sudoku solve", &line).out;
    assert!(solves(&line, solution.trim()));
    let boxed = |at: usize, row: &str| {
        format!(
            "{}|{}|{}|{}|",
            if at.is_multiple_of(3) {
                "*---+---+---*\n"
            } else {
                ""
            },
            &row[..3],
            &row[3..6],
            &row[6..]
        )
    };
    let forms = [
        format!("# comment\r\n{} # easy\r\n", line.replace('.', "0")),
        format!("id,puzzle,solution\n17,\"{line}\",{solution}"),
        format!("My puzzles\n\nid,puzzle\n1,{line}\n"),
        format!("sep=;\nid;puzzle\n1;{line}\n"),
        format!("{line}  rated 9.1 by somebody\n"),
        joined(&line, " "),
        format!(
            "#A author\n[Puzzle]\n{}",
            rows(&line, 9, |_, row| row.into())
        ),
        rows(&line, 9, boxed),
        rows(&line, 9, |at, row| {
            format!(
                "{}{}",
                joined(row, "\u{a0}"),
                if at % 3 == 2 { "\n" } else { "" }
            )
        }),
        rows(&line, 9, |_, row| format!("{row}\n")),
        rows(&line, 9, |_, row| joined(row, ",").replace('.', "")),
        rows(&line, 9, |_, row| joined(row, ";").replace('.', "") + ";"),
        rows(&line, 9, |_, row| {
            row.chars()
                .map(|c| format!("{c}.0,"))
                .collect::<String>()
                .replace("..0", "")
        }),
        format!("```\n{line}\n```\n"),
    ];
    for form in forms {
        let utf16: Vec<u8> = format!("\u{feff}{form}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for ran in [run("sudoku solve", &form), run("sudoku solve", utf16)] {
            assert_eq!((ran.code, &ran.out), (0, &solution), "{form}{}", ran.err);
        }
    }
    let grid = rows(&line, 9, |_, row| row.into());
    assert_eq!(
        run("sudoku solve", format!("Grid 01\n{grid}Grid 02\n{grid}")).out,
        solution.repeat(2)
    );
}

#[test]
fn puzzles_that_share_a_line_are_not_taken_for_one() {
    let puzzles = made("--count 3");
    for gap in [" ", ",", "\",\""] {
        let ran = run(
            "sudoku count",
            format!("{}\n{puzzles}", puzzles.trim().replace('\n', gap)),
        );
        assert_eq!((ran.code, ran.out.as_str()), (2, "invalid\n1\n1\n1\n"));
        assert!(ran.err.contains("line 1: too many values"), "{}", ran.err);
    }
}

#[test]
fn every_size_is_read_as_a_line_and_as_a_grid() {
    assert_eq!(run("sudoku count", ".".repeat(16)).out, "288\n");
    for (boxes, side) in [("2x2", 4), ("2x3", 6), ("3x4", 12), ("4x4", 16)] {
        let solution = run(
            &format!("sudoku solve --first --box {boxes}"),
            format!("{}\n", ".".repeat(side)).repeat(side),
        )
        .out;
        assert!(
            solution.starts_with(&"123456789ABCDEFG"[..side]),
            "{solution}"
        );
        let puzzle = solution.replace('2', ".").to_lowercase();
        for gap in [" ", ","] {
            let number = |symbol: char| symbol.to_digit(17).unwrap_or(0).to_string();
            let written_out = rows(&puzzle, side, |_, row| {
                row.chars().map(number).collect::<Vec<_>>().join(gap)
            });
            assert_eq!(
                run("sudoku solve", &written_out).out,
                solution,
                "{written_out}"
            );
        }
        assert_eq!(
            run(
                "sudoku solve",
                format!("{puzzle}{}", rows(&puzzle, side, |_, row| joined(row, " ")))
            )
            .out,
            solution.repeat(2)
        );
    }
}

#[test]
fn a_fault_costs_one_puzzle_and_names_its_line() {
    let (line, clash) = (made(""), format!("55{}\n", ".".repeat(79)));
    let (solution, grid) = (
        run("sudoku solve", &line).out,
        rows(&line, 9, |_, row| row.into()),
    );
    let ran = run("sudoku solve", format!("{line}{clash}{line}"));
    assert_eq!(
        (ran.code, ran.out),
        (1, format!("{solution}unsolvable\n{solution}"))
    );
    assert!(
        ran.err
            .contains("line 2: the givens at row 1, column 1 and at row 1, column 2 clash"),
        "{}",
        ran.err
    );
    let broken = [
        line[1..].to_owned(),
        format!("x{}", &line[1..]),
        format!("A{}", &line[1..]),
        "123\n".into(),
        format!("{} easy\n", &line[..60]),
        format!("{}\n", &grid[10..]),
        grid[1..].into(),
    ];
    for broken in broken {
        let ran = run("sudoku count", format!("{line}{broken}{line}{grid}"));
        assert!(
            (ran.code, ran.out.as_str()) == (2, "1\ninvalid\n1\n1\n")
                && ran.err.contains("line 2:"),
            "{broken}{}{}",
            ran.out,
            ran.err
        );
    }
    let report = run("sudoku count --json", format!("{line}123\n")).json();
    assert!(
        report["answer"] == "1"
            && report["puzzles"][1]["error"] == "invalid"
            && report["puzzles"][1]["line"] == 2,
        "{report}"
    );
    assert_eq!(run("sudoku solve", "# nothing\n").code, 2);
    let workbook = run("sudoku solve", "PK\x03\x04\0\0\0\0\n\0\0\0\n");
    assert!(
        workbook.code == 2 && workbook.out.is_empty() && workbook.err.contains(".xlsx"),
        "{}",
        workbook.err
    );
}

#[test]
fn a_long_list_keeps_its_order_on_any_threads() {
    let list = made("--count 70").repeat(100);
    let [one, two] =
        [1, 2].map(|threads| run(&format!("sudoku solve --threads {threads}"), &list).out);
    assert!(
        one == two
            && one.lines().count() == 7000
            && list
                .lines()
                .zip(one.lines())
                .all(|(puzzle, solution)| solves(puzzle, solution))
    );
}

#[test]
fn counting_stops_at_its_limit() {
    assert_eq!(run("sudoku count --limit 7", ".".repeat(81)).out, "7\n");
    let ran = run("sudoku count", ".".repeat(81));
    assert!(ran.out == "1000000\n" && ran.err.contains("--limit"));
}

#[test]
fn a_sheet_numbers_its_puzzles_by_their_place_in_the_list() {
    let (folder, list) = (
        tempfile::tempdir().unwrap(),
        made("--count 1") + "123\n" + &made("--count 1"),
    );
    feed(
        gridwright("sudoku solve -o sheet.svg").current_dir(&folder),
        list,
    );
    let sheet = std::fs::read_to_string(folder.path().join("sheet.svg")).unwrap();
    assert_eq!(
        [1, 2, 3].map(|number| sheet.contains(&format!(">Puzzle {number}<"))),
        [true, false, true]
    );
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_agrees_both_ways() {
    let qqwing = |arguments: &str, input: &str| {
        feed(
            Command::new("qqwing")
                .args(arguments.split(' '))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
            input,
        )
        .out
    };
    let ours = made("--count 100") + &made("--count 50 --symmetry half-turn");
    assert_eq!(
        qqwing("--solve --count-solutions --nosolution", &ours)
            .matches("is unique")
            .count(),
        150
    );
    for form in ["--one-line", "--compact", "--readable", "--csv"] {
        let puzzles = qqwing(&format!("--generate 10 {form}"), "");
        let (ran, theirs) = (
            run("sudoku solve", &puzzles),
            qqwing("--solve --one-line", &puzzles),
        );
        assert_eq!(
            (ran.code, ran.out.lines().count(), &ran.out),
            (0, 10, &theirs),
            "{puzzles}"
        );
    }
}
