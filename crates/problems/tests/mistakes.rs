//! Every known mistake of every problem, as a program of its own: it is caught, shrunk and named.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use gridwright_engine::Control;
use gridwright_judge::{Ending, Examination, JudgeError, Outcome, Report, Verdict};
use gridwright_problems::{Case, Entry, Judged, Mistake, Run, all};
use gridwright_runner::{ParallelHost, Program, Stop, with_large_stack};
use gridwright_text::Mode;

/// A program within this process. It gives `None` for a time-out.
struct Fake<F>(&'static dyn Entry, F);

impl<F: Fn(&dyn Case) -> Option<String> + Sync> Program for Fake<F> {
    fn run(&self, input: &str, _: &Stop<'_>) -> Result<Option<Outcome>, JudgeError> {
        let output = self.1(&*self.0.read(&input.into(), Mode::Tolerant).unwrap().0);
        let ending = if output.is_some() {
            Ending::Exited(0)
        } else {
            Ending::OutOfTime
        };
        Ok(Some(Outcome {
            ending,
            fault: None,
            output: output.unwrap_or_default(),
            errors: String::new(),
            time: Duration::ZERO,
            memory: 0,
        }))
    }
}

fn examine(
    problem: &'static dyn Entry,
    threads: usize,
    patience: u64,
    program: impl Fn(&dyn Case) -> Option<String> + Sync,
) -> Report<Arc<dyn Case>, Mistake> {
    let program = Fake(problem, program);
    let judged = Judged(problem);
    let examination = Examination {
        problem: &judged,
        host: &ParallelHost::new(&program, threads, &|| false, &|_| ()),
        own_cases: Vec::new(),
        seed: 0,
        patience: Duration::from_secs(patience),
    };
    with_large_stack(|| pollster::block_on(examination.run(&judged))).unwrap()
}

fn making(mistake: Mistake) -> impl Fn(&dyn Case) -> Option<String> + Sync {
    move |case| {
        Some(
            case.textbook(&mut Run::new(Some(mistake), 20_000_000))
                .ok()?
                .unwrap_or("987654321\n".into()),
        )
    }
}

fn right(case: &dyn Case) -> String {
    case.solve(&Control::new()).unwrap().answer().output()
}

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    let mut faults = Vec::new();
    for &problem in all() {
        // Past the first 19, the ways of a rule are typing slips, some of which change nothing.
        let mistakes: Vec<Mistake> = problem
            .mistakes()
            .into_iter()
            .filter(|mistake| mistake.order == 0 && mistake.way < 19)
            .collect();
        assert!(
            mistakes
                .iter()
                .map(|mistake| mistake.id())
                .collect::<BTreeSet<_>>()
                .len()
                >= 4
        );
        for mistake in mistakes {
            // A counter of 16 bits fails only on boards with too many cells to try each.
            let is_huge = mistake.id() == "narrow-counter" && mistake.way >= 2;
            // This one prints its input, which is all that can be said of it.
            let is_echo = mistake.id() == "printed-after-unwinding";

            let report = examine(problem, 2, if is_huge { 2 } else { 600 }, making(mistake));
            let fault = match &report.counterexample {
                None => "not caught".to_owned(),
                Some(found) if found.verdict != Verdict::WrongAnswer || !found.case.is_legal() => {
                    format!("{:?}", found.verdict)
                }
                Some(_) if is_huge => continue,
                Some(found) if !found.is_minimal => "not shrunk".to_owned(),
                Some(found) if is_echo => {
                    assert!(found.mistakes.is_empty());
                    assert_eq!(found.diagnosis[0].id(), "echoes-input");
                    continue;
                }
                Some(found)
                    if found
                        .mistakes
                        .iter()
                        .any(|named| named.id() == mistake.id()) =>
                {
                    continue;
                }
                Some(found) => format!("named {:?} on\n{}", found.mistakes, found.case.text()),
            };
            faults.push(format!(
                "{} {} {}: {fault}",
                problem.about().name,
                mistake.id(),
                mistake.way
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_right_program_passes_every_case() {
    for &problem in all() {
        let report = examine(problem, 2, 600, |case| {
            Some(right(case).replace('\n', " \r\n"))
        });
        let cases: usize = problem.kinds().iter().map(|kind| kind.count).sum();
        assert_eq!(
            (report.verdict(), report.tests_run()),
            (Verdict::Accepted, cases),
            "{}",
            problem.about().name
        );
    }
}

#[test]
fn an_unknown_bug_gets_no_name() {
    for &problem in all() {
        // Its last digit is wrong, unless that is a 0 or a 1; so it often looks like a known mistake.
        let report = examine(problem, 2, 600, |case| {
            let mut output = right(case).into_bytes();
            let last = output.len() - 2;
            output[last] -= u8::from(output[last] > b'1');
            String::from_utf8(output).ok()
        });
        let found = report.counterexample.unwrap();
        assert!(
            found.diagnosis.is_empty(),
            "{}: {:?}",
            problem.about().name,
            found.diagnosis
        );
    }
}

#[test]
fn no_simpler_case_fails_and_threads_change_nothing() {
    for &problem in all() {
        let program = making(problem.mistakes()[0]);
        let [one, four] = [1, 4].map(|threads| examine(problem, threads, 600, &program));
        assert_eq!(one.tests_run(), four.tests_run());
        let [one, four] = [one, four].map(|report| report.counterexample.unwrap());
        assert_eq!(
            (one.case.text(), one.mistakes),
            (four.case.text(), four.mistakes)
        );
        for simpler in one
            .case
            .simpler()
            .map(|make| make())
            .filter(|case| case.is_legal())
        {
            assert!(
                program(&*simpler).is_none_or(|output| simpler
                    .check_output(&right(&*simpler), &output)
                    .is_none())
            );
        }
    }
}
