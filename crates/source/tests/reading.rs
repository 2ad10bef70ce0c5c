//! What is read from a source, and what is proposed for it.

use gridwright_source::Language::{self, C, Cpp, Java, JavaScript, Python, Rust};
use gridwright_source::{Combiner, Source};

fn proposed(code: &str, language: Language) -> Vec<String> {
    let source = Source::new(code, language);
    let lines = source
        .slips()
        .into_iter()
        .map(|edit| source.edited_line(&edit));
    lines.map(|line| line.trim().to_owned()).collect()
}

#[test]
fn each_sort_of_slip_is_undone() {
    for (language, code, mended) in [
        (Python, "if x <= n: go()", "if x < n: go()"),
        (Python, "print(day)", "print(day - 1)"),
        (Python, "print(day + 1)", "print(day)"),
        (Python, "n, m = read()\nif y < n: go()", "if y < m: go()"),
        (Python, "go(y, x)", "go(x, y)"),
        (Python, "v = a[j][i]", "v = a[i][j]"),
        (Python, "n, m = read()", "m, n = read()"),
        (Python, "dx = [1, 1, 0, 0]", "dx = [1, -1, 0, 0]"),
        (Python, "x = queue.pop()", "x = queue.popleft()"),
        (Python, "x = queue.pop()", "x = queue.pop(0)"),
        (Python, "print(board)", "pass"),
        (Python, "print('answer:', best)", "print( best)"),
        (
            Python,
            "seen = [[0] * m] * n",
            "seen = [[0] * m for _ in range(n)]",
        ),
        (
            Python,
            "def f(x):\n  on[x] = True\n  f(x + 1)",
            "f(x + 1); on[x] = False",
        ),
        (
            Python,
            "def f(x):\n  s.add(x)\n  f(x + 1)",
            "f(x + 1); s.remove(x)",
        ),
        (
            Python,
            "if not v[x][y]:\n  q.append((x, y))",
            "q.append((x, y)); v[x][y] = True",
        ),
        (
            Java,
            "void f(int x) {\na[x] = true; b[x] = 1;\nf(x + 1);\n}",
            "{ f(x + 1); b[x] = 0; a[x] = false; }",
        ),
        (Python, "q = deque((x, y))", "q = deque([(x, y)])"),
        (Python, "if a:\n  go()\nif b: stop()", "elif b: stop()"),
        (
            C,
            "if (a) {\n  go();\n}\nif (b) stop();",
            "else if (b) stop();",
        ),
        (
            Java,
            "go();\nq.offer(start);",
            "{ q.clear(); q.offer(start); }",
        ),
        (Cpp, "if (!v[x])\nq.push(x);", "{ q.push(x); v[x] = 1; }"),
        (Cpp, "auto p = q.front();", "auto p = q.front(); q.pop();"),
        (Cpp, "return 0 <= c < m;", "return 0 <= c && c < m;"),
        (Cpp, "if (a[i] = 0) go();", "if (a[i] == 0) go();"),
        (Cpp, "int a[1000][1000];", "int a[1001][1000];"),
        (Cpp, "cin >> n >> m;", "cin >> m >> n;"),
        (
            Java,
            "if (map[r][c] == '0') go();",
            "if (map[r][c] == '1') go();",
        ),
        (
            Java,
            "best = Math.min(best, sum);",
            "best = Math.max(best, sum);",
        ),
        (JavaScript, "if (a === b) go()", "if (a !== b) go()"),
        (Rust, "for i in 0..n {}", "for i in 0..=n {}"),
    ] {
        assert!(
            proposed(code, language).iter().any(|line| line == mended),
            "{code} -> {mended}"
        );
    }
}

#[test]
fn comments_strings_and_types_are_left_alone() {
    assert_eq!(proposed("# x < 1\n\"\"\"\ny < 2\n\"\"\"", Python), [""; 0]);
    assert_eq!(
        proposed("#include <queue>\nqueue<pair<int, int>> q; // 1 < 2", Cpp),
        [""; 0]
    );
}

#[test]
fn lines_are_numbered_alike_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let source = Source::new(&["# 가", "x = 1", "print(x)", ""].join(end), Python);
        assert_eq!((source.prints()[0].line, source.line(3)), (3, "print(x)"));
    }
}

#[test]
fn a_dropped_print_keeps_every_line_in_its_place() {
    let source = Source::new(
        "int main() {\n  if (x) std::cout << x\n    << 1;\n  go();\n}",
        Cpp,
    );
    let quiet = source.edited(&source.prints()[0]);
    assert_eq!(quiet.text(), "int main() {\n  if (x) {}\n\n  go();\n}");
    let java = Source::new(
        "System.err.println(1); System.out.println(Math.log(2));",
        Java,
    );
    assert_eq!(java.prints().len(), 1);
}

#[test]
fn files_that_are_read_are_found_and_others_are_not() {
    for (language, code, names) in [
        (
            C,
            r#"freopen("in", "r", stdin); freopen("out.txt", "w", stdout);"#,
            &["in"][..],
        ),
        (Cpp, r#"ifstream file("data/1");"#, &["data/1"]),
        (
            Python,
            r#"sys.stdin = open(r"C:\a.txt")  # open("b")"#,
            &[r"C:\a.txt"],
        ),
        (
            Java,
            r#"System.setIn(new FileInputStream("res/input"));"#,
            &["res/input"],
        ),
        (
            JavaScript,
            "readFileSync(linux ? './dev/stdin' : 'ex.txt')",
            &["ex.txt"],
        ),
    ] {
        let files = Source::new(code, language).opened_files();
        assert_eq!(
            files.iter().map(|file| &file.name).collect::<Vec<_>>(),
            names
        );
    }
}

#[test]
fn exits_are_numbered_unless_they_are_harmless_or_run_the_program() {
    let numbered = |code: &str, language| {
        let source = Source::new(code, language);
        let edits = source.numbered_exits(20..);
        let lines = edits.iter().map(|edit| source.edited_line(edit));
        lines.collect::<Vec<_>>()
    };
    assert_eq!(
        numbered(
            "exit()\nexit(0)\nquit(-1)\nsys.exit(main())\nexit(best)",
            Python
        ),
        ["quit(20)", "exit(21)"]
    );
    assert_eq!(
        numbered(
            "int f() { return 1; }\nint main() {\nreturn -1;\nreturn 0;\n}",
            Cpp
        ),
        ["return 20;"]
    );
}

#[test]
fn only_what_reads_and_prints_is_a_whole_program() {
    let python = |before: &str, after: &str| {
        let code = format!("{before}\ndef solution(b):\n  print('stdin \\' input(')\n{after}");
        Source::new(&code, Python).is_bare_function("solution")
    };
    for leftover in [
        "# input()",
        "from sys import stdin",
        "input = sys.stdin.readline",
        "read = lambda: sys.stdin.readline().rstrip()",
        "def input():\n  return sys.stdin.readline()",
        "sys.stdin = open('input.txt')",
    ] {
        assert!(python(leftover, "print(solution([[0]]))"), "{leftover}");
    }
    assert!(!python("", "print(solution(eval(input())))"));
    assert!(!python(
        "read = sys.stdin.readline",
        "print(solution(eval(read())))"
    ));
    assert!(!python(
        "text = sys.stdin.read()",
        "print(solution(eval(text)))"
    ));

    let cpp = |code: &str| Source::new(code, Cpp).is_bare_function("solution");
    assert!(cpp(
        "int solution(B b) { /* cin >> 가 */ } int main() { cin.tie(0); cout << 1; }"
    ));
    assert!(!cpp(
        "int solution(B b); int main() { cin >> b; cout << solution(b); }"
    ));
    assert!(!cpp("// solution\nint main() {}"));
}

#[test]
fn a_compilers_error_is_blamed_on_the_edit_of_its_line() {
    let source = Source::new(
        "int a[9];\nint main() {\n  while (x < n) // why\n    x++;\n}",
        Cpp,
    );
    let combiner = Combiner::new(&source).unwrap();
    let edits = source.slips();
    for edit in &edits {
        assert_eq!(combiner.can_take(edit), edit.line > 1, "{edit:?}");
    }

    let combined = combiner.combine(&edits.iter().enumerate().collect::<Vec<_>>());
    let line_with = |code| {
        (1..)
            .zip(combined.text.lines())
            .find(|(_, line)| line.contains(code))
            .unwrap()
            .0
    };
    let [blamed] = *combined.to_blame(line_with("(x <= n)")) else {
        panic!("{}", combined.text);
    };
    assert_eq!(
        source.edited_line(&edits[blamed]),
        "  while (x <= n) // why"
    );
    assert_eq!(combined.to_blame(line_with("int main")), [0; 0]);
}

/// A program that does not compile is never searched, but one that does may use syntax that we do not know.
#[test]
fn no_fragment_of_a_source_makes_a_panic() {
    let code = "#define F(x) x\nclass A { int a[2][2] = {{1, -1}}; def f(x, y): int main() { exit(1); return -1; } void g() { for (int i = 0, j; 0 <= i < n && \
        !b[i].c; i++) if (a = q.front()) cout << \"가\" << '1'; else if x: print(f'{a}', [[0] * 2] * n) \
        switch (k) { case 1: open('a.txt'); input = stdin.read } } } solution";
    let cuts = || (0..=code.len()).filter(|&cut| code.is_char_boundary(cut));
    let mut edits = 0;
    for language in [C, Cpp, Java, JavaScript, Python, Rust] {
        for fragment in cuts().flat_map(|cut| [&code[..cut], &code[cut..]]) {
            let source = Source::new(fragment, language);
            let slips = source.slips();
            slips.iter().for_each(|edit| _ = source.edited_line(edit));
            source.opened_files();
            source.numbered_exits(20..);
            source.is_bare_function("solution");
            if let Some(combiner) = Combiner::new(&source) {
                combiner.combine(&slips.iter().enumerate().collect::<Vec<_>>());
            }
            edits += slips.len();
        }
    }
    assert!(edits > 100_000, "{edits}");
}
