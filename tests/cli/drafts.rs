//! What `new` drafts from the example of each problem in the catalogue.

use std::collections::BTreeSet;

use gridwright_format::Description;
use gridwright_problems::Entry;
use gridwright_structure::Structure;
use gridwright_text::{Lang, Mode, Text};

/// The first case of each kind, and a few more of the small ones.
fn cases(problem: &'static dyn Entry) -> Vec<String> {
    let kinds = problem.kinds().into_iter().enumerate();
    let slots = kinds.flat_map(|(position, kind)| {
        let step = if kind.is_large {
            kind.count
        } else {
            kind.count.div_ceil(8)
        };
        (0..kind.count)
            .step_by(step)
            .map(move |index| (position, index))
    });
    slots
        .map(|(kind, index)| problem.generate(kind, index, 0).text())
        .collect()
}

/// The draft with every range and set of symbols as wide as these cases need, and nothing else changed.
fn filled_in(draft: &str, cases: &[String]) -> String {
    let symbols: BTreeSet<char> = cases.iter().flat_map(|case| case.chars()).collect();
    let symbols = symbols
        .into_iter()
        .filter(char::is_ascii_graphic)
        .map(String::from);
    let symbols = format!("\"{}\"", symbols.collect::<Vec<_>>().join(" "));
    let fill = |line: &str| {
        let statement = line.split("  # ").next().unwrap().trim();
        let keyword = statement.split(' ').next().unwrap();
        if !["line", "table", "size", "argument"].contains(&keyword) {
            return statement.to_owned();
        }
        let numbers = if keyword == "size" {
            "1..1000000"
        } else {
            "-1000000000..1000000000"
        };
        let values = statement.split(", ").map(|value| {
            let (name, range) = value.split_once(" in ").unwrap();
            let layout = if range.ends_with("glued") {
                " glued"
            } else {
                ""
            };
            match range.matches('"').count() / 2 {
                0 => format!("{name} in {numbers}"),
                sets => format!("{name} in {}{layout}", vec![&*symbols; sets].join(" ")),
            }
        });
        values.collect::<Vec<_>>().join(", ")
    };
    draft.lines().map(|line| fill(line) + "\n").collect()
}

fn draft_fits(problem: &'static dyn Entry) -> bool {
    let Ok(draft) = Structure::draft(&[problem.about().example], Lang::En) else {
        return false;
    };
    let cases = cases(problem);
    let description = Description::parse(&filled_in(&draft, &cases)).unwrap();
    // To be written back the same, a case must have been read in its true layout.
    cases.iter().all(|case| {
        let read = Text::from(case.as_str()).read(Mode::Tolerant, |reader| {
            Ok(description.read(reader)?.text())
        });
        read.is_ok_and(|(text, _)| text == *case)
    })
}

#[test]
fn most_drafts_read_their_problems_cases_once_the_ranges_are_filled_in() {
    let all = gridwright_problems::all();
    let misfits = all.iter().filter(|problem| !draft_fits(**problem));
    let misfits: Vec<&str> = misfits.map(|problem| problem.about().name).collect();
    println!(
        "{} of {} fit, but not {misfits:?}",
        all.len() - misfits.len(),
        all.len()
    );
    assert!(all.len() - misfits.len() >= 35, "{misfits:?}");
}
