//! Files of drawn shapes, with blank lines or comments between them.

use std::ops::Range;

use gridwright_engine::grid::{Direction, Place, Shape};
use gridwright_text::{Message, ReadError, Reader, printable, say, shortened};

use super::lines_from;
use super::ruler::{Ruler, is_padding};
use crate::{PieceSet, TEXTS};

/// The longest side of a drawn shape.
const MOST_SIDE: usize = 1000;
/// The cells of all shapes in a file, which take up to 150 bytes each.
const MOST_CELLS: usize = 2_000_000;
/// What stands for a cell that is not in the shape, besides a space.
const EMPTY: [char; 2] = ['.', '_'];

/// A line with its start in the input.
type Line<'a> = (usize, &'a str);

/// The line without its comment. A shape is drawn in `#` or in a letter, so a line with both is a comment.
fn without_comment(line: &str) -> &str {
    let start = line.trim_start_matches(is_padding);
    let is_remark = start.strip_prefix('#').is_some_and(|rest| {
        let words = rest.trim_start_matches('#');
        let has_word = words
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.len() > 2);
        words.trim_start().starts_with(char::is_alphanumeric)
            && (words.starts_with(' ') || has_word)
    });
    if is_remark || start.starts_with('%') {
        ""
    } else {
        line.split("//").next().unwrap_or(line)
    }
}

pub(crate) fn read_shapes(reader: &mut Reader<'_>) -> Result<PieceSet, ReadError> {
    let (text, start) = reader.take_rest();
    let lines = lines_from(text, start).map(|(start, line)| (start, without_comment(line)));
    let is_drawn = |line: &str| !line.chars().all(is_padding);
    let drawn_lines = lines
        .clone()
        .map(|(_, line)| line)
        .filter(|line| is_drawn(line));
    let mut set = Collector {
        ruler: Ruler::of(drawn_lines.clone()),
        pads_rows: { drawn_lines }.any(|line| line.trim_end_matches(is_padding).ends_with(EMPTY)),
        set: PieceSet {
            shapes: Vec::new(),
            letters: Vec::new(),
        },
        cells: 0,
        maybe_labelled: 0,
    };
    let mut rows = Vec::new();
    for (start, line) in lines.chain([(0, "")]) {
        if is_drawn(line) {
            rows.push((start, line));
        } else if !rows.is_empty() {
            set.add(&rows)
                .map_err(|(span, cause)| reader.error(span, cause))?;
            rows.clear();
        }
    }

    let Collector {
        set,
        maybe_labelled,
        ..
    } = set;
    if set.shapes.is_empty() {
        return Err(reader.error_here(say!(TEXTS, "no-shapes")));
    }
    if maybe_labelled == set.shapes.len() {
        reader.note(say!(TEXTS, "labels-are-cells"));
    }
    // That is allowed, but more often it is two shapes side by side.
    if let Some(index) = set.shapes.iter().position(|shape| !is_connected(shape)) {
        reader.note(say!(TEXTS, "shape-in-parts", number = index + 1));
    }
    Ok(set)
}

/// The shapes so far.
struct Collector {
    ruler: Ruler,
    /// Whether the file fills its rows up with dots, so that a short first row stands out.
    pads_rows: bool,
    set: PieceSet,
    cells: usize,
    /// How many shapes start with a lone letter that may be their name.
    maybe_labelled: usize,
}

impl Collector {
    /// Adds the shape that these rows draw, or gives the bytes at fault and why.
    fn add(&mut self, rows: &[Line<'_>]) -> Result<(), (Range<usize>, Message)> {
        self.check_for_label(rows)?;
        let mut cells: Vec<Place> = Vec::new();
        let mut letter = None;
        for (row, &(start, line)) in rows.iter().enumerate() {
            for cell in self
                .ruler
                .cells(line)
                .filter(|cell| !EMPTY.contains(&cell.character))
            {
                let character = cell.character;
                let place = Place::new(row, cell.column);
                let cause = if character != '#' && !character.is_ascii_alphabetic() {
                    say!(
                        TEXTS,
                        "not-in-a-shape",
                        value = printable(&character.to_string())
                    )
                } else if !letter
                    .get_or_insert(character)
                    .eq_ignore_ascii_case(&character)
                {
                    say!(TEXTS, "two-letters")
                } else if cells.last() == Some(&place) {
                    say!(TEXTS, "crowded-cell")
                } else if row.max(cell.column) >= MOST_SIDE {
                    say!(TEXTS, "shape-too-large", most = MOST_SIDE)
                } else if self.cells == MOST_CELLS {
                    say!(TEXTS, "shapes-too-many", most = MOST_CELLS)
                } else {
                    self.cells += 1;
                    cells.push(place);
                    continue;
                };
                return Err((
                    start + cell.at..start + cell.at + character.len_utf8(),
                    cause,
                ));
            }
        }
        self.set.shapes.extend(Shape::new(cells));
        self.set.letters.extend(letter.map(|letter| letter as u8));
        Ok(())
    }

    /// Refuses a name above a shape, which would be taken for cells.
    fn check_for_label(&mut self, rows: &[Line<'_>]) -> Result<(), (Range<usize>, Message)> {
        let [(start, first), below @ ..] = rows else {
            return Ok(());
        };
        let label = first.trim_matches(is_padding);
        if below.is_empty() || !label.starts_with(char::is_alphanumeric) {
            return Ok(());
        }
        let stands_below = |c: char| {
            below
                .iter()
                .any(|(_, line)| line.contains(|own: char| own.eq_ignore_ascii_case(&c)))
        };
        let is_words = label
            .chars()
            .any(|c| !is_padding(c) && !EMPTY.contains(&c) && !stands_below(c));
        let is_lone = label.len() == 1 && self.ruler.width(first) == 1;
        let width = self.ruler.width(below[0].1);
        let is_above_a_box = is_lone
            && width > 1
            && below
                .iter()
                .all(|(_, line)| self.ruler.width(line) == width);
        self.maybe_labelled += usize::from(is_above_a_box && (below.len() > 1 || width > 3));
        if is_words && !label.contains(EMPTY) || is_above_a_box && self.pads_rows {
            return Err((
                *start..start + first.len(),
                say!(TEXTS, "label-above-shape", label = shortened(label)),
            ));
        }
        Ok(())
    }
}

fn is_connected(shape: &Shape) -> bool {
    let (cells, mut todo) = (shape.cells(), vec![0]);
    let mut is_reached = vec![false; cells.len()];
    while let Some(cell) = todo.pop() {
        if !std::mem::replace(&mut is_reached[cell], true) {
            let beside = Direction::ALL
                .map(Direction::offset)
                .map(|(down, right)| cells[cell].offset(down, right));
            todo.extend(
                beside
                    .iter()
                    .flatten()
                    .filter_map(|next| cells.binary_search(next).ok()),
            );
        }
    }
    !is_reached.contains(&false)
}
