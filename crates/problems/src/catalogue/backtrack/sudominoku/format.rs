//! Between the lines of a puzzle, such as `6 B2 1 B3`, and its dominoes.
//!
//! The description numbers a place such as `B2` in reading order.

use gridwright_engine::sudoku::Boxes;
use gridwright_engine::sudominoku::{Domino, Puzzle};
use gridwright_format::{Seen, Values};
use gridwright_text::{Message, say};

use super::TEXTS;
use crate::catalogue::backtrack::sudoku::sheet::{cell_at, place_of};
use crate::definition::{Format, described};

pub(super) static FORMAT: Format = Format::new(|| {
    let mut format =
        described(include_str!("format.txt")).with_label("N", say!(TEXTS, "domino-count"));
    for digit in ["U", "V"] {
        format = format.with_label(digit, say!(TEXTS, "digit"));
    }
    for place in ["LU", "LV", "singles"] {
        format = format.with_label(place, say!(TEXTS, "place"));
        format = format.with_complaint(place, say!(TEXTS, "not-a-place"));
    }
    format
});

pub(super) fn puzzle(mut record: Values<'_>) -> Puzzle {
    let domino = |line: Values<'_>| Domino {
        places: ["LU", "LV"].map(|name| place_of(line.size(name))),
        digits: ["U", "V"].map(|name| line.number(name) as u8),
    };
    let singles = record.take_list("singles").into_iter();
    Puzzle {
        boxes: Boxes::STANDARD,
        dominoes: record.take_records("dominoes").map(domino).collect(),
        singles: singles.map(|cell| place_of(cell as usize)).collect(),
    }
}

pub(super) fn record(puzzle: &Puzzle) -> Values<'static> {
    let line = |domino: &Domino| {
        FORMAT
            .record("dominoes")
            .with_number("U", domino.digits[0].into())
            .with_size("LU", cell_at(domino.places[0]))
            .with_number("V", domino.digits[1].into())
            .with_size("LV", cell_at(domino.places[1]))
    };
    let singles: Vec<i64> = puzzle
        .singles
        .iter()
        .map(|&place| cell_at(place) as i64)
        .collect();
    FORMAT
        .record("puzzles")
        .with_records("dominoes", puzzle.dominoes.iter().map(line))
        .with_list("singles", &singles)
}

/// What the description cannot say. `taken` has the places of this puzzle so far.
pub(super) fn check(seen: &Seen<'_>, taken: &mut Vec<i64>) -> Result<(), Message> {
    match seen.name {
        "N" => taken.clear(),
        "V" if seen.value == seen.earlier("U") => return Err(say!(TEXTS, "double-domino")),
        "LU" | "LV" | "singles" if taken.contains(&seen.value) => {
            return Err(say!(TEXTS, "place-taken", place = name(seen.value)));
        }
        "LV" if !touch(seen.earlier("LU"), seen.value) => {
            let first = name(seen.earlier("LU"));
            return Err(say!(
                TEXTS,
                "halves-apart",
                first,
                second = name(seen.value)
            ));
        }
        "LU" | "LV" | "singles" => taken.push(seen.value),
        _ => {}
    }
    Ok(())
}

fn touch(first: i64, second: i64) -> bool {
    place_of(first as usize).distance(place_of(second as usize)) == 1
}

fn name(cell: i64) -> String {
    let place = place_of(cell as usize);
    format!("{}{}", char::from(b'A' + place.row as u8), place.column + 1)
}
