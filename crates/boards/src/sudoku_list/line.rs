//! What one line of a Sudoku list is.

use gridwright_text::Decimal;

/// The sides of the grids that there are.
pub(super) const SIDES: [usize; 5] = [4, 6, 9, 12, 16];
/// The digit of a character that is no cell.
pub(super) const FOREIGN: u8 = u8::MAX;

pub(super) enum Line<'a> {
    Blank,
    /// A comment, or the border of a box.
    Ornament,
    Words(&'a str),
    /// The cells of a row or of a whole puzzle, and the first character that is none.
    Cells(Vec<u8>, Option<char>),
    SeveralPuzzles,
}

/// Written without a table, so that a whole line is converted on vectors.
#[inline]
pub(super) fn digit_of(byte: u8) -> u8 {
    let (number, letter) = (byte.wrapping_sub(b'0'), (byte | 0x20).wrapping_sub(b'a'));
    let other = if byte == b'.' { 0 } else { FOREIGN };
    if number < 10 {
        number
    } else if letter < 7 {
        letter + 10
    } else {
        other
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | ':' | '"' | '|' | '!' | '[' | ']' | '│' | '┃' | '║')
}

fn cells_of(characters: impl Iterator<Item = char> + Clone) -> Line<'static> {
    let digit = |character: char| u8::try_from(character).map_or(FOREIGN, digit_of);
    Line::Cells(
        characters.clone().map(digit).collect(),
        characters.into_iter().find(|&character| digit(character) == FOREIGN),
    )
}

/// `side` is that of the grid being read, or of `--box`.
pub(super) fn classify(line: &str, side: Option<usize>) -> Line<'_> {
    if line.trim_matches(' ').is_empty() || line.starts_with("```") {
        return Line::Blank;
    }
    let line = line.split('#').next().unwrap_or(line);
    let fields = || line.split(is_separator).filter(|field| !field.is_empty());
    let is_mostly_cells =
        |field: &&str| 4 * field.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count() > field.len();
    let is_drawn = line.contains(['-', '=', '+', '*']) || line.contains(|character| ('─'..='╬').contains(&character));
    if is_drawn && !line.contains(char::is_alphanumeric) && (line.contains(['-', '=', '─', '━', '═'])) {
        return Line::Ornament;
    }
    // A long field is a puzzle; whatever stands beside it is a comment or another column.
    if let Some(field) = fields().find(|field| {
        field.len() >= 16 && (is_mostly_cells(field) || field.bytes().all(|byte| digit_of(byte) != FOREIGN))
    }) {
        let is_crowded = fields().any(|other| is_another_puzzle(field, other));
        return if is_crowded { Line::SeveralPuzzles } else { cells_of(field.chars()) };
    }
    if let Some(cells) = spreadsheet_row(line, side).or_else(|| numbers_past_nine(fields())) {
        return Line::Cells(cells, None);
    }
    let is_foreign_letter =
        |character: char| character.is_alphabetic() && !('a'..='g').contains(&character.to_ascii_lowercase());
    let has_word = fields().any(|field| {
        field.chars().filter(|&character| is_foreign_letter(character)).count() > 1 && !is_mostly_cells(&field)
    });
    match fields().next() {
        None => {
            if line.contains([',', ';', '\t']) {
                Line::Blank
            } else {
                Line::Ornament
            }
        }
        Some(first) if has_word && !first.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => {
            Line::Words(line.trim())
        }
        Some(_) => cells_of(fields().flat_map(str::chars)),
    }
}

/// A column beside a puzzle may hold its solution, or a part of that, but no puzzle with other givens.
fn is_another_puzzle(puzzle: &str, other: &str) -> bool {
    let pairs = || puzzle.bytes().map(digit_of).zip(other.bytes().map(digit_of));
    other.len() == puzzle.len()
        && pairs().all(|(_, theirs)| theirs != FOREIGN)
        && pairs().any(|(_, theirs)| theirs == 0)
        && pairs().any(|(own, _)| own == 0)
        && pairs().any(|(own, theirs)| own != 0 && own != theirs)
}

/// A cell that stands alone, where 10 to 16 may be written out.
fn lone_cell(field: &str) -> Option<u8> {
    match *field.as_bytes() {
        [byte] => Some(digit_of(byte)).filter(|&digit| digit != FOREIGN),
        [b'1', ones @ b'0'..=b'6'] => Some(10 + ones - b'0'),
        _ => None,
    }
}

/// A spreadsheet leaves a blank cell empty, and may end each row with one more separator.
fn spreadsheet_row(line: &str, side: Option<usize>) -> Option<Vec<u8>> {
    let cell = |field: &str| match Decimal::parse(field) {
        Some(Decimal::Whole(number @ 0..=16)) => Some(number as u8),
        _ if field.is_empty() => Some(0),
        _ => lone_cell(field),
    };
    let fields: Vec<&str> = line.split([',', ';', '\t']).take(18).map(|field| field.trim_matches([' ', '"'])).collect();
    let is_side = |length: usize| side.map_or(SIDES.contains(&length), |side| length == side);
    let row = match fields.split_last()? {
        _ if is_side(fields.len()) => &fields[..],
        (&"", row) if is_side(row.len()) => row,
        _ => return None,
    };
    // In a smaller grid, `12` is two cells of a box.
    row.iter().map(|field| cell(field).filter(|_| field.len() != 2 || row.len() > 9)).collect()
}

/// A row or a whole puzzle of the two largest sizes, with something between all its cells.
fn numbers_past_nine<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<u8>> {
    fields.map(lone_cell).collect::<Option<Vec<u8>>>().filter(|cells| [12, 16, 144, 256].contains(&cells.len()))
}
