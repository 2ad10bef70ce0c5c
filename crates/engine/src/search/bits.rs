use std::ops::{BitAnd, BitOr, Shl, Shr};

use num_bigint::BigUint;

/// A set of cells: one word where that is enough, or else as long as it takes.
pub(crate) trait Bits:
    Clone
    + Ord
    + Default
    + From<u8>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    fn collect(bits: impl Iterator<Item = bool>) -> Self {
        let set = bits.enumerate().filter(|&(_, bit)| bit);
        set.fold(Self::default(), |all, (index, _)| {
            all | Self::from(1) << index
        })
    }

    fn has(&self, index: usize) -> bool {
        self.clone() >> index & Self::from(1) != Self::default()
    }
}
impl Bits for u128 {}
impl Bits for BigUint {}
