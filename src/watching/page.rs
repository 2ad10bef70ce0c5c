//! The page of `explain --program`.

use std::ffi::OsString;
use std::path::Path;

use gridwright_judge::{JudgeError, Verdict};
use gridwright_runner::{BuildOptions, Recorder};
use gridwright_text::printable;
use gridwright_watch::{Viewing, small_cases};

use super::ThreadedRecorder;
use crate::console::Console;
use crate::failure::Failure;
use crate::interrupt;
use crate::subject::{Case, Subject};

/// The HTML that shows the program at `path` on this case.
pub(crate) fn page(
    problem: &Subject,
    case: &Case,
    path: &Path,
    python: Option<OsString>,
    console: &Console,
) -> Result<String, Failure> {
    if let Some(output) = console.planned_output() {
        output.refuse_path(path)?;
    }
    let options = BuildOptions {
        python,
        ..problem.options()
    };
    let expected = match (problem, case.solve_for_user(console)) {
        (Subject::Folder(folder), solved) => Some(
            folder
                .expect_judgeable()
                .map_err(Failure::from)
                .and(solved)?,
        ),
        (Subject::Catalogue(_), solved) => solved.ok(),
    };
    let interrupted = interrupt::catch();
    let recorder = Recorder::build(path, &options, &interrupted).inspect_err(|error| {
        if let JudgeError::DoesNotCompile(log) = error {
            console.print_error(&Verdict::CompileError.name().to(console.lang));
            log.lines()
                .for_each(|line| console.print_error(&printable(line)));
        }
    })?;

    // Only the catalogue has true tables, for which the program's must be learnt from other cases.
    let cases = match problem {
        Subject::Catalogue(_) => Some(problem.cases(0, console)?),
        Subject::Folder(_) => None,
    };
    let viewing = Viewing {
        title: problem.title(console.lang),
        // A page is made to be passed on, so it names the file but not the user's folders.
        file: &path.file_name().unwrap_or_default().to_string_lossy(),
        source: recorder.source(),
        case,
        expected: expected.as_deref(),
    };
    let recorder = ThreadedRecorder::new(&recorder, &interrupted);
    let candidates = cases.iter().flat_map(small_cases);
    let page = pollster::block_on(viewing.to_html(&recorder, candidates, console.lang))?;
    if interrupted() {
        return Err(Failure::Interrupted);
    }
    Ok(page)
}
