//! What can be said of a run that did not end well. Unlike a named mistake, a cause is only a guess.

use gridwright_text::{Message, say};

use crate::{Ending, Outcome, Problem, TEXTS};

// These numbers are the same on Linux and macOS.
const SIGILL: i32 = 4;
const SIGABRT: i32 = 6;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;

// Words in an error output that point to a cause, whatever the language.
const DEEP_RECURSION: &[&str] = &[
    "RecursionError",
    "StackOverflow",
    "call stack size",
    "overflowed its stack",
];
const MISREAD_INPUT: &[&str] = &[
    "ValueError",
    "EOFError",
    "NumberFormat",
    "NoSuchElement",
    "InputMismatch",
    "ParseIntError",
];
const BAD_INDEX: &[&str] = &[
    "IndexError",
    "OutOfBounds",
    "out of bounds",
    "out_of_range",
    "of undefined",
];

/// How the run ended, unless that was in the normal way.
pub(crate) fn seen(outcome: &Outcome) -> Option<Message> {
    Some(match outcome.ending {
        Ending::Exited(0) => return None,
        Ending::Exited(code) => say!(TEXTS, "exited", code),
        Ending::Signalled(number) => {
            let name = match number {
                SIGILL => " (SIGILL)",
                SIGABRT => " (SIGABRT)",
                SIGFPE => " (SIGFPE)",
                SIGSEGV => " (SIGSEGV)",
                _ => "",
            };
            say!(TEXTS, "signalled", number, name)
        }
        Ending::OutOfTime => say!(TEXTS, "out-of-time"),
        Ending::Idle => say!(TEXTS, "idle"),
        Ending::OutOfMemory => say!(TEXTS, "out-of-memory"),
        Ending::TooMuchOutput => say!(TEXTS, "too-much-output"),
    })
}

/// Guesses at why the run ended so, the better one first.
pub(crate) fn likely(problem: &impl Problem, outcome: &Outcome) -> Vec<Message> {
    let mentions = |words: &[&str]| words.iter().any(|word| outcome.errors.contains(word));
    let bad_index = || vec![Some(say!(TEXTS, "bad-index")), problem.likely_crash()];
    let only = |cause| vec![Some(cause)];
    let causes = match outcome.ending {
        Ending::Exited(0) => vec![],
        Ending::OutOfTime => vec![problem.likely_slow(), Some(say!(TEXTS, "endless-loop"))],
        Ending::Idle => only(say!(TEXTS, "waiting")),
        Ending::OutOfMemory => only(say!(TEXTS, "growing-memory")),
        Ending::TooMuchOutput => only(say!(TEXTS, "endless-printing")),
        _ if mentions(DEEP_RECURSION) => only(say!(TEXTS, "deep-recursion")),
        _ if mentions(MISREAD_INPUT) => only(say!(TEXTS, "misread-input")),
        _ if mentions(BAD_INDEX) => bad_index(),
        Ending::Signalled(SIGFPE) => only(say!(TEXTS, "division")),
        Ending::Signalled(_) => bad_index(),
        Ending::Exited(_) if outcome.errors.is_empty() => only(say!(TEXTS, "exit-code")),
        Ending::Exited(_) => only(say!(TEXTS, "uncaught")),
    };
    causes.into_iter().flatten().map(as_guess).collect()
}

pub(crate) fn as_guess(cause: Message) -> Message {
    say!(TEXTS, "likely", cause)
}
