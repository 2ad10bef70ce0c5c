//! The generators of every problem in the registry.

use gridwright_engine::Control;
use gridwright_problems::{Budget, Case, Entry, all};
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
        for &problem in all() {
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

/// Users keep seeds in scripts and reports, so a change of these is a change that they see.
#[test]
fn a_seed_always_makes_the_same_cases() {
    let fingerprint = |problem: &&'static dyn Entry| {
        let texts: String = (0..problem.kinds().len())
            .map(|kind| problem.generate(kind, 0, 1).text())
            .collect();
        let hash = texts.bytes().fold(0u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        format!("{} {hash:08x}\n", problem.about().name)
    };
    let (pinned, found) = (
        include_str!("seeds.txt"),
        all().iter().map(fingerprint).collect::<String>(),
    );
    assert!(
        pinned.lines().count() >= 14 && found.starts_with(pinned),
        "{found}"
    );
}

#[test]
fn kinds_mistakes_and_likely_causes_have_words_in_both_languages() {
    for problem in all() {
        let (about, kinds) = (problem.about(), problem.kinds());
        assert!(kinds.is_sorted_by_key(|kind| kind.is_large));
        let mistakes = problem
            .mistakes()
            .into_iter()
            .map(|mistake| problem.describe(&mistake));
        let kinds = kinds.into_iter().map(|kind| about.describe_kind(kind));
        for message in kinds
            .chain(mistakes)
            .chain([about.likely_slow(), about.likely_crash()])
        {
            assert_ne!(message.to(Lang::En), message.to(Lang::Ko));
        }
    }
}
