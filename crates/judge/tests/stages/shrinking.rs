//! The exact inputs at which shrinking ends.

use gridwright_judge::{NoMistakes, Outcome};
use pollster::block_on;

use crate::host::{ToyHost, crashes, making, prints};
use crate::toy::Slip;

fn shrunk(start: &[i32], program: impl Fn(&[i32]) -> Outcome) -> Vec<i32> {
    let host = ToyHost::new(program);
    let mut examination = host.examination();
    examination.own_cases = vec![start.to_vec()];
    let report = block_on(examination.run(&NoMistakes)).unwrap();
    let found = report.counterexample.unwrap();
    assert!(found.is_minimal);
    found.case
}

#[test]
fn a_wrong_answer_shrinks_to_the_smallest_legal_input() {
    let start = [12, 7, -20, 9, 30, 4];
    for (slip, smallest) in [
        (Slip::OneTooMany, &[1][..]),
        (Slip::SignsDropped, &[-1]),
        (Slip::Doubled(9), &[9]),
        (Slip::FourthSkipped, &[-1, 0, 0, 1]),
    ] {
        assert_eq!(shrunk(&start, |numbers| making(&[slip], numbers)), smallest);
    }
}

#[test]
fn a_crash_keeps_its_kind_and_its_line() {
    for other in [
        crashes("ZeroDivisionError", 7),
        crashes("IndexError", 2),
        prints(""),
    ] {
        let program = |numbers: &[i32]| match numbers.len() {
            3.. => crashes("IndexError", 7),
            _ => other.clone(),
        };
        assert_eq!(shrunk(&[5, 6, 7, 8, 9], program), [1, 0, 0]);
    }
}
