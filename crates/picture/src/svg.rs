//! Draws a scene as SVG. Boards too large for text become a mosaic, with a tile for several cells if need be.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::style::plain_style;
use crate::terminal::window;
use crate::{Board, Cell, Scene, Tone};

/// The side of a cell with text, which the page's script also assumes.
const CELL: usize = 36;
const MARGIN: usize = 26;
const LINE_HEIGHT: usize = 22;
/// The width at which boards and captions go on in a new row.
const WRAP: usize = 1100;
/// The longest side, and the most cells of all boards, for text. Then the most tiles of all mosaics.
pub(crate) const MOST_TEXT_SIDE: usize = 50;
const MOST_TEXT_CELLS: usize = 5000;
const MOST_TILES: usize = 90_000;
const MOST_BOARDS: usize = 120;

/// Text that stays text in XML and HTML.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A drawn board.
struct Drawing {
    width: usize,
    height: usize,
    markup: String,
}

impl Scene<'_> {
    /// A picture that follows the viewer's light or dark theme. It stays under 2 MiB.
    pub fn to_svg(&self) -> String {
        let boards = &self.boards[..self.boards.len().min(MOST_BOARDS)];
        let (mut body, mut x, mut y, mut row_height, mut width) = (String::new(), 0, 0, 0, 0);
        for board in boards {
            let drawing = draw(board, boards.len());
            let title_height = if board.title.is_empty() {
                0
            } else {
                LINE_HEIGHT + 6
            };
            let own_width = MARGIN + drawing.width.max(text_width(&board.title)) + MARGIN / 2;
            if x > 0 && x + own_width > WRAP {
                (x, y, row_height) = (0, y + row_height, 0);
            }
            body += &caption(&board.title, x + MARGIN, y + LINE_HEIGHT);
            let _ = write!(
                body,
                r#"<g transform="translate({} {})">{}</g>"#,
                x + MARGIN,
                y + title_height + MARGIN,
                drawing.markup
            );
            (x, row_height) = (
                x + own_width,
                row_height.max(title_height + MARGIN + drawing.height + 6),
            );
            width = width.max(x);
        }
        let (width, mut height) = (width.max(420) + MARGIN / 2, y + row_height + 4);
        let left_out = (self.boards.len() > boards.len())
            .then(|| format!("… +{}", self.boards.len() - boards.len()));
        for line in left_out
            .iter()
            .chain(&self.captions)
            .flat_map(|text| wrapped(text, width - 2 * MARGIN))
        {
            height += LINE_HEIGHT;
            body += &caption(&line, MARGIN, height);
        }
        height += MARGIN / 2 + 4;
        let size = format!(r#"width="{width}" height="{height}""#);
        let body = format!(r#"<rect class="paper" {size}/>{body}"#);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {size} role="img"><title>{}</title><style>{}</style>{body}</svg>"#,
            escaped(&self.captions.join(" ")),
            plain_style(&body)
        ) + "\n"
    }
}

fn text_width(text: &str) -> usize {
    text.width() * 15 / 2
}

fn caption(text: &str, x: usize, y: usize) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!(
            r#"<text class="caption" x="{x}" y="{y}">{}</text>"#,
            escaped(text)
        )
    }
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (index, word) in text.lines().flat_map(|line| line.split(' ').enumerate()) {
        match lines
            .last_mut()
            .filter(|line| index > 0 && text_width(line) + text_width(word) < width)
        {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

fn draw(board: &Board<'_>, boards: usize) -> Drawing {
    if board.rows.max(board.columns) <= MOST_TEXT_SIDE
        && board.rows * board.columns * boards <= MOST_TEXT_CELLS
    {
        with_text(board, 0..board.rows, 0..board.columns)
    } else if board.is_local {
        with_text(
            board,
            window(board.rows, board.focus[0], MOST_TEXT_SIDE),
            window(board.columns, board.focus[1], MOST_TEXT_SIDE),
        )
    } else {
        mosaic(board, MOST_TILES / boards)
    }
}

fn with_text(board: &Board<'_>, rows: Range<usize>, columns: Range<usize>) -> Drawing {
    let (mut markup, mut borders, half) = (String::new(), String::new(), CELL / 2);
    for (column, x) in columns.clone().zip((half..).step_by(CELL)) {
        let _ = write!(
            markup,
            r#"<text class="axis" x="{x}" y="-6">{}</text>"#,
            column + 1
        );
    }
    let mut cells = Vec::new();
    for (row, y) in rows.clone().zip((0..).step_by(CELL)) {
        let _ = write!(
            markup,
            r#"<text class="axis" x="-13" y="{}" dy=".35em">{}</text>"#,
            y + half,
            row + 1
        );
        for (column, x) in columns.clone().zip((0..).step_by(CELL)) {
            let cell = (board.cell)([row, column]);
            if column > columns.start && (board.cell)([row, column - 1]).region != cell.region {
                let _ = write!(borders, "M{x} {y}v{CELL}");
            }
            if row > rows.start && (board.cell)([row - 1, column]).region != cell.region {
                let _ = write!(borders, "M{x} {y}h{CELL}");
            }
            let _ = write!(
                markup,
                r#"<rect class="ground {}" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>"#,
                classes(&cell)
            );
            cells.push((cell, x, y));
        }
    }
    for line in &board.lines {
        let point = |&[row, column]: &[f32; 2]| {
            format!(
                "{},{}",
                (column - columns.start as f32 + 0.5) * CELL as f32,
                (row - rows.start as f32 + 0.5) * CELL as f32
            )
        };
        let points: Vec<String> = line.points.iter().map(point).collect();
        let _ = write!(
            markup,
            r#"<polyline class="line {}" points="{}"/>"#,
            line.tone.name(),
            points.join(" ")
        );
    }
    markup.extend(cells.iter().map(|(cell, x, y)| marks(cell, *x, *y)));
    let (width, height) = (columns.len() * CELL, rows.len() * CELL);
    let _ = write!(
        markup,
        r#"<path class="border" d="{borders}M0 0h{width}v{height}H0z"/>"#
    );
    Drawing {
        width,
        height,
        markup,
    }
}

fn classes(cell: &Cell) -> String {
    if cell.shade == 0 {
        cell.tone.name().into()
    } else {
        format!("{} shade{}", cell.tone.name(), cell.shade)
    }
}

/// What lies above the lines: the outline that makes a tone visible without colour, and the text.
fn marks(cell: &Cell, x: usize, y: usize) -> String {
    let (tone, side) = (cell.tone.name(), CELL - 6);
    let mut marks = match cell.tone {
        Tone::Plain | Tone::Wall | Tone::Trail | Tone::Faint => String::new(),
        Tone::Hole => format!(
            r#"<circle class="mark hole" cx="{}" cy="{}" r="9"/>"#,
            x + CELL / 2,
            y + CELL / 2
        ),
        _ => {
            format!(
                r#"<rect class="mark {tone}" x="{}" y="{}" width="{side}" height="{side}" rx="6"/>"#,
                x + 3,
                y + 3
            )
        }
    };
    let text = if cell.text.is_empty() && cell.tone == Tone::Bad {
        "×"
    } else {
        &cell.text
    };
    if !text.is_empty() {
        let size = (50 / text.len()).clamp(2, 17);
        let _ = write!(
            marks,
            r#"<text class="label {tone}" x="{}" y="{}" dy=".35em" font-size="{size}">{}</text>"#,
            x + CELL / 2,
            y + CELL / 2,
            escaped(text)
        );
    }
    marks
}

/// A tile shows the most telling of its cells.
fn mosaic(board: &Board<'_>, most_tiles: usize) -> Drawing {
    let tiles = |stride: usize| [board.rows, board.columns].map(|side| side.div_ceil(stride));
    let stride = (1..)
        .find(|&stride| tiles(stride).iter().product::<usize>() <= most_tiles)
        .unwrap_or(1);
    let [rows, columns] = tiles(stride);
    let tile = |row: usize, column: usize| {
        let along = |tile: usize, side: usize| tile * stride..side.min((tile + 1) * stride);
        let cells = along(row, board.rows)
            .flat_map(|row| along(column, board.columns).map(move |column| [row, column]));
        let rank = |cell: &Cell| {
            let telling = [Tone::Trail, Tone::Given, Tone::Chosen, Tone::Bad];
            (
                telling.iter().position(|&tone| tone == cell.tone),
                cell.shade != 0,
            )
        };
        classes(&cells.map(&board.cell).max_by_key(rank).unwrap_or_default())
    };
    let mut paths = BTreeMap::<String, String>::new();
    for row in 0..rows {
        let (tiles, mut column) = (
            (0..columns)
                .map(|column| tile(row, column))
                .collect::<Vec<_>>(),
            0,
        );
        for run in tiles.chunk_by(|a, b| a == b) {
            let _ = write!(
                paths.entry(run[0].clone()).or_default(),
                "M{column} {row}h{}",
                run.len()
            );
            column += run.len();
        }
    }
    let scale = (most_tiles.isqrt() * 3 / rows.max(columns)).clamp(1, CELL / 2);
    let paths: String = paths
        .iter()
        .map(|(classes, path)| format!(r#"<path class="tiles {classes}" d="{path}"/>"#))
        .collect();
    let (width, height) = (columns * scale, rows * scale);
    let markup = format!(
        r#"<g transform="scale({scale}) translate(0 .5)">{paths}</g><path class="border" d="M0 0h{width}v{height}H0z"/>"#
    );
    Drawing {
        width,
        height,
        markup,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_text() {
        let board = Board::new(1, 1, |_| Cell::new("<", Tone::Plain)).titled("<b>".into());
        let svg = Scene::new([board], "</text><script>&".into()).to_svg();
        assert!(
            !svg.contains("<script") && !svg.contains("<b>") && svg.contains("&lt;script&gt;&amp;"),
            "{svg}"
        );
    }

    #[test]
    fn a_huge_board_stays_small_and_keeps_its_one_marked_cell() {
        let cell = |[row, column]: [usize; 2]| match (row, column) {
            (777, 5) => Tone::Bad.into(),
            _ => Cell::from(if (row / 4 + column / 4) % 2 == 0 {
                Tone::Wall
            } else {
                Tone::Plain
            }),
        };
        let svg = Scene::new([Board::new(1200, 1200, cell)], String::new()).to_svg();
        assert!(
            svg.len() < 3 << 19 && svg.contains(r#"class="tiles bad" d="M1 194h1""#),
            "{}",
            svg.len()
        );
    }

    #[test]
    fn a_shaded_corridor_shows_between_its_walls() {
        let cell = |[row, _]: [usize; 2]| {
            if row % 2 == 0 {
                Cell::default().shaded(0)
            } else {
                Tone::Wall.into()
            }
        };
        let svg = Scene::new([Board::new(1200, 1200, cell)], String::new()).to_svg();
        assert!(
            svg.contains(r#"class="tiles plain shade1""#) && !svg.contains(r#"class="tiles wall""#)
        );
    }
}
