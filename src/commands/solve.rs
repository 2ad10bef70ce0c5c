//! `solve`: the answer to one input of a judge problem.

use std::path::PathBuf;

use clap::Args;
use gridwright_problems::Unsolved;
use gridwright_text::{Mode, json};
use serde::Serialize;

use super::ProblemName;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::presentation::print_json;
use crate::subject::Subject;

#[derive(Args)]
#[command(
    after_help = "Example:\n  gridwright show tetromino --example | gridwright solve tetromino --show"
)]
pub(crate) struct Solve {
    #[command(flatten)]
    problem: ProblemName,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Draw the solution below the answer
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Print one JSON object with the answer and its witness
    #[arg(long)]
    json: bool,
}

/// The keys of a solved input, with null for the witness.
#[derive(Serialize)]
struct BareJson<'a> {
    format: u32,
    problem: &'a str,
    answer: Option<&'a str>,
    witness: (),
}

impl Solve {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = match self.problem.find(console)? {
            Subject::Catalogue(problem) => problem,
            _ if self.show => self.problem.in_catalogue(console)?,
            folder => return self.run_reference(&folder, console),
        };
        let case = Input::open(self.file.as_deref(), console)?
            .parse(console, |text| problem.read(text, Mode::Tolerant))?;
        let solved = case.solve(&console.control());
        if self.json && matches!(solved, Err(Unsolved::NoSolution(_))) {
            let unsolved = BareJson {
                format: json::FORMAT,
                problem: problem.about().name,
                answer: None,
                witness: (),
            };
            print_json(console, &unsolved)?;
        }
        let solved = solved?;
        if self.json {
            return console.write(|out| solved.write_json(out).and_then(|()| writeln!(out)));
        }
        console.print(&solved.answer().output())?;
        if self.show {
            console.draw(&solved.scene(console.lang))
        } else {
            Ok(())
        }
    }

    fn run_reference(&self, folder: &Subject, console: &Console) -> Result<(), Failure> {
        let case = folder.read(Input::open(self.file.as_deref(), console)?, console)?;
        let output = case.solve_for_user(console)?;
        if !self.json {
            return console.print(&output);
        }
        let solved = BareJson {
            format: json::FORMAT,
            problem: &folder.name(),
            answer: Some(&output),
            witness: (),
        };
        print_json(console, &solved)
    }
}
