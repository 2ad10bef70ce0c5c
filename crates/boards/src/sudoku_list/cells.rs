//! Cells as they were written, and the puzzle that they make.
//!
//! Whether `0` is a blank or a symbol shows only in the whole puzzle, so until then each kind of blank has its own code.

use gridwright_engine::sudoku::{Boxes, Puzzle};
use gridwright_text::{Message, printable, say};

use crate::TEXTS;

/// The sides of the grids that there are.
pub(super) const SIDES: [usize; 5] = [4, 6, 9, 12, 16];

// A symbol's code is its value, from 0 to 16. A blank's code is its character, and so is higher.
const HIGHEST_SYMBOL: u8 = 16;
pub(super) const DOT: u8 = b'.';
pub(super) const SPACE: u8 = b' ';
/// An empty cell of a spreadsheet.
pub(super) const EMPTY: u8 = b',';
/// A character that is no cell.
pub(super) const FOREIGN: u8 = u8::MAX;

pub(super) fn code_of(character: char) -> u8 {
    match character {
        '.' | '·' | '•' => DOT,
        '-' | '_' | '*' => character as u8,
        'x' | 'X' => b'x',
        _ => character.to_digit(17).map_or(FOREIGN, |value| value as u8),
    }
}

pub(super) fn is_symbol(code: u8) -> bool {
    code <= HIGHEST_SYMBOL
}

pub(super) fn is_blank(code: u8) -> bool {
    !is_symbol(code) && code != FOREIGN
}

/// How a puzzle's symbols are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    /// 1-9 and then A-G.
    #[default]
    FromOne,
    /// 0-9 and then A-F.
    FromZero,
}

impl Alphabet {
    /// The number that the symbol of one of the engine's digits stands for. A blank gives 0.
    pub fn value(self, digit: u8) -> u8 {
        digit.saturating_sub(u8::from(self == Self::FromZero))
    }

    /// The symbol of one of the engine's digits, or `.` for a blank. It has no table, so that it runs on vectors.
    #[inline]
    pub fn symbol(self, digit: u8) -> u8 {
        match self.value(digit) {
            _ if digit == 0 => b'.',
            value @ ..10 => b'0' + value,
            value => b'A' - 10 + value,
        }
    }

    /// Appends a puzzle as one line without its end.
    pub fn push_line(self, puzzle: &Puzzle, out: &mut Vec<u8>) {
        out.extend(puzzle.cells().iter().map(|&digit| self.symbol(digit)));
    }
}

/// A row, or a whole puzzle.
#[derive(Clone, Default)]
pub(super) struct Cells {
    pub(super) codes: Vec<u8>,
    /// Into how many equal boxes bars divide a row.
    pub(super) stacks: Option<usize>,
    pub(super) fault: Option<Message>,
}

/// A puzzle that could be read.
pub(super) struct Reading {
    pub(super) puzzle: Puzzle,
    pub(super) alphabet: Alphabet,
    /// What the user should know about how it was read.
    pub(super) remark: Option<Message>,
}

impl Cells {
    pub(super) fn new(codes: Vec<u8>) -> Self {
        Self {
            codes,
            ..Self::default()
        }
    }

    /// The cells of these characters, without the marks that other programs put on a given: `+5`, `*5`.
    pub(super) fn of(characters: impl Iterator<Item = char>, side: Option<usize>) -> Self {
        let mut cells = Self::default();
        for character in characters.filter(|&character| character != '+') {
            let code = code_of(character);
            if code == FOREIGN && cells.fault.is_none() {
                cells.fault = Some(say!(
                    TEXTS,
                    "not-a-symbol",
                    value = printable(&character.to_string())
                ));
            }
            cells.codes.push(code);
        }
        if stars_are_marks(&cells.codes, side) {
            cells.codes.retain(|&code| code != b'*');
        }
        cells
    }

    /// Whether it has a symbol that a 4×4 puzzle lacks.
    pub(super) fn is_past_four(&self) -> bool {
        self.codes
            .iter()
            .any(|code| (5..=HIGHEST_SYMBOL).contains(code))
    }

    /// The whole puzzle that they are. Without `boxes`, their number gives those.
    pub(super) fn read(&self, boxes: Option<Boxes>) -> Result<Reading, Message> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let found = self.codes.len();
        match boxes.or(usual_boxes(found.isqrt(), self.stacks)) {
            Some(boxes) if boxes.side() * boxes.side() == found => read_symbols(&self.codes, boxes),
            _ if found == 9 * 81 => Err(say!(TEXTS, "pencil-marks")),
            _ => Err(boxes.map_or(say!(TEXTS, "cell-count", found), |boxes| {
                say!(TEXTS, "box-mismatch", found, side = boxes.side())
            })),
        }
    }
}

/// A star is a mark if it touches a symbol, and either something else is the blank or the count says so.
fn stars_are_marks(codes: &[u8], side: Option<usize>) -> bool {
    let stars = || (0..codes.len()).filter(|&at| codes[at] == b'*');
    let has_symbol = |at: usize| codes.get(at).is_some_and(|&code| is_symbol(code));
    if !stars().all(|at| has_symbol(at + 1) || has_symbol(at.wrapping_sub(1))) {
        return false;
    }
    let fits = |count: usize| count == side.unwrap_or(9) || [36, 81, 144, 256].contains(&count);
    let has_other_blanks = codes.iter().any(|&code| is_blank(code) && code != b'*');
    !fits(codes.len()) && (has_other_blanks || fits(codes.len() - stars().count()))
}

/// Boxes are at least as wide as they are tall, unless the bars of a grid show otherwise.
pub(super) fn usual_boxes(side: usize, stacks: Option<usize>) -> Option<Boxes> {
    let rows = match (side, stacks) {
        (6, Some(3)) => 3,
        (12, Some(4)) | (16, _) => 4,
        (4 | 6, _) => 2,
        (9 | 12, _) => 3,
        _ => return None,
    };
    Boxes::new(rows, side / rows).ok()
}

fn read_symbols(codes: &[u8], boxes: Boxes) -> Result<Reading, Message> {
    let side = boxes.side();
    let mixed = |first: u8, second: u8| {
        say!(
            TEXTS,
            "mixed-blanks",
            first = char::from(first),
            second = char::from(second)
        )
    };
    let mut marks = codes
        .iter()
        .copied()
        .filter(|&code| is_blank(code) && code != EMPTY);
    let mark = marks.next();
    if let Some((first, second)) = mark.zip(marks.find(|&other| Some(other) != mark)) {
        return Err(mixed(first, second));
    }
    let highest = codes
        .iter()
        .copied()
        .filter(|&code| is_symbol(code))
        .max()
        .unwrap_or(0);
    let puzzle_with = |shift: u8| {
        let digits = codes
            .iter()
            .map(|&code| if is_symbol(code) { code + shift } else { 0 });
        Puzzle::new(boxes, digits.collect())
    };
    let too_large = |_| {
        say!(
            TEXTS,
            "symbol-too-large",
            symbol = char::from(Alphabet::FromOne.symbol(highest)),
            side
        )
    };
    let from_one = Reading {
        puzzle: puzzle_with(0).map_err(too_large)?,
        alphabet: Alphabet::FromOne,
        remark: None,
    };
    let zeros = codes.iter().filter(|&&code| code == 0).count();
    if zeros == 0 {
        return Ok(from_one);
    }

    // As a symbol, 0 stands in for the highest one, and at most once in each row.
    let from_zero = puzzle_with(1)
        .ok()
        .filter(|puzzle| zeros <= side && (side > 9 || puzzle.clash().is_none()));
    let has_blanks = codes.iter().any(|&code| is_blank(code));
    let last = char::from(Alphabet::FromZero.symbol(side as u8));
    match (from_zero, mark) {
        (Some(puzzle), _) if has_blanks => Ok(Reading {
            puzzle,
            alphabet: Alphabet::FromZero,
            remark: Some(say!(TEXTS, "zero-is-symbol", last)),
        }),
        (_, Some(mark)) if mark != DOT => Err(mixed(mark, b'0')),
        (None, _) if !has_blanks && (side <= 9 || usize::from(highest) == side) => Ok(from_one),
        _ => Ok(Reading {
            remark: Some(say!(TEXTS, "zero-is-blank", last)),
            ..from_one
        }),
    }
}
