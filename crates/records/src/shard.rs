/// Part K of TOTAL, which has every TOTAL-th unit from the K-th on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) number: usize,
    pub(crate) total: usize,
}

impl Shard {
    /// A count that is not split.
    pub const WHOLE: Self = Self {
        number: 1,
        total: 1,
    };

    /// `None` unless the number is from 1 to the total, and that is a billion at most.
    pub fn new(number: usize, total: usize) -> Option<Self> {
        ((1..=total).contains(&number) && total <= 1_000_000_000).then_some(Self { number, total })
    }

    /// Its own units, in a count that has `all`.
    pub fn units(self, all: usize) -> impl ExactSizeIterator<Item = usize> {
        (self.number - 1..all).step_by(self.total)
    }
}
