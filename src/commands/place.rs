//! `place`: the most pieces that do not attack each other.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gridwright_boards::{read_for_place, scenes};
use gridwright_engine::place::{self, Piece};
use gridwright_text::json;
use serde::Serialize;

use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::presentation::Presentation;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright place board.txt --piece knight --show")]
pub(crate) struct Place {
    /// A board of . (open), # (wall) and o (hole) [default: standard input]
    file: Option<PathBuf>,
    /// The kind of piece
    #[arg(long)]
    piece: Kind,
    #[command(flatten)]
    presentation: Presentation,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Rook,
    Bishop,
    Knight,
}

#[derive(Serialize)]
struct Witness<P, C> {
    pieces: P,
    cover: C,
}

impl Place {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        self.presentation.check(console)?;
        let board = Input::open(self.file.as_deref(), console)?.parse(console, read_for_place)?;
        // The tables of a smaller board fill less than one huge page.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        if board.cells().len() >= 100_000 {
            crate::huge_pages::prefer();
        }
        let piece = [Piece::Rook, Piece::Bishop, Piece::Knight][self.piece as usize];
        if !self.presentation.json && !self.presentation.draws() {
            let count = place::most_count(&board, piece, &console.control())?;
            return console.write(|out| writeln!(out, "{count}"));
        }
        let placement = place::most(&board, piece, &console.control())?;
        let count = placement.pieces.len();
        let witness = Witness {
            pieces: json::places(&placement.pieces),
            cover: json::Array(|| placement.cover.iter().map(|ends| json::places(ends))),
        };
        self.presentation
            .answer(console, |out| writeln!(out, "{count}"), count, witness)?;
        self.presentation.draw(console, || {
            scenes::place(&board, piece, &placement, console.lang)
        })
    }
}
