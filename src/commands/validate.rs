//! `validate`: tells whether an input is strictly in the judge's format and ranges.

use std::path::PathBuf;

use clap::Args;
use gridwright_text::{Mode, say};

use super::ProblemName;
use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright validate tomato box.txt")]
pub(crate) struct Validate {
    #[command(flatten)]
    problem: ProblemName,
    /// The input [default: standard input]
    file: Option<PathBuf>,
}

impl Validate {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = self.problem.find()?;
        let case = match Input::open(self.file.as_deref(), console)?
            .parse(console, |text| problem.read(text, Mode::Strict))
        {
            Ok(case) => case,
            Err(unreadable) => {
                unreadable.report(console);
                return Err(Failure::Refused);
            }
        };
        match case.violated_constraint() {
            Some(violated_constraint) => Err(Failure::No {
                label: say!(TEXTS, "not-legal"),
                why: violated_constraint,
            }),
            None => console.print(&format!("{}\n", say!(TEXTS, "legal").to(console.lang))),
        }
    }
}
