//! Prints the results of a list as they come: a line each, or the parts of one JSON object.

use gridwright_boards::{Alphabet, scenes};
use gridwright_engine::sudoku::{self, Puzzle};
use gridwright_picture::{Board, Scene};
use gridwright_text::{json, say};
use serde::Serialize;

use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::output::deliver;
use crate::presentation::Presentation;

/// The most grids in a picture.
const MOST_PICTURED: usize = 18;
/// What ends the JSON object, behind its last puzzle.
const JSON_END: &[u8] = b"]}";

pub(super) enum Finding {
    Solution(Option<Puzzle>),
    Count(u64),
    Made,
    Unreadable,
}

/// Where a puzzle stood in its list, and how it was written.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    pub(super) line: Option<usize>,
    pub(super) alphabet: Alphabet,
}

/// The object's own answer and witness are those of the first puzzle.
#[derive(Serialize)]
struct ListJson<'a> {
    format: u32,
    answer: Option<&'a str>,
    witness: Option<&'a WitnessJson>,
    /// Its entries are streamed in later.
    puzzles: [(); 0],
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    line: Option<usize>,
    answer: Option<&'a str>,
    witness: Option<&'a WitnessJson>,
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct WitnessJson {
    grid: Vec<Vec<u8>>,
}

/// A puzzle that is kept until the list has ended.
struct Kept {
    /// Its number in the list, which pairs a sheet of puzzles with the sheet of their solutions.
    number: usize,
    puzzle: Puzzle,
    solution: Option<Puzzle>,
    alphabet: Alphabet,
}

impl Kept {
    fn board(&self) -> Board<'static> {
        scenes::sudoku(self.puzzle.clone(), self.solution.clone(), self.alphabet)
    }

    fn has_other_solutions(&self, console: &Console) -> bool {
        self.solution.is_some() && sudoku::count(&self.puzzle, 2, &console.control()) == Ok(2)
    }
}

pub(super) struct Printer<'a> {
    presentation: &'a Presentation,
    pub(super) console: &'a Console,
    out: Vec<u8>,
    count: usize,
    /// The first puzzles of the list.
    kept: Vec<Kept>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(presentation: &'a Presentation, console: &'a Console) -> Self {
        Self {
            presentation,
            console,
            out: Vec::new(),
            count: 0,
            kept: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, origin: Origin, puzzle: Option<&Puzzle>, finding: &Finding) {
        let start = self.out.len();
        let solution = if let Finding::Solution(solution) = finding {
            solution.as_ref()
        } else {
            None
        };
        let grid = solution.or(puzzle.filter(|_| matches!(finding, Finding::Made)));
        match (finding, grid) {
            (_, Some(grid)) => origin.alphabet.push_line(grid, &mut self.out),
            (&Finding::Count(count @ ..10), _) => self.out.push(b'0' + count as u8),
            (Finding::Count(count), _) => self.out.extend(count.to_string().bytes()),
            (Finding::Unreadable, _) => self.out.extend(b"invalid"),
            _ => self.out.extend(b"unsolvable"),
        }
        if self.presentation.json {
            let word = String::from_utf8_lossy(&self.out.split_off(start)).into_owned();
            self.push_json(
                origin,
                &word,
                grid,
                grid.is_some() || matches!(finding, Finding::Count(_)),
            );
        } else {
            self.out.push(b'\n');
        }
        self.count += 1;

        let is_kept = self.kept.len() < MOST_PICTURED;
        let Some(puzzle) = puzzle.filter(|_| is_kept || self.presentation.show) else {
            return;
        };
        let alphabet = origin.alphabet;
        let entry = Kept {
            number: self.count,
            puzzle: puzzle.clone(),
            solution: solution.cloned(),
            alphabet,
        };
        if self.presentation.show {
            let scene = Scene {
                boards: vec![entry.board()],
                captions: Vec::new(),
            };
            self.out.extend(
                format!("\n{}\n", scene.to_terminal(self.console.is_output_styled())).bytes(),
            );
        }
        if is_kept {
            self.kept.push(entry);
        }
    }

    fn push_json(&mut self, origin: Origin, word: &str, grid: Option<&Puzzle>, is_answer: bool) {
        let values = |row: &[u8]| {
            row.iter()
                .map(|&digit| origin.alphabet.value(digit))
                .collect()
        };
        let witness = grid.map(|grid| WitnessJson {
            grid: grid
                .cells()
                .chunks(grid.boxes().side())
                .map(values)
                .collect(),
        });
        let witness = witness.as_ref();
        let answer = is_answer.then_some(word);
        if self.count == 0 {
            self.open_json(answer, witness);
        } else {
            self.out.push(b',');
        }
        self.write_json(&PuzzleJson {
            line: origin.line,
            answer,
            witness,
            error: (!is_answer).then_some(word),
        });
    }

    fn open_json(&mut self, answer: Option<&str>, witness: Option<&WitnessJson>) {
        self.write_json(&ListJson {
            format: json::FORMAT,
            answer,
            witness,
            puzzles: [],
        });
        self.out.truncate(self.out.len() - JSON_END.len());
    }

    fn write_json(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.out, value).expect("it has only strings and numbers");
    }

    pub(super) fn flush(&mut self) -> Result<(), Failure> {
        self.console.write(|out| out.write_all(&self.out))?;
        self.out.clear();
        Ok(())
    }

    /// Whether further puzzles would reach nobody: the pipe is closed, and no picture has room for them.
    pub(super) fn is_unheard(&self) -> bool {
        self.console.is_output_closed()
            && (self.presentation.output.is_none() || self.kept.len() == MOST_PICTURED)
    }

    pub(super) fn finish(mut self) -> Result<(), Failure> {
        if self.presentation.json {
            if self.count == 0 {
                self.open_json(None, None);
            }
            self.out.extend(JSON_END);
            self.out.push(b'\n');
        }
        self.flush()?;
        self.note_other_solutions();

        let Some(path) = &self.presentation.output else {
            return Ok(());
        };
        if self.count > MOST_PICTURED {
            self.console
                .note(&say!(TEXTS, "picture-is-full", count = MOST_PICTURED));
        }
        let titled = |kept: &Kept| {
            kept.board()
                .titled(say!(TEXTS, "puzzle-number", number = kept.number).to(self.console.lang))
        };
        let boards = self.kept.iter().map(titled).collect();
        deliver(
            path,
            &Scene {
                boards,
                captions: Vec::new(),
            }
            .to_svg(),
            self.console,
        )
    }

    /// One answer or a key passes for the only solution. A long list is not searched twice for that.
    fn note_other_solutions(&self) {
        if self.console.is_quiet() || self.count > 1 && !self.presentation.draws() {
            return;
        }
        for kept in self
            .kept
            .iter()
            .filter(|kept| kept.has_other_solutions(self.console))
        {
            let number = kept.number;
            self.console.note(&if self.count == 1 {
                say!(TEXTS, "not-unique")
            } else {
                say!(TEXTS, "picture-not-unique", number)
            });
        }
    }
}
