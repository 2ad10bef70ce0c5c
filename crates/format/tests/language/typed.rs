//! From values to a problem's own types and back, and a problem's own checks.

use gridwright_format::{Numbers, Seen, minus};
use gridwright_text::{Field, Mode, Text};

use crate::{described, read, summary};

#[test]
fn a_volume_goes_out_and_back() {
    let format = described("tomato-3d");
    let input = "3 1 2\n0 -1 1\n1 0 0\n";
    let mut values = read(&format, input, Mode::Tolerant).unwrap();
    let volume = values.take_volume("box", |cell| cell);
    assert_eq!(volume.cells()[..3], [b'0', minus(b'1'), b'1']);
    let values = format.values().with_volume("box", &volume, |&cell| cell);
    assert_eq!(values.text(), input);
}

#[test]
fn numbers_are_narrow_until_one_needs_more() {
    let format = described("tetromino");
    let numbers = |input| {
        read(&format, input, Mode::Tolerant)
            .unwrap()
            .take_numbers("paper")
    };
    assert!(matches!(
        numbers("2 1\n-32768\n32767\n"),
        Numbers::Narrow(_)
    ));
    let wide = numbers("2 1\n-5\n32768\n").into_wide();
    assert_eq!(
        format.values().with_numbers("paper", &wide).text(),
        "2 1\n-5\n32768\n"
    );
}

#[test]
fn records_set_their_count() {
    let format = described("sudominoku");
    let domino = format
        .record("dominoes")
        .with_number("U", 6)
        .with_number("LU", 10)
        .with_number("V", 1)
        .with_number("LV", 11);
    let puzzle = format
        .record("puzzles")
        .with_records("dominoes", [domino])
        .with_list("singles", &[0, 1, 2, 3, 4, 5, 6, 7, 80]);
    let text = format.values().with_records("puzzles", [puzzle]).text();
    assert_eq!(text, "1\n6 B2 1 B3\nA1 A2 A3 A4 A5 A6 A7 A8 I9\n0\n");
    assert_eq!(
        read(&format, &text.to_lowercase(), Mode::Tolerant)
            .unwrap()
            .text(),
        text
    );
}

#[test]
fn a_problems_own_check_is_located() {
    let format = described("sudominoku");
    let any_message = Field::side().name().clone();
    let check = |seen: &Seen<'_>| match seen.name {
        "V" if seen.value == seen.earlier("U") => Err(any_message.clone()),
        _ => Ok(()),
    };
    let read = Text::from("1\n6 B2 6 B3\n")
        .read(Mode::Tolerant, |reader| format.read_checked(reader, check));
    assert_eq!(summary(&read.unwrap_err()), "2:6 side");
}

#[test]
fn messages_name_a_value_by_its_role_or_its_label() {
    let message = |format, input| read(format, input, Mode::Strict).unwrap_err().to_string();
    let format = described("bishops-walls");
    assert!(message(&format, "101\n").contains("the side of the board is 101"));
    assert!(message(&format, "2\n5\n").contains("`M` is 5"));
    let labelled = format
        .clone()
        .with_label("M", Field::layers().name().clone());
    assert!(message(&labelled, "2\n5\n").contains("the number of layers is 5"));
}
