//! Flat boards. Each command takes the characters that mean something to it.

use gridwright_engine::grid::Grid;
use gridwright_engine::{place, queens};
use gridwright_text::{Text, say};

use crate::drawing::{Drawing, Mark, Purpose};
use crate::{Read, TEXTS};

fn read<T>(text: &Text<'_>, purpose: Purpose, cell: impl Fn(Mark) -> T) -> Read<Grid<T>> {
    text.read_board("oq", |reader| {
        let Drawing {
            marks,
            columns,
            layers,
        } = Drawing::read(reader, purpose)?;
        let rows = marks.len() / columns;
        if layers.len() > 1 {
            reader.note(say!(
                TEXTS,
                "layers-joined",
                layers = layers.len(),
                rows,
                columns
            ));
        }
        if Mark::kinds(&marks) & Mark::Open as u8 == 0 {
            reader.note(say!(TEXTS, "nothing-open"));
        }
        let cells = marks.into_iter().map(&cell).collect();
        Ok(Grid::new(rows, columns, cells).expect("the drawing counted its cells"))
    })
}

/// `.` is open, `#` a wall and `o` a hole.
pub fn read_for_place(text: &Text<'_>) -> Read<Grid<place::Cell>> {
    read(text, Purpose::Region, |mark| match mark {
        Mark::Open => place::Cell::Open,
        Mark::Hole => place::Cell::Hole,
        _ => place::Cell::Wall,
    })
}

/// `.` is in the region; `#` and `o` are not.
pub fn read_region(text: &Text<'_>) -> Read<Grid<bool>> {
    read(text, Purpose::Region, |mark| mark == Mark::Open)
}

/// `.` is open, `Q` a queen, and `#` and `o` get none.
pub fn read_for_queens(text: &Text<'_>) -> Read<Grid<queens::Cell>> {
    read(text, Purpose::Queens, |mark| match mark {
        Mark::Open => queens::Cell::Open,
        Mark::Queen => queens::Cell::Queen,
        _ => queens::Cell::Forbidden,
    })
}
