//! The one order that defines "simpler": fewer values, or else a plainer value at the first
//! difference. A number is plainer if it is nearer to 0, and a symbol if it is listed earlier.

use crate::Values;
use crate::item::{Id, Item};
use crate::values::Value;

type Ranks<'v> = Box<dyn Iterator<Item = u128> + 'v>;

impl Values<'_> {
    /// Whether this input comes before another of the same description. No chain of ever simpler
    /// inputs is endless.
    pub fn is_simpler_than(&self, other: &Self) -> bool {
        let by_count = count(&self.values).cmp(&count(&other.values));
        by_count
            .then_with(|| self.ranks().cmp(other.ranks()))
            .is_lt()
    }

    fn ranks(&self) -> Ranks<'_> {
        ranks(&self.description.items, self.block, &self.values)
    }
}

fn count(values: &[Value]) -> usize {
    let counts = values.iter().map(|value| match value {
        Value::Absent => 0,
        Value::Number(_) => 1,
        Value::Table(table) => table.cells.len(),
        Value::Records(records) => count(records),
    });
    counts.sum()
}

/// The rank of each value in reading order. The values may be those of several records.
fn ranks<'v>(items: &'v [Item], block: &'v [Id], values: &'v [Value]) -> Ranks<'v> {
    let pairs = block.iter().cycle().zip(values);
    Box::new(pairs.flat_map(move |(&id, value)| -> Ranks<'v> {
        let item = &items[id];
        match value {
            Value::Absent => Box::new(std::iter::empty()),
            Value::Number(number) => Box::new(std::iter::once(rank(*number))),
            Value::Table(table) => {
                Box::new(table.cells.iter().map(|cell| rank(item.ordinal(cell))))
            }
            Value::Records(records) => ranks(items, item.body(), records),
        }
    }))
}

/// Orders numbers as 0, 1, -1, 2, -2 and so on.
fn rank(number: i64) -> u128 {
    2 * u128::from(number.unsigned_abs()) + u128::from(number < 0)
}
