//! `path`: a shortest route on a board.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gridwright_boards::{Maze, Way, refusal, scenes};
use gridwright_engine::grid::{Volume, Voxel};
use gridwright_engine::path::{Move, Moves, Route, Turns};
use gridwright_engine::search::Walk;
use gridwright_text::{json, say};
use serde::Serialize;

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::presentation::Presentation;
use crate::values::{number_of, short};

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright path city.map --from 5,7 --to 90,120 --moves king")]
pub(crate) struct Path {
    /// A board of . # o S G, or a MovingAI map [default: standard input]
    file: Option<PathBuf>,
    /// How a one-cell piece moves
    #[arg(long, default_value = "rook")]
    moves: Gait,
    /// Start a one-cell piece here, in place of the cells marked S; LAYER,R,C on a layered board
    #[arg(long, value_name = "R,C", value_parser = voxel_of)]
    from: Option<Voxel>,
    /// End here, in place of the cells marked G
    #[arg(long, value_name = "R,C", value_parser = voxel_of)]
    to: Option<Voxel>,
    /// Let the piece only slide
    #[arg(long)]
    no_turns: bool,
    /// List the moves below the answer
    #[arg(long, conflicts_with = "json")]
    steps: bool,
    #[command(flatten)]
    presentation: Presentation,
}

#[derive(Clone, Copy, ValueEnum)]
enum Gait {
    Rook,
    King,
    Knight,
}

#[derive(Serialize)]
struct WalkWitness<C> {
    cells: C,
}

#[derive(Serialize)]
struct RouteWitness<M, P> {
    moves: M,
    poses: P,
}

fn voxel_of(text: &str) -> Result<Voxel, &'static str> {
    match text
        .split(',')
        .map(|part| number_of(part.trim())?.checked_sub(1))
        .collect::<Option<Vec<usize>>>()
        .as_deref()
    {
        Some(&[row, column]) => Ok(Voxel::new(0, row, column)),
        Some(&[layer, row, column]) => Ok(Voxel::new(layer, row, column)),
        _ => Err("expected ROW,COLUMN or LAYER,ROW,COLUMN, counted from 1"),
    }
}

/// The cells that a flag names, or else those marked on the board.
fn chosen(
    flag: &str,
    named: Option<Voxel>,
    letter: char,
    marked: Vec<Voxel>,
    open: &Volume<bool>,
) -> Result<Vec<Voxel>, Failure> {
    let (layers, rows, columns) = (open.layers(), open.rows(), open.columns());
    Err(Failure::Usage(
        match named.map(|cell| (cell, open.get(cell))) {
            None if !marked.is_empty() => return Ok(marked),
            Some((cell, Some(true))) => return Ok(vec![cell]),
            None => say!(TEXTS, "unmarked", letter, flag),
            Some((_, Some(false))) => say!(TEXTS, "on-a-wall", flag),
            Some((_, None)) => say!(TEXTS, "off-the-board", flag, layers, rows, columns),
        },
    ))
}

impl Path {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        self.presentation.check(console)?;
        let Maze { open, piece, goals } =
            Input::open(self.file.as_deref(), console)?.parse(console, Maze::read)?;
        let (piece, goals) = (
            chosen("--from", self.from, 'S', piece, &open)?,
            chosen("--to", self.to, 'G', goals, &open)?,
        );
        let maze = Maze { open, piece, goals };
        let moves = [Moves::Rook, Moves::King, Moves::Knight][self.moves as usize];
        if let Some(why) = maze.why_unmovable(moves) {
            return Err(Failure::Usage(why));
        }
        let turns = if self.no_turns {
            Turns::Forbidden
        } else {
            Turns::Allowed
        };
        let Some(way) = maze.shortest(moves, turns, &console.control())? else {
            return self.presentation.no_solution(console, refusal::no_route());
        };
        match &way {
            Way::Walk(walk) => self.print_walk(walk, maze.open.layers() > 1, console)?,
            Way::Route(route) => self.print_route(route, console)?,
        }
        self.presentation
            .draw(console, || scenes::path(&maze, &way, console.lang))
    }

    fn print_walk(&self, walk: &Walk, is_layered: bool, console: &Console) -> Result<(), Failure> {
        let coordinates = |cell: Voxel| {
            <[usize; 3]>::from(cell)
                .into_iter()
                .skip(usize::from(!is_layered))
        };
        let text = |out: &mut dyn Write| {
            writeln!(out, "{}", walk.moves())?;
            let line = |cell| {
                coordinates(cell)
                    .map(|at| (at + 1).to_string())
                    .collect::<Vec<_>>()
                    .join(",")
            };
            walk.cells()
                .skip(1)
                .take_while(|_| self.steps)
                .try_for_each(|cell| writeln!(out, "{}", line(cell)))
        };
        let cells = json::Array(|| {
            walk.cells()
                .map(|cell| json::Array(move || coordinates(cell)))
        });
        self.presentation
            .answer(console, text, walk.moves(), WalkWitness { cells })
    }

    fn print_route(&self, route: &Route, console: &Console) -> Result<(), Failure> {
        let text = |out: &mut dyn Write| {
            writeln!(out, "{}", route.moves.len())?;
            route
                .moves
                .iter()
                .take_while(|_| self.steps)
                .try_for_each(|&action| match action {
                    Move::Turn(pivot, _) => writeln!(out, "{} {}", action.name(), short(pivot)),
                    _ => writeln!(out, "{}", action.name()),
                })
        };
        let poses = json::Array(|| {
            route.poses().map(|pose| {
                pose.into_iter()
                    .map(Into::into)
                    .collect::<Vec<[usize; 2]>>()
            })
        });
        let witness = RouteWitness {
            moves: json::Array(|| route.moves.iter().map(|action| action.name())),
            poses,
        };
        self.presentation
            .answer(console, text, route.moves.len(), witness)
    }
}
