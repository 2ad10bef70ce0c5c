//! Threads that each take a batch, work on it, and hand it on in order. Reading and printing then
//! overlap with the work of the others.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use crate::cores;

/// How many finished batches per thread may wait for a slower one. This bounds the memory.
const LEAD: usize = 4;

struct Sink<Give, Done, E> {
    give: Give,
    next_turn: usize,
    early: BTreeMap<usize, Result<Done, E>>,
    error: Option<E>,
}

/// Calls `take` until it gives `None`, and `give` with the results in that order. The first error ends all.
pub(super) fn relay<Batch, Done: Send, E: Send>(
    threads: usize,
    take: impl FnMut() -> Result<Option<Batch>, E> + Send,
    work: impl Fn(Batch) -> Result<Done, E> + Sync,
    give: impl FnMut(Done) -> Result<(), E> + Send,
) -> Result<(), E> {
    let sink = Mutex::new(Sink {
        give,
        next_turn: 0,
        early: BTreeMap::new(),
        error: None,
    });
    let (source, turn_has_passed) = (Mutex::new((take, 0..)), Condvar::new());
    let worker = || {
        loop {
            let mut taking = source.lock().unwrap_or_else(PoisonError::into_inner);
            let Some((batch, turn)) = taking.0()
                .transpose()
                .and_then(|batch| Some((batch, taking.1.next()?)))
            else {
                return;
            };
            drop(taking);
            let done = batch.and_then(&work);
            let has_failed = done.is_err();
            let mut held = sink.lock().unwrap_or_else(PoisonError::into_inner);
            let Sink {
                give,
                next_turn,
                early,
                error,
            } = &mut *held;
            early.insert(turn, done);
            while let Some(done) = early.remove(next_turn) {
                *error = error.take().or_else(|| done.and_then(&mut *give).err());
                *next_turn += 1;
                turn_has_passed.notify_all();
            }
            let held = turn_has_passed.wait_while(held, |sink| sink.early.len() > LEAD * threads);
            if held.unwrap_or_else(PoisonError::into_inner).error.is_some() || has_failed {
                return;
            }
        }
    };
    std::thread::scope(|scope| {
        (1..threads).for_each(|_| cores::start_helper(scope, worker));
        worker();
    });
    sink.into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .error
        .map_or(Ok(()), Err)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_up_to_the_first_error() {
        let work = |number: u64| {
            std::thread::sleep(std::time::Duration::from_millis(
                if number.is_multiple_of(50) { 20 } else { 0 },
            ));
            if number == 150 || number == 152 {
                Err(number)
            } else {
                Ok(number)
            }
        };
        for threads in [1, 2, 7] {
            let (mut numbers, mut given) = (0.., Vec::new());
            let give = |number| {
                given.push(number);
                Ok(())
            };
            assert_eq!(relay(threads, || Ok(numbers.next()), work, give), Err(150));
            assert_eq!(given, Vec::from_iter(0..150));
        }
    }
}
