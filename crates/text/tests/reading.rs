//! The reader on a table of numbers and on a table of symbols, each with a header.

use gridwright_text::{Field, Lang, Layout, Mode, ReadError, Reader, Size, Symbols, Text};

fn header(reader: &mut Reader<'_>) -> Result<Size, ReadError> {
    reader.header([Field::rows(), Field::columns()], |[rows, columns]| {
        [1, rows, columns]
    })
}

fn numbers(reader: &mut Reader<'_>) -> Result<Vec<i64>, ReadError> {
    let (size, mut cells) = (header(reader)?, Vec::new());
    reader.number_rows(&size, &Field::cell(), |row| cells.extend(row))?;
    Ok(cells)
}

fn signs() -> Symbols<i64> {
    Symbols::new(Layout::Spaced, [("-1", -1), ("0", 0), ("1", 1), ("X", 9)])
}

fn symbols(reader: &mut Reader<'_>) -> Result<Vec<i64>, ReadError> {
    let size = header(reader)?;
    reader.table(&size, &signs())
}

fn brackets(reader: &mut Reader<'_>) -> Result<Vec<i64>, ReadError> {
    Ok(reader.bracketed_square(&signs())?.1)
}

type Format = fn(&mut Reader<'_>) -> Result<Vec<i64>, ReadError>;

fn read(format: Format, mode: Mode, bytes: impl Into<Vec<u8>>) -> Result<Vec<i64>, ReadError> {
    Text::decode(&bytes.into(), Lang::En)
        .read(mode, format)
        .map(|(cells, _)| cells)
}

#[test]
fn every_saved_form_reads_like_the_clean_file_unless_strict() {
    let clean = "2 3\n1 0 -1\n0 1 1\n";
    let titled = format!("예제 입력 1\r\n{clean}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let mut forms: Vec<Vec<u8>> = vec![
        utf16(&format!("\u{feff}{titled}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        encoding_rs::EUC_KR
            .encode(&titled.replace(' ', "\u{3000}"))
            .0
            .into(),
        encoding_rs::WINDOWS_1252
            .encode(&clean.replace(' ', "\u{a0}"))
            .0
            .into(),
        "\"2\",\"3\",\"\"\n\"1\",\"0\",\"-1\"\n\"0\",\"1\",\"1\"\n\"\",\"\",\"\"\n".into(),
        "2,3,\n1,0,-1\n,,\n0,1,1\n".into(),
        "2 3\n1 0 -1 0 1 1\n".into(),
        format!("```text\n{clean}```\n").into(),
        format!("Sample 1\nFrom the judge\n\n{clean}").into(),
        format!("Input\n\n```\n{clean}```").into(),
    ];
    forms.extend(
        [
            titled,
            format!("\u{feff}{clean}"),
            format!("\n\n{clean}\u{1a}"),
            clean.trim().into(),
        ]
        .map(Vec::from),
    );
    forms.extend(
        ["\r\n", "\r", "\r\r\n", "\n\n", "  \n", "\n\t", " "]
            .map(|end| clean.replace('\n', end).into()),
    );
    forms.extend(
        [
            "\u{a0}",
            "\u{3000}",
            "\t",
            ",",
            ", ",
            ";",
            "  ",
            " \u{200b}",
        ]
        .map(|gap| clean.replace(' ', gap).into()),
    );
    forms.push(clean.replace('-', "\u{2212}").replace('1', "１").into());
    for format in [numbers, symbols] {
        assert_eq!(
            read(format, Mode::Strict, clean).unwrap(),
            [1, 0, -1, 0, 1, 1]
        );
        for form in &forms {
            let shown = String::from_utf8_lossy(form);
            assert_eq!(
                read(format, Mode::Tolerant, form.clone()).expect(&shown),
                [1, 0, -1, 0, 1, 1],
                "{shown:?}"
            );
            assert!(
                read(format, Mode::Strict, form.clone()).is_err(),
                "{shown:?}"
            );
        }
    }
}

#[test]
fn only_symbols_may_be_glued() {
    for form in ["2 3\n10-1\n011\n", "2 3 10-1 011", "2 3\n10-1011\n"] {
        assert_eq!(
            read(symbols, Mode::Tolerant, form).unwrap(),
            [1, 0, -1, 0, 1, 1]
        );
        assert!(read(numbers, Mode::Tolerant, form).is_err());
    }
    assert_eq!(read(symbols, Mode::Tolerant, "1 2\nx0").unwrap(), [9, 0]);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases: [(Format, &str, &str, (usize, usize)); 24] = [
        (numbers, " \n", "empty-input", (1, 1)),
        (numbers, "2\n1 2\n3 4\n", "line-ends", (1, 2)),
        (numbers, "2 x\n1 2\n3 4\n", "not-a-number", (1, 3)),
        (numbers, "2 two\n1 2\n3 4\n", "not-a-number", (1, 3)),
        (numbers, "2 2 2\n1 2\n3 4\n", "line-goes-on", (1, 5)),
        (numbers, "0 2\n", "below-least", (1, 1)),
        (numbers, "2 2\n1 2\n", "rows-missing", (2, 4)),
        (numbers, "2 2 1 2 3", "cells-missing", (1, 10)),
        (numbers, "2 2\n1 2\n3 4\n5 6\n", "input-goes-on", (4, 1)),
        (numbers, "2 2\n1 2 3\n4\n", "row-too-long", (2, 5)),
        (numbers, "2 2\n1 2\n3\n", "row-too-short", (3, 2)),
        (numbers, "3 2\n1 2 3\n4 5 6\n", "swapped", (1, 1)),
        (numbers, "3 1\n1 2 3\n", "swapped", (1, 1)),
        (numbers, "2 4\n1 2 3\n4 5 6\n", "wrong-header", (1, 1)),
        (numbers, "2 3\n1 2 3\n1,000 4\n", "mixed-separators", (3, 2)),
        (numbers, "2,2\n1,2\n3,,4\n", "empty-value", (3, 2)),
        (numbers, "1 1\n9223372036854775808\n", "overflow", (2, 1)),
        (numbers, "10001 10000\n1\n", "too-many-cells", (1, 1)),
        (numbers, "Input\n2 2\n1 2\n3 4.5\n", "not-a-number", (4, 3)),
        (symbols, "2 3\n1 0 1\n0 11\n", "uneven-word", (3, 3)),
        (symbols, "2 3 10 01 11", "swapped", (1, 1)),
        (symbols, "2 5\n00000\n00200\n", "not-a-cell", (3, 3)),
        (brackets, "[[0,1],[0]]", "row-too-short", (1, 8)),
        (brackets, "[[0,1],\n[0,1]", "bracket-missing", (2, 6)),
    ];
    for (format, input, cause, position) in cases {
        let error = read(format, Mode::Tolerant, input).expect_err(input);
        assert_eq!(
            (error.cause().id(), error.position()),
            (cause, position),
            "{input:?}"
        );
        assert_ne!(
            error.render("-", Lang::En, false),
            error.render("-", Lang::Ko, false)
        );
    }
}

#[test]
fn brackets_may_be_json_java_or_numpy() {
    assert_eq!(
        read(brackets, Mode::Strict, "[[0, 1],\n [1, 1]]\n").unwrap(),
        [0, 1, 1, 1]
    );
    for form in [
        "{{0,1},{1,1}};\n",
        "[[0 1]\n [1 1]]\n",
        "[[0,1,],[1,1,],]\n",
    ] {
        assert_eq!(read(brackets, Mode::Tolerant, form).unwrap(), [0, 1, 1, 1]);
        assert!(read(brackets, Mode::Strict, form).is_err(), "{form}");
    }
    for form in [
        "[[01],[11]]",
        "[[0,1],[1,1]] 7",
        "[[0,1]]",
        "[]",
        "[0,1]",
        "[[0,,1],[1,1]]",
        "[[[0]]]",
    ] {
        assert!(read(brackets, Mode::Tolerant, form).is_err(), "{form}");
    }
}

/// Rows after the first take the fast way, and the first the slow one. They must agree on every word.
#[test]
fn the_fast_way_agrees_with_the_slow_one() {
    let words = [
        "0",
        "1",
        "-1",
        "x",
        "-",
        "--1",
        "1-",
        "-0",
        "+1",
        "007",
        ":",
        "/",
        "é",
        "1\t1",
        "",
        "12345678",
        "-1234567",
        "-12345678",
        "123456789",
    ];
    for (format, columns) in [
        (numbers as Format, 3),
        (numbers, 32),
        (numbers, 33),
        (symbols, 3),
        (symbols, 40),
    ] {
        for (word, position) in words
            .iter()
            .flat_map(|word| [0, 1, columns - 1].map(|position| (word, position)))
        {
            let (plain, mut odd) = (vec!["1"; columns].join(" "), vec!["0"; columns]);
            odd[position] = word;
            let table =
                |rows: [&str; 2]| format!("2 {columns}\n{}\n{}", rows.join("\n"), "\n".repeat(80));
            let slow = read(format, Mode::Tolerant, table([&odd.join(" "), &plain])).ok();
            let fast = read(format, Mode::Tolerant, table([&plain, &odd.join(" ")])).ok();
            assert_eq!(
                slow.map(|cells| cells[..columns].to_vec()),
                fast.map(|cells| cells[columns..].to_vec()),
                "{word:?}"
            );
        }
    }
}

#[test]
fn an_error_shows_its_line_without_obeying_it() {
    let error = read(numbers, Mode::Tolerant, "1 2\n가 \u{1b}[2J\n").unwrap_err();
    let expected = "\
error: in.txt:2:1: expected a whole number for a cell, but found `가`
  |
2 | 가 \\u{1b}[2J
  | ^^";
    assert_eq!(error.render("in.txt", Lang::En, false), expected);
    let long = format!("1 9001\n{}x{}", "1 ".repeat(5000), " 1".repeat(4000));
    let shown = read(numbers, Mode::Tolerant, long)
        .unwrap_err()
        .render("-", Lang::En, false);
    assert!(shown.contains("-:2:10001") && shown.len() < 400, "{shown}");
}

fn headless(reader: &mut Reader<'_>) -> Result<Vec<i64>, ReadError> {
    let mut cells = Vec::new();
    reader.numbers_to_the_end(|row| cells.extend(row))?;
    Ok(cells)
}

#[test]
fn a_table_without_a_header_loses_no_row_and_shifts_no_cell() {
    for form in [
        "Table 1\n1 2\n3 4\n",
        "BOJ 14500\n1 2\n3 4\n",
        ",1,2\n,3,4\n",
        "\t1\t\t2\n\t3\t\t4\t\n",
        "\t1 2\n3 4\n",
        "1.0,2.0\n3.0,4.0\n",
        "1.000000000000000000e+00 2.000000000000000000e+00\n3 4\n",
    ] {
        assert_eq!(
            read(headless, Mode::Tolerant, form).expect(form),
            [1, 2, 3, 4]
        );
    }
    for (form, cause, line) in [
        ("#REF!,2\n3,4\n", "not-a-number", 1),
        ("#N/A\n3\n", "not-a-number", 1),
        ("about 1,2\n3,4\n", "not-a-number", 1),
        ("null 1 2\n3 4 5\n", "not-a-number", 1),
        (",1,2\n3,4,\n", "uneven-gaps", 2),
        ("1\t2\t\n3\t\t4\n", "uneven-gaps", 2),
        ("1,\n,2\n", "uneven-gaps", 2),
        (
            &format!("1\t\t2\n3\t4{}", "\n".repeat(80)),
            "uneven-gaps",
            2,
        ),
        ("1 1.000\n", "unsure-number", 1),
        ("1 1.23457E+11\n", "unsure-number", 1),
        ("2 3\n1 2 3\n4 5 6\n", "size-above-table", 1),
        ("PK\x03\x04\0\0\0\0\0\0\0\0", "not-text", 1),
        ("{\\rtf1\\ansi\n1 2\n", "not-text", 1),
    ] {
        let error = read(headless, Mode::Tolerant, form).expect_err(form);
        assert_eq!(
            (error.cause().id(), error.position().0),
            (cause, line),
            "{form:?}"
        );
    }
}

/// Little but a title or a few spaces lies outside ASCII, which is the hardest case for a guess.
#[test]
fn what_editors_save_in_older_encodings_reads_clean() {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    let clean = "2 3\n1 X -1\nX 1 1\n";
    let saved = [
        (EUC_KR, format!("판\n{clean}")),
        (EUC_KR, format!("똠방각하\n{clean}")),
        (EUC_KR, clean.replace(' ', "\u{3000}")),
        (EUC_KR, clean.replace('1', "１")),
        (EUC_KR, clean.replace('-', "－")),
        (WINDOWS_1252, clean.replace(' ', "\u{a0}")),
        (WINDOWS_1252, clean.replace('\n', "\u{a0}\n")),
        (WINDOWS_1252, clean.replace('-', "–")),
        (
            WINDOWS_1252,
            format!("Données\n{}", clean.replace(' ', "\u{a0}")),
        ),
        (WINDOWS_1252, format!("Größe\n{clean}")),
        (WINDOWS_1251, format!("Пример\n{clean}")),
        (SHIFT_JIS, format!("入力例です\n{clean}")),
        (GBK, format!("样例输入\n{clean}")),
    ];
    for (encoding, text) in saved {
        let lang = if encoding == EUC_KR {
            Lang::Ko
        } else {
            Lang::En
        };
        let read = Text::decode(&encoding.encode(&text).0, lang).read(Mode::Tolerant, symbols);
        assert_eq!(read.expect(&text).0, [1, 9, -1, 9, 1, 1]);
    }
    assert_eq!(
        gridwright_text::decode(&EUC_KR.encode("// 입력\n").0, Lang::En),
        "// 입력\n"
    );
}

#[test]
fn a_file_of_another_sort_is_named() {
    for (file, name) in [
        (&b"1\0 \x002\0\n\0"[..], "UTF-16 with no byte-order mark"),
        (b"\xff\xfe\0\x001\0\0\0", "UTF-32"),
        (b"GIF89a\x01\x01", "GIF"),
        (b"BM6\x01\0\0\0\0\0\0", "BMP"),
        (b"P2\n# by hand\n2 2\n255\n0 9\n9 0\n", "PGM"),
        (b"<!DOCTYPE html>\n<p>1 2</p>\n", "web page"),
        (b"<?xml version='1.0'?>\n<svg/>\n", "SVG"),
        (b"{\"board\": [[1, 2]]}", "JSON"),
        (b"type octile\nheight 1\nwidth 1\nmap\n.\n", "MovingAI map"),
        (
            b"version 1\n0\tcity.map\t9\t9\t0\t0\t1\t1\t1.4\n",
            "scenarios",
        ),
        (b"n, m = map(int, input().split())\n", "source code"),
    ] {
        let cause = read(headless, Mode::Tolerant, file)
            .expect_err(name)
            .cause()
            .to(Lang::En);
        assert!(cause.contains(name), "{name}: {cause}");
    }
}

#[test]
fn a_first_row_that_looks_like_a_header_gets_a_note() {
    let notes = |table: &str| {
        Text::from(table)
            .read(Mode::Tolerant, headless)
            .unwrap()
            .1
            .len()
    };
    assert_eq!(
        [
            "0,1,2\n5,5,5\n6,6,6\n",
            "2 2\n1 2\n3 4\n",
            "1 2 3\n4 5 6\n7 8 9\n"
        ]
        .map(notes),
        [1, 1, 0]
    );
}
