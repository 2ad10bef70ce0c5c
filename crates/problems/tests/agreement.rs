//! Every problem of the registry: the tuned solver against the model, on seeded random inputs.

mod chosen;

use gridwright_engine::{Control, SimdLevel};
use gridwright_problems::{Budget, Case, Entry, Rng};
use gridwright_text::{Lang, Mode};

/// Small sides, and those around the widths of words and vectors.
const SIDES: [usize; 13] = [1, 2, 3, 4, 5, 6, 7, 9, 12, 63, 64, 65, 129];

fn for_each_case(seeds: u64, check: impl Fn(&'static dyn Entry, &dyn Case) + Sync) {
    let check = &check;
    std::thread::scope(|scope| {
        for problem in chosen::problems() {
            let run = move || {
                for (seed, side) in (0..seeds).flat_map(|seed| SIDES.map(|side| (seed, side))) {
                    check(
                        problem,
                        &*problem.random(&mut Rng::new(1000 * seed + side as u64), side),
                    );
                }
            };
            // The model's matching recurses once for each segment on its path.
            let thread = std::thread::Builder::new()
                .name(problem.about().name.into())
                .stack_size(64 << 20);
            thread.spawn_scoped(scope, run).unwrap();
        }
    });
}

fn tuned(case: &dyn Case, control: &Control) -> Option<String> {
    let solved = case.solve(control).ok()?;
    assert!(solved.verify(), "the witness fails on\n{}", case.text());
    Some(solved.answer().output())
}

#[test]
fn tuned_equals_the_model_at_every_level_and_thread_count() {
    for_each_case(6, |_, case| {
        let expected = case.run_model(&[], &mut Budget::unlimited()).unwrap();
        for (level, threads) in SimdLevel::available()
            .into_iter()
            .flat_map(|level| [(level, 1), (level, 2)])
        {
            let control = Control::new().with_simd(level).with_threads(threads);
            assert_eq!(
                tuned(case, &control),
                expected,
                "{control:?} on\n{}",
                case.text()
            );
        }
    });
}

#[test]
fn symmetries_keep_the_answer() {
    for_each_case(3, |_, case| {
        let expected = tuned(case, &Control::new());
        for image in case.images() {
            assert_eq!(
                tuned(&*image, &Control::new()),
                expected,
                "{}",
                image.text()
            );
        }
    });
}

#[test]
fn every_saved_form_reads_back_the_same() {
    for_each_case(1, |problem, case| {
        let text = case.text();
        let spaced = ["\t", ",", ";", "\u{a0}", "\u{3000}"].map(|gap| text.replace(' ', gap));
        let ended = ["\r\n", " \n\n"].map(|end| text.replace('\n', end));
        // A door in lower case would be a key, and so another input.
        let lower_case = match problem.about().name {
            "keys" => text.clone(),
            _ => text.to_lowercase(),
        };
        let others = [
            text.replace('\n', " "),
            lower_case,
            format!("예제 입력 1\n{text}"),
            text.trim().into(),
        ];
        for form in spaced.iter().chain(&ended).chain(&others) {
            let read = problem
                .read(&form.as_str().into(), Mode::Tolerant)
                .unwrap_or_else(|error| panic!("{error} in\n{form}"));
            assert_eq!(read.0.text(), text, "{form}");
        }
    });
}

#[test]
fn every_solution_can_be_shown() {
    for_each_case(1, |_, case| {
        let solved = case.solve(&Control::new()).unwrap();
        let [english, korean] = Lang::ALL.map(|lang| solved.scene(lang).to_terminal(false));
        assert_ne!(english, korean);
        let mut json = Vec::new();
        solved.write_json(&mut json).unwrap();
        assert_eq!(
            serde_json::from_slice::<serde_json::Value>(&json).unwrap()["format"],
            1
        );
    });
}

#[test]
fn examples_and_full_size_inputs_are_in_the_judges_format() {
    for problem in chosen::problems() {
        for text in [
            problem.about().example.to_owned(),
            problem.largest(&mut Rng::new(1)).text(),
        ] {
            let (case, _) = problem.read(&text.as_str().into(), Mode::Strict).unwrap();
            assert_eq!(case.text(), text);
            assert!(tuned(&*case, &Control::new()).is_some(), "{text}");
        }
    }
}
