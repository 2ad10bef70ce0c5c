//! `--help`, `completions` and `man`.

use super::*;

/// The words of every command, from `""` for the program itself down.
fn commands(words: &str) -> Vec<String> {
    let help = run(&format!("{words} --help"), "").out;
    let listed =
        help.split_once("Commands:\n").map_or("", |(_, rest)| rest).lines().take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    [words.to_owned()].into_iter().chain(names.flat_map(|name| commands(format!("{words} {name}").trim()))).collect()
}

#[test]
fn every_help_ends_with_an_example_that_parses() {
    let commands = commands("");
    assert!(commands.len() > 20 && commands.contains(&"sudoku generate".into()));
    for command in commands {
        for flag in ["-h", "--help"] {
            let help = run(&format!("{command} {flag}"), "").out;
            let example = help.split_once("\nExample:\n").unwrap_or_else(|| panic!("{help}")).1;
            assert!(example.lines().count() == 1 && example.contains(&format!("gridwright {command}")), "{help}");
            for call in example.split(['|', '>']).filter_map(|part| part.trim().strip_prefix("gridwright ")) {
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
    assert_eq!(feed(gridwright("man -d man1").current_dir(&folder), "").code, 0);
    for command in commands("") {
        let page = run(&format!("man {command}"), "").out;
        let name = format!("gridwright {command}").trim().replace(' ', "-");
        assert!(page.contains(&format!(".TH {name} 1")) && page.contains("Example:"), "{page}");
        assert_eq!(std::fs::read_to_string(folder.path().join(format!("man1/{name}.1"))).unwrap(), page);
    }
    assert_eq!(run("man sudoku nope", "").code, 2);
}

#[test]
fn every_shell_gets_the_flags_of_inner_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = run(&format!("completions {shell}"), "");
        assert!(ran.code == 0 && ran.out.contains("symmetry") && !ran.out.contains("warden"), "{shell}: {}", ran.err);
    }
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_a_problem() {
    let script = run("completions bash", "").out
        + "COMP_WORDS=(gridwright solve rooks-p); COMP_CWORD=2; _gridwright gridwright rooks-p solve; echo $COMPREPLY";
    assert_eq!(feed(Command::new("bash").stdin(Stdio::piped()).stdout(Stdio::piped()), script).out, "rooks-pits\n");
}
