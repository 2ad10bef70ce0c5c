//! The generators of every problem in the registry.

mod chosen;

use std::collections::BTreeMap;

use gridwright_engine::Control;
use gridwright_problems::{Budget, Case, Entry, find};
use gridwright_text::Lang;

fn suite(problem: &'static dyn Entry, seed: u64) -> impl Iterator<Item = (bool, Box<dyn Case>)> {
    let kinds = problem.kinds().into_iter().enumerate();
    kinds.flat_map(move |(at, kind)| {
        (0..kind.count).map(move |index| (kind.is_large, problem.generate(at, index, seed)))
    })
}

#[test]
fn every_case_is_legal_and_both_solvers_agree_on_it() {
    std::thread::scope(|scope| {
        for problem in chosen::problems() {
            scope.spawn(move || {
                for (is_large, case) in suite(problem, 7) {
                    assert!(case.is_legal(), "{}\n{}", problem.about().name, case.text());
                    let solved = case.solve(&Control::new()).unwrap();
                    let (expected, modelled) = (
                        solved.answer().output(),
                        case.run_model(&[], &mut Budget::new(5_000_000)),
                    );
                    assert!(solved.verify() && case.check_output(&expected, &expected).is_none());
                    assert!(
                        modelled == Ok(Some(expected)) || is_large && modelled.is_err(),
                        "{}",
                        case.text()
                    );
                }
            });
        }
    });
}

/// The line of `seeds.txt` for these kinds: the problem, a hash of their first cases, and their names.
fn pin(problem: &'static dyn Entry, kinds: &[&str]) -> String {
    let first_case = |name: &&str| {
        let position = problem.kinds().iter().position(|kind| kind.name == *name);
        problem.generate(position.expect(name), 0, 1).text()
    };
    let texts: String = kinds.iter().map(first_case).collect();
    let hash = texts.bytes().fold(0u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{} {hash:08x} {}", problem.about().name, kinds.join(" "))
}

/// Users keep seeds in scripts and reports, so a change of these is a change that they see.
/// A new kind gets a new line, so that no line ever changes.
#[test]
fn a_seed_always_makes_the_same_cases() {
    let mut pinned: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for line in include_str!("seeds.txt").lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let kinds = words.get(2..).unwrap_or_default();
        if !kinds.is_empty() {
            assert_eq!(pin(find(words[0]).unwrap(), kinds), line);
        }
        pinned.entry(words[0]).or_default().extend(kinds);
    }
    assert!(pinned.len() >= 50);

    let mut missing = Vec::new();
    for (name, pinned_kinds) in pinned {
        let problem = find(name).unwrap();
        let mut kinds: Vec<&str> = problem.kinds().iter().map(|kind| kind.name).collect();
        kinds.retain(|kind| !pinned_kinds.contains(kind));
        if !kinds.is_empty() {
            missing.push(pin(problem, &kinds));
        }
    }
    assert!(missing.is_empty(), "add:\n{}", missing.join("\n"));
}

#[test]
fn kinds_mistakes_and_likely_causes_have_words_in_both_languages() {
    for problem in chosen::problems() {
        let (about, kinds) = (problem.about(), problem.kinds());
        assert!(kinds.is_sorted_by_key(|kind| kind.is_large));
        let mistakes = problem
            .mistakes()
            .into_iter()
            .map(|mistake| problem.describe(&mistake));
        let kinds = kinds.into_iter().map(|kind| about.describe_kind(kind));
        for message in kinds.chain(mistakes).chain([
            about.likely_slow(),
            about.likely_crash(),
            about.likely_crash_when_large(),
        ]) {
            assert_ne!(message.to(Lang::En), message.to(Lang::Ko));
        }
    }
}
