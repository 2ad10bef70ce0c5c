//! `gen`, `validate` and `check`.

use super::*;

#[test]
fn gen_repeats_from_a_seed_and_validate_accepts_it() {
    for problem in gridwright_problems::all()
        .iter()
        .map(|problem| problem.about().name)
    {
        let [first, again, other] =
            [5, 5, 6].map(|seed| run(&format!("gen {problem} --seed {seed}"), "").out);
        assert!(first == again && first != other, "{problem}");
        assert_eq!(run(&format!("validate {problem}"), first).code, 0);
    }
    assert!(run("gen robot --list", "").out.contains("every-move"));
    let unknown = run("gen robot --kind nope", "");
    assert!(unknown.code == 2 && unknown.err.contains("every-move"));
}

#[test]
fn validate_refuses_what_the_judge_would_not_give() {
    let slow = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    let slow: String = slow
        .replace('.', "0")
        .chars()
        .zip(1..)
        .map(|(c, at)| format!("{c}{}", if at % 9 == 0 { '\n' } else { ' ' }))
        .collect();
    for (problem, input, cause) in [
        ("queens", "15\n", "the limit is 14"),
        ("queens", "8\r\n", "CRLF"),
        ("queens", "08\n", "leading zero"),
        ("queens", "8\n\n", "blank lines"),
        (
            "tetromino",
            "4 4\n1 1 1 1\n1 1 1 1\n1 1 0 1\n1 1 1 1\n",
            "at least 1",
        ),
        ("alphabet", "1 2\nAb\n", "means nothing"),
        ("alphabet", "1 2\nA B\n", "no spaces"),
        ("tomato", "2 2\n-1 -1\n-1 -1\n", "at least one tomato"),
        ("robot", "[[0,0],[0,0]]\n", "from 5 to 100"),
        (
            "robot",
            "[[0,0,0,0,0],[1,1,1,1,1],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]\n",
            "promises a way",
        ),
        ("sudoku", &slow, "10,000,000"),
    ] {
        let ran = run(&format!("validate {problem}"), input);
        assert!(
            ran.code == 1 && ran.err.contains(cause),
            "{input}: {} {}",
            ran.code,
            ran.err
        );
    }
    assert_eq!(run("validate queens no-such-file", "").code, 2);
}

#[test]
fn check_takes_any_completion_and_ignores_trailing_space() {
    let folder = tempfile::tempdir().unwrap();
    let check = |problem: &str, input: &str, output: &str| {
        std::fs::write(folder.path().join("in"), input).unwrap();
        feed(
            gridwright(&format!("check {problem} in -")).current_dir(&folder),
            output,
        )
        .code
    };
    assert_eq!(
        ["92", "92 \r\n\r\n", "93\n", "", "92\n92\n", "92.0"]
            .map(|output| check("queens", "8", output)),
        [0, 0, 1, 1, 1, 1]
    );
    let empty = "0 ".repeat(81);
    let first = run("solve sudoku", &empty).out;
    let other = first.replace('1', "x").replace('2', "1").replace('x', "2");
    let outputs = [
        &first,
        &other,
        &first.replace(' ', ""),
        &first.replacen('1', "2", 1),
        &first.repeat(2),
    ];
    assert_eq!(
        outputs.map(|output| check("sudoku", &empty, output)),
        [0, 0, 1, 1, 1]
    );
    assert_eq!(check("sudoku", &empty.replacen('0', "1", 1), &other), 1);
}

#[test]
#[ignore = "needs oj, of online-judge-tools"]
fn oj_passes_a_written_suite() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        feed(
            gridwright("gen bishops --suite test").current_dir(&folder),
            ""
        )
        .code,
        0
    );
    let oj = |problem: &str| {
        let command = format!("'{}' solve {problem}", env!("CARGO_BIN_EXE_gridwright"));
        // Without a fresh note of its last look, oj asks the network for a newer version of itself.
        let cache = folder.path().join("online-judge-tools");
        let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
        let seen = serde_json::json!({"time": now, "version": "0.0.0"});
        std::fs::create_dir_all(&cache).unwrap();
        let note = serde_json::json!({"online-judge-tools": seen, "online-judge-api-client": seen});
        std::fs::write(cache.join("pypi.json"), note.to_string()).unwrap();
        let mut oj = Command::new("oj");
        oj.args(["test", "-j", "2", "-c", &command])
            .current_dir(&folder)
            .env("XDG_CACHE_HOME", folder.path())
            .output()
            .unwrap()
    };
    let (right, cases) = (
        oj("bishops"),
        folder.path().join("test").read_dir().unwrap().count() / 2,
    );
    let log = String::from_utf8_lossy(&right.stdout);
    assert!(
        right.status.success() && log.contains(&format!("{cases} cases")),
        "{log}"
    );
    assert!(!oj("queens").status.success());
}
