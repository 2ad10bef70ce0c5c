//! `list`, `show`, `solve` and the global flags.

use serde_json::json;

use super::*;

#[test]
fn every_listed_problem_solves_its_example_under_every_name() {
    let problems = run("list --json", "").json()["problems"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(problems.len(), run("list", "").out.lines().count());
    for problem in &problems {
        let name = problem["name"].as_str().unwrap();
        let example = &run(&format!("show {name} --json"), "").json()["example"];
        let [input, output] = ["input", "output"].map(|key| example[key].as_str().unwrap());
        for alias in problem["aliases"].as_array().unwrap() {
            assert_eq!(run(&format!("solve {alias} -"), input).out, output);
        }
        let drawn = run(&format!("solve {name} --show"), input).out;
        assert!(
            drawn.starts_with(output) && drawn.lines().count() > output.lines().count() + 3,
            "{drawn}"
        );
        let korean = run(&format!("show {name} --lang ko"), "").out;
        assert!(
            korean.contains(input) && korean.contains("출력합니다"),
            "{korean}"
        );
    }
}

#[test]
fn the_list_goes_by_family() {
    let names = |arguments: &str| -> Vec<String> {
        let list = run(arguments, "").out;
        let name = |line: &str| line.split(' ').next().unwrap().to_owned();
        list.lines().map(name).collect()
    };
    let mut by_family = Vec::new();
    for family in run("list --json", "").json()["families"]
        .as_array()
        .unwrap()
    {
        let family = family["name"].as_str().unwrap();
        by_family.extend(names(&format!("list --family {family}")));
    }
    assert_eq!(by_family, names("list"));

    let floods = run("list --family Flood --json", "").json();
    assert_eq!(floods["problems"][0]["known_as"], json!(["토마토"]));
    assert_eq!(floods["problems"][0]["family"], "flood");
    let mistyped = run("list --family mase", "");
    assert!(mistyped.code == 2 && mistyped.err.contains("maze"));
    assert_eq!(run("solve 엔퀸", "8").out, "92\n");
}

#[test]
fn inputs_past_the_judges_limits_have_their_meaning() {
    let (most, least) = (i64::MAX, i64::MIN);
    for (problem, input, answer) in [
        ("tetromino", "2 2\n-1 -2\n-3 0\n".to_owned(), "-6"),
        (
            "tetromino",
            format!("3 2\n1 1\n{most} {most}\n{most} {most}\n"),
            "36893488147419103228",
        ),
        (
            "tetromino",
            format!("1 4\n{least} {least} {least} {least}\n"),
            "-36893488147419103232",
        ),
        (
            "tetromino",
            "2 2\n32767 -32768\n32768 -32769\n".into(),
            "-2",
        ),
        ("robot", "0 0\n0 0\n".into(), "1"),
        ("robot", "3\n000\n111\n000\n".into(), "-1"),
        ("robot", "3 0 0 0 0 0 0 0 0 0".into(), "3"),
        ("robot", "000000000".into(), "3"),
        ("bishops-walls", "3 2\n2 2\n2 2\n".into(), "6"),
        ("tomato", "1 1\n-1\n".into(), "0"),
        ("tomato", "1 3\n1\n0\n0\n".into(), "2"),
        ("tomato-3d", "1 1 3\n0\n0\n1\n".into(), "2"),
        ("queens", "15".into(), "2279184"),
    ] {
        let ran = run(&format!("solve {problem}"), &input);
        assert_eq!(
            (ran.code, ran.out.trim()),
            (0, answer),
            "{input}{}",
            ran.err
        );
    }
}

#[test]
fn failures_have_their_exit_code_and_cause() {
    let clash = format!("55{}", "0".repeat(79));
    for (arguments, input, code, cause) in [
        ("solve tetromino", "1 3\n1 2 3\n", 1, "no tetromino fits"),
        (
            "solve sudoku",
            &clash,
            1,
            "row 1, column 1 and again at row 1, column 2",
        ),
        ("solve tetrominos", "", 2, "did you mean `tetromino`"),
        ("solve rooks", "", 2, "`rooks-walls`, `rooks-pits`"),
        ("solve zzz", "", 2, "gridwright list"),
        (
            "solve queens no-such-file",
            "",
            2,
            "cannot read no-such-file",
        ),
        ("solve queens", "33", 2, "the limit is 32"),
        ("solve queens --threads 0", "8", 2, "--threads"),
        ("solve tomato", "2 3\n0 0 1\n0 0 0\n", 2, "swapped"),
        ("solve tomato-3d", "1000 1000 101\n", 2, "100 million"),
        (
            "solve bishops-walls",
            "10000\n999999999999\n1 1\n",
            2,
            "too few values",
        ),
        ("solve bishops-walls", "3\n1\n0 2\n", 2, "at least 1"),
        ("solve robot", "[[0,1],[0,0]]", 2, "first two cells"),
        ("solve robot", "0 0 0\n0 0 0\n", 2, "too few values"),
        ("solve sudominoku", "1\n1 A1 2 A3\n", 2, "share a side"),
        (
            "solve sudominoku",
            "2\n1 A1 2 A2\n3 A2 4 A3\n",
            2,
            "A2 already has a digit",
        ),
        ("--lang ko solve queens", "x", 2, "정수"),
    ] {
        let ran = run(arguments, input);
        assert_eq!(
            (ran.code, ran.out.as_str()),
            (code, ""),
            "{arguments}: {}",
            ran.err
        );
        assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
    assert_eq!(
        feed(
            gridwright("solve queens").env("GRIDWRIGHT_SIMD", "fast"),
            "8"
        )
        .code,
        2
    );
}

#[test]
fn json_has_the_answer_and_its_witness() {
    assert_eq!(
        run("solve tetromino --json", "2 3\n1 5 5\n5 5 1\n").json(),
        json!({"format": 1, "problem": "tetromino", "answer": 20, "witness": {"cells": [[0, 1], [0, 2], [1, 0], [1, 1]]}})
    );
    assert_eq!(run("solve queens --json", "6").json()["answer"], "4");
    assert_eq!(
        run("solve tomato --json", "3 1\n0 -1 1\n").json()["witness"]["stranded"],
        json!([0, 0])
    );
    let unsolved = run("solve tetromino --json", "1 1\n1\n");
    assert_eq!(
        (unsolved.code, &unsolved.json()["answer"]),
        (1, &json!(null))
    );
}

#[test]
fn global_flags_steer_notes_language_and_colour() {
    let titled = "Sample 1\n4\n";
    assert_eq!(
        run("solve queens", titled).err,
        "note: skipped the title \"Sample 1\"\n"
    );
    assert_eq!(run("--quiet solve queens", titled).err, "");
    assert!(
        feed(
            gridwright("solve queens").env("LC_ALL", "ko_KR.UTF-8"),
            titled
        )
        .err
        .starts_with("참고")
    );
    assert!(!run("solve queens --show", "4").out.contains('\x1b'));
    assert!(
        run("solve queens --show --color always", "4")
            .out
            .contains('\x1b')
    );
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    let ran = feed(gridwright("solve queens").arg(file.path()), "");
    assert!(ran.code == 2 && ran.err.contains("1 GiB"), "{}", ran.err);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = gridwright("solve queens").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"8").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_the_environments_failure() {
    let ran = feed(
        gridwright("list").stdout(std::fs::File::create("/dev/full").unwrap()),
        "",
    );
    assert!(
        ran.code == 3 && ran.err.contains("cannot write"),
        "{}",
        ran.err
    );
}

#[test]
fn a_king_goes_straight_where_that_is_as_short() {
    let ran = run("path --moves king --steps", ".....\n.....\nS...G\n");
    assert_eq!(ran.out, "4\n3,2\n3,3\n3,4\n3,5\n");
}

#[test]
fn json_keeps_its_keys_in_order_and_its_nulls() {
    for (arguments, input, line) in [
        (
            "solve tetromino",
            "1 1\n1\n",
            r#"{"format":1,"problem":"tetromino","answer":null,"witness":null}"#,
        ),
        (
            "solve tomato",
            "3 1\n0 -1 1\n",
            r#"{"format":1,"problem":"tomato","answer":-1,"witness":{"cells":null,"stranded":[0,0]}}"#,
        ),
        (
            "queens find 1",
            "",
            r#"{"format":1,"answer":[0],"witness":{"pieces":[[0,0]]}}"#,
        ),
        (
            "path",
            "S#G",
            r#"{"format":1,"answer":null,"witness":null}"#,
        ),
    ] {
        assert_eq!(
            run(&format!("{arguments} --json"), input).out,
            format!("{line}\n")
        );
    }
}
