//! Tests and watches a learner's program, with the same judge as on a machine.

mod host;
mod program;
mod recorder;
mod report;
mod timing;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use gridwright_judge::{Examination, JudgeError, Locating, Problem, Verdict};
use gridwright_problems::{Case, Entry, Judged};
use gridwright_runner::{Recorder, Script};
use gridwright_source::Source;
use gridwright_text::{Lang, Message, say};
use gridwright_watch::{Example, TableCheck, Viewing, small_cases};
use serde_json::{Value, json};
use wasm_bindgen::JsError;

use self::host::BrowserHost;
use self::program::{BrowserLimit, Setup};
use self::recorder::{BrowserRecorder, Watched};
use self::report::{Examined, Report};
use crate::answer::{Answer, Failure, Place};
use crate::link::{RunEnding, Task};
use crate::solving::read_case;
use crate::{Link, TEXTS};

/// The time for shrinking and diagnosis together, as `gridwright test` has it.
const PATIENCE: Duration = Duration::from_secs(10);

type Findings = gridwright_judge::Findings<Arc<dyn Case>, gridwright_problems::Mistake>;

/// The report in each language, or null if the user stopped the test before it had a verdict.
pub(crate) async fn test(
    problem: &'static dyn Entry,
    script: Script,
    text: &str,
    edit_seconds: f64,
    link: &Link,
) -> Result<Value, JsError> {
    let source = script.source(text);
    let host = BrowserHost::new(link, Setup::new(problem.about(), script, &source), &source);
    if let Some(report) = compile(&host).await {
        return Ok(report.translated());
    }

    let judged = Judged(problem);
    let examination = Examination {
        problem: &judged,
        host: &host,
        own_cases: Vec::new(),
        seed: 0,
        patience: PATIENCE,
    };
    host.tell_progress("hunting", Some(0.0));
    let mut examined = match examination.run(&judged).await {
        Ok(examined) => examined,
        Err(JudgeError::Interrupted) if link.is_stopped() => return Ok(Value::Null),
        Err(JudgeError::Interrupted) => return Ok(unfinished(&host, judged).translated()),
        Err(error) => return Err(JsError::new(&why(error).to(Lang::En))),
    };
    let allowed = host.setup.limits.time;
    let early = Report::of(&examined, allowed).translated();
    if examined.counterexample.is_none() {
        return Ok(early);
    }

    link.tell(&json!({ "refuted": early }));
    host.hunted.set(None);
    host.tell_progress("locating", None);
    let edit_time = Duration::try_from_secs_f64(edit_seconds)?;
    let Ok(findings) = locate(&examination, &mut examined, &source, edit_time).await else {
        return Ok(early);
    };
    let report = Report {
        findings: &findings.best,
        behind: findings
            .behind
            .as_ref()
            .map(|behind| Box::new(Report::of(behind, allowed))),
        ..Report::of(&examined, allowed)
    };
    Ok(report.translated())
}

/// Gets the program ready to run. There is a report only if it cannot run at all.
async fn compile(host: &BrowserHost<'_>) -> Option<Report<'static>> {
    let order = host
        .setup
        .order(Task::Compile, &host.program.text, "", host.setup.limits);
    let reply = host.link.run(&order, "").await;
    let line = usize::try_from(reply.code).ok().filter(|&line| line > 0);
    match reply.ending {
        RunEnding::SyntaxError => Some(Report {
            verdict: Some(Verdict::CompileError),
            syntax_error: Some((reply.errors, line)),
            ..Report::default()
        }),
        RunEnding::Unsupported => Some(Report {
            browser_limits: vec![BrowserLimit::Lacks(reply.detail).message()],
            ..Report::default()
        }),
        _ => None,
    }
}

/// The report of a hunt that ended at a limit of the browser.
fn unfinished(host: &BrowserHost<'_>, problem: Judged) -> Report<'static> {
    let hunted = host.hunted.get().unwrap_or_default();
    let mut left = hunted;
    let mut passed = Vec::new();
    let mut last_kind = String::new();
    for kind in problem.kinds() {
        if left > 0 {
            passed.push((kind.name.clone(), left.min(kind.count)));
        }
        last_kind = kind.name;
        let Some(rest) = left.checked_sub(kind.count) else {
            break;
        };
        left = rest;
    }
    let (limit, unfinished_input) = host.limit.take().unzip();
    let why = limit.unwrap_or(BrowserLimit::Time).message();
    Report {
        unfinished_input,
        passed,
        worst_time: host.worst_time.get(),
        browser_limits: vec![say!(
            TEXTS,
            "unfinished",
            number = hunted + 1,
            kind = last_kind,
            why
        )],
        ..Report::default()
    }
}

async fn locate(
    examination: &Examination<'_, Judged, BrowserHost<'_>>,
    examined: &mut Examined,
    source: &Source,
    edit_time: Duration,
) -> Result<Findings, JudgeError> {
    let &Examination { problem, host, .. } = examination;
    // The judge cannot wait for recordings, so the cases are only noted, and compared afterwards.
    let table_check = RefCell::new(None);
    let note_cases = |failing: &Arc<dyn Case>, passing: &[Arc<dyn Case>]| {
        let watched = |case: &Arc<dyn Case>| Watched(*problem, Arc::clone(case));
        let passing: Vec<_> = passing.iter().map(watched).collect();
        table_check.replace(TableCheck::new(&watched(failing), &passing));
        None
    };
    let locating = Locating {
        source,
        tools: host,
        edit_time,
        compare_tables: &note_cases,
    };
    let mut findings = examination
        .locate(problem, examined, Some(&locating))
        .await?;
    if let Some(check) = table_check
        .take()
        .filter(|_| host.setup.script == Script::Python)
    {
        let seconds = TableCheck::<Watched>::SECONDS;
        if let Some(finding) = check
            .first_wrong_cell(&BrowserRecorder { host, seconds })
            .await
        {
            findings.add(finding);
        }
    }
    Ok(findings)
}

/// The page that shows a Python program on an input.
pub(crate) async fn watch(
    problem: &'static dyn Entry,
    text: &str,
    input: &str,
    lang: Lang,
    link: &Link,
) -> Answer {
    let (case, notes) = read_case(problem, input)?;
    let script = Script::Python;
    let source = script.source(text);
    let host = BrowserHost::new(link, Setup::new(problem.about(), script, &source), &source);
    if let Some((words, line)) = compile(&host).await.and_then(|report| report.syntax_error) {
        return Err(Failure::Unreadable {
            text: "source",
            message: say!(TEXTS, "does-not-compile", words = words.trim_end()),
            place: line.map(|line| Place::whole_line(text, line)),
        });
    }

    let judged = Judged(problem);
    let case = Watched(judged, case.into());
    let expected = case.expected();
    let viewing = Viewing {
        title: problem.about().title().to(lang),
        file: script.file(),
        source: source.text(),
        case: &case,
        expected: expected.as_deref(),
    };
    let recorder = BrowserRecorder {
        host: &host,
        seconds: Recorder::USUAL_SECONDS,
    };
    let candidates = small_cases(&judged).map(|case| Watched(judged, case));
    match viewing.to_html(&recorder, candidates, lang).await {
        Ok(html) => Ok((json!({ "html": html }), notes)),
        Err(error) => Err(Failure::Refused(why(error))),
    }
}

fn why(error: JudgeError) -> Message {
    match error {
        JudgeError::Usage(why) | JudgeError::Environment(why) => why,
        JudgeError::DoesNotCompile(words) => say!(TEXTS, "does-not-compile", words),
        JudgeError::Interrupted => BrowserLimit::Time.message(),
    }
}
