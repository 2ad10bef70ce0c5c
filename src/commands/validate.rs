//! `validate`: tells whether an input is strictly in the judge's format and ranges.

use std::path::PathBuf;

use clap::Args;
use gridwright_folder::Legality;
use gridwright_text::{Mode, Text, say};

use super::ProblemName;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::subject::Subject;
use crate::{TEXTS, interrupt};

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
        let problem = self.problem.find(console)?;
        if matches!(&problem, Subject::Folder(folder) if folder.legality() == Legality::Unchecked) {
            return Err(Failure::Usage(say!(TEXTS, "nothing-to-validate")));
        }
        let input = Input::open(self.file.as_deref(), console)?;
        let refused = |unreadable: Failure| {
            unreadable.report(console);
            Failure::Refused
        };
        let objection = match problem {
            Subject::Catalogue(problem) => {
                let case = input.parse(console, |text| problem.read(text, Mode::Strict));
                case.map_err(refused)?.violated_constraint()
            }
            Subject::Folder(folder) if folder.legality() == Legality::Validated => {
                let text = input.into_text(console).map_err(refused)?;
                let _ = interrupt::catch();
                folder.objection(&text)?
            }
            Subject::Folder(folder) => {
                let read = |text: &Text<'_>| Ok((folder.read_strictly(text)?, Vec::new()));
                input.parse(console, read).map_err(refused)?;
                None
            }
        };
        match objection {
            Some(why) => Err(Failure::No {
                label: say!(TEXTS, "not-legal"),
                why,
            }),
            None => console.print(&format!("{}\n", say!(TEXTS, "legal").to(console.lang))),
        }
    }
}
