//! Values that several commands take or print.

use std::path::Path;

use gridwright_boards::PieceSet;
use gridwright_engine::grid::Place;
use gridwright_text::{printable, say};

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;

/// The set with this name, or the one drawn in this file.
pub(crate) fn piece_set(name: &Path, console: &Console) -> Result<PieceSet, Failure> {
    if let Some(set) = name.to_str().and_then(PieceSet::named) {
        return Ok(set);
    }
    if name != "-" && !name.exists() {
        return Err(Failure::Usage(say!(
            TEXTS,
            "unknown-set",
            name = printable(&name.to_string_lossy()),
            names = PieceSet::NAMES.join(", ")
        )));
    }
    Input::open(Some(name), console)?.parse(console, PieceSet::read)
}

/// Two numbers such as `6x10`. One that is too large for a word is as large as a word can be.
pub(crate) fn size_of(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    Some((number_of(rows)?, number_of(columns)?))
}

pub(crate) fn number_of(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(usize::MAX))
}

/// A place as `--from` takes it.
pub(crate) fn short(place: Place) -> String {
    format!("{},{}", place.row + 1, place.column + 1)
}
