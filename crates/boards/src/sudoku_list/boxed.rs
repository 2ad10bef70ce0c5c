//! Rows with bars between their boxes, in which a blank may be a mere space.
//!
//! ```text
//! | 1   4 | 2     |     9 |
//! ```
//!
//! Each box is divided evenly among its cells, and a symbol belongs to the cell that it stands in.

use super::cells::{Cells, SIDES, SPACE, is_symbol};
use super::line::lone_cell;

pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Into how many boxes the bars divide a row, if those have equally many cells.
pub(super) fn stacks_of(line: &str) -> Option<usize> {
    let counts = line
        .split(is_bar)
        .map(|part| part.split_whitespace().map(str::len).sum::<usize>());
    let counts: Vec<usize> = counts.filter(|&count| count > 0).collect();
    (counts.len() > 1 && counts.iter().all(|&count| count == counts[0])).then_some(counts.len())
}

/// The row, if it is boxed and has spaces for blanks. `side` is that of the grid, if known.
pub(super) fn row_with_spaces(line: &str, side: Option<usize>) -> Option<Cells> {
    if !line
        .chars()
        .all(|character| is_bar(character) || character == ' ' || character.is_ascii_alphanumeric())
    {
        return None;
    }
    let parts: Vec<&str> = line.split(is_bar).collect();
    let [first, inner @ .., last] = &parts[..] else {
        return None;
    };
    // Two bars in a row are a thicker line.
    let thin: Vec<&str> = inner
        .iter()
        .copied()
        .filter(|part| !part.is_empty())
        .collect();
    let is_framed = first.trim().is_empty() && last.trim().is_empty();
    let framed = || {
        a_cell_in_each(&thin, side)
            .or_else(|| a_cell_in_each(inner, side))
            .or_else(|| boxes(&thin, side))
    };
    let unframed = || {
        let width = thin.first()?.len();
        let first = format!("{:>width$}", first.trim_start());
        let last = format!("{:<width$}", last.trim_end());
        let all = [&[first.as_str()], &thin[..], &[last.as_str()]].concat();
        a_cell_in_each(&all, side).or_else(|| boxes(&all, side))
    };
    let row = is_framed.then(framed).flatten().or_else(unframed)?;
    row.codes.contains(&SPACE).then_some(row)
}

fn symbol(word: &str) -> Option<u8> {
    lone_cell(word).filter(|&code| is_symbol(code))
}

/// Bars stand between all cells.
fn a_cell_in_each(parts: &[&str], side: Option<usize>) -> Option<Cells> {
    let is_row = side.map_or(SIDES.contains(&parts.len()), |side| side == parts.len());
    // Four wide parts are the boxes of a 16×16 grid.
    let are_boxes = side.is_none() && parts.len() == 4 && parts[0].len() > 3;
    if !is_row || are_boxes {
        return None;
    }
    let cell = |part: &&str| {
        if part.trim().is_empty() {
            Some(SPACE)
        } else {
            symbol(part.trim())
        }
    };
    parts
        .iter()
        .map(cell)
        .collect::<Option<_>>()
        .map(Cells::new)
}

/// Bars stand between boxes.
fn boxes(parts: &[&str], side: Option<usize>) -> Option<Cells> {
    let width = parts.first()?.len();
    if parts.len() < 2 || parts.iter().any(|part| part.len() != width) {
        return None;
    }
    let mut choices = match (side, parts.len()) {
        (Some(side), stacks) if side % stacks == 0 => vec![side / stacks],
        (None, 2) => vec![3, 2],
        (None, 3) => vec![3, 4],
        (None, 4) => vec![4],
        _ => return None,
    };
    // `| 1 2 3 |` and `|123|` are the usual layouts.
    choices.sort_by_key(|&cells| width != 2 * cells + 1 && width != cells);
    choices.retain(|&cells| width == cells || width + 1 >= 2 * cells);
    let codes = choices.into_iter().find_map(|cells| {
        let has_numbers = cells * parts.len() > 9 && width >= 3 * cells;
        parts
            .iter()
            .map(|part| cells_of_box(part, cells, has_numbers))
            .collect::<Option<Vec<_>>>()
    })?;
    Some(Cells {
        stacks: Some(parts.len()),
        ..Cells::new(codes.concat())
    })
}

/// With `has_numbers`, a word is one cell, such as `12`.
fn cells_of_box(part: &str, cells: usize, has_numbers: bool) -> Option<Vec<u8>> {
    let mut codes = vec![SPACE; cells];
    let mut at = 0;
    while let Some(gap) = part[at..].find(|character| character != ' ') {
        let start = at + gap;
        let length = if has_numbers {
            part[start..].find(' ').unwrap_or(part.len() - start)
        } else {
            1
        };
        at = start + length;
        let cell = (start + at) * cells / (2 * part.len());
        if std::mem::replace(&mut codes[cell], symbol(&part[start..at])?) != SPACE {
            return None;
        }
    }
    Some(codes)
}
