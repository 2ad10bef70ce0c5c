//! Samples are legal, and reach the edges that they are named after.

use gridwright_format::{Fill, Kind, Scale};

use crate::{all_names, assert_legal, described, parsed, sample};

fn text(name: &str, scale: Scale, fill: Fill, seed: u64) -> String {
    sample(&described(name), Kind::new(scale, fill), seed)
        .unwrap()
        .text()
}

#[test]
fn every_kind_gives_a_legal_input_of_every_format() {
    for name in all_names() {
        let format = described(&name);
        for (kind_name, kind) in Kind::EDGES.into_iter().chain([("random", Kind::random(6))]) {
            let is_large = matches!(kind.scale, Scale::Full | Scale::Many);
            for seed in 0..if is_large { 1 } else { 10 } {
                let context = format!("{name} {kind_name} {seed}");
                let values = sample(&format, kind, seed).expect(&context);
                assert_legal(&format, &values.text(), &context);
            }
        }
    }
}

#[test]
fn edges_are_at_the_limits() {
    let highest = text("tetromino", Scale::Full, Fill::Highest, 0);
    assert!(highest.starts_with("500 500\n"));
    assert_eq!(highest.matches("1000").count(), 500 * 500);
    assert!(text("cabbages", Scale::Full, Fill::Random, 0).starts_with("3\n50 50 2500\n"));
    assert!(text("cabbages", Scale::Many, Fill::Random, 0).starts_with("1001\n"));

    let thin = (0..10).map(|seed| text("alphabet", Scale::Thin, Fill::Lowest, seed));
    let mut thin: Vec<_> = thin.collect();
    thin.sort();
    thin.dedup();
    let wide = format!("1 20\n{}\n", "A".repeat(20));
    let tall = format!("20 1\n{}", "A\n".repeat(20));
    assert_eq!(thin, [wide, tall]);
}

#[test]
fn sizes_shrink_to_what_memory_holds() {
    let format = parsed("line N in 1..1000000000\ntable T[N][N] in \"0 1\" glued");
    let values = sample(&format, Kind::new(Scale::Full, Fill::Lowest), 0).unwrap();
    assert!((1000..=2000).contains(&values.number("N")));
}

#[test]
fn what_cannot_be_met_is_given_up() {
    for source in [
        "table T[2][2] in \"0 1\"\nhas 5 of \"1\"",
        "repeat 3 r\nline a in 1..2\ndistinct a\nend",
        "repeat 1..5 r until \"0\"\nline a in 0\nend",
        "repeat 9000000000000000000 r\nline a in 0\nend",
    ] {
        assert!(
            sample(&parsed(source), Kind::random(5), 0).is_none(),
            "{source}"
        );
    }
}
