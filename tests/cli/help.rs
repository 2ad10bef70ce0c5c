//! `--help`, `completions` and `man`.

use super::*;

/// The words of every command, from `""` for the program itself down.
fn commands(words: &str) -> Vec<String> {
    let help = run(&format!("{words} --help"), "").out;
    let listed = help
        .split_once("Commands:\n")
        .map_or("", |(_, rest)| rest)
        .lines()
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    [words.to_owned()]
        .into_iter()
        .chain(names.flat_map(|name| commands(format!("{words} {name}").trim())))
        .collect()
}

#[test]
fn every_help_ends_with_an_example_that_parses() {
    let commands = commands("");
    assert!(commands.len() > 20 && commands.contains(&"sudoku generate".into()));
    for command in commands {
        for flag in ["-h", "--help"] {
            let help = run(&format!("{command} {flag}"), "").out;
            let example = help
                .split_once("\nExample:\n")
                .unwrap_or_else(|| panic!("{help}"))
                .1;
            assert!(
                example.lines().count() == 1 && example.contains(&format!("gridwright {command}")),
                "{help}"
            );
            for call in example
                .split(['|', '>'])
                .filter_map(|part| part.trim().strip_prefix("gridwright "))
            {
                // The variable is refused right after the arguments have been taken.
                let ran = feed(gridwright(call).env("GRIDWRIGHT_SIMD", "none"), "");
                assert!(ran.err.contains("GRIDWRIGHT_SIMD"), "{call}: {}", ran.err);
            }
        }
    }
}

#[test]
fn every_command_has_a_manual_page() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        feed(gridwright("man -d man1").current_dir(&folder), "").code,
        0
    );
    for command in commands("") {
        let page = run(&format!("man {command}"), "").out;
        let name = format!("gridwright {command}").trim().replace(' ', "-");
        assert!(
            page.contains(&format!(".TH {name} 1")) && page.contains("Example:"),
            "{page}"
        );
        assert_eq!(
            std::fs::read_to_string(folder.path().join(format!("man1/{name}.1"))).unwrap(),
            page
        );
    }
    assert_eq!(run("man sudoku nope", "").code, 2);
}

#[test]
fn every_shell_gets_the_flags_of_inner_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = run(&format!("completions {shell}"), "");
        assert!(
            ran.code == 0 && ran.out.contains("symmetry") && !ran.out.contains("supervisor"),
            "{shell}: {}",
            ran.err
        );
    }
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_a_problem() {
    let script = run("completions bash", "").out
        + "COMP_WORDS=(gridwright solve rooks-p); COMP_CWORD=2; _gridwright gridwright rooks-p solve; echo $COMPREPLY";
    assert_eq!(
        feed(
            Command::new("bash")
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
            script
        )
        .out,
        "rooks-pits\n"
    );
}

#[test]
fn arguments_in_usage_errors_are_escaped() {
    for (word, shown) in [
        ("a\x1b[2J", r"a\u{1b}[2J"),
        ("a\nb\r", r"a\nb\r"),
        ("a\u{202e}b", r"a\u{202e}b"),
    ] {
        for before in [
            "",
            "list ",
            "list --",
            "solve tomato --",
            "list --lang=",
            "queens count ",
            "gen robot --seed=",
        ] {
            let ran = run(&format!("--color always {before}'{word}'"), "");
            assert!(
                ran.code == 2 && ran.err.contains(shown) && !ran.err.contains(word),
                "{before}: {:?}",
                ran.err
            );
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_exit_3() {
    let onto_full_disk = |arguments: &str| {
        feed(
            gridwright(arguments).stdout(std::fs::File::create("/dev/full").unwrap()),
            "",
        )
    };
    for arguments in [
        "--help",
        "-h",
        "--version",
        "help solve",
        "sudoku solve --help",
    ] {
        let ran = onto_full_disk(arguments);
        assert!(
            ran.code == 3 && ran.err.contains("cannot write the output"),
            "{arguments}: {}",
            ran.err
        );
    }
    assert!(onto_full_disk("--help --lang ko").err.starts_with("오류"));
}
