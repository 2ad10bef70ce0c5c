//! A failure counts only if a second run bears it out.

use std::cell::Cell;

use gridwright_judge::{Ending, NoMistakes, Outcome, Verdict};

use crate::host::{ToyHost, making, prints};
use crate::toy::CASES_PER_KIND;

/// The verdict and the number of cases run, for a right program whose fifth run alone goes so.
fn with_one_bad_run(bad: Outcome) -> (Verdict, usize) {
    let runs = Cell::new(0);
    let host = ToyHost::new(|numbers: &[i32]| {
        runs.update(|runs| runs + 1);
        if runs.get() == 5 {
            bad.clone()
        } else {
            making(&[], numbers)
        }
    });
    let report = pollster::block_on(host.examination().run(&NoMistakes)).unwrap();
    (report.verdict(), report.tests_run())
}

#[test]
fn a_limit_that_is_kept_the_second_time_is_no_verdict() {
    for ending in [Ending::OutOfTime, Ending::Idle, Ending::OutOfMemory] {
        let bad = Outcome {
            ending,
            ..prints("")
        };
        assert_eq!(
            with_one_bad_run(bad),
            (Verdict::Accepted, 2 * CASES_PER_KIND)
        );
    }
}

#[test]
fn a_wrong_answer_counts_unless_only_a_reused_process_gave_it() {
    assert_eq!(with_one_bad_run(prints("no")), (Verdict::WrongAnswer, 5));
    let reused = Outcome {
        was_reused: true,
        ..prints("no")
    };
    assert_eq!(
        with_one_bad_run(reused),
        (Verdict::Accepted, 2 * CASES_PER_KIND)
    );
}
