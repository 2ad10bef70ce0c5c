//! `test` with real compilers, on the programs in `tests/programs`.

use serde_json::{Value, json};

use super::judging::judged;

/// Judges an edited program from a path with a space and Hangul in it.
fn judge(file: &str, extension: &str, edit: impl Fn(String) -> String) -> Value {
    let (folder, problem) = (
        tempfile::tempdir().unwrap(),
        file.split('.').next().unwrap(),
    );
    let source = edit(std::fs::read_to_string(format!("tests/programs/{file}")).unwrap());
    std::fs::write(folder.path().join(format!("내 풀이.{extension}")), source).unwrap();
    judged(folder.path(), &format!("{problem} '내 풀이.{extension}'"))
}

#[test]
#[ignore = "needs gcc, g++, python3, a JDK and node"]
fn every_language_is_cleared_refuted_and_refused() {
    let others =
        ["c", "rs", "py", "java", "js"].map(|extension| (format!("tomato.{extension}"), extension));
    for ((file, extension), seconds) in others
        .into_iter()
        .chain([("tomato.c".into(), "cpp")])
        .zip([1.0, 1.0, 5.0, 3.0, 5.0, 1.0])
    {
        let right = judge(&file, extension, |source| source);
        assert_eq!(
            (&right["verdict"], &right["limits"]["seconds"]),
            (&json!("AC"), &json!(seconds)),
            "{extension}: {right}"
        );
        let wrong = judge(&file, extension, |source| {
            source
                .replace("-1; /", "answer; /")
                .replace("{ -1 }", "{ answer }")
                .replace("= -1 if", "= answer if")
        });
        assert_eq!(
            wrong["mistakes"],
            json!(["leftovers-unchecked"]),
            "{extension}: {wrong}"
        );
        let broken = judge(&file, extension, |source| source + "\n)");
        assert!(
            broken["verdict"] == "CE" && broken["errors"] != "",
            "{extension}: {broken}"
        );
    }
}

#[test]
#[ignore = "needs g++, python3, a JDK and node"]
fn a_bare_function_may_print() {
    for extension in ["cpp", "py", "java", "js"] {
        let report = judge(&format!("robot.{extension}"), extension, |source| source);
        assert_eq!(report["verdict"], "AC", "{extension}: {report}");
    }
    let wrong = judge("robot.py", "py", |source| {
        source.replace("(0, -1), (-1, 0)", "")
    });
    assert_eq!(wrong["mistakes"], json!(["never-up-or-left"]), "{wrong}");
}

#[test]
#[ignore = "needs g++ and GNU parallel"]
fn the_transcripts_in_the_docs_are_real() {
    super::docs::run_blocks("shell-session");
}
