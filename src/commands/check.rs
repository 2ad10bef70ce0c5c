//! `check`: judges one output for one input.

use std::path::PathBuf;

use clap::Args;
use gridwright_judge::Verdict;
use gridwright_text::say;

use super::ProblemName;
use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::subject::Subject;

#[derive(Args)]
#[command(after_help = "Example:\n  ./mine < grid.txt | gridwright check sudoku grid.txt -")]
pub(crate) struct Check {
    #[command(flatten)]
    problem: ProblemName,
    /// The input, or - for standard input
    input: PathBuf,
    /// The output to judge, or - for standard input
    output: PathBuf,
}

impl Check {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = self.problem.find(console)?;
        if self.input == self.output && self.input.as_os_str() == "-" {
            return Err(Failure::Usage(say!(TEXTS, "two-from-stdin")));
        }
        let case = problem.read(Input::open(Some(&self.input), console)?, console)?;
        let actual = Input::open(Some(&self.output), console)?.into_text(console)?;
        let expected = case.solve_for_user(console)?;
        let rejection = match &problem {
            Subject::Catalogue(_) => case.check(&expected, &actual),
            Subject::Folder(folder) => {
                folder.expect_judgeable()?;
                folder.check(&case.text(), &expected, &actual)?
            }
        };
        let verdict = if rejection.is_some() {
            Verdict::WrongAnswer
        } else {
            Verdict::Accepted
        };
        let lines = [verdict.name()]
            .into_iter()
            .chain(rejection)
            .map(|line| line.to(console.lang) + "\n");
        console.print(&lines.collect::<String>())?;
        if verdict == Verdict::Accepted {
            Ok(())
        } else {
            Err(Failure::Refused)
        }
    }
}
