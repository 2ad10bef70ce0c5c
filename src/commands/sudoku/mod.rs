mod list;
mod printer;
mod relay;
mod source;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use gridwright_engine::sudoku::{self, Boxes, Pattern};
use gridwright_text::say;

use self::list::Task;
use self::printer::{Finding, Origin, Printer};
use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::presentation::Presentation;
use crate::values::size_of;

#[derive(Subcommand)]
pub(crate) enum Sudoku {
    /// Solve each puzzle of a list
    #[command(after_help = "Example:\n  gridwright sudoku solve puzzles.txt")]
    Solve {
        /// Puzzles as lines or as grids [default: standard input]
        file: Option<PathBuf>,
        /// Of several solutions, print the first in reading order
        #[arg(long)]
        first: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Count the solutions of each puzzle of a list
    #[command(after_help = "Example:\n  gridwright sudoku count puzzles.txt --limit 2")]
    Count {
        /// Puzzles as lines or as grids [default: standard input]
        file: Option<PathBuf>,
        /// Stop counting at K [default: 1000000]
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
        limit: Option<u64>,
        #[command(flatten)]
        common: Common,
    },
    /// Make minimal puzzles with one solution
    #[command(
        after_help = "Example:\n  gridwright sudoku generate --count 6 --symmetry half-turn -o sheet.svg"
    )]
    Generate {
        /// How many
        #[arg(long, value_name = "K", default_value_t = 1)]
        count: u64,
        /// The arrangement of the givens
        #[arg(long, default_value = "none")]
        symmetry: Symmetry,
        /// The same seed gives the same puzzles [default: a new one, shown in a note]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args)]
pub(crate) struct Common {
    /// The rows and columns of a box: 2x2, 2x3, 3x3, 3x4 or 4x4 [default: from each puzzle's size, or 3x3]
    #[arg(long = "box", value_name = "RxC", value_parser = boxes_of)]
    boxes: Option<Boxes>,
    #[command(flatten)]
    presentation: Presentation,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Symmetry {
    None,
    HalfTurn,
}

fn boxes_of(text: &str) -> Result<Boxes, &'static str> {
    let boxes = size_of(text).and_then(|(rows, columns)| Boxes::new(rows, columns).ok());
    boxes
        .filter(|boxes| boxes.side() != 8)
        .ok_or("expected 2x2, 2x3, 3x3, 3x4 or 4x4")
}

impl Sudoku {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let (Self::Solve { common, .. }
        | Self::Count { common, .. }
        | Self::Generate { common, .. }) = &self;
        common.presentation.check(console)?;
        let mut printer = Printer::new(&common.presentation, console);
        match &self {
            Self::Solve { file, first, .. } => list::run(
                file.as_deref(),
                common.boxes,
                Task::Solve { first: *first },
                printer,
            ),
            Self::Count { file, limit, .. } => list::run(
                file.as_deref(),
                common.boxes,
                Task::Count { limit: *limit },
                printer,
            ),
            &Self::Generate {
                count,
                symmetry,
                seed,
                ..
            } => {
                let seed = seed.unwrap_or_else(|| {
                    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
                    console.note(&say!(TEXTS, "seed", seed));
                    seed
                });
                let (boxes, pattern) = (
                    common.boxes.unwrap_or(Boxes::STANDARD),
                    [Pattern::Free, Pattern::HalfTurn][symmetry as usize],
                );
                let batch =
                    if boxes.side() > 9 { 2 } else { 1024 } * console.control().threads().min(256);
                for start in (0..count).step_by(batch) {
                    let numbers = start..count.min(start.saturating_add(batch as u64));
                    let control = console.control_for_part(
                        start as f64 / count as f64..numbers.end as f64 / count as f64,
                    );
                    for puzzle in sudoku::generate(boxes, pattern, seed, numbers, &control)? {
                        printer.push(Origin::default(), Some(&puzzle), &Finding::Made);
                    }
                    printer.flush()?;
                    if printer.is_unheard() {
                        break;
                    }
                }
                printer.finish()
            }
        }
    }
}
