//! `gen`: prints a legal input, or writes all the cases of `test` into a folder.

use std::path::{Path, PathBuf};

use clap::Args;
use gridwright_judge::Problem;
use gridwright_problems::Judged;
use gridwright_text::{Message, printable, say};

use super::ProblemName;
use crate::console::Console;
use crate::failure::Failure;
use crate::output::write_file;
use crate::subject::{Cases, Subject};
use crate::{TEXTS, interrupt};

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
        let problem = self.problem.find(console)?;
        if self.list {
            return list(&problem.cases(self.seed, console)?, console);
        }
        if let Some(folder) = &self.suite {
            return write_suite(
                &problem.cases(self.seed, console)?,
                self.seed,
                folder,
                console,
            );
        }
        let name = self.kind.as_deref().unwrap_or("random");
        let unknown = |kinds: String| {
            Failure::Usage(say!(TEXTS, "unknown-kind", name = printable(name), kinds))
        };
        let input = match problem {
            Subject::Catalogue(problem) => gridwright_problems::generate(problem, name, self.seed)
                .map_err(unknown)?
                .text(),
            Subject::Folder(folder) => {
                let sources = folder.sources()?;
                let names: Vec<&str> = sources.iter().map(|source| source.name.as_str()).collect();
                let named = sources.iter().find(|source| source.name == name);
                let random = sources
                    .iter()
                    .find(|source| source.is_random())
                    .or(sources.first());
                let source = named.or(random.filter(|_| name == "random"));
                let _ = interrupt::catch();
                source
                    .ok_or_else(|| unknown(names.join(", ")))?
                    .input(&folder, self.seed)?
            }
        };
        console.print(&input)
    }
}

fn list(cases: &Cases, console: &Console) -> Result<(), Failure> {
    let descriptions: Vec<Message> = match cases {
        Cases::Catalogue(Judged(problem)) => {
            let kinds = problem.kinds().into_iter();
            kinds
                .map(|kind| problem.about().describe_kind(kind))
                .collect()
        }
        Cases::Folder(suite) => suite.descriptions().collect(),
    };
    let kinds = cases.kinds().into_iter().zip(descriptions);
    let lines = kinds.map(|(kind, about)| {
        format!(
            "{:<16} {:>4}  {}\n",
            kind.name,
            kind.count,
            about.to(console.lang)
        )
    });
    console.print(&lines.collect::<String>())
}

fn write_suite(cases: &Cases, seed: u64, folder: &Path, console: &Console) -> Result<(), Failure> {
    std::fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, &error))?;
    let control = console.control();
    let mut count = 0usize;
    for (position, kind) in cases.kinds().into_iter().enumerate() {
        for case in (0..kind.count).filter_map(|index| cases.generate(position, index, seed)) {
            count += 1;
            let name = format!("{count:03}-{}", kind.name);
            write_file(&folder.join(format!("{name}.in")), case.text())?;
            write_file(&folder.join(format!("{name}.out")), case.solve(&control)?)?;
        }
    }
    if interrupt::has_come() {
        return Err(Failure::Interrupted);
    }
    cases
        .caveats(false)
        .iter()
        .for_each(|caveat| console.note(caveat));
    console.note(&say!(
        TEXTS,
        "suite-written",
        count,
        folder = printable(&folder.to_string_lossy())
    ));
    Ok(())
}
