//! What waits in a weighted search. A heap, a deque and a plain queue differ only in who leaves first.

use std::collections::BTreeMap;

use super::{Arrival, Cost};

/// The least rank leaves first.
type Rank = [i64; 3];

/// Ranks an arrival, given the price of its last step and how many have entered the queue with it.
pub(crate) type Order = fn(Arrival, Cost, i64) -> Rank;

/// A heap of `(cost, row, column)`.
pub(crate) fn cheapest_first(arrival: Arrival, _: Cost, _: i64) -> Rank {
    let Arrival { at, cost, .. } = arrival;
    [cost, at.row as i64, at.column as i64]
}

/// A deque, where a free step goes to the front and any other to the back.
pub(crate) fn free_steps_first(_: Arrival, price: Cost, number: i64) -> Rank {
    [if price == 0 { -number } else { number }, 0, 0]
}

/// A plain queue.
pub(crate) fn oldest_first(_: Arrival, _: Cost, number: i64) -> Rank {
    [number, 0, 0]
}

pub(super) struct Queue {
    order: Order,
    /// Of equal ranks, the older leaves first.
    waiting: BTreeMap<(Rank, i64), Arrival>,
    entered: i64,
}

impl Queue {
    pub(super) fn new(order: Order) -> Self {
        Self {
            order,
            waiting: BTreeMap::new(),
            entered: 0,
        }
    }

    pub(super) fn push(&mut self, arrival: Arrival, price: Cost) {
        self.entered += 1;
        let rank = (self.order)(arrival, price, self.entered);
        self.waiting.insert((rank, self.entered), arrival);
    }

    pub(super) fn pop(&mut self) -> Option<Arrival> {
        self.waiting.pop_first().map(|(_, arrival)| arrival)
    }

    /// In the order in which they would leave.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Arrival> {
        self.waiting.values().copied()
    }
}
