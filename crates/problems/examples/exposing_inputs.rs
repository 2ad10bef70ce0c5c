//! Finds for each mistake an input that exposes it and can be replayed, and stores them in `src/pages/exposing.txt`.
//!
//! ```text
//! cargo run -p gridwright-problems --example exposing_inputs -- [PROBLEM]...
//! ```
//!
//! The problem's example is tried first, and then the inputs found so far, since each further one makes a page larger.
//! Only then are test cases searched, and the first that will do is shrunk.

use std::cell::LazyCell;
use std::{env, fs, io, slice};

use gridwright_engine::Control;
use gridwright_problems::{Budget, Case, Entry, Mistake, all};
use gridwright_text::Mode;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/pages/exposing.txt");
const HEADER: &str = "# Written by examples/exposing_inputs.rs, and described in exposing.rs.\n";
/// A short run makes a better replay, so a longer one is allowed only if there is none.
const STEP_LIMITS: [u64; 3] = [3_000, 150_000, 1_000_000];

/// An input, and the mistakes that it is stored for.
struct Found {
    case: Box<dyn Case>,
    mistakes: Vec<String>,
}

fn exposes(case: &dyn Case, mistake: &Mistake, limit: u64) -> bool {
    if case.replay_settings().is_none() {
        return false;
    }
    let Ok(printed) = case.run_model(slice::from_ref(mistake), &mut Budget::new(limit)) else {
        return false;
    };
    let Ok(solved) = case.solve(&Control::new().with_threads(1)) else {
        return false;
    };
    let answer = solved.answer().output();
    printed.is_none_or(|output| case.check_output(&answer, &output).is_some())
}

fn shrunk(mut case: Box<dyn Case>, mistake: &Mistake, limit: u64) -> Box<dyn Case> {
    loop {
        let mut simpler = case.simpler().filter_map(|make| make());
        match simpler.find(|other| other.is_legal() && exposes(&**other, mistake, limit)) {
            Some(other) => case = other,
            None => return case,
        }
    }
}

/// A test case that is made only if the search gets as far.
type LazyCase = LazyCell<Box<dyn Case>, Box<dyn FnOnce() -> Box<dyn Case>>>;

fn small_cases(problem: &'static dyn Entry) -> Vec<LazyCase> {
    let mut cases = Vec::new();
    let kinds = problem.kinds().into_iter().enumerate();
    for (position, kind) in kinds.filter(|(_, kind)| !kind.is_large) {
        for index in 0..kind.count {
            let make = move || problem.generate(position, index, 0);
            cases.push(LazyCase::new(Box::new(make)));
        }
    }
    cases
}

/// Notes a mistake at an input that exposes one of its variants. Returns whether there is any.
fn add(found: &mut Vec<Found>, variants: &[&Mistake], cases: &[LazyCase]) -> bool {
    for limit in STEP_LIMITS {
        for (position, &variant) in variants.iter().enumerate() {
            if position > 0 && variant.is_rare() {
                continue;
            }
            let name = match position {
                0 => variant.id().to_owned(),
                _ => format!("{}:{position}", variant.id()),
            };
            let will_do = |case: &dyn Case| exposes(case, variant, limit);
            if let Some(known) = found.iter_mut().find(|known| will_do(&*known.case)) {
                known.mistakes.push(name);
                return true;
            }
            let mut cases = cases.iter().map(|case| case.as_ref());
            if let Some(case) = cases.find(|&case| will_do(case)) {
                let copy = read(case.problem(), &case.text());
                found.push(Found {
                    case: shrunk(copy, variant, limit),
                    mistakes: vec![name],
                });
                return true;
            }
        }
    }
    false
}

fn read(problem: &'static dyn Entry, input: &str) -> Box<dyn Case> {
    let read = problem.read(&input.into(), Mode::Tolerant);
    read.expect("the input is legal").0
}

/// A problem's part of the file.
fn entries_of(problem: &'static dyn Entry) -> String {
    let name = problem.about().name;
    let cases = small_cases(problem);
    let mut found = vec![Found {
        case: read(problem, problem.about().example),
        mistakes: Vec::new(),
    }];
    let mistakes = problem.mistakes();
    let mut done = Vec::new();
    for id in mistakes.iter().map(Mistake::id) {
        if !done.contains(&id) {
            done.push(id);
            let variants: Vec<&Mistake> = mistakes.iter().filter(|one| one.id() == id).collect();
            if !add(&mut found, &variants, &cases) {
                eprintln!("{name}: no case that can be replayed exposes {id}");
            }
        }
    }
    let mut entries = String::new();
    for (position, Found { case, mistakes }) in found.iter().enumerate() {
        if !mistakes.is_empty() {
            entries += &format!("@ {name} {}\n", mistakes.join(" "));
            if position > 0 {
                entries += &case.text();
            }
        }
    }
    entries
}

/// The same part of the file as it was.
fn stored_entries(file: &str, problem: &str) -> String {
    let entries = file.trim_end_matches('\n').split("\n@ ");
    let own = entries.filter(|entry| entry.split(' ').next() == Some(problem));
    own.map(|entry| format!("@ {entry}\n")).collect()
}

fn main() -> io::Result<()> {
    let chosen: Vec<String> = env::args().skip(1).collect();
    let old = fs::read_to_string(FILE)?;
    let mut new = HEADER.to_owned();
    for &problem in all() {
        let name = problem.about().name;
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            eprintln!("{name}");
            new += &entries_of(problem);
        } else {
            new += &stored_entries(&old, name);
        }
    }
    fs::write(FILE, new)
}
