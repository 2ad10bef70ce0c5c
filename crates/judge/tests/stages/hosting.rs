//! The judge's side of its contract with a host: late answers, patience and interrupts.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use gridwright_judge::{JudgeError, NoMistakes, Verdict};
use pollster::block_on;

use crate::host::{RUN_TIME, ToyHost, making};
use crate::toy::{CASES_PER_KIND, HUGE, Known, Slip};

#[test]
fn a_right_program_passes_every_kind() {
    let host = ToyHost::new(|numbers| making(&[], numbers));
    let report = block_on(host.examination().run(&NoMistakes)).unwrap();
    assert_eq!(report.verdict(), Verdict::Accepted);
    assert_eq!(
        report.passed,
        ["positive", "mixed"].map(|kind| (kind.to_owned(), CASES_PER_KIND))
    );
}

#[test]
fn a_host_may_answer_later() {
    let slips = [Slip::SignsDropped, Slip::FourthSkipped];
    let known = Known(slips.into());
    let mut host = ToyHost::new(|numbers| making(&slips, numbers));
    host.answers_later = true;
    let examination = host.examination();
    let mut running = pin!(examination.run(&known));
    let mut waits = 0;
    let report = loop {
        match running
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(report) => break report.unwrap(),
            Poll::Pending => waits += 1,
        }
    };
    assert_eq!(waits, host.runs.get());
    let found = report.counterexample.unwrap();
    assert_eq!(found.case, [1, 0, 0, 1]);
    assert_eq!(found.mistakes, slips);
}

#[test]
fn an_interrupt_of_the_hunt_gives_no_verdict() {
    let mut host = ToyHost::new(|numbers| making(&[], numbers));
    host.interrupted_after = 5;
    let result = block_on(host.examination().run(&NoMistakes));
    assert!(matches!(result, Err(JudgeError::Interrupted)));
}

#[test]
fn without_patience_the_case_so_far_is_shown_and_nothing_is_named() {
    let host = ToyHost::new(|numbers| making(&[Slip::OneTooMany], numbers));
    let mut examination = host.examination();
    examination.own_cases = vec![vec![HUGE]];
    examination.patience = 10 * RUN_TIME;
    let report = block_on(examination.run(&Known(vec![Slip::OneTooMany]))).unwrap();
    let found = report.counterexample.unwrap();
    assert_eq!(found.kind, "your-own");
    // Seven runs start within the share of the patience that shrinking gets.
    assert_eq!(found.case, [HUGE - 7]);
    assert!(!found.is_minimal);
    assert_eq!(found.mistakes, []);
}
