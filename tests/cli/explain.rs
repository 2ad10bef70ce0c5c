//! `explain`, as far as no browser is needed; and the start of the tests that need one.

use super::*;

#[test]
fn every_kind_of_case_gives_a_small_page_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    for problem in gridwright_problems::all() {
        for ((position, kind), lang) in problem
            .kinds()
            .into_iter()
            .enumerate()
            .zip(["en", "ko"].into_iter().cycle())
        {
            let (name, input) = (
                problem.about().name,
                problem.generate(position, kind.count - 1, 0).text(),
            );
            let ran = feed(
                gridwright(&format!("explain {name} --lang {lang} -o page.html"))
                    .current_dir(&folder),
                input,
            );
            let size = folder.path().join("page.html").metadata().unwrap().len();
            assert!(
                ran.code == 0 && size < 2 << 20,
                "{name} {}: {size} bytes; {}",
                kind.name,
                ran.err
            );
        }
    }
}

#[test]
fn the_terminal_gets_the_solution_and_an_account() {
    let ran = run("explain queens", "4");
    assert!(
        ran.out.starts_with("2\n") && ran.out.contains("[Q]") && ran.out.contains("takes 17 calls"),
        "{}",
        ran.out
    );
}

#[test]
fn an_output_file_is_a_page_or_a_picture_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let explain = |output: &str, input: &str| {
        feed(
            gridwright(&format!("explain tetromino -o {output}")).current_dir(&folder),
            input,
        )
        .code
    };
    let board = "2 2\n1 2\n3 4\n";
    assert_eq!(
        [
            explain("a.svg", board),
            explain("a.txt", board),
            explain("no/a.svg", board),
            explain("a.html", "1 1\n1\n")
        ],
        [0, 2, 3, 1]
    );
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("a.svg").matches("\"mark chosen\"").count(), 4);
    assert!(read("a.html").contains("No solution"));
}

#[test]
fn the_readmes_picture_is_what_its_command_makes() {
    let folder = tempfile::tempdir().unwrap();
    feed(
        gridwright("explain robot -o robot.svg").current_dir(&folder),
        run("gen robot --kind winding --seed 28", "").out,
    );
    assert!(
        std::fs::read(folder.path().join("robot.svg")).unwrap()
            == std::fs::read("docs/robot.svg").unwrap()
    );
}

#[test]
#[ignore = "needs Chromium, and the packages of `npm ci`"]
fn pages_work_in_a_browser() {
    passes_in_a_browser("tests/browser/replay.test.mjs");
}

pub(crate) fn passes_in_a_browser(script: &str) {
    let mut node = Command::new("node");
    let ended = node
        .args(["--test", script])
        .env("GRIDWRIGHT", env!("CARGO_BIN_EXE_gridwright"))
        .output()
        .unwrap();
    assert!(
        ended.status.success(),
        "{}",
        String::from_utf8_lossy(&ended.stdout)
    );
}
