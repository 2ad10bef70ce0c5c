//! What generators are made of. A seed must make the same input in every release, so these never change.

pub(crate) mod corridor;
mod random;

pub use random::Rng;

/// Far more tries than any generator needs. Without a bound, a slip in one would hang `test`.
const MOST_TRIES: usize = 1_000_000;

/// The first sample that is not rejected.
pub(crate) fn first_accepted<T>(sample: impl FnMut() -> Option<T>) -> T {
    let mut samples = std::iter::repeat_with(sample).take(MOST_TRIES).flatten();
    samples.next().expect("a generator rejects every sample")
}
