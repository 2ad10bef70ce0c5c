//! What replay pages say: of every mistake, and of the steps that are easy to get wrong.

mod chosen;

use std::collections::BTreeSet;

use gridwright_engine::Control;
use gridwright_picture::{Page, WhatIf};
use gridwright_problems::{Budget, Case, Entry, Mistake, Rng, find};
use gridwright_text::{Lang, Mode};

/// Whether no test case that is small enough to replay gets a wrong output from this mistake.
fn needs_a_large_input(problem: &dyn Entry, id: &str) -> bool {
    let mut variants = problem.mistakes();
    variants.retain(|mistake| mistake.id() == id);
    match id {
        // Where it is rare, it only costs time.
        "mark-on-pop" => variants.iter().all(Mistake::is_rare),
        "narrow-counter" => problem.about().name.starts_with("tomato"),
        "depth-first" => problem.about().name == "layered-maze",
        _ => false,
    }
}

fn read(problem: &str, input: &str) -> Box<dyn Case> {
    let read = find(problem).unwrap().read(&input.into(), Mode::Tolerant);
    read.unwrap().0
}

fn example(problem: &str) -> Box<dyn Case> {
    read(problem, find(problem).unwrap().about().example)
}

fn generated(problem: &str, kind: &str) -> Box<dyn Case> {
    let problem = find(problem).unwrap();
    let position = problem.kinds().iter().position(|known| known.name == kind);
    problem.generate(position.unwrap(), 0, 0)
}

fn page_of(case: &dyn Case) -> Page {
    case.page("", Lang::En, &Control::new()).unwrap().0
}

fn what_if<'p>(page: &'p Page, id: &str) -> &'p WhatIf {
    let found = page.what_ifs.iter().find(|what_if| what_if.id == id);
    found.expect(id)
}

fn correct_sentences(page: &Page) -> Vec<&str> {
    page.replays[0].film.sentences().collect()
}

/// Whether some variant of the mistake gives an output that the judge refuses, within a generous budget.
fn is_exposed(problem: &dyn Entry, id: &str, case: &dyn Case) -> bool {
    let answer = case.solve(&Control::new()).unwrap().answer().output();
    let mut variants = problem.mistakes();
    variants.retain(|mistake| mistake.id() == id);
    variants.chunks(1).any(
        |variant| match case.run_model(variant, &mut Budget::new(10_000_000)) {
            Ok(Some(output)) => case.check_output(&answer, &output).is_some(),
            Ok(None) => true,
            Err(_) => false,
        },
    )
}

/// The first plural after a lone 1, as in "1 steps".
fn plural_after_one(sentence: &str) -> Option<&str> {
    const NOUNS: [&str; 12] = [
        "steps", "calls", "cells", "pieces", "dominoes", "entries", "moves", "grids", "segments",
        "tilts", "meals", "students",
    ];
    let words: Vec<&str> = sentence.split([' ', '.', ':']).collect();
    let mut pairs = words.windows(2).filter(|pair| pair[0] == "1");
    pairs.find_map(|pair| NOUNS.contains(&pair[1]).then_some(pair[1]))
}

/// What must hold of any page that has what-ifs.
fn check_what_ifs(problem: &dyn Entry, case: &dyn Case, page: &Page) {
    let context = format!("{}\n{}", problem.about().name, case.text());
    let known: BTreeSet<&str> = problem.mistakes().iter().map(|known| known.id()).collect();
    let offered: BTreeSet<&str> = page.what_ifs.iter().map(|what_if| what_if.id).collect();
    assert_eq!(offered, known, "{context}");
    let names: BTreeSet<&str> = page.what_ifs.iter().map(|what_if| &*what_if.name).collect();
    assert_eq!(names.len(), page.what_ifs.len(), "{context}{names:?}");

    for what_if in &page.what_ifs {
        let context = format!("{} in {context}", what_if.id);
        let name = problem.about().name;
        assert!(
            what_if.is_wrong || needs_a_large_input(problem, what_if.id),
            "run the example exposing_inputs: {context}"
        );
        if what_if.base > 0 {
            let (_, input) = what_if.notes[1].split_once('\n').unwrap();
            assert!(
                is_exposed(problem, what_if.id, &*read(name, input)),
                "{context}"
            );
        } else if what_if.is_wrong {
            assert!(is_exposed(problem, what_if.id, case), "{context}");
        }
        if !what_if.is_wrong && !what_if.printed.is_empty() {
            let refusal = case.check_output(&page.answer, &what_if.printed.concat());
            assert!(refusal.is_none(), "{context}");
        }
        assert!(what_if.shared <= page.replays[what_if.base].film.steps());
        let steps = what_if.shared + what_if.film.steps();
        match what_if.divergence {
            Some(step) => assert!((what_if.shared..steps).contains(&step), "{context}"),
            None => assert_eq!(steps, 1, "{context}"),
        }
    }
}

#[test]
fn every_mistake_is_offered_and_truly_reported() {
    for problem in chosen::problems() {
        let case = example(problem.about().name);
        for lang in Lang::ALL {
            let (page, _) = case.page("", lang, &Control::new()).unwrap();
            check_what_ifs(problem, &*case, &page);
            let is_shown = |what_if: &WhatIf| what_if.is_wrong && what_if.divergence.is_some();
            assert!(
                page.what_ifs.iter().any(is_shown),
                "{}",
                problem.about().name
            );
        }
    }
}

/// A replay draws states that only a mistake leads to, and must not panic on any.
#[test]
fn what_ifs_hold_on_small_inputs() {
    for problem in chosen::problems() {
        let random = [1, 2, 3, 5].map(|side| problem.random(&mut Rng::new(side as u64), side));
        let generated = [0, 1].map(|kind| problem.generate(kind, 0, 0));
        for case in random.iter().chain(&generated) {
            let (page, _) = case.page("", Lang::En, &Control::new()).unwrap();
            if page.is_solved && !page.replays.is_empty() {
                check_what_ifs(problem, &**case, &page);
            }
            let account = case.account(Lang::En);
            let correct = page.replays.iter().map(|replay| &replay.film);
            let films = correct.chain(page.what_ifs.iter().map(|what_if| &what_if.film));
            for sentence in films.flat_map(|film| film.sentences()).chain([&*account]) {
                assert_eq!(plural_after_one(sentence), None, "{sentence}");
            }
        }
    }
}

#[test]
fn a_fold_of_one_step_is_singular() {
    let page = page_of(&*example("lab"));
    let folds = correct_sentences(&page);
    assert!(folds.contains(&"Folded: one step."));
    assert!(folds.iter().all(|fold| plural_after_one(fold).is_none()));
}

#[test]
fn a_what_if_starts_where_it_first_differs_and_drops_the_reasons() {
    let page = page_of(&*read("maze", "3 5\n10111\n10101\n11101\n"));
    let through_walls = what_if(&page, "walls-ignored");
    assert_eq!(
        (through_walls.shared, through_walls.divergence),
        (2, Some(2))
    );
    let sentences: Vec<&str> = through_walls.film.sentences().collect();
    let [first, between @ .., last] = &sentences[..] else {
        panic!("{sentences:?}");
    };
    assert!(
        first.contains("The correct search has: “(1, 2) is a wall.”"),
        "{first}"
    );
    assert!(between.len() > 3 && between.iter().all(|sentence| sentence.is_empty()));
    assert!(last.contains("prints 7 in place of 11"), "{last}");

    let counting_moves = what_if(&page, "moves-counted");
    assert_eq!(
        counting_moves.effect,
        "With this mistake, the program prints 10 in place of 11."
    );
}

#[test]
fn a_mistake_that_only_costs_time_says_how_much() {
    let page = page_of(&*read("maze", "3 3\n111\n111\n111\n"));
    let late_marks = what_if(&page, "mark-on-pop");
    assert!(!late_marks.is_wrong && late_marks.divergence.is_some());
    assert!(
        late_marks.effect.ends_with("% more work."),
        "{}",
        late_marks.effect
    );
}

#[test]
fn a_mistake_outside_the_replayed_search_has_only_its_output() {
    let page = page_of(&*example("sudoku"));
    let without_spaces = what_if(&page, "no-spaces");
    assert_eq!(without_spaces.divergence, None);
    assert_eq!(without_spaces.printed, [page.answer.replace(' ', "")]);
}

#[test]
fn a_search_that_ignores_success_does_not_call_it_failure() {
    for (problem, case) in [
        ("sudoku", generated("sudoku", "few-solutions")),
        ("sudominoku", example("sudominoku")),
    ] {
        let page = page_of(&*case);
        let goes_on = what_if(&page, "no-return-true");
        assert_eq!(goes_on.omitted.as_ref().unwrap().words, "return true");
        let sentences: Vec<&str> = goes_on.film.sentences().collect();
        assert!(sentences[1].contains("led to a solution"), "{problem}");
        assert!(
            sentences[2..]
                .iter()
                .any(|step| step.contains("and yet it returns false"))
        );
        let grids = goes_on.printed.len();
        assert!(
            grids > 1
                && goes_on
                    .printed
                    .iter()
                    .all(|grid| grid.lines().count() <= 10)
        );
        let ending = format!("prints {grids} grids in place of 1.");
        assert!(
            sentences[sentences.len() - 1].ends_with(&ending),
            "{problem}"
        );
    }
}

#[test]
fn tetromino_shows_what_its_example_hides_on_other_boards() {
    let page = page_of(&*example("tetromino"));
    for (id, is_elsewhere) in [
        ("no-t", false),
        ("t-not-at-border", true),
        ("mark-not-undone", true),
    ] {
        let shown = what_if(&page, id);
        assert!(shown.is_wrong && shown.divergence.is_some(), "{id}");
        assert_eq!(shown.base > 0, is_elsewhere, "{id}");
        assert_eq!(
            shown.effect.contains("this is another"),
            is_elsewhere,
            "{id}"
        );
    }
}

#[test]
fn a_matching_shows_its_whole_path_and_how_the_cover_is_found() {
    let page = page_of(&*read("rooks-pits", "3 3\n0 0 1\n0 1 1\n0 1 1\n"));
    let sentences = correct_sentences(&page);
    assert!(
        sentences
            .iter()
            .any(|step| step.contains("is whole: 2 → a = 1 → b."))
    );
    let [.., reach, cover] = sentences[..] else {
        panic!("{sentences:?}");
    };
    assert!(reach.contains("Start at each numbered segment with no piece"));
    assert!(cover.contains("the numbered ones that were not: 2 in all"));
}

#[test]
fn clashing_givens_are_drawn() {
    let sudoku = format!("5 0 0 5 0 0 0 0 0\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(8));
    let sudominoku = "1\n1 A2 2 A3\nA1 B4 C7 D2 E5 F8 G3 H6 I9\n0\n";
    for case in [read("sudoku", &sudoku), read("sudominoku", sudominoku)] {
        let page = page_of(&*case);
        assert!(!page.is_solved && page.what_ifs.is_empty());
        let film = serde_json::to_string(&page.replays[0].film).unwrap();
        assert!(
            film.contains(r#""bad""#) && film.contains(r#""is_main":true"#),
            "{film}"
        );
    }
}

#[test]
fn a_long_walk_is_a_mosaic_with_bands_a_key_and_a_close_up() {
    let case = generated("wall-breaker", "long-snake");
    let picture = page_of(&*case).picture;
    for part in [
        "tiles band1",
        "tiles band6",
        ">on the way:<",
        "close-up",
        r#"class="label trail""#,
    ] {
        assert!(picture.contains(part), "{part}");
    }
}
