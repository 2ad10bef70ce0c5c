//! Prints the results of a list as they come: a line each, or the parts of one JSON object.

use gridwright_boards::{push_sudoku_line, scenes};
use gridwright_engine::sudoku::Puzzle;
use gridwright_picture::Scene;
use gridwright_text::say;
use serde_json::{Value, json};

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::output::deliver;
use crate::presentation::Presentation;

/// The most grids in a picture.
const MOST_PICTURED: usize = 18;

pub(super) enum Finding {
    Solution(Option<Puzzle>),
    Count(u64),
    Made,
    Unreadable,
}

pub(super) struct Printer<'a> {
    presentation: &'a Presentation,
    pub(super) console: &'a Console,
    out: Vec<u8>,
    count: usize,
    /// With its number in the list, which pairs a sheet of puzzles with the sheet of their solutions.
    pictured: Vec<(usize, Puzzle, Option<Puzzle>)>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(presentation: &'a Presentation, console: &'a Console) -> Self {
        Self { presentation, console, out: Vec::new(), count: 0, pictured: Vec::new() }
    }

    pub(super) fn push(&mut self, line: Option<usize>, puzzle: Option<&Puzzle>, finding: &Finding) {
        let (start, solution) =
            (self.out.len(), if let Finding::Solution(solution) = finding { solution.as_ref() } else { None });
        let grid = solution.or(puzzle.filter(|_| matches!(finding, Finding::Made)));
        match (finding, grid) {
            (_, Some(grid)) => push_sudoku_line(grid, &mut self.out),
            (&Finding::Count(count @ ..10), _) => self.out.push(b'0' + count as u8),
            (Finding::Count(count), _) => self.out.extend(count.to_string().bytes()),
            (Finding::Unreadable, _) => self.out.extend(b"invalid"),
            _ => self.out.extend(b"unsolvable"),
        }
        if self.presentation.json {
            let word = String::from_utf8_lossy(&self.out.split_off(start)).into_owned();
            let is_answer = grid.is_some() || matches!(finding, Finding::Count(_));
            let witness =
                grid.map(|grid| json!({ "grid": grid.cells().chunks(grid.boxes().side()).collect::<Vec<_>>() }));
            self.push_json(json!({ "line": line, "answer": is_answer.then_some(&word), "witness": witness, "error": (!is_answer).then_some(&word) }));
        } else {
            self.out.push(b'\n');
        }
        self.count += 1;
        if let Some(puzzle) = puzzle.filter(|_| self.presentation.draws()) {
            self.draw(puzzle, solution);
        }
    }

    /// The object's own answer and witness are those of the first puzzle.
    fn push_json(&mut self, entry: Value) {
        let opening =
            || format!(r#"{{"format":1,"answer":{},"witness":{},"puzzles":["#, entry["answer"], entry["witness"]);
        self.out.extend(format!("{}{entry}", if self.count == 0 { opening() } else { ",".into() }).bytes());
    }

    fn draw(&mut self, puzzle: &Puzzle, solution: Option<&Puzzle>) {
        if self.presentation.show {
            let scene = Scene { boards: vec![scenes::sudoku(puzzle.clone(), solution.cloned())], captions: Vec::new() };
            self.out.extend(format!("\n{}\n", scene.to_terminal(self.console.is_output_styled())).bytes());
        }
        if self.pictured.len() < MOST_PICTURED {
            self.pictured.push((self.count, puzzle.clone(), solution.cloned()));
        }
    }

    pub(super) fn flush(&mut self) -> Result<(), Failure> {
        self.console.write(|out| out.write_all(&self.out))?;
        self.out.clear();
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(), Failure> {
        if self.presentation.json {
            self.out.extend(
                if self.count == 0 { r#"{"format":1,"answer":null,"witness":null,"puzzles":["# } else { "" }
                    .bytes()
                    .chain(*b"]}\n"),
            );
        }
        self.flush()?;
        let Some(path) = &self.presentation.output else { return Ok(()) };
        if self.count > MOST_PICTURED {
            self.console.note(&say!("picture-is-full", count = MOST_PICTURED));
        }
        let board = |(number, puzzle, solution)| {
            scenes::sudoku(puzzle, solution).titled(say!("puzzle-number", number).to(self.console.lang))
        };
        let boards = self.pictured.into_iter().map(board).collect();
        deliver(path, &Scene { boards, captions: Vec::new() }.to_svg(), self.console)
    }
}
