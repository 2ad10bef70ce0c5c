//! Which mistakes are named, alone and in pairs, and when none is.

use gridwright_judge::{Counterexample, KnownMistakes, Outcome, Prediction};
use gridwright_text::{Lang, Message};
use pollster::block_on;

use crate::host::{ToyHost, making, prints};
use crate::toy::Slip::{
    self, AlwaysGivesUp, AlwaysZero, Doubled, FourthSkipped, GivesUpOnNegatives, HugeSkipped,
    MinusUnread, OneTooMany, PrintsTheInput, SignsDropped,
};
use crate::toy::{Known, input_of};

type Found = Counterexample<Vec<i32>, Slip>;

/// The rare ones are first, and too many for all pairs to be tried.
fn usual_slips() -> Vec<Slip> {
    let mut slips: Vec<Slip> = (1..=5000).map(Doubled).collect();
    slips.extend([SignsDropped, FourthSkipped, OneTooMany, HugeSkipped]);
    slips.extend([
        GivesUpOnNegatives,
        AlwaysGivesUp,
        AlwaysZero,
        PrintsTheInput,
    ]);
    slips
}

fn diagnosed(slips: Vec<Slip>, program: impl Fn(&[i32]) -> Outcome) -> Found {
    let host = ToyHost::new(program);
    let report = block_on(host.examination().run(&Known(slips))).unwrap();
    report.counterexample.unwrap()
}

fn sentences(found: &Found) -> Vec<String> {
    found
        .diagnosis
        .iter()
        .map(|sentence| sentence.to(Lang::En))
        .collect()
}

fn assert_named_as_fact(slips: &[Slip]) {
    let found = diagnosed(usual_slips(), |numbers| making(slips, numbers));
    assert_eq!(found.mistakes, slips);
    let descriptions: Vec<String> = slips.iter().map(|slip| format!("{slip:?}")).collect();
    assert_eq!(sentences(&found), descriptions);
}

#[test]
fn one_mistake_is_named_alone() {
    for slip in [
        SignsDropped,
        FourthSkipped,
        OneTooMany,
        HugeSkipped,
        Doubled(7),
        GivesUpOnNegatives,
    ] {
        assert_named_as_fact(&[slip]);
    }
}

#[test]
fn two_mistakes_get_both_names_though_the_smallest_case_shows_one() {
    assert_named_as_fact(&[SignsDropped, FourthSkipped]);
    assert_named_as_fact(&[SignsDropped, OneTooMany]);
    assert_named_as_fact(&[FourthSkipped, OneTooMany]);
    assert_named_as_fact(&[OneTooMany, GivesUpOnNegatives]);
}

#[test]
fn a_rare_variant_is_paired_within_the_budget() {
    assert_named_as_fact(&[Doubled(7), OneTooMany]);
}

#[test]
fn a_second_mistake_is_found_that_shows_on_one_input_in_200() {
    assert_named_as_fact(&[OneTooMany, HugeSkipped]);
}

#[test]
fn a_pair_that_leaves_something_unexplained_is_not_named() {
    let three = [SignsDropped, FourthSkipped, OneTooMany];
    let found = diagnosed(usual_slips(), |numbers| making(&three, numbers));
    assert_eq!(sentences(&found), [""; 0]);

    let found = diagnosed(usual_slips(), |numbers| {
        making(&[OneTooMany], &numbers[..numbers.len().min(4)])
    });
    assert_eq!(sentences(&found), [""; 0]);
}

#[test]
fn a_pair_needs_a_fresh_probe_for_each_member() {
    // No generated case has this value, so only the user's own speaks for the second mistake.
    let slips = [OneTooMany, Doubled(99)];
    let host = ToyHost::new(|numbers| making(&slips, numbers));
    let mut examination = host.examination();
    examination.own_cases = vec![vec![99]];
    let report = block_on(examination.run(&Known(slips.into()))).unwrap();
    assert_eq!(report.counterexample.unwrap().mistakes, []);
}

#[test]
fn mistakes_that_no_input_tells_apart_are_not_stated_as_facts() {
    let known = vec![SignsDropped, MinusUnread, OneTooMany];
    let alternatives = [
        "No input told these mistakes apart. Your program makes at least one of them, but perhaps not all.",
        "Possibly: SignsDropped",
        "Possibly: MinusUnread",
    ];
    let found = diagnosed(known.clone(), |numbers| making(&[SignsDropped], numbers));
    assert_eq!(found.mistakes, [SignsDropped, MinusUnread]);
    assert_eq!(sentences(&found), alternatives);

    let found = diagnosed(known, |numbers| {
        making(&[SignsDropped, OneTooMany], numbers)
    });
    assert_eq!(found.mistakes, [SignsDropped, OneTooMany, MinusUnread]);
    assert_eq!(sentences(&found)[0], "OneTooMany");
    assert_eq!(sentences(&found)[1..], alternatives);
}

#[test]
fn a_simpler_account_comes_before_a_mistake_that_fits_as_well() {
    let assert_account = |id: &str, program: fn(&[i32]) -> String| {
        let found = diagnosed(usual_slips(), |numbers| prints(program(numbers)));
        assert_eq!(found.mistakes, []);
        assert_eq!(found.diagnosis[0].id(), id);
    };
    assert_account("echoes-input", input_of);
    assert_account("echoes-input", |numbers| input_of(numbers).replace(' ', ""));
    assert_account("echoes-input", |numbers| input_of(numbers)[2..].to_owned());
    assert_account("prints-a-constant", |_| "0\n".into());
    assert_account("prints-a-constant", |_| "None\n".into());
    assert_account("prints-nothing", |_| String::new());
}

#[test]
fn giving_up_on_a_single_input_is_no_evidence() {
    // No other case has a number so low, so the suspect's wildcard is never put to the test.
    struct GivesUpOnce;
    impl KnownMistakes<Vec<i32>> for GivesUpOnce {
        type Mistake = Slip;

        fn mistakes(&self) -> Vec<Slip> {
            vec![AlwaysGivesUp]
        }

        fn describe(&self, slip: &Slip) -> Message {
            Known(Vec::new()).describe(slip)
        }

        fn predict(&self, case: &Vec<i32>, slips: &[Slip], budget: u64) -> Prediction {
            let slips = if case[..] == [-99] { slips } else { &[] };
            Known(Vec::new()).predict(case, slips, budget)
        }
    }
    let host = ToyHost::new(|numbers| match numbers {
        [-99] => prints("anything"),
        _ => making(&[], numbers),
    });
    let mut examination = host.examination();
    examination.own_cases = vec![vec![-99]];
    let report = block_on(examination.run(&GivesUpOnce)).unwrap();
    assert_eq!(report.counterexample.unwrap().mistakes, []);
}
