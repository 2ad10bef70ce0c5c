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

/// The keys of a solved input, with null for the answer and the witness.
#[derive(Serialize)]
struct UnsolvedJson {
    format: u32,
    problem: &'static str,
    answer: (),
    witness: (),
}

impl Solve {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = self.problem.find()?;
        let case = Input::open(self.file.as_deref(), console)?
            .parse(console, |text| problem.read(text, Mode::Tolerant))?;
        let solved = case.solve(&console.control());
        if self.json && matches!(solved, Err(Unsolved::NoSolution(_))) {
            let unsolved = UnsolvedJson {
                format: json::FORMAT,
                problem: problem.about().name,
                answer: (),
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
}
