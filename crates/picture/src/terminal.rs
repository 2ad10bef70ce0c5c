//! Draws a scene in ASCII: Korean terminals disagree on the width of box-drawing characters.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{AnsiColor, Style};

use crate::{Board, Cell, Scene, Tone};

/// A longer side is cut down to [`WINDOW`] cells around the board's focus.
const MAX_SIDE: usize = 130;
pub(crate) const WINDOW: usize = 16;

impl Scene<'_> {
    /// The boards with row and column numbers from 1, then the captions. It has colours if `styled`.
    pub fn to_terminal(&self, styled: bool) -> String {
        let mut parts: Vec<String> = self
            .boards
            .iter()
            .map(|board| draw(board, styled))
            .collect();
        parts.extend((!self.captions.is_empty()).then(|| self.captions.join("\n") + "\n"));
        parts.join("\n")
    }

    /// Whether a terminal gets only a part of some board.
    pub fn is_cropped_in_terminal(&self) -> bool {
        self.boards
            .iter()
            .any(|board| board.rows.max(board.columns) > MAX_SIDE)
    }
}

pub(crate) fn window(side: usize, focus: usize, most: usize) -> Range<usize> {
    if side <= most {
        return 0..side;
    }
    let start = focus.saturating_sub(WINDOW / 2).min(side - WINDOW);
    start..start + WINDOW
}

fn draw(board: &Board<'_>, styled: bool) -> String {
    let (rows, columns) = (
        window(board.rows, board.focus[0], MAX_SIDE),
        window(board.columns, board.focus[1], MAX_SIDE),
    );
    let row_of = |row| {
        columns
            .clone()
            .map(|column| (board.cell)([row, column]))
            .collect()
    };
    let cells: Vec<Vec<Cell>> = rows.clone().map(row_of).collect();
    let label_width = rows.end.to_string().len();
    let width = cells
        .iter()
        .flatten()
        .map(|cell| cell.text.len())
        .fold(columns.end.to_string().len(), usize::max);

    // Room is made only where some border runs.
    let splits_row = |row: &[Cell], at: usize| row[at - 1].region != row[at].region;
    let has_gutter: Vec<bool> = (0..columns.len())
        .map(|at| at > 0 && cells.iter().any(|row| splits_row(row, at)))
        .collect();
    let line = |label: &str, gutter: &dyn Fn(usize) -> char, cell: &dyn Fn(usize) -> String| {
        let mut line = format!("{label:>label_width$} ");
        for (at, &has_gutter) in has_gutter.iter().enumerate() {
            line.extend(has_gutter.then(|| gutter(at)));
            line += &cell(at);
        }
        line.trim_end().to_owned() + "\n"
    };

    let mut out = if board.title.is_empty() {
        String::new()
    } else {
        format!("{}\n", board.title)
    };
    let faint = if styled {
        Style::new().dimmed()
    } else {
        Style::new()
    };
    let numbers = line("", &|_| ' ', &|at| {
        format!(" {:>width$} ", columns.start + at + 1)
    });
    let _ = writeln!(out, "{faint}{}{faint:#}", numbers.trim_end());
    for (index, row) in cells.iter().enumerate() {
        let above = &cells[index.saturating_sub(1)];
        let splits = |at: usize| above[at].region != row[at].region;
        if (0..row.len()).any(splits) {
            let meets = |at: usize| splits(at - 1) || splits(at) || splits_row(row, at);
            out += &line("", &|at| if meets(at) { '+' } else { ' ' }, &|at| {
                if splits(at) { "-" } else { " " }.repeat(width + 2)
            });
        }
        let label = format!("{faint}{:>label_width$}{faint:#}", rows.start + index + 1);
        out += &line(
            &label,
            &|at| if splits_row(row, at) { '|' } else { ' ' },
            &|at| drawn(&row[at], width, styled),
        );
    }
    out
}

fn drawn(cell: &Cell, width: usize, styled: bool) -> String {
    let (filler, [open, close], style) = match cell.tone {
        Tone::Plain | Tone::Faint => (".", [' ', ' '], Style::new()),
        Tone::Wall => ("#", [' ', ' '], Style::new().dimmed()),
        Tone::Hole => ("o", [' ', ' '], Style::new().dimmed()),
        Tone::Given => ("*", ['(', ')'], Style::new().bold()),
        Tone::Trail | Tone::Waiting | Tone::Read => ("+", [' ', ' '], AnsiColor::Cyan.on_default()),
        Tone::Chosen | Tone::Placed => ("*", ['[', ']'], AnsiColor::Green.on_default().bold()),
        Tone::Bad | Tone::Undone => ("x", ['!', '!'], AnsiColor::Red.on_default().bold()),
    };
    let (text, style) = (
        if cell.text.is_empty() {
            filler
        } else {
            &cell.text
        },
        if styled { style } else { Style::new() },
    );
    format!(
        "{style}{:>1$}{style:#}",
        format!("{open}{text}{close}"),
        width + 2
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_and_tones_show_without_colour() {
        let cell = |[row, column]: [usize; 2]| match (row, column) {
            (_, 0) => Cell::new(7, Tone::Chosen),
            (0, _) => Cell::from(Tone::Wall).in_region(1),
            _ => Cell::from(Tone::Plain).in_region(2),
        };
        let expected = "   1   2  3\n1 [7]| #  #\n     +------\n2 [7]| .  .\n\ncaption\n";
        assert_eq!(
            Scene::new([Board::new(2, 3, cell)], "caption".into()).to_terminal(false),
            expected
        );
    }

    #[test]
    fn a_huge_board_is_cut_down_to_its_focus() {
        let cell = |spot| {
            Cell::from(if spot == [9999, 5000] {
                Tone::Chosen
            } else {
                Tone::Plain
            })
        };
        let scene = Scene::new(
            [Board::new(10_000, 10_000, cell).focused([9999, 5000])],
            String::new(),
        );
        let drawn = scene.to_terminal(false);
        assert!(
            scene.is_cropped_in_terminal() && drawn.contains("[*]") && drawn.len() < 3000,
            "{drawn}"
        );
    }
}
