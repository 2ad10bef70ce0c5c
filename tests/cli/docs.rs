//! Runs the `console` blocks of the docs, and compares what they print.

use std::path::{Path, PathBuf};

use super::*;

/// A line of `...` stands for any lines, and `...` within a line for any characters.
fn matches(expected: &str, actual: &str) -> bool {
    let expected = format!("\n{expected}").replace("\n...\n", "\n...");
    let (mut parts, actual) = (
        expected.split("...").collect::<Vec<_>>().into_iter(),
        format!("\n{actual}"),
    );
    let rest = parts.next().and_then(|first| actual.strip_prefix(first));
    match parts.next_back() {
        None => rest == Some(""),
        Some(last) => rest
            .and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
            .is_some_and(|rest| rest.ends_with(last)),
    }
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = files_below(Path::new("docs"))
        .into_iter()
        .chain(["README.md".into(), "README.ko.md".into()]);
    files.filter(|page| page.extension().is_some_and(|end| end == "md"))
}

fn printed_by(command: &str, folder: &Path) -> String {
    let tools = Path::new(env!("CARGO_BIN_EXE_gridwright"))
        .parent()
        .unwrap();
    let (path, mut shell) = (
        format!("{}:{}", tools.display(), std::env::var("PATH").unwrap()),
        Command::new("sh"),
    );
    shell
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder)
        .env("PATH", path)
        .env("LC_ALL", "C");
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

/// Runs the commands of the blocks that are fenced as `language`, each page in a folder of its own.
pub(crate) fn run_blocks(language: &str) {
    let mut commands = 0;
    for page in pages() {
        let (text, folder) = (
            std::fs::read_to_string(&page).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        std::os::unix::fs::symlink(
            Path::new("examples").canonicalize().unwrap(),
            folder.path().join("examples"),
        )
        .unwrap();
        for block in text.split(&format!("```{language}\n")).skip(1) {
            let block = format!("\n{}", block.split("\n```").next().unwrap());
            for exchange in block
                .split("\n$ ")
                .skip(1)
                .map(|exchange| format!("{exchange}\n"))
            {
                let (command, expected) = exchange.split_once('\n').unwrap();
                let actual = printed_by(command, folder.path());
                assert!(
                    matches(expected, &actual),
                    "{}: `{command}` printed\n{actual}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}

#[test]
fn the_docs_show_what_commands_print() {
    run_blocks("console");
}

#[test]
fn only_dots_are_wild() {
    assert!(matches("a\n...\nd ... f\n", "a\nb\nc\nd e f\n") && matches("", ""));
    assert!(!matches("a\n", "a\nb\n") && !matches("a\n...\nd\n", "a\nb\n") && !matches("", "a\n"));
}

#[test]
fn both_readmes_have_the_same_commands_code_and_links() {
    let essence = |page: &str| {
        let text = std::fs::read_to_string(page)
            .unwrap()
            .replace(" --lang ko", "");
        let commands = text
            .lines()
            .filter(|line| line.starts_with("$ ") || line.starts_with("cargo "));
        let commands = commands.filter_map(|line| line.split("  # ").next());
        let code = text
            .split("```rust")
            .skip(1)
            .filter_map(|rest| rest.split("```").next());
        let links = text
            .split("](")
            .skip(2)
            .filter_map(|rest| rest.split(')').next());
        commands
            .chain(code)
            .chain(links)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    assert_eq!(essence("README.md"), essence("README.ko.md"));
}

#[test]
fn every_page_is_in_the_readme_and_every_link_leads_to_a_file() {
    let readme = std::fs::read_to_string("README.md").unwrap();
    for page in pages() {
        assert!(
            page.ends_with("README.md") || readme.contains(&format!("]({})", page.display())),
            "{page:?}"
        );
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
        {
            assert!(
                link.contains("://") || page.with_file_name(link).exists(),
                "{page:?} links to {link}"
            );
        }
    }
}

#[test]
fn the_slurm_script_makes_shards_that_merge() {
    let (page, folder) = (
        std::fs::read_to_string("docs/long-counts.md").unwrap(),
        tempfile::tempdir().unwrap(),
    );
    let script = page
        .split("```sh\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let script = script
        .replace("count 23", "count 12")
        .replace("/1000", "/2");
    let tasks =
        format!("for SLURM_ARRAY_TASK_ID in 1 2; do\n{script}done; gridwright merge shard-*.json");
    assert_eq!(printed_by(&tasks, folder.path()), "14200\n");
}
