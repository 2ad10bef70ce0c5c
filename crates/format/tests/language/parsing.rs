//! Mistakes in a description get an error at their place, and never a panic.

use gridwright_format::{ArgumentType, Description, Kind};
use gridwright_text::Mode;

use crate::{all_names, assert_legal, described, parsed, random, read, sample, source, summary};

fn mistake(source: &str) -> String {
    summary(&Description::parse(source).expect_err(source))
}

#[test]
fn each_mistake_is_located() {
    let cases = [
        ("# nothing", "1:1 no-values"),
        ("lines N in 1..5", "1:1 unknown-keyword"),
        ("line N 1..5", "1:8 expected"),
        ("line N in 1..", "1:14 expected-more"),
        ("line N in 1..5 M", "1:16 expected"),
        ("line 5", "1:6 expected"),
        ("line N in 5..1", "1:11 empty-range"),
        ("line N in 1..N", "1:14 unknown-name"),
        ("line N in 1..5, N in 1..5", "1:17 name-taken"),
        ("line any in 1..5", "1:6 name-taken"),
        ("line N in 1..99999999999999999999", "1:14 may-overflow"),
        ("line N in 1..4000000000, M in 1..N*N", "1:34 may-overflow"),
        ("line N in 0..5, M in 0..9/N", "1:25 bad-divisor"),
        ("line A[2][2] in 1..5", "1:6 list-shape"),
        ("table T in 1..5", "1:7 table-shape"),
        ("table T[2] in \"0 1", "1:15 quote-open"),
        ("table T[2] in \"\"", "1:15 expected"),
        ("table T[2] in \"0 10\"", "1:18 bad-symbol"),
        ("table T[2] in \"- -1\"", "1:18 symbols-clash"),
        ("table T[2] in \"<..~\"", "1:16 too-many-symbols"),
        ("table T[2] in \"0 1\"\nfirst is \"2\"", "2:10 foreign-cell"),
        ("table T[2] in \"0 1\"\nlast is \"0 1\"", "2:9 one-cell"),
        ("table T[2] in 0..1\ncell[1] is 0", "2:1 cell-place"),
        (
            "line N in 1\ntable T[2] in 1\nhas 1 of N",
            "3:10 constant-cells",
        ),
        ("line N in 1..5\nborder is 0", "2:1 rule-without-table"),
        ("line N in 1..5\ndistinct N", "2:10 rule-without-repeat"),
        ("repeat 2 a\nline N in 1", "1:1 end-missing"),
        ("repeat 2 a\nend", "1:1 no-values"),
        ("repeat 1..2 a", "1:14 expected-more"),
        ("repeat any a until \"0,0\"", "1:21 bad-terminator"),
        (
            "repeat 2 a\nline N in 1\nend\nline M in N",
            "4:11 unknown-name",
        ),
        ("end", "1:1 end-without-repeat"),
        ("argument N in 1..5", "1:1 only-in-function"),
        ("size N in 1..5", "1:6 size-without-row"),
        ("size N in 1..5\nline A in 1", "1:6 size-without-row"),
        ("size N in 1..5\ntable T[2][N] in 1", "1:6 size-without-row"),
        (
            "repeat any a until end\nline A in 1\nend\nblank",
            "4:1 after-the-end",
        ),
        (
            "repeat 2 a\nrepeat any b until end",
            "2:20 end-within-repeat",
        ),
        ("line N in 1\nfunction f", "2:1 function-not-first"),
        ("function f\nline N in 1", "2:1 not-in-function"),
        ("function f\nsize N in 0..5", "2:11 size-below-one"),
        (
            "function f\nsize N in 1\nargument k in 1",
            "2:6 size-unused",
        ),
        ("function f\nargument a[3] in 1", "2:10 argument-shape"),
    ];
    for (source, expected) in cases {
        assert_eq!(mistake(source), expected, "{source}");
    }
}

#[test]
fn depth_and_length_are_bounded() {
    let nested: String = (0..100).map(|n| format!("repeat 1 r{n}\n")).collect();
    assert_eq!(mistake(&nested), "9:1 too-deep");
    let brackets = format!("line N in {}", "(".repeat(100_000));
    assert_eq!(mistake(&brackets), "1:208 line-too-long");
    assert_eq!(mistake(&"blank\n".repeat(1000)), "201:1 too-many-lines");
}

#[test]
fn any_editor_and_any_script_will_do() {
    let format = parsed(
        "\u{feff}# 설명\r\n\tline 크기 in 1 .. 2*(3+1)-7/2 # \"\r\nline end in -크기..크기\r\n",
    );
    assert_eq!(format.range("크기"), 1..=5);
    assert_eq!(format.range("end"), -5..=5);
}

#[test]
fn statements_get_the_widest_ranges() {
    assert_eq!(described("bishops-walls").range("M"), 0..=10_000);
    assert_eq!(described("snake").range("K"), 0..=100);
    assert_eq!(described("tetromino").range("paper"), 1..=1000);
}

#[test]
fn a_function_has_a_signature() {
    let format = parsed(&(source("game-map") + "argument k in 0..10000000000"));
    let signature = format.signature().unwrap();
    assert_eq!(signature.name, "solution");
    let expected = [("maps", ArgumentType::IntTable), ("k", ArgumentType::Long)];
    assert_eq!(signature.arguments, expected);
    assert_legal(&format, "[[1,1]]\n7\n", "two arguments");
    assert_eq!(described("tomato").signature(), None);
}

#[test]
fn the_manuals_examples_parse() {
    let manual = std::fs::read_to_string("../../docs/format.md").unwrap();
    for example in manual.split("```text").skip(1) {
        parsed(example.split("```").next().unwrap());
    }
}

#[test]
fn a_damaged_description_is_refused_or_works() {
    const WORDS: &str = "0 1 -1 any 0..any -3..3 N M N-9 [N] [0] 9223372036854775807 , \" \n é";
    let words: Vec<_> = WORDS.split(' ').collect();
    let mut random = random(1);
    let mut below = |bound: usize| (random() % bound as u64) as usize;
    for name in all_names() {
        let source = source(&name);
        let input = sample(&parsed(&source), Kind::random(3), 0).unwrap().text();
        for seed in 0..200 {
            let mut pieces: Vec<_> = source.split_inclusive([' ', '.', '[', '\n']).collect();
            let at = below(pieces.len());
            let word = words[below(words.len())].to_owned() + &pieces[at][pieces[at].len() - 1..];
            pieces[at] = &word;
            let damaged = pieces.concat();
            let Ok(format) = Description::parse(&damaged).map_err(|error| summary(&error)) else {
                continue;
            };
            let _ = read(&format, &input, Mode::Tolerant).map_err(|error| summary(&error));
            if let Some(values) = sample(&format, Kind::random(3), seed) {
                assert_legal(&format, &values.text(), &damaged);
                for simpler in values.simpler().take(20).filter_map(|make| make()) {
                    assert_legal(&format, &simpler.text(), &damaged);
                }
            }
        }
    }
}
