//! `grade`: judges many programs on the same cases, for a teacher.
//!
//! Programs are judged side by side, one on each thread. The report is written anew as each finishes,
//! so nothing that is finished can be lost.

mod files;
mod page;
mod row;
mod sheet;
mod table;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};

use clap::Args;
use gridwright_text::{Lang, json, say};
use serde::Serialize;

use self::row::{Grader, Row};
use super::ProblemName;
use crate::console::Console;
use crate::examining::{Examiner, FolderJson, MOST_THREADS, Rules};
use crate::failure::Failure;
use crate::interrupt;
use crate::output::{deliver, extension_of, write_file};
use crate::presentation::print_json;

gridwright_text::texts!();

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright grade tomato homework -o report.html")]
pub(crate) struct Grade {
    #[command(flatten)]
    problem: ProblemName,
    /// Source files, and folders that hold them at any depth
    #[arg(required = true, value_name = "SOURCE|FOLDER")]
    submissions: Vec<PathBuf>,
    /// Write the report to REPORT.csv or REPORT.html
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    /// Also search for a one-line change that mends each program
    #[arg(long)]
    edits: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The results so far. It is also what `--json` prints.
#[derive(Serialize)]
struct Gradebook {
    format: u32,
    problem: String,
    /// In the order of the files.
    submissions: Vec<Row>,
    /// The files that have not been judged.
    unfinished: Vec<String>,
    #[serde(flatten)]
    folder: Option<FolderJson>,
}

impl Gradebook {
    fn add(&mut self, row: Row) {
        self.unfinished.retain(|file| *file != row.file);
        let position = self
            .submissions
            .partition_point(|other| other.number < row.number);
        self.submissions.insert(position, row);
    }

    /// The failing submissions by what they have in common, the largest group first.
    fn groups(&self) -> Vec<Vec<&Row>> {
        let mut groups: Vec<Vec<&Row>> = Vec::new();
        for row in self.submissions.iter().filter(|row| !row.cause.is_empty()) {
            match groups.iter_mut().find(|group| group[0].cause == row.cause) {
                Some(group) => group.push(row),
                None => groups.push(vec![row]),
            }
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }

    fn summary(&self, lang: Lang) -> String {
        let accepted = self
            .submissions
            .iter()
            .filter(|row| row.cause.is_empty())
            .count();
        say!(
            TEXTS,
            "summary",
            accepted,
            count = self.submissions.len(),
            unfinished = self.unfinished.len()
        )
        .to(lang)
    }

    fn file(&self, extension: &str, lang: Lang) -> String {
        match extension {
            "csv" => sheet::csv(self),
            _ => page::html(self, lang),
        }
    }
}

impl Grade {
    pub(crate) fn run(self, console: &Console) -> Result<(), Failure> {
        let with_extension = |path| Ok::<_, Failure>((path, extension_of(path, &["csv", "html"])?));
        let output = self.output.as_deref().map(with_extension).transpose()?;
        let files = files::sources(&self.submissions, console)?;
        let examiner = Examiner::new(&self.problem, self.rules, console)?;
        let mut book = Gradebook {
            format: json::FORMAT,
            problem: examiner.subject.name(),
            submissions: Vec::new(),
            unfinished: files.iter().map(|file| row::name(file)).collect(),
            folder: None,
        };
        let save = |book: &Gradebook| match output {
            Some((path, extension)) => write_file(path, book.file(extension, console.lang)),
            None => Ok(()),
        };
        // A report that cannot be written should be known before the work, not after it.
        if let Some((path, _)) = output.filter(|(path, _)| !path.exists()) {
            save(&book)?;
            let _ = std::fs::remove_file(path);
        }

        let interrupted = interrupt::catch();
        let threads = console.control().threads().min(MOST_THREADS);
        let workers = threads.min(files.len());
        let grader = Grader {
            examiner: &examiner,
            threads: threads / workers,
            seeks_edits: self.edits,
            interrupted: &interrupted,
            lang: console.lang,
        };
        in_parallel(&grader, &files, workers, |row| {
            let done = book.submissions.len() + 1;
            let file = table::shown(&row.file);
            console.note(&say!(
                TEXTS,
                "graded",
                done,
                count = files.len(),
                file,
                verdict = row.verdict
            ));
            book.add(row);
            // The last write reports what goes wrong.
            let _ = save(&book);
        });

        book.folder = FolderJson::new(&examiner.cases, console.lang);
        let is_any_refuted = book
            .submissions
            .iter()
            .any(|row| row.counterexample.is_some());
        for caveat in examiner.cases.caveats(is_any_refuted) {
            console.note(&caveat);
        }
        if self.json {
            print_json(console, &book)?;
        } else {
            console.print(&table::text(&book, console))?;
        }
        if let Some((path, extension)) = output.filter(|_| !book.submissions.is_empty()) {
            deliver(path, &book.file(extension, console.lang), console)?;
        }
        if book.unfinished.is_empty() {
            Ok(())
        } else {
            Err(Failure::Interrupted)
        }
    }
}

/// Hands each row to `take` as it is finished.
fn in_parallel(grader: &Grader<'_>, files: &[PathBuf], workers: usize, take: impl FnMut(Row)) {
    let queue = &Mutex::new(files.iter().map(Path::new).enumerate());
    let (sender, rows) = mpsc::channel();
    std::thread::scope(|scope| {
        for sender in vec![sender; workers] {
            scope.spawn(move || {
                while let Some((number, file)) =
                    queue.lock().ok().and_then(|mut queue| queue.next())
                {
                    let Some(row) = grader.grade(number, file) else {
                        break;
                    };
                    let _ = sender.send(row);
                }
            });
        }
        rows.into_iter().for_each(take);
    });
}
