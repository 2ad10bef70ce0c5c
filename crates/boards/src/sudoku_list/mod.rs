//! Lists of Sudokus, a line at a time: whole puzzles on a line, or grids with or without borders.

mod line;

use gridwright_engine::sudoku::{Boxes, Puzzle};
use gridwright_text::{Message, printable, say};

use self::line::{FOREIGN, Line, SIDES, classify, digit_of};
use crate::TEXTS;

pub(crate) const SYMBOLS: &[u8; 17] = b".123456789ABCDEFG";

/// Appends a puzzle as one line without its end, with `.` for a blank.
pub fn push_sudoku_line(puzzle: &Puzzle, out: &mut Vec<u8>) {
    out.extend(puzzle.cells().iter().map(|&digit| {
        if digit > 9 {
            b'A' - 10 + digit
        } else if digit > 0 {
            b'0' + digit
        } else {
            b'.'
        }
    }));
}

/// One puzzle of a list, or why it cannot be read.
pub struct Item {
    /// The line on which it starts, or of its fault; from 1.
    pub line: usize,
    /// The puzzle.
    pub puzzle: Result<Puzzle, Box<Message>>,
}

/// The rows of a grid so far.
struct Rows {
    line: usize,
    /// Unknown while no row has had a possible length.
    side: Option<usize>,
    count: usize,
    cells: Vec<u8>,
    fault: Option<(usize, Message)>,
    has_blank_line: bool,
}

/// Reads a list in constant memory. A fault costs one puzzle, and the rest go on.
#[derive(Default)]
pub struct SudokuList {
    boxes: Option<Boxes>,
    line: usize,
    rows: Option<Rows>,
    has_started: bool,
    /// The title without its digits. Lists often repeat it, numbered, above each grid.
    title: Option<String>,
    /// The puzzles that are complete; the caller takes them out.
    pub items: Vec<Item>,
    /// Notes for the user; the caller takes them out.
    pub notes: Vec<Message>,
}

impl SudokuList {
    /// Without `boxes`, each puzzle's size gives them.
    pub fn new(boxes: Option<Boxes>) -> Self {
        Self { boxes, ..Self::default() }
    }

    /// Reads the next line.
    pub fn push_line(&mut self, line: &str) {
        self.line += 1;
        // The usual line has nothing but the cells of a puzzle.
        if line.len() == 81 && self.rows.is_none() {
            let cells: Vec<u8> = line.bytes().map(digit_of).collect();
            if cells.iter().fold(0, |most, &digit| most.max(digit)) <= 9 {
                return self.add(self.line, cells, None);
            }
        }
        let side = self.boxes.map(Boxes::side).or(self.rows.as_ref().and_then(|rows| rows.side));
        match classify(line, side) {
            Line::Ornament => {}
            Line::Blank => self.pass_blank_line(),
            Line::Words(words) => self.pass_words(words),
            Line::SeveralPuzzles => {
                self.finish();
                self.fail(self.line, say!("several-puzzles"));
            }
            Line::Cells(cells, foreign) => {
                let is_long_row = side.map_or(cells.iter().any(|digit| (5..=16).contains(digit)), |side| side == 16);
                if cells.len() > 20 || cells.len() == 16 && !is_long_row {
                    self.finish();
                    self.add(self.line, cells, foreign);
                } else {
                    self.push_row(&cells, foreign, side);
                }
            }
        }
    }

    /// Ends the grid that is being read, which is then short of rows.
    pub fn finish(&mut self) {
        if let Some(rows) = self.rows.take() {
            let short = say!("rows-short", rows = rows.count, side = rows.side.unwrap_or(0));
            let (line, cause) = rows.fault.unwrap_or((rows.line, short));
            self.fail(line, cause);
        }
    }

    /// Blank lines may stand between all rows or between bands. Elsewhere one shows that a row is missing.
    fn pass_blank_line(&mut self) {
        let Some(rows) = &mut self.rows else { return };
        let band = self.boxes.or(rows.side.and_then(usual_boxes)).map(Boxes::rows);
        rows.has_blank_line |= rows.count == 1;
        if band.is_none_or(|band| rows.count % band != 0 && !rows.has_blank_line) {
            self.finish();
        }
    }

    fn pass_words(&mut self, words: &str) {
        let (pattern, shown) =
            (words.replace(|c: char| c.is_ascii_digit(), ""), printable(&words.chars().take(40).collect::<String>()));
        self.finish();
        // A spreadsheet may have the names of its columns below its title.
        if !self.has_started && (self.title.is_none() || words.contains([',', ';', '\t'])) {
            self.notes.push(say!("title-skipped", title = shown));
            self.title.get_or_insert(pattern);
        } else if self.title != Some(pattern) {
            self.fail(self.line, say!("not-a-puzzle", value = shown));
        }
    }

    fn push_row(&mut self, cells: &[u8], foreign: Option<char>, side: Option<usize>) {
        self.has_started = true;
        let side = side.or(SIDES.contains(&cells.len()).then_some(cells.len()));
        if side.is_none() {
            self.finish();
        }
        let line = self.line;
        let rows = self.rows.get_or_insert(Rows {
            line,
            side,
            count: 0,
            cells: Vec::new(),
            fault: None,
            has_blank_line: false,
        });
        let fault = match (foreign, side) {
            (Some(character), _) => Some(not_a_cell(character)),
            (None, Some(side)) => (cells.len() != side).then(|| say!("row-length", found = cells.len(), side)),
            (None, None) => Some(say!("cell-count", found = cells.len())),
        };
        rows.fault = rows.fault.take().or(fault.map(|fault| (line, fault)));
        (rows.side, rows.count) = (side, rows.count + 1);
        rows.cells.extend(cells);
        if let Some(rows) = self.rows.take_if(|rows| Some(rows.count) == side) {
            match rows.fault {
                Some((line, cause)) => self.fail(line, cause),
                None => self.add(rows.line, rows.cells, None),
            }
        }
    }

    fn add(&mut self, line: usize, cells: Vec<u8>, foreign: Option<char>) {
        let (found, side) = (cells.len(), if cells.len() == 81 { 9 } else { cells.len().isqrt() });
        let highest = cells.iter().fold(0, |most, &digit| most.max(digit));
        match (foreign, self.boxes.or(usual_boxes(side))) {
            (Some(character), _) => self.fail(line, not_a_cell(character)),
            (None, Some(boxes)) if boxes.side() * boxes.side() == found => match Puzzle::new(boxes, cells) {
                Ok(puzzle) => {
                    self.has_started = true;
                    self.items.push(Item { line, puzzle: Ok(puzzle) });
                }
                Err(_) => {
                    debug_assert_ne!(highest, FOREIGN);
                    self.fail(line, say!("symbol-too-large", symbol = char::from(SYMBOLS[usize::from(highest)]), side));
                }
            },
            (None, _) => self.fail(
                line,
                self.boxes.map_or(say!("cell-count", found), |boxes| say!("box-mismatch", found, side = boxes.side())),
            ),
        }
    }

    fn fail(&mut self, line: usize, cause: Message) {
        self.has_started = true;
        self.items.push(Item { line, puzzle: Err(Box::new(cause)) });
    }
}

fn not_a_cell(character: char) -> Message {
    say!("not-a-symbol", value = printable(&character.to_string()))
}

/// Boxes are at least as wide as they are tall.
fn usual_boxes(side: usize) -> Option<Boxes> {
    let rows = [(4, 2), (6, 2), (9, 3), (12, 3), (16, 4)].into_iter().find(|&(known, _)| known == side)?.1;
    Boxes::new(rows, side / rows).ok()
}
