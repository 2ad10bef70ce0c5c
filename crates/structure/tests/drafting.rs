//! Drafts of descriptions, from a sample or two.

use gridwright_structure::Structure;
use gridwright_text::Lang;

/// The statements of the draft, without comments. They are the same in both languages.
fn statements(samples: &[&str]) -> String {
    let [english, korean] = Lang::ALL.map(|lang| {
        let draft = Structure::draft(samples, lang).unwrap();
        let lines = draft
            .lines()
            .map(|line| line.split("  # ").next().unwrap().trim());
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.collect::<Vec<_>>().join("; ")
    });
    assert_eq!(english, korean);
    english
}

#[test]
fn usual_inputs_get_their_description() {
    let cases: [(&[&str], &str); 11] = [
        (&["5 17\n"], "line A in 5..5, B in 17..17"),
        (
            &["3\n4 -1 9\n", "1\n12\n"],
            "line N in 1..3; line A[N] in -1..12",
        ),
        (
            &["2 3\n101\n111\n"],
            r#"line N in 2..2, M in 3..3; table grid[N][M] in "0 1" glued"#,
        ),
        (
            &["3 2\n0 0 1\n5 0 0\n"],
            "line N in 3..3, M in 2..2; table grid[M][N] in 0..5",
        ),
        (
            &["3 3\nS.#\n.#.\n..E\n"],
            r##"line N in 3..3, M in 3..3; table grid[N][M] in ". # E S" glued; has 1 of "E" tolerate 0..any; has 1 of "S" tolerate 0..any"##,
        ),
        (
            &["5 3\n1 2\n2 5\n4 3\n"],
            "line A in 5..5, N in 3..3; repeat N lines; line B in 1..A tolerate any, C in 1..A tolerate any; end",
        ),
        (
            &["2\n3\n7 8 9\n4\n5 5 6 20\n"],
            "line T in 2..2; repeat T cases; line N in 3..4; line A[N] in 5..20; end",
        ),
        (
            &["1 3\n1 0 1\n2 4\n0 0 1 1\n1 1 0 0\n0 0\n"],
            r#"repeat 2..2 cases until "0 0"; line N in 1..2, M in 3..4; table grid[N][M] in 0..1; end"#,
        ),
        (
            &["level\n", "noon\n"],
            r#"size L in 4..5; table row[L] in "e l n o v" glued"#,
        ),
        (
            &["10 30\n25 90\n", "40 70\n15 15\n60 80\n11 95\n"],
            "repeat 2..4 lines until end; line A in 10..60, B in 15..95; end",
        ),
        (
            &["[[0,1,0],[0,0,1]]\n"],
            "function solution; size n in 2..2; size m in 3..3; argument board[n][m] in 0..1",
        ),
    ];
    let drafts = cases.map(|(samples, _)| statements(samples));
    assert_eq!(drafts, cases.map(|(_, expected)| expected));
}

#[test]
fn what_cannot_be_described_is_quoted() {
    let why = Structure::draft(&["4\npush 1\npop\npush 22\nsize\n"], Lang::En).unwrap_err();
    assert!(why.to(Lang::En).contains("`push 1`"), "{why:?}");
}
