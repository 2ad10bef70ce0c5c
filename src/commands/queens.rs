//! `queens`: counts the ways to place queens, or finds one.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use gridwright_boards::refusal::{check_sides, in_words};
use gridwright_boards::{read_for_queens, scenes};
use gridwright_engine::grid::Grid;
use gridwright_engine::queens::{self, Cell};
use gridwright_engine::split::Count;
use gridwright_text::{json, say};
use serde::Serialize;

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::long_count::LongCount;
use crate::presentation::Presentation;
use crate::values::number_of;

/// A constructed board with a longer side is printed as a list of columns.
const MOST_DRAWN_SIDE: usize = 50;

#[derive(Subcommand)]
pub(crate) enum Queens {
    /// Count the ways to place N queens
    #[command(after_help = "Example:\n  gridwright queens count 16 --unique")]
    Count {
        /// The side of the board, up to 32
        #[arg(value_name = "N")]
        side: usize,
        /// Count ways once that are turns or mirror images of each other
        #[arg(long)]
        unique: bool,
        #[command(flatten)]
        long: LongCount,
        #[command(flatten)]
        presentation: Presentation,
    },
    /// Place N queens, or complete a board with a queen in each row
    #[command(after_help = "Example:\n  gridwright queens find 8")]
    Find {
        /// A side, or a board of . (open), Q (queen) and # (forbidden) [default: standard input]
        #[arg(value_name = "N | FILE")]
        board: Option<PathBuf>,
        #[command(flatten)]
        presentation: Presentation,
    },
}

impl Queens {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let (Self::Count { presentation, .. } | Self::Find { presentation, .. }) = &self;
        presentation.check(console)?;
        match &self {
            Self::Count {
                side, unique, long, ..
            } => count(*side, *unique, long, presentation, console),
            Self::Find { board, .. } => find(board.as_deref(), presentation, console),
        }
    }
}

#[derive(Serialize)]
struct Witness<P> {
    pieces: P,
}

fn witness(columns: &[usize]) -> impl Serialize {
    Witness {
        pieces: json::Array(|| columns.iter().enumerate()),
    }
}

fn count(
    side: usize,
    unique: bool,
    long: &LongCount,
    presentation: &Presentation,
    console: &Console,
) -> Result<(), Failure> {
    check_sides(&[side]).map_err(Failure::Usage)?;
    let Some(count) = long
        .run(&Count::queens(side, unique)?, console)?
        .map(|count| count.to_string())
    else {
        return Ok(());
    };
    let one_way = queens::construct(side)?;
    presentation.answer(
        console,
        |out| writeln!(out, "{count}"),
        &count,
        one_way.as_deref().map(witness),
    )?;
    presentation.draw(console, || {
        scenes::queens(one_way.as_deref().unwrap_or_default(), side, None)
    })
}

fn find(
    board: Option<&Path>,
    presentation: &Presentation,
    console: &Console,
) -> Result<(), Failure> {
    let (givens, columns) = match board.and_then(|board| number_of(board.to_str()?)) {
        Some(side) => {
            check_sides(&[side]).map_err(Failure::Usage)?;
            (None, queens::construct(side)?)
        }
        None => {
            let board = Input::open(board, console)?.parse(console, read_for_queens)?;
            let columns = queens::complete(&board, &console.control())?;
            (Some(board), columns)
        }
    };
    let Some(columns) = columns else {
        let clash = givens
            .as_ref()
            .and_then(queens::clash)
            .map(|places| places.map(in_words));
        return presentation.no_solution(
            console,
            clash.map_or(say!(TEXTS, "no-queens"), |[first, second]| {
                say!(TEXTS, "queens-clash", first, second)
            }),
        );
    };
    let width = givens.as_ref().map_or(columns.len(), Grid::columns);
    let symbol = |row: usize, column: usize| match givens.as_ref().map(|board| board[(row, column)])
    {
        _ if columns[row] == column => 'Q',
        Some(Cell::Forbidden) => '#',
        _ => '.',
    };
    let text = |out: &mut dyn Write| {
        (0..columns.len()).try_for_each(|row| match givens {
            None if width > MOST_DRAWN_SIDE => writeln!(out, "{}", columns[row] + 1),
            _ => writeln!(
                out,
                "{}",
                (0..width)
                    .map(|column| symbol(row, column))
                    .collect::<String>()
            ),
        })
    };
    presentation.answer(console, text, &columns, witness(&columns))?;
    presentation.draw(console, || scenes::queens(&columns, width, givens.as_ref()))
}
