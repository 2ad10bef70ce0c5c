//! Files of drawn shapes. Unlike on a board, a space may be an empty cell, so a cell's column comes from
//! where it stands.

use gridwright_engine::grid::{Direction, Place, Shape};
use gridwright_text::{ReadError, Reader, printable, say};

use crate::{PieceSet, TEXTS};

/// The longest side of a drawn shape.
const MOST_SIDE: usize = 1000;
/// The cells of all shapes in a file, which take up to 150 bytes each.
const MOST_CELLS: usize = 2_000_000;
/// What a spreadsheet puts between cells.
const MARKS: [char; 3] = [',', ';', '\t'];

fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '"') || MARKS.contains(&character)
}

/// How the lines of one file are cut into cells.
struct Ruler {
    /// What stands between cells, if a spreadsheet wrote them.
    mark: Option<char>,
    /// The bytes of padding that all lines start with.
    indent: usize,
    /// The characters from one cell to the next: 2 in `# # #`.
    pitch: usize,
}

impl Ruler {
    fn of(text: &str) -> Self {
        let lines = || text.lines().map(|line| line.trim_end_matches(is_padding)).filter(|line| !line.is_empty());
        let separates = |&mark: &char| {
            let mut fields = lines().flat_map(|line| line.split(mark));
            lines().any(|line| line.contains(mark)) && fields.all(|field| field.trim_matches([' ', '"']).len() <= 1)
        };
        if let Some(mark) = MARKS.into_iter().find(separates) {
            return Self { mark: Some(mark), indent: 0, pitch: 1 };
        }
        let first = lines().next().unwrap_or_default().bytes().take_while(|&byte| is_padding(byte.into()));
        let shared = |line: &str| line.bytes().zip(first.clone()).take_while(|(a, b)| a == b).count();
        let glued = Self { mark: None, indent: lines().map(shared).min().unwrap_or(0), pitch: 1 };
        let columns = lines().flat_map(|line| glued.cells(line)).map(|(_, _, column)| column);
        Self { pitch: columns.fold(0, num_integer::gcd).max(1), ..glued }
    }

    /// What is drawn on a line: each character, with its byte and its column.
    fn cells(&self, line: &str) -> impl Iterator<Item = (char, usize, usize)> {
        let (line, mut column) = (line.trim_end_matches(is_padding), 0);
        line.char_indices().skip(self.indent).filter(|&(_, character)| character != '"').filter_map(
            move |(at, character)| {
                let cell = (character, at, column / self.pitch);
                column += usize::from(self.mark.is_none_or(|mark| character == mark));
                (character != ' ' && Some(character) != self.mark).then_some(cell)
            },
        )
    }
}

pub(crate) fn read_shapes(reader: &mut Reader<'_>) -> Result<PieceSet, ReadError> {
    let (text, mut start) = reader.take_rest();
    let (ruler, mut set) = (Ruler::of(text), PieceSet { shapes: Vec::new(), letters: Vec::new() });
    let (mut cells, mut row, mut letter, mut total) = (Vec::new(), 0, None, 0);
    for line in text.split('\n').chain([""]) {
        for (character, at, column) in ruler.cells(line).filter(|cell| !matches!(cell.0, '.' | '_')) {
            let cause = if character != '#' && !character.is_ascii_alphabetic() {
                say!("not-in-a-shape", value = printable(&character.to_string()))
            } else if !letter.get_or_insert(character).eq_ignore_ascii_case(&character) {
                say!("two-letters")
            } else if row.max(column) >= MOST_SIDE {
                say!("shape-too-large", most = MOST_SIDE)
            } else if total == MOST_CELLS {
                say!("shapes-too-many", most = MOST_CELLS)
            } else {
                total += 1;
                cells.push(Place::new(row, column));
                continue;
            };
            return Err(reader.error(start + at..start + at + character.len_utf8(), cause));
        }
        (row, start) = (row + 1, start + line.len() + 1);
        if line.chars().all(is_padding) {
            set.shapes.extend(Shape::new(cells.drain(..)));
            set.letters.extend(letter.take().map(|letter| letter as u8));
            row = 0;
        }
    }
    // That is allowed, but more often it is two shapes side by side.
    if let Some(index) = set.shapes.iter().position(|shape| !is_connected(shape)) {
        reader.note(say!("shape-in-parts", number = index + 1));
    }
    if set.shapes.is_empty() { Err(reader.error_here(say!("no-shapes"))) } else { Ok(set) }
}

fn is_connected(shape: &Shape) -> bool {
    let (cells, mut todo) = (shape.cells(), vec![0]);
    let mut is_reached = vec![false; cells.len()];
    while let Some(cell) = todo.pop() {
        if !std::mem::replace(&mut is_reached[cell], true) {
            let beside = Direction::ALL.map(Direction::offset).map(|(down, right)| cells[cell].offset(down, right));
            todo.extend(beside.iter().flatten().filter_map(|next| cells.binary_search(next).ok()));
        }
    }
    !is_reached.contains(&false)
}
