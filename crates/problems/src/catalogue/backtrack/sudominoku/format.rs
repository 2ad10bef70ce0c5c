//! Puzzles as lists of dominoes, such as `6 B2 1 B3`, and of the places of the single digits.

use std::fmt::Write;
use std::ops::Range;

use gridwright_engine::grid::Place;
use gridwright_engine::sudoku::Boxes;
use gridwright_engine::sudominoku::{Domino, Puzzle};
use gridwright_text::{Field, ReadError, Reader, say};

use super::{DOMINOES, TEXTS};

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Vec<Puzzle>, ReadError> {
    let mut puzzles = Vec::new();
    loop {
        if reader.is_done() && !puzzles.is_empty() && !reader.is_strict() {
            reader.note(say!(TEXTS, "no-last-zero"));
            return Ok(puzzles);
        }
        let (count, span) =
            reader.spanned_number(&Field::new(say!(TEXTS, "domino-count"), 0..=36))?;
        let is_legal = DOMINOES.contains(&count) || count == 0 && !puzzles.is_empty();
        reader.demand(
            is_legal,
            span,
            say!(
                TEXTS,
                "illegal-count",
                count,
                least = *DOMINOES.start(),
                most = *DOMINOES.end()
            ),
        )?;
        reader.end_line()?;
        if count == 0 {
            return Ok(puzzles);
        }
        puzzles.push(read_puzzle(reader, count)?);
    }
}

fn read_puzzle(reader: &mut Reader<'_>, count: usize) -> Result<Puzzle, ReadError> {
    let (mut taken, digit) = (Vec::new(), Field::new(say!(TEXTS, "digit"), 1..=9));
    let mut dominoes = Vec::new();
    for _ in 0..count {
        let (a, (first, _)) = (reader.number(&digit)?, read_place(reader, &mut taken)?);
        let ((b, digit_span), (second, place_span)) = (
            reader.spanned_number(&digit)?,
            read_place(reader, &mut taken)?,
        );
        if a == b {
            return Err(reader.error(digit_span, say!(TEXTS, "double-domino")));
        }
        if first.distance(second) != 1 {
            return Err(reader.error(
                place_span,
                say!(
                    TEXTS,
                    "halves-apart",
                    first = name(first),
                    second = name(second)
                ),
            ));
        }
        dominoes.push(Domino {
            places: [first, second],
            digits: [a as u8, b as u8],
        });
        reader.end_line()?;
    }
    let singles = (0..9)
        .map(|_| Ok(read_place(reader, &mut taken)?.0))
        .collect::<Result<_, _>>()?;
    reader.end_line()?;
    Ok(Puzzle {
        boxes: Boxes::STANDARD,
        dominoes,
        singles,
    })
}

fn read_place(
    reader: &mut Reader<'_>,
    taken: &mut Vec<Place>,
) -> Result<(Place, Range<usize>), ReadError> {
    let token = reader.word(&say!(TEXTS, "place"))?;
    let spelling = if reader.is_strict() {
        token.text.to_owned()
    } else {
        token.text.to_ascii_uppercase()
    };
    let &[row @ b'A'..=b'I', column @ b'1'..=b'9'] = spelling.as_bytes() else {
        return Err(reader.error(
            token.span.clone(),
            say!(TEXTS, "not-a-place", value = token.quoted()),
        ));
    };
    let place = Place::new((row - b'A').into(), (column - b'1').into());
    if taken.contains(&place) {
        return Err(reader.error(token.span, say!(TEXTS, "place-taken", place = name(place))));
    }
    taken.push(place);
    Ok((place, token.span))
}

fn name(place: Place) -> String {
    format!("{}{}", char::from(b'A' + place.row as u8), place.column + 1)
}

pub(super) fn write(puzzles: &[Puzzle]) -> String {
    let mut text = String::new();
    for puzzle in puzzles {
        let _ = writeln!(text, "{}", puzzle.dominoes.len());
        for &Domino {
            places: [first, second],
            digits: [a, b],
        } in &puzzle.dominoes
        {
            let _ = writeln!(text, "{a} {} {b} {}", name(first), name(second));
        }
        let _ = writeln!(
            text,
            "{}",
            puzzle
                .singles
                .iter()
                .copied()
                .map(name)
                .collect::<Vec<_>>()
                .join(" ")
        );
    }
    text + "0\n"
}
