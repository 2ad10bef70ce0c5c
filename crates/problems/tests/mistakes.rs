//! Every known mistake of every problem, as a program of its own: it is caught, shrunk and named.

mod chosen;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use gridwright_engine::Control;
use gridwright_judge::{Ending, Examination, JudgeError, Outcome, Report, Run, Verdict};
use gridwright_problems::{Budget, Case, Entry, Judged, Mistake, find};
use gridwright_runner::{ParallelHost, Program, Stop, with_large_stack};
use gridwright_text::Mode;

/// A program within this process. It gives `None` for a time-out.
struct Fake<F>(&'static dyn Entry, F);

impl<F: Fn(&dyn Case) -> Option<String> + Sync> Program for Fake<F> {
    fn run(&self, run: &Run, _: &Stop<'_>) -> Result<Option<Outcome>, JudgeError> {
        let output = self.1(
            &*self
                .0
                .read(&run.input.as_str().into(), Mode::Tolerant)
                .unwrap()
                .0,
        );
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
            was_reused: false,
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

fn making(mistakes: &[Mistake]) -> impl Fn(&dyn Case) -> Option<String> + Sync {
    move |case| {
        Some(
            case.run_model(mistakes, &mut Budget::new(20_000_000))
                .ok()?
                .unwrap_or("987654321\n".into()),
        )
    }
}

fn right(case: &dyn Case) -> String {
    case.solve(&Control::new()).unwrap().answer().output()
}

fn ids(mistakes: &[Mistake]) -> BTreeSet<&'static str> {
    mistakes.iter().map(Mistake::id).collect()
}

/// The first variant of each of these mistakes.
fn named(problem: &'static dyn Entry, ids: &[&str]) -> Vec<Mistake> {
    let first = |id: &&str| {
        problem
            .mistakes()
            .into_iter()
            .find(|mistake| mistake.id() == *id)
            .expect(id)
    };
    ids.iter().map(first).collect()
}

fn never_arrives(problem: &'static dyn Entry, mistake: &Mistake) -> bool {
    let mut cases = (0..problem.kinds().len()).map(|kind| problem.generate(kind, 0, 0));
    cases.all(|case| {
        case.run_model(std::slice::from_ref(mistake), &mut Budget::new(100_000)) == Ok(None)
    })
}

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    // A diagnosis runs on one thread, so two halves of the catalogue go side by side.
    std::thread::scope(|scope| {
        for half in 0..2 {
            let problems = chosen::problems().into_iter().skip(half).step_by(2);
            scope.spawn(|| assert_each_mistake_is_named(problems));
        }
    });
}

#[test]
fn each_problem_names_five_mistakes() {
    // Its board has only walls, and no coordinates or second side to misread.
    let least = |name| if name == "rooks-walls" { 4 } else { 5 };
    let mut problems = chosen::problems();
    problems.retain(|problem| ids(&problem.mistakes()).len() < least(problem.about().name));
    let names: Vec<&str> = problems
        .iter()
        .map(|problem| problem.about().name)
        .collect();
    assert_eq!(names, [""; 0]);
}

fn assert_each_mistake_is_named(problems: impl Iterator<Item = &'static dyn Entry>) {
    let mut faults = Vec::new();
    for problem in problems {
        let mut mistakes = problem.mistakes();
        mistakes.retain(|mistake| !mistake.is_rare());
        assert!(ids(&mistakes).len() >= 4);
        for (position, mistake) in mistakes.iter().enumerate() {
            // This one prints its input, which is all that can be said of it.
            let is_echo = mistake.id() == "printed-after-unwinding";

            let report = examine(problem, 2, 600, making(std::slice::from_ref(mistake)));
            let fault = match &report.counterexample {
                None => "not caught".to_owned(),
                Some(found) if found.verdict != Verdict::WrongAnswer || !found.case.is_legal() => {
                    format!("{:?}", found.verdict)
                }
                Some(found) if !found.is_minimal => "not shrunk".to_owned(),
                Some(found) if is_echo => {
                    assert!(found.mistakes.is_empty());
                    assert_eq!(found.diagnosis[0].id(), "echoes-input");
                    continue;
                }
                // A robot that cannot go right or down never arrives, so it prints the same on every board.
                Some(found)
                    if problem.about().name == "robot" && never_arrives(problem, mistake) =>
                {
                    assert!(found.mistakes.is_empty());
                    assert_eq!(found.diagnosis[0].id(), "prints-a-constant");
                    continue;
                }
                Some(found) if ids(&found.mistakes).contains(mistake.id()) => continue,
                Some(found) => {
                    format!("named {:?} on\n{}", ids(&found.mistakes), found.case.text())
                }
            };
            faults.push(format!(
                "{} {} ({position}): {fault}",
                problem.about().name,
                mistake.id()
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A counter of 16 bits fails only on boards with too many cells to try each.
#[test]
fn a_counter_of_16_bits_is_caught() {
    for problem in ["tomato", "tomato-3d"].map(|name| find(name).unwrap()) {
        let mut counters = problem.mistakes();
        counters.retain(|mistake| mistake.id() == "narrow-counter" && mistake.is_rare());
        assert_eq!(counters.len(), 2);
        for counter in counters.chunks(1) {
            let found = examine(problem, 2, 2, making(counter))
                .counterexample
                .unwrap();
            assert!(found.verdict == Verdict::WrongAnswer && found.case.is_legal());
        }
    }
}

#[test]
fn every_maze_and_flood_knows_the_common_mistakes() {
    for name in [
        "wall-breaker",
        "robot",
        "layered-maze",
        "tomato",
        "tomato-3d",
    ] {
        let known = ids(&find(name).unwrap().mistakes());
        for id in [
            "aliased-rows",
            "direction-missing",
            "index-wraps",
            "mark-on-pop",
        ] {
            assert!(known.contains(id), "{name} {id}");
        }
        let has_unequal_sides = !["robot", "layered-maze"].contains(&name);
        assert_eq!(known.contains("axes-swapped"), has_unequal_sides, "{name}");
    }
}

#[test]
fn two_mistakes_get_both_names() {
    for (name, pair) in [
        ("wall-breaker", ["no-minus-one", "one-visited-array"]),
        ("tomato", ["all-ripe", "one-source"]),
        ("robot", ["one-pivot", "sweep-unchecked"]),
        ("tetromino", ["no-t", "last-line-skipped"]),
        ("alphabet", ["first-letter-unmarked", "direction-missing"]),
    ] {
        let problem = find(name).unwrap();
        let found = examine(problem, 2, 600, making(&named(problem, &pair)))
            .counterexample
            .unwrap();
        assert_eq!(ids(&found.mistakes), pair.into(), "{name}");
    }
}

#[test]
fn any_two_mistakes_run_together() {
    for problem in chosen::problems() {
        let mut mistakes = problem.mistakes();
        mistakes.retain(|mistake| !mistake.is_rare());
        let cases = [2, 5].map(|side| problem.random(&mut gridwright_problems::Rng::new(1), side));
        for (position, first) in mistakes.iter().enumerate() {
            for (second, case) in mistakes[..position]
                .iter()
                .flat_map(|second| cases.iter().map(move |case| (second, case)))
            {
                let mut budget = Budget::new(500);
                let printed = case.run_model(&[second.clone(), first.clone()], &mut budget);
                assert_eq!(
                    printed.is_err(),
                    budget.steps() > 500,
                    "{} {}",
                    first.id(),
                    second.id()
                );
            }
        }
    }
}

#[test]
fn shrinking_ends_on_the_smallest_input() {
    for (name, id, smallest) in [
        ("wall-breaker", "moves-counted", "1 1\n0\n"),
        ("wall-breaker", "never-breaks", "1 3\n010\n"),
        ("wall-breaker", "many-walls", "1 4\n0110\n"),
        ("tomato", "leftovers-unchecked", "2 2\n0 0\n0 0\n"),
        ("queens", "one-diagonal", "2\n"),
        ("alphabet", "first-letter-unmarked", "2 1\nA\nA\n"),
        ("bishops", "formula-at-one", "1\n1\n"),
    ] {
        let problem = find(name).unwrap();
        let found = examine(problem, 2, 600, making(&named(problem, &[id])))
            .counterexample
            .unwrap();
        assert_eq!(found.case.text(), smallest, "{name} {id}");
    }
}

#[test]
fn a_right_program_passes_every_case() {
    for problem in chosen::problems() {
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
    for problem in chosen::problems() {
        // Its last digit is wrong, unless that is a 0 or a 1; so it often looks like a known mistake.
        let report = examine(problem, 2, 600, |case| {
            let mut output = right(case).into_bytes();
            let mut last = output.iter().rposition(u8::is_ascii_alphanumeric)?;
            // The cost of a track is in whole hundreds.
            if problem.about().name == "race-track" {
                last -= "00".len();
            }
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
    for problem in chosen::problems() {
        let mistakes = problem.mistakes();
        let program = making(&mistakes[..1]);
        let [one, four] = [1, 4].map(|threads| examine(problem, threads, 600, &program));
        assert_eq!(one.tests_run(), four.tests_run());
        let [one, four] = [one, four].map(|report| report.counterexample.unwrap());
        assert_eq!(
            (one.case.text(), ids(&one.mistakes)),
            (four.case.text(), ids(&four.mistakes))
        );
        for simpler in one
            .case
            .simpler()
            .filter_map(|make| make())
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
