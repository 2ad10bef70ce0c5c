//! `gen`: prints a legal input, or writes all the cases of `test` into a folder.

use std::path::{Path, PathBuf};

use clap::Args;
use gridwright_problems::Entry;
use gridwright_text::{printable, say};

use super::ProblemName;
use crate::TEXTS;
use crate::console::Console;
use crate::failure::Failure;
use crate::output::write_file;

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright gen robot --kind winding --seed 7")]
pub(crate) struct Generate {
    #[command(flatten)]
    problem: ProblemName,
    /// A kind from --list [default: random]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["list", "suite"])]
    kind: Option<String>,
    /// The same seed gives the same input
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// List the kinds
    #[arg(long, conflicts_with = "suite")]
    list: bool,
    /// Write every case that `test` runs into DIR, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
}

impl Generate {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let problem = self.problem.find()?;
        let kinds = problem.kinds();
        if self.list {
            let describe = |kind| problem.about().describe_kind(kind).to(console.lang);
            let lines = kinds
                .iter()
                .map(|&kind| format!("{:<16} {:>4}  {}\n", kind.name, kind.count, describe(kind)));
            return console.print(&lines.collect::<String>());
        }
        if let Some(folder) = &self.suite {
            return write_suite(problem, self.seed, folder, console);
        }
        let name = self.kind.as_deref().unwrap_or("random");
        let case = gridwright_problems::generate(problem, name, self.seed);
        console.print(
            &case
                .map_err(|kinds| {
                    Failure::Usage(say!(TEXTS, "unknown-kind", name = printable(name), kinds))
                })?
                .text(),
        )
    }
}

fn write_suite(
    problem: &'static dyn Entry,
    seed: u64,
    folder: &Path,
    console: &Console,
) -> Result<(), Failure> {
    std::fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, &error))?;
    let control = console.control();
    let mut count = 0usize;
    for (position, kind) in problem.kinds().into_iter().enumerate() {
        for index in 0..kind.count {
            count += 1;
            let case = problem.generate(position, index, seed);
            let name = format!("{count:03}-{}", kind.name);
            write_file(&folder.join(format!("{name}.in")), case.text())?;
            write_file(
                &folder.join(format!("{name}.out")),
                case.solve(&control)?.answer().output(),
            )?;
        }
    }
    console.note(&say!(
        TEXTS,
        "suite-written",
        count,
        folder = printable(&folder.to_string_lossy())
    ));
    Ok(())
}
