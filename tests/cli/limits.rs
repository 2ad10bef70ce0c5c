//! The stated limits, from just below and just above, with memory capped.

use super::*;

/// Runs with 1.5 GB of address space, in a folder that has `file`.
fn capped(arguments: &str, file: &str) -> Ran {
    let (folder, mut shell) = (tempfile::tempdir().unwrap(), Command::new("sh"));
    std::fs::write(folder.path().join("file"), file).unwrap();
    let script = format!("ulimit -v 1500000; exec \"$0\" --threads 1 {arguments}");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_gridwright")])
        .env("LC_ALL", "C")
        .current_dir(&folder);
    feed(
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped()),
        "",
    )
}

#[test]
fn each_limit_is_reached_and_then_refused() {
    type Case = fn(usize) -> (String, String);
    let cases: [(usize, Case); 6] = [
        (10_000, |rows| {
            (
                "path file --from 1,1 --to 2,2".into(),
                (".".repeat(10_000) + "\n").repeat(rows),
            )
        }),
        (32, |side| {
            (
                "path file".into(),
                format!("{}\n{}\n", "S".repeat(side), "G".repeat(side)),
            )
        }),
        (32, |side| {
            (
                format!("queens count {side} --shard 1000000/1000000"),
                String::new(),
            )
        }),
        (1000, |side| {
            (format!("tile 1x{side} --pieces file"), "#".repeat(side))
        }),
        (2_000_000, |cells| {
            (
                "tile 1x1 --pieces file --repeat".into(),
                "#\n\n".repeat(cells),
            )
        }),
        (1_000_000_000, |total| {
            (format!("queens count 8 --shard 1/{total}"), String::new())
        }),
    ];
    for (limit, case) in cases {
        let [under, over] = [limit, limit + 1]
            .map(case)
            .map(|(arguments, file)| capped(&arguments, &file));
        assert_eq!(
            (under.code, over.code),
            (0, 2),
            "{limit}: {}{}",
            under.err,
            over.err
        );
        assert!(
            over.err.contains("limit") || over.err.contains("up to a billion"),
            "{}",
            over.err
        );
    }
}

#[test]
fn refused_memory_is_an_error() {
    let ran = capped("tile 9999x9999 --pieces trominoes --repeat", "");
    assert_eq!((ran.code, ran.err.as_str()), (3, "error: out of memory\n"));
}
