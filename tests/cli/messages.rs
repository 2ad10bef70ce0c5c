//! The messages of the whole workspace: both languages have them all.

use std::collections::BTreeSet;
use std::fs::read_to_string;
use std::path::Path;

use super::*;

fn ids(path: &Path) -> BTreeSet<String> {
    let source = read_to_string(path).unwrap();
    let starts = source
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts
        .map(|line| line.split(" =").next().unwrap().to_owned())
        .collect()
}

#[test]
fn korean_has_every_english_message() {
    let files = files_below(Path::new("."));
    let english: Vec<_> = files
        .iter()
        .filter(|path| path.ends_with("en.ftl"))
        .collect();
    assert!(english.len() > 2);
    for path in english {
        assert_eq!(
            ids(path),
            ids(&path.with_file_name("ko.ftl")),
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_message_that_the_code_names_lies_beside_it() {
    let mut named = 0;
    for path in files_below(Path::new("."))
        .iter()
        .filter(|path| path.extension().is_some_and(|end| end == "rs"))
    {
        let source = read_to_string(path).unwrap();
        let code: String = source
            .lines()
            .map(str::trim)
            .filter(|line| !line.starts_with("//"))
            .collect();
        let code = code.replace(' ', "");
        for id in code
            .split(concat!("say", "!(TEXTS,\""))
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap())
        {
            let texts = path
                .ancestors()
                .map(|folder| folder.join("en.ftl"))
                .find(|texts| texts.exists())
                .unwrap();
            assert!(ids(&texts).contains(id), "{} names `{id}`", path.display());
            named += 1;
        }
    }
    assert!(named > 50);
}

#[test]
fn the_engines_limits_are_told_in_korean() {
    let long_piece = format!("{}\n{}\n", "S".repeat(33), "G".repeat(33));
    let refused = [
        ("queens count 33", "", "32"),
        ("queens find 100000001", "", "100000000"),
        ("path", &long_piece, "32"),
    ];
    for (arguments, input, limit) in refused {
        let ran = run(&format!("{arguments} --lang ko"), input);
        assert!(
            ran.code == 2 && ran.err.contains(limit) && !ran.err.contains("limit"),
            "{arguments}: {}",
            ran.err
        );
    }
}

fn has_english(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_lowercase())
}

#[test]
fn a_board_without_cells_is_refused_in_both_languages() {
    for arguments in [
        "queens count 0",
        "queens count 0 --unique --shard 1/2",
        "queens find 0",
        "tile 0x5 --pieces domino",
        "tile 5x0 --pieces domino --count --repeat",
        "tile 0x99999999999 --pieces domino --count",
    ] {
        let english = run(arguments, "");
        assert_eq!(
            (english.code, english.err.as_str()),
            (2, "error: a board needs at least one cell\n")
        );
        let korean = run(&format!("{arguments} --lang ko"), "");
        assert!(
            korean.code == 2 && !has_english(&korean.err),
            "{arguments}: {}",
            korean.err
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn refused_memory_is_told_in_korean() {
    let script = "ulimit -v 500000; exec \"$0\" --lang ko --threads 1 tile 9999x9999 --pieces trominoes --repeat";
    let ended = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_gridwright")])
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&ended.stderr),
        "오류: 메모리가 부족합니다\n"
    );
    assert_eq!(ended.status.code(), Some(3));
}
