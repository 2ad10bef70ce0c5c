//! Witnesses as JSON, written straight from the solution: a route can have millions of cells.

use serde::{Serialize, Serializer};

/// The `format` key of every object that `--json` prints.
pub const FORMAT: u32 = 1;

/// An array of whatever the function's iterator yields.
pub struct Array<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// An array of `[row, column]`.
pub fn places(places: &[impl Copy + Into<[usize; 2]>]) -> impl Serialize {
    Array(|| places.iter().copied().map(Into::<[usize; 2]>::into))
}
