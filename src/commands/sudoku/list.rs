//! Streams a list: reads what has arrived, solves it on all cores, and prints it in order.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridwright_boards::{Alphabet, Item, refusal};
use gridwright_engine::Control;
use gridwright_engine::sudoku::{self, Boxes, Puzzle};
use gridwright_text::{Message, say};

use super::printer::{Finding, Origin, Printer};
use super::relay::relay;
use super::source::Source;
use crate::TEXTS;
use crate::failure::Failure;
use crate::input::Stream;

const USUAL_LIMIT: u64 = 1_000_000;
/// Reading is the bound long before this many work on one list.
const MOST_THREADS: usize = 128;

#[derive(Clone, Copy)]
pub(super) enum Task {
    Solve { first: bool },
    Count { limit: Option<u64> },
}

pub(super) fn run(
    path: Option<&Path>,
    boxes: Option<Boxes>,
    task: Task,
    mut printer: Printer<'_>,
) -> Result<(), Failure> {
    let console = printer.console;
    let stream = Stream::open(path, console)?;
    let mut source = Source::new(&stream, boxes, console);
    let mut worst = None;
    let is_unheard = AtomicBool::new(false);
    let take = || {
        if is_unheard.load(Relaxed) {
            Ok(None)
        } else {
            source.next_items()
        }
    };
    let give = |batch| {
        worst = worst.max(print(batch, task, &stream.name, &mut printer));
        printer.flush()?;
        is_unheard.store(printer.is_unheard(), Relaxed);
        Ok(())
    };
    relay(
        console.control().threads().min(MOST_THREADS),
        take,
        |(items, control)| solve(items, task, control),
        give,
    )?;
    printer.finish()?;
    match worst {
        None => Ok(()),
        Some(Fault::Unsolvable) => Err(Failure::Refused),
        Some(Fault::Unreadable) => Err(Failure::PartlyUnreadable),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Unsolvable,
    Unreadable,
}

/// The line and the alphabet of each item with its fault, if any; then the puzzles among them, and what was found of each.
struct Batch {
    lines: Vec<(usize, Alphabet, Result<(), Box<Message>>)>,
    puzzles: Vec<Puzzle>,
    findings: Vec<Finding>,
}

fn solve(items: Vec<Item>, task: Task, control: Control) -> Result<Batch, Failure> {
    let mut puzzles = Vec::with_capacity(items.len());
    let lines = items
        .into_iter()
        .map(|item| {
            (
                item.line,
                item.alphabet,
                item.puzzle.map(|puzzle| puzzles.push(puzzle)),
            )
        })
        .collect();
    // Many quick puzzles are one thread's share. A few, or slow ones, are worth all the threads.
    let is_quick = matches!(
        task,
        Task::Solve { .. } | Task::Count { limit: Some(..=10) }
    );
    let is_one_share = is_quick && puzzles.len() >= 256 && puzzles[0].boxes().side() <= 9;
    let control = &if is_one_share {
        control.with_threads(1)
    } else {
        control
    };
    let solved =
        |solutions: Vec<Option<Puzzle>>| solutions.into_iter().map(Finding::Solution).collect();
    let findings: Vec<Finding> = match task {
        Task::Solve { first: true } => solved(sudoku::first_each(&puzzles, control)?),
        Task::Solve { first: false } => solved(sudoku::solve_each(&puzzles, control)?),
        Task::Count { limit } => {
            sudoku::count_each(&puzzles, limit.unwrap_or(USUAL_LIMIT), control)?
                .into_iter()
                .map(Finding::Count)
                .collect()
        }
    };
    Ok(Batch {
        lines,
        puzzles,
        findings,
    })
}

fn print(
    Batch {
        lines,
        puzzles,
        findings,
    }: Batch,
    task: Task,
    file: &str,
    printer: &mut Printer<'_>,
) -> Option<Fault> {
    let (mut results, mut worst) = (puzzles.iter().zip(&findings), None);
    for (line, alphabet, read) in lines {
        let origin = Origin {
            line: Some(line),
            alphabet,
        };
        let at = |cause: Message| say!(TEXTS, "at-line", file, line, cause);
        let Some((puzzle, finding)) = read.as_ref().ok().and_then(|()| results.next()) else {
            printer.push(origin, None, &Finding::Unreadable);
            read.err()
                .into_iter()
                .for_each(|cause| _ = Failure::Usage(at(*cause)).report(printer.console));
            worst = Some(Fault::Unreadable);
            continue;
        };
        printer.push(origin, Some(puzzle), finding);
        match (finding, task) {
            (Finding::Solution(None) | Finding::Count(0), _) => {
                let why = refusal::no_completion(puzzle);
                Failure::no_solution(at(why)).report(printer.console);
                worst = worst.max(Some(Fault::Unsolvable));
            }
            (Finding::Count(USUAL_LIMIT), Task::Count { limit: None }) => {
                printer.console.note(&at(say!(TEXTS, "count-stopped")))
            }
            _ => {}
        }
    }
    worst
}
