//! Streams a list: reads what has arrived, solves it on all cores, and prints it in order.

use std::io::Seek;
use std::path::Path;

use gridwright_boards::{Item, SudokuList};
use gridwright_engine::Control;
use gridwright_engine::sudoku::{self, Boxes, Puzzle};
use gridwright_text::{Chunks, Message, Text, say};

use super::printer::{Finding, Printer};
use super::relay::relay;
use crate::TEXTS;
use crate::failure::Failure;
use crate::input::Stream;
use crate::values::in_words;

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
    let (console, stream) = (printer.console, Stream::open(path, printer.console)?);
    let (mut chunks, mut list) = (Chunks::new(&stream.file), SudokuList::new(boxes));
    let (size, mut done) = (stream.file.metadata().map_or(0, |metadata| metadata.len()), 0.0);
    let (mut puzzles, mut worst, mut has_ended) = (0, None, false);
    let take = || {
        if has_ended {
            return Ok(None);
        }
        let text = chunks.next_text().map_err(|error| stream.unreadable(&error))?;
        has_ended = text.is_none();
        if let Some(why) = text.as_ref().and_then(Text::objection) {
            return Err(Failure::Usage(say!("cannot-read", file = &stream.name, cause = why.clone())));
        }
        match &text {
            Some(text) => text.as_str().split_terminator('\n').for_each(|line| list.push_line(line)),
            None => list.finish(),
        }
        list.notes.drain(..).for_each(|note| console.note(&note));
        puzzles += list.items.len();
        // A pipe has no size, and so no estimate.
        let read = (&stream.file)
            .stream_position()
            .ok()
            .filter(|_| size > 0)
            .map_or(0.0, |position| position as f64 / size as f64);
        Ok(Some((std::mem::take(&mut list.items), console.control_for_part(std::mem::replace(&mut done, read)..read))))
    };
    let give = |batch| {
        worst = worst.max(print(batch, task, &stream.name, &mut printer));
        printer.flush()
    };
    relay(console.control().threads().min(MOST_THREADS), take, |(items, control)| solve(items, task, control), give)?;
    if puzzles == 0 {
        return Err(Failure::Usage(say!("no-puzzles", file = stream.name)));
    }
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

/// The line of each item with its fault, if any; then the puzzles among them, and what was found of each.
struct Batch {
    lines: Vec<(usize, Result<(), Box<Message>>)>,
    puzzles: Vec<Puzzle>,
    findings: Vec<Finding>,
}

fn solve(items: Vec<Item>, task: Task, control: Control) -> Result<Batch, Failure> {
    let mut puzzles = Vec::with_capacity(items.len());
    let lines = items.into_iter().map(|item| (item.line, item.puzzle.map(|puzzle| puzzles.push(puzzle)))).collect();
    // Many quick puzzles are one thread's share. A few, or slow ones, are worth all the threads.
    let is_quick = matches!(task, Task::Solve { .. } | Task::Count { limit: Some(..=10) });
    let is_one_share = is_quick && puzzles.len() >= 256 && puzzles[0].boxes().side() <= 9;
    let control = &if is_one_share { control.with_threads(1) } else { control };
    let solved = |solutions: Vec<Option<Puzzle>>| solutions.into_iter().map(Finding::Solution).collect();
    let findings: Vec<Finding> = match task {
        Task::Solve { first: true } => solved(sudoku::first_each(&puzzles, control)?),
        Task::Solve { first: false } => solved(sudoku::solve_each(&puzzles, control)?),
        Task::Count { limit } => sudoku::count_each(&puzzles, limit.unwrap_or(USUAL_LIMIT), control)?
            .into_iter()
            .map(Finding::Count)
            .collect(),
    };
    Ok(Batch { lines, puzzles, findings })
}

fn print(
    Batch { lines, puzzles, findings }: Batch,
    task: Task,
    file: &str,
    printer: &mut Printer<'_>,
) -> Option<Fault> {
    let (mut results, mut worst) = (puzzles.iter().zip(&findings), None);
    for (line, read) in lines {
        let at = |cause: Message| say!("at-line", file, line, cause);
        let Some((puzzle, finding)) = read.as_ref().ok().and_then(|()| results.next()) else {
            printer.push(Some(line), None, &Finding::Unreadable);
            read.err().into_iter().for_each(|cause| _ = Failure::Usage(at(*cause)).report(printer.console));
            worst = Some(Fault::Unreadable);
            continue;
        };
        printer.push(Some(line), Some(puzzle), finding);
        match (finding, task) {
            (Finding::Solution(None) | Finding::Count(0), _) => {
                let clash = puzzle.clash().map(|places| places.map(in_words));
                let why = clash.map_or(say!("no-completion"), |[first, second]| say!("givens-clash", first, second));
                Failure::no_solution(at(why)).report(printer.console);
                worst = worst.max(Some(Fault::Unsolvable));
            }
            (Finding::Count(USUAL_LIMIT), Task::Count { limit: None }) => {
                printer.console.note(&at(say!("count-stopped")))
            }
            _ => {}
        }
    }
    worst
}
