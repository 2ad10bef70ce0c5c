//! `explain`: shows a search in the terminal, as a picture or as a replay page. With
//! `--program` the page replays the learner's own program.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::PathBuf;

use clap::Args;
use gridwright_text::{Mode, say};

use super::ProblemName;
use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;
use crate::output::{deliver, extension_of};
use crate::subject::Subject;
use crate::{TEXTS, watching};

#[derive(Args)]
#[command(after_help = "Example:\n  gridwright explain sudoku grid.txt -o replay.html")]
pub(crate) struct Explain {
    #[command(flatten)]
    problem: ProblemName,
    /// The input [default: standard input, or the problem's example on a terminal]
    file: Option<PathBuf>,
    /// Write a replay to PAGE.html, or the solution to PICTURE.svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replay your own program line by line: a .py, .java, .c or .cpp file
    #[arg(long, value_name = "SOURCE", requires = "output")]
    program: Option<PathBuf>,
    /// The interpreter for a Python program, such as pypy3 [default: python3]
    #[arg(long, value_name = "PROGRAM", requires = "program")]
    python: Option<OsString>,
}

impl Explain {
    pub(super) fn run(self, console: &Console) -> Result<(), Failure> {
        let lang = console.lang;
        let formats: &[_] = match self.program {
            Some(_) => &["html"],
            None => &["html", "svg"],
        };
        let format = self
            .output
            .as_deref()
            .map(|path| extension_of(path, formats))
            .transpose()?;
        if let Some(path) = &self.output {
            console.protect_inputs_from(path);
        }
        if let (Some(program), Some(path)) = (&self.program, &self.output) {
            let problem = self.problem.find(console)?;
            let case = problem.read(self.input(&problem, console)?, console)?;
            let page = watching::page(&problem, &case, program, self.python, console)?;
            return deliver(path, &page, console);
        }
        let problem = self.problem.in_catalogue(console)?;
        let input = self.input(&Subject::Catalogue(problem), console)?;
        // A page is made to be passed on, so it names the file but not the user's folders.
        let source = input
            .name
            .rsplit(std::path::is_separator)
            .next()
            .unwrap_or_default()
            .to_owned();
        let case = input.parse(console, |text| problem.read(text, Mode::Tolerant))?;
        let control = console.control();
        if let (Some(path), Some("html")) = (&self.output, format) {
            let (page, no_solution) = case.page(&source, lang, &control)?;
            deliver(path, &page.to_html(), console)?;
            return no_solution.map_or(Ok(()), |why| Err(Failure::no_solution(why)));
        }
        let solved = case.solve(&control)?;
        if let Some(path) = &self.output {
            return deliver(path, &solved.scene(lang).to_svg(), console);
        }
        console.print(&solved.answer().output())?;
        console.draw(&solved.scene(lang))?;
        console.print(&format!("\n{}\n", case.account(lang)))?;
        console.note(&say!(TEXTS, "see-replay"));
        Ok(())
    }

    fn input(&self, problem: &Subject, console: &Console) -> Result<Input, Failure> {
        match problem {
            Subject::Catalogue(problem)
                if self.file.is_none() && std::io::stdin().is_terminal() =>
            {
                console.note(&say!(TEXTS, "using-example"));
                Ok(Input::bundled(
                    say!(TEXTS, "example").to(console.lang),
                    problem.about().example,
                ))
            }
            _ => Input::open(self.file.as_deref(), console),
        }
    }
}
