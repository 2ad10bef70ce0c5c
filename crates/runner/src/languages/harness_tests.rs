//! Each harness calls a function with several arguments, which no problem of the catalogue has yet.

use std::process::Command;

use gridwright_format::Description;

const DESCRIPTION: &str = "function pick
size n in 1..9, m in 1..9
argument table[n][m] in -99..99
argument big in 0..9000000000";

#[test]
#[ignore = "needs python3, node, g++ and a JDK"]
fn every_harness_passes_a_table_and_a_number() {
    let description = Description::parse(DESCRIPTION).unwrap();
    let call = super::cpp::call(&description.signature().unwrap());
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in [
        ("input", "[[1,2,3],[4,5,-60]]\n5000000000\n"),
        ("harness.py", include_str!("python/harness.py")),
        ("Main.py", "def pick(table, big): return big + table[1][2]"),
        ("harness.cjs", include_str!("javascript/harness.cjs")),
        (
            "Main.cjs",
            "function pick(table, big) { return big + table[1][2]; }",
        ),
        (
            "GridwrightHarness.java",
            include_str!("java/GridwrightHarness.java"),
        ),
        (
            "Main.java",
            "class Solution { long pick(int[][] table, long big) { return big + table[1][2]; } }",
        ),
        ("harness.c", include_str!("cpp/harness.c")),
        ("harness.hpp", include_str!("cpp/harness.hpp")),
        ("call.cpp", &call),
        (
            "main.cpp",
            "#include <vector>\nlong long pick(std::vector<std::vector<int>> t, long long b) { return b + t[1][2]; }",
        ),
    ] {
        std::fs::write(folder.path().join(name), contents).unwrap();
    }
    for command in [
        "python3 harness.py call pick Main.py",
        "node harness.cjs pick Main.cjs",
        "javac *.java && java GridwrightHarness Solution pick 'int[][]' long",
        "gcc -c harness.c && g++ -w -include harness.hpp -include main.cpp call.cpp harness.o && ./a.out",
    ] {
        let script = format!("{command} < input");
        let ran = Command::new("sh")
            .args(["-c", &script])
            .current_dir(&folder)
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        assert_eq!(ran.stdout, b"4999999940\n", "{command}: {errors}");
    }
}
