//! Problems that are folders. The problem here asks for the position of a largest among N numbers.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use super::*;

const READ: &str = "n = int(input())\nnumbers = list(map(int, input().split()))\n";
const FIRST_LARGEST: &str = "print(numbers.index(max(numbers)) + 1)\n";
const LAST_LARGEST: &str = "print(n - numbers[::-1].index(max(numbers)))\n";
/// Line 4 leaves out the last number.
const SHORT: &str = "best = 0\nfor i in range(n - 1):\n    if numbers[i] > numbers[best]:\n        best = i\nprint(best + 1)\n";
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(5, 12)
print(n)
print(*(random.randint(10, 30) for _ in range(n)))
";
const VALIDATOR: &str = "import sys
lines = sys.stdin.read().split('\\n')
numbers = list(map(int, lines[1].split()))
if not (1 <= int(lines[0]) == len(numbers) and min(numbers) >= 1):
    sys.exit('N numbers from 1 are needed')
";
const CHECKER: &str = "import sys
numbers = list(map(int, open(sys.argv[1]).read().split()))[1:]
if numbers[int(open(sys.argv[2]).read()) - 1] != max(numbers):
    sys.exit('not a largest')
";
const FORMAT: &str = "line N in 1..50\nline A[N] in 1..1000\n";

/// A user's folder. A name with a `/` goes into a folder below it.
struct Home(TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| home.write(name, text));
        home
    }

    /// With the right program in `p`, and `mine.py` beside it.
    fn with_problem(mine: &str, files: &[(&str, &str)]) -> Self {
        let home = Self::with(files);
        home.write("p/correct.py", [READ, FIRST_LARGEST].concat());
        home.write("mine.py", [READ, mine].concat());
        home
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = gridwright(arguments);
        command
            .current_dir(self.path())
            .env("GRIDWRIGHT_CACHE", self.path().join("cache"));
        command.env_remove("GRIDWRIGHT_PROBLEMS");
        command
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        feed(&mut self.command(arguments), input)
    }

    fn judged(&self, arguments: &str) -> Value {
        self.run(&format!("test {arguments} --json --patience 60"), "")
            .json()
    }

    fn assert_refuses(&self, arguments: &str, words: &str) {
        let ran = self.run(arguments, "");
        assert!(
            ran.code == 2 && ran.err.contains(words),
            "{arguments}: {} {}",
            ran.code,
            ran.err
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_failure_is_shrunk_under_the_validator_and_its_line_is_found() {
    let home = Home::with_problem(
        SHORT,
        &[("p/generator.py", GENERATOR), ("p/validator.py", VALIDATOR)],
    );
    let report = home.judged("./p mine.py --edit-time 120");
    assert_eq!(
        (&report["verdict"], &report["input"]),
        (&"WA".into(), &"2\n1 2\n".into())
    );
    assert_eq!(
        (&report["problem"], &report["legality"]),
        (&"p".into(), &"validator".into())
    );
    let edit = &report["findings"][0];
    assert_eq!((&edit["kind"], &edit["line"]), (&"edit".into(), &4.into()));

    assert_eq!(home.run("validate p/", "2\n1 2\n").code, 0);
    let refused = home.run("validate p/", "2\n0 2\n");
    assert!(refused.code == 1 && refused.err.contains("N numbers from 1 are needed"));
    let solved = home.run("solve p/", "2\r\n0 2");
    assert!(solved.out == "2\n" && solved.err.contains("not legal"));
    assert_eq!(
        home.run("gen p/ --seed 3", "").out,
        home.run("gen p/ --kind generator --seed 3", "").out
    );
    assert_ne!(
        home.run("gen p/ --seed 3", "").out,
        home.run("gen p/ --seed 4", "").out
    );
}

#[test]
#[ignore = "needs python3"]
fn without_a_validator_the_input_stays_within_what_was_seen_and_that_is_said() {
    let home = Home::with_problem(SHORT, &[("p/generator.py", GENERATOR)]);
    let ran = home.run("test ./p mine.py --no-edits --patience 60", "");
    assert!(ran.out.contains("\n5\n10 10 10 10 11\n"), "{}", ran.out);
    assert!(ran.out.contains("Legality was not checked"));
    assert!(ran.out.contains("explain ./p p-"));
    home.assert_refuses("validate ./p", "neither a validator nor");
}

#[test]
#[ignore = "needs python3"]
fn a_checker_takes_every_right_output() {
    let home = Home::with_problem(LAST_LARGEST, &[("p/tie.in", "3\n7 2 7\n")]);
    assert_eq!(home.judged("./p mine.py --no-edits")["verdict"], "WA");
    home.write("p/metadata.yaml", "isSpecialJudge: true\n");
    home.assert_refuses("test ./p mine.py", "no checker");

    home.write("p/checker.py", CHECKER);
    assert_eq!(home.judged("./p mine.py")["verdict"], "AC");
    let refused = home.run("check ./p p/tie.in -", "2\n");
    assert!(refused.code == 1 && refused.out.contains("not a largest"));

    home.write("p/checker.py", "raise SystemExit(3)\n");
    let report = home.judged("./p mine.py");
    assert_eq!(
        (&report["verdict"], &report["checker_failures"]),
        (&"AC".into(), &1.into())
    );
}

#[test]
#[ignore = "needs python3"]
fn what_the_reference_cannot_solve_is_set_aside() {
    let cases = [
        ("p/a.in", "1\n5\n"),
        ("p/b.in", "2\n5 6\n"),
        ("p/c.in", "3\n5 6 7\n"),
    ];
    let home = Home::with_problem(&format!("assert n == 1\n{FIRST_LARGEST}"), &cases);
    home.write("p/metadata.yaml", "timeLimitMs: 100\n");
    home.write(
        "p/correct.py",
        format!("{READ}assert n != 2\nwhile n == 3: pass\n{FIRST_LARGEST}"),
    );
    let report = home.judged("./p mine.py");
    assert_eq!(
        (&report["verdict"], &report["tests_run"]),
        (&"AC".into(), &1.into())
    );
    let set_aside = report["set_aside"].as_array().unwrap();
    assert_eq!(set_aside.len(), 2);
    assert!(
        set_aside[0]["why"]
            .as_str()
            .unwrap()
            .contains("AssertionError")
    );
    assert_eq!(set_aside[1]["input"], "3\n5 6 7\n");

    let row = &home.run("grade ./p mine.py --json", "").json()["submissions"][0];
    assert_eq!((&row["passed"], &row["total"]), (&1.into(), &1.into()));
    home.write("p/correct.py", "raise SystemExit(1)\n");
    home.assert_refuses("test ./p mine.py", "no case could be run");
}

#[test]
#[ignore = "needs python3"]
fn a_reference_that_misses_its_own_sample_judges_nobody() {
    let home = Home::with_problem(FIRST_LARGEST, &[("p/a.in", "2\n5 6\n"), ("p/a.out", "1\n")]);
    home.assert_refuses(
        "test ./p mine.py",
        "correct.py does not print what a.out has",
    );
}

#[test]
#[ignore = "needs python3"]
fn a_long_right_output_is_within_the_limit() {
    let stars = "print('*' * int(input()))\n";
    let home = Home::with(&[
        ("p/correct.py", stars),
        ("p/a.in", "3000000\n"),
        ("mine.py", stars),
    ]);
    assert_eq!(home.judged("./p mine.py")["verdict"], "AC");
}

#[test]
#[ignore = "needs python3"]
fn new_makes_a_folder_that_finds_a_crash_and_replays_it() {
    let right = [READ, FIRST_LARGEST].concat();
    let mine = [READ, "numbers[1]\n", FIRST_LARGEST].concat();
    let home = Home::with(&[
        ("right.py", &right),
        ("mine.py", &mine),
        ("bad.py", "1 / 0\n"),
    ]);
    home.write("sample.txt", "\u{feff}4 \r\n3  9 4 1\r\n\r\n");
    home.assert_refuses(
        "new p --reference bad.py --sample sample.txt",
        "ZeroDivisionError",
    );
    assert!(!home.path().join("p").exists());

    assert_eq!(
        home.run("new p --reference right.py --sample sample.txt", "")
            .code,
        0
    );
    home.assert_refuses(
        "new p --reference right.py --sample sample.txt",
        "already there",
    );
    let within_the_sample = home.run("test ./p mine.py", "");
    assert!(within_the_sample.code == 0 && within_the_sample.out.contains("TODO"));

    home.write("p/format.txt", FORMAT);
    let report = home.judged("./p mine.py --no-edits");
    assert_eq!(
        (&report["input"], &report["findings"][0]["line"]),
        (&"1\n1\n".into(), &3.into())
    );
    let watch = format!(
        "explain ./p {} --program mine.py -o mine.html",
        report["saved"]
    );
    assert_eq!(home.run(&watch, "").code, 0);
    assert!(
        std::fs::read_to_string(home.path().join("mine.html"))
            .unwrap()
            .contains("IndexError")
    );
}

#[test]
#[ignore = "needs g++"]
fn programs_are_built_once_and_again_when_a_header_changes() {
    let generator = "#include <cstdio>\n#include \"testlib.h\"\nint main() { std::printf(\"%d\\n\", NUMBER); }\n";
    let home = Home::with(&[("all/testcase/boj/77777/generator.cpp", generator)]);
    let generate = |path: &str| {
        let mut command = home.command("gen 77777");
        feed(
            command
                .env("GRIDWRIGHT_PROBLEMS", "nowhere:all")
                .env("PATH", path),
            "",
        )
    };
    let path = std::env::var("PATH").unwrap();
    assert!(generate(&path).err.contains("needs testlib.h"));

    home.write("all/third_party/testlib/testlib.h", "#define NUMBER 5\n");
    assert_eq!(generate(&path).out, "5\n");
    home.write("broken/g++", "#!/bin/sh\nexit 1\n");
    std::fs::set_permissions(
        home.path().join("broken/g++"),
        PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let without_compiler = home.path().join("broken").display().to_string();
    assert_eq!(generate(&without_compiler).out, "5\n");

    home.write("all/third_party/testlib/testlib.h", "#define NUMBER 6\n");
    assert_eq!(generate(&without_compiler).code, 2);
    assert_eq!(generate(&path).out, "6\n");
}

#[test]
fn a_description_alone_generates_and_validates() {
    let home = Home::with(&[("p/format.txt", FORMAT)]);
    for kind in ["random", "tiny", "small-values", "full-highest"] {
        let input = home.run(&format!("gen ./p --kind {kind} --seed 9"), "").out;
        assert_eq!(home.run("validate ./p", &input).code, 0, "{input}");
    }
    let refused = home.run("validate ./p", "2\n5 1001\n");
    assert!(refused.code == 1 && refused.err.contains(":2:3:"));
    home.assert_refuses("test ./p -c true", "no right program");
    home.assert_refuses("show ./p", "no statement");
}

#[test]
fn a_mistake_in_a_folders_file_is_located() {
    let mistakes = [
        (
            "p/format.txt",
            "line N in 1..5\nline A[M] in 1..9\n",
            "format.txt:2:8:",
        ),
        (
            "p/metadata.yaml",
            "title: 제목\ntimeLimitMs: 2 s\n",
            "metadata.yaml:2:1:",
        ),
        ("p/metadata.yaml", "title: 제목\ncodes: [a\n", "not YAML"),
        ("p/metadata.yaml", "timeLimitMs:2000\n", "keys with values"),
    ];
    for (file, text, place) in mistakes {
        Home::with(&[(file, text)]).assert_refuses("gen ./p", place);
    }
}

#[test]
fn a_problem_that_is_not_found_says_what_to_do() {
    let home = Home::with(&[("p/format.txt", FORMAT)]);
    home.assert_refuses("gen 99999", "GRIDWRIGHT_PROBLEMS=");
    home.assert_refuses("gen p", "write ./p");
    home.assert_refuses("gen ./q", "cannot read ./q");
    let ran = feed(
        home.command("gen 99999")
            .env("GRIDWRIGHT_PROBLEMS", "nowhere"),
        "",
    );
    assert!(ran.err.contains("nowhere, which is no folder"));
    assert_eq!(
        feed(home.command("gen p").env("GRIDWRIGHT_PROBLEMS", "."), "").code,
        0
    );
}
