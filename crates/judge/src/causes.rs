//! What can be said of a run that did not end well. Unlike a named mistake, a cause is only a guess.

use gridwright_problems::About;
use gridwright_text::{Message, say};

use crate::{Ending, Outcome, TEXTS};

// These numbers are the same on Linux and macOS.
const SIGILL: i32 = 4;
const SIGABRT: i32 = 6;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;

/// How the run ended, unless that was in the normal way.
pub(crate) fn seen(outcome: &Outcome) -> Option<Message> {
    Some(match outcome.ending {
        Ending::Exited(0) => return None,
        Ending::Exited(code) => say!(TEXTS, "exited", code),
        Ending::Signalled(number) => {
            let names = [
                (SIGILL, " (SIGILL)"),
                (SIGABRT, " (SIGABRT)"),
                (SIGFPE, " (SIGFPE)"),
                (SIGSEGV, " (SIGSEGV)"),
            ];
            say!(
                TEXTS,
                "signalled",
                number,
                name = names
                    .iter()
                    .find(|name| name.0 == number)
                    .map_or("", |name| name.1)
            )
        }
        Ending::OutOfTime => say!(TEXTS, "out-of-time"),
        Ending::Idle => say!(TEXTS, "idle"),
        Ending::OutOfMemory => say!(TEXTS, "out-of-memory"),
        Ending::TooMuchOutput => say!(TEXTS, "too-much-output"),
    })
}

pub(crate) fn likely(about: &About, outcome: &Outcome) -> Vec<Message> {
    let mentions = |words: &[&str]| words.iter().any(|word| outcome.errors.contains(word));
    let causes = match outcome.ending {
        Ending::Exited(0) => vec![],
        Ending::OutOfTime => vec![about.likely_slow(), say!(TEXTS, "endless-loop")],
        Ending::Idle => vec![say!(TEXTS, "waiting")],
        Ending::OutOfMemory => vec![say!(TEXTS, "growing-memory")],
        Ending::TooMuchOutput => vec![say!(TEXTS, "endless-printing")],
        _ if mentions(&[
            "RecursionError",
            "StackOverflow",
            "call stack size",
            "overflowed its stack",
        ]) =>
        {
            vec![say!(TEXTS, "deep-recursion")]
        }
        _ if mentions(&[
            "ValueError",
            "EOFError",
            "NumberFormat",
            "NoSuchElement",
            "InputMismatch",
            "ParseIntError",
        ]) =>
        {
            vec![say!(TEXTS, "misread-input")]
        }
        _ if mentions(&[
            "IndexError",
            "OutOfBounds",
            "out of bounds",
            "out_of_range",
            "of undefined",
        ]) =>
        {
            vec![say!(TEXTS, "bad-index"), about.likely_crash()]
        }
        Ending::Signalled(SIGFPE) => vec![say!(TEXTS, "division")],
        Ending::Signalled(_) => vec![say!(TEXTS, "bad-index"), about.likely_crash()],
        Ending::Exited(_) if outcome.errors.is_empty() => vec![say!(TEXTS, "exit-code")],
        Ending::Exited(_) => vec![say!(TEXTS, "uncaught")],
    };
    causes
        .into_iter()
        .map(|cause| say!(TEXTS, "likely", cause))
        .collect()
}
