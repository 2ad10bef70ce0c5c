//! `explain --program`: what each recorder sees. The page's data is read here, and drawn in `tests/browser`.

use std::path::Path;

use serde_json::Value;

use super::*;

const BOX: &str = include_str!("../programs/watched/box.txt");

/// The data of the page for this source file.
fn page_of(problem: &str, source: &Path, input: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    let mut command = gridwright(&format!("explain {problem} --program"));
    let ran = feed(command.arg(source).arg("-o").arg(&page), input);
    assert_eq!(ran.code, 0, "{}", ran.err);
    let html = std::fs::read_to_string(page).unwrap();
    assert!(html.len() < 2 << 20);
    let (_, data) = html.split_once("id=\"data\">").unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

/// The same for a `tomato` program with this text.
fn page_of_text(name: &str, text: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    page_of("tomato", &folder.path().join(name), BOX)
}

fn steps(page: &Value) -> &[Value] {
    page["steps"].as_array().unwrap()
}

fn last_line(page: &Value) -> &Value {
    &steps(page).last().unwrap()["line"]
}

/// The entries under this key of every step, each with its line.
fn all<'a>(page: &'a Value, key: &'a str) -> impl Iterator<Item = (u64, &'a Value)> {
    steps(page).iter().flat_map(move |step| {
        let entries = step[key].as_array().into_iter().flatten();
        entries.map(|entry| (step["line"].as_u64().unwrap(), entry))
    })
}

/// Each value that a line wrote over another, with that line.
fn writes(page: &Value) -> Vec<(u64, &str)> {
    let overwrites = all(page, "writes").filter(|(_, write)| write[3] == 0);
    overwrites
        .map(|(line, write)| (line, write[2].as_str().unwrap()))
        .collect()
}

/// The last value of a variable: a scalar's text, or a collection's items with `; ` between them.
fn last_value(page: &Value, name: &str) -> String {
    let changes = all(page, "changes").map(|(_, change)| change);
    let mut changes = changes.filter(|change| change["name"] == name && !change["value"].is_null());
    let first = changes
        .next()
        .unwrap_or_else(|| panic!("no variable {name}"));
    let value = &changes.last().unwrap_or(first)["value"];
    let items = value["items"]
        .as_array()
        .map_or(std::slice::from_ref(value), |items| items);
    let texts: Vec<_> = items.iter().map(|item| item.as_str().unwrap()).collect();
    texts.join("; ")
}

#[test]
fn what_cannot_be_watched_is_refused() {
    let refused = [
        (
            "--program tests/programs/tomato.js -o none.html",
            "JavaScript cannot be watched yet",
        ),
        (
            "--program tests/programs/tomato.rs -o none.html",
            "Rust cannot be watched yet",
        ),
        ("--program tests/programs/tomato.py -o none.svg", ".html"),
        ("--program tests/programs/tomato.py", "--output"),
        ("--program missing.py -o none.html", "cannot read"),
    ];
    for (arguments, why) in refused {
        let ran = run(&format!("explain tomato {arguments}"), BOX);
        assert!(
            ran.code == 2 && ran.err.contains(why),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
#[ignore = "needs python3, a JDK, g++ and gdb"]
fn a_bare_function_is_watched_through_its_harness() {
    for name in ["robot.py", "robot.java", "robot.cpp"] {
        let source = Path::new("tests/programs").join(name);
        let page = page_of("robot", &source, "[[0,0,0],[0,0,0],[0,0,0]]");
        assert_eq!(
            (&page["actual"], &page["is_right"]),
            (&"3\n".into(), &true.into()),
            "{name}"
        );
        assert_eq!(page["ending"], "The program ends here.", "{name}");
        assert!(
            all(&page, "calls").any(|(_, call)| call["function"] == "solution"),
            "{name}"
        );
        assert_eq!(
            page["boards"][0]["sides"],
            serde_json::json!([3, 3]),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn python_is_followed_into_a_thread_and_to_its_crash() {
    let source = "import threading\n\
        def search():\n    seen = [[0] * 1001 for _ in range(1001)]\n    seen[1][2] = 7\n    seen[5000][0] = 1\n\
        thread = threading.Thread(target=search)\nthread.start(); thread.join()\n";
    let page = page_of_text("a.py", source);
    assert_eq!(writes(&page), [(4, "7")]);
    assert_eq!(page["boards"][0]["sides"], serde_json::json!([3, 4]));
    assert!(page["ending"].as_str().unwrap().contains("IndexError"));
}

#[test]
#[ignore = "needs python3"]
fn python_may_exit_in_mid_search() {
    let source = "def search(depth):\n    if depth == 3:\n        print(depth)\n        exit()\n    search(depth + 1)\n\
        search(0)\nprint('never')\n";
    let page = page_of_text("a.py", source);
    assert_eq!(
        (last_line(&page), &page["output"]),
        (&4.into(), &"3\n".into())
    );
    assert_eq!(page["ending"], "The program ends here.");
}

#[test]
#[ignore = "needs python3"]
fn an_endless_loop_is_cut_and_folded() {
    let page = page_of_text(
        "a.py",
        "days = [[0, 0]]\nwhile True:\n    days[0][0] += 1\n",
    );
    let notes = page["notes"].to_string();
    assert!(
        notes.contains("still running") && notes.contains("folded"),
        "{notes}"
    );
    assert_eq!(page["verdict"], "Time limit exceeded");
}

#[test]
#[ignore = "needs g++ and gdb"]
fn cpp_shows_its_containers_and_its_crash() {
    let source = r#"#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
using namespace std;
int fill(int best[][2], int r) {
    return best[r][1] = 8;
}
int main() {
    int best[2][2] = {};
    best[0][0] = fill(best, 1) + 1;
    vector<vector<int>> grid(2, vector<int>(2));
    grid[1][0] = 5;
    queue<pair<int, int>> waiting; waiting.push({1, 2}); waiting.push({3, 4});
    stack<tuple<int, int, char>> trail; trail.push({1, 2, 'x'});
    set<int> seen = {4, 2}; map<int, string> names = {{1, "a"}};
    vector<bool> flags = {true, false};
    return grid.at(9)[0];
}
"#;
    let page = page_of_text("a.cpp", source);
    assert_eq!(writes(&page), [(9, "8"), (13, "9"), (15, "5")]);
    assert_eq!(
        ["waiting", "trail", "seen", "names", "flags"].map(|name| last_value(&page, name)),
        [
            "(1, 2); (3, 4)",
            "(1, 2, 'x')",
            "2; 4",
            "1: 'a'",
            "true; false"
        ]
    );
    assert_eq!(last_line(&page), 20);
    assert!(page["ending"].as_str().unwrap().contains("SIGABRT"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_shows_its_collections_and_its_crash() {
    let source = r#"import java.util.*;
public class Main {
    static class Place { int r = 1, c = 2; }
    static int[][] best = new int[1001][1001];
    static int fill(int r) {
        return best[r][1] = 8;
    }
    public static void main(String[] args) {
        best[0][0] = fill(1) + 1;
        Deque<Place> waiting = new ArrayDeque<>(List.of(new Place()));
        Set<Integer> seen = new TreeSet<>(List.of(4, 2));
        Map<Integer, String> names = new HashMap<>(Map.of(1, "a"));
        best[5000][0] = 1;
    }
}
"#;
    let page = page_of_text("a.java", source);
    assert_eq!(writes(&page), [(6, "8"), (9, "9")]);
    assert_eq!(
        ["waiting", "seen", "names"].map(|name| last_value(&page, name)),
        ["{r=1, c=2}", "2; 4", "1: \"a\""]
    );
    assert_eq!(last_line(&page), 13);
    assert!(
        page["ending"]
            .as_str()
            .unwrap()
            .contains("ArrayIndexOutOfBounds")
    );
}

#[test]
#[ignore = "needs Chromium, the packages of `npm ci`, python3, a JDK, g++ and gdb"]
fn watched_programs_work_in_a_browser() {
    explain::passes_in_a_browser("tests/browser/watch.test.mjs");
}
