//! Which stretches of a sequence to try, from one large bite down to each single element.

use std::ops::Range;

/// Runs of `0..length` whose removal leaves at least `least`: long ones first, and at last each
/// single one.
pub fn cuts(length: usize, least: usize) -> impl Iterator<Item = Range<usize>> + Send {
    run_lengths(length, least).flat_map(move |run| runs_of(run, length))
}

/// All that may go, then half of that, and so on down to 1.
pub(super) fn run_lengths(length: usize, least: usize) -> impl Iterator<Item = usize> + Send {
    let longest = length.saturating_sub(least);
    let halved = |&run: &usize| (run > 1).then_some(run.div_ceil(2));
    std::iter::successors((longest > 0).then_some(longest), halved)
}

/// Runs of one length that cover `0..length`, the last first.
pub(super) fn runs_of(run: usize, length: usize) -> impl Iterator<Item = Range<usize>> + Send {
    (0..length.div_ceil(run)).rev().map(move |index| {
        let start = (index * run).min(length - run);
        start..start + run
    })
}

#[cfg(test)]
mod tests {
    use super::cuts;

    #[test]
    fn cuts_end_with_every_single_one_and_leave_enough() {
        let expected = [2..5, 0..3, 3..5, 2..4, 0..2, 4..5, 3..4, 2..3, 1..2, 0..1];
        assert_eq!(cuts(5, 2).collect::<Vec<_>>(), expected);
        for (length, least) in [(4, 4), (2, 4), (0, 0)] {
            assert_eq!(cuts(length, least).count(), 0);
        }
    }
}
