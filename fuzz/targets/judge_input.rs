//! The formats of the judge problems. The first byte picks one.
#![no_main]

use std::ops::ControlFlow;

use gridwright_engine::Control;
use gridwright_fuzz::shown;
use gridwright_text::{Lang, Mode, Text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else {
        return;
    };
    let problems = gridwright_problems::all();
    let (problem, text) = (
        problems[usize::from(choice) % problems.len()],
        Text::decode(bytes, Lang::En),
    );
    let [strict, tolerant] =
        [Mode::Strict, Mode::Tolerant].map(|mode| shown(problem.read(&text, mode)));
    assert!(strict.is_none() || tolerant.is_some());
    // A list of walls can describe a huge board in a few bytes, and solving that is slow by right.
    let largest = text
        .as_str()
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|word| word.parse::<u64>().ok())
        .max();
    let Some(case) =
        tolerant.filter(|_| problem.about().name != "bishops-walls" || largest < Some(200))
    else {
        return;
    };

    let written = case.text();
    assert!(strict.is_none_or(|case| case.text() == written));
    let again = shown(problem.read(&written.as_str().into(), Mode::Tolerant));
    assert_eq!(again.map(|case| case.text()), Some(written));
    let impatient = Control::new()
        .with_threads(1)
        .with_observer(|_| ControlFlow::Break(()));
    assert!(
        case.solve(&impatient)
            .ok()
            .is_none_or(|solved| solved.verify())
    );
});
