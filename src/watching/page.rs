//! The page of `explain --program`. It has no verdicts to start from, so it finds passing cases itself.

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use gridwright_judge::{Ending, JudgeError, Outcome, Problem, Verdict};
use gridwright_runner::{BuildOptions, Recorder, Stop};
use gridwright_text::{Message, printable, say};
use gridwright_watch::Page;

use super::{TEXTS, compare, examples, record};
use crate::console::Console;
use crate::failure::Failure;
use crate::interrupt;
use crate::subject::{Case, Cases, Subject};

/// How long the program is tried on other cases, in search of some that it passes.
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// Each small kind of case gives at most this many candidates, for each of this many seeds.
const CASES_OF_A_KIND: usize = 40;
const SEEDS: u64 = 3;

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

    let input = case.text();
    let run = record(&recorder, case, &interrupted)?;
    let outcome = recorder.run(&input, &interrupted)?;
    let refusal = refusal(case, expected.as_deref(), &outcome);
    let mut comparison = None;
    if run.may_compare() {
        let passing = passing_cases(&problem.cases(0, console)?, &recorder, &interrupted)?;
        comparison = compare(&recorder, &run, &passing, &interrupted);
    }
    if interrupted() {
        return Err(Failure::Interrupted);
    }
    // A right answer is not told that its table is wrong: a search may rightly skip states that cannot win.
    let comparison = comparison.filter(|found| refusal.is_some() || found.first_wrong.is_none());
    let page = Page {
        title: problem.title(console.lang),
        // A page is made to be passed on, so it names the file but not the user's folders.
        file: &path.file_name().unwrap_or_default().to_string_lossy(),
        source: recorder.source(),
        input: &input,
        expected: expected.as_deref(),
        actual: &outcome.output,
        refusal,
        run: &run,
        comparison: comparison.as_ref(),
    };
    Ok(page.to_html(console.lang))
}

/// Why the judge would refuse this run.
fn refusal(case: &Case, expected: Option<&str>, outcome: &Outcome) -> Option<Message> {
    let verdict = match outcome.ending {
        Ending::Exited(0) => {
            let Some(expected) = expected else {
                return Some(say!(TEXTS, "no-right-output"));
            };
            case.check(expected, &outcome.output)?;
            Verdict::WrongAnswer
        }
        Ending::Exited(_) | Ending::Signalled(_) => Verdict::RuntimeError,
        Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
        Ending::OutOfMemory => Verdict::MemoryLimit,
        Ending::TooMuchOutput => Verdict::OutputLimit,
    };
    Some(match &outcome.fault {
        Some(fault) => say!(
            TEXTS,
            "refused",
            verdict = verdict.name(),
            why = &fault.kind
        ),
        None => verdict.name(),
    })
}

fn passing_cases(
    cases: &Cases,
    recorder: &Recorder,
    stop: &Stop<'_>,
) -> Result<Vec<Case>, JudgeError> {
    let kinds = cases.kinds().into_iter().enumerate();
    let candidates = kinds
        .filter(|(_, kind)| !kind.is_large)
        .flat_map(|(position, kind)| {
            let indices = 0..kind.count.min(CASES_OF_A_KIND);
            indices.flat_map(move |index| {
                (0..SEEDS).filter_map(move |seed| cases.generate(position, index, seed))
            })
        });
    let candidates = examples::best_first(candidates);
    let start = Instant::now();
    let mut passing = Vec::new();
    for case in candidates {
        if passing.len() == examples::WANTED || start.elapsed() > SEARCH_TIME {
            break;
        }
        let outcome = recorder.run(&case.text(), stop)?;
        if refusal(&case, cases.expected(&case).as_deref(), &outcome).is_none() {
            passing.push(case);
        }
    }
    Ok(passing)
}
