//! The live options of each item, as sparse sets in place of dancing links.
//!
//! Each item keeps its options in an array, the live ones first. Hiding an option swaps it behind
//! the live ones and shortens the count. Nothing has to be swapped back: lengthening the count
//! again restores the set, in another order.
//!
//! ```text
//! hide b:   [a b c d]  ->  [a d c] b        undo:   [a d c b]
//! ```

use std::ops::Range;

use super::ExactCover;

#[derive(Clone, Copy, Default)]
struct Slot {
    node: u32,
    option: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    shortened: usize,
    uncovered: usize,
    live_options: usize,
}

pub(super) struct Sets<'a> {
    problem: &'a ExactCover,
    /// Item `i` owns the slots from `starts[i]` on; the first `sizes[i]` are live.
    slots: Vec<Slot>,
    starts: Vec<u32>,
    sizes: Vec<u32>,
    slot_of_node: Vec<u32>,
    /// The primary items, as a sparse set whose first `uncovered` members are live.
    order: Vec<u32>,
    rank: Vec<u32>,
    uncovered: usize,
    pub(super) live_options: usize,
    /// The item of each shortening so far.
    shortened: Vec<u32>,
}

impl<'a> Sets<'a> {
    pub(super) fn new(problem: &'a ExactCover) -> Self {
        let nodes = problem.node_items.len();
        let mut starts = vec![0; problem.items + 1];
        for &item in &problem.node_items {
            starts[item as usize + 1] += 1;
        }
        for item in 0..problem.items {
            starts[item + 1] += starts[item];
        }
        let (mut slots, mut sizes) = (vec![Slot::default(); nodes], vec![0; problem.items]);
        let mut slot_of_node = Vec::with_capacity(nodes);
        for option in 0..problem.option_starts.len() - 1 {
            for node in problem.nodes_of(option) {
                let item = problem.node_items[node] as usize;
                let slot = starts[item] + sizes[item];
                slots[slot as usize] = Slot {
                    node: node as u32,
                    option: option as u32,
                };
                slot_of_node.push(slot);
                sizes[item] += 1;
            }
        }
        let order: Vec<u32> = (0..problem.primary as u32).collect();
        let (rank, uncovered) = (order.clone(), order.len());
        Self {
            problem,
            slots,
            starts,
            sizes,
            slot_of_node,
            order,
            rank,
            uncovered,
            live_options: problem.option_starts.len() - 1,
            shortened: Vec::new(),
        }
    }

    pub(super) fn live_slots(&self, item: usize) -> Range<usize> {
        self.starts[item] as usize..(self.starts[item] + self.sizes[item]) as usize
    }

    pub(super) fn option_in(&self, slot: usize) -> usize {
        self.slots[slot].option as usize
    }

    pub(super) fn uncovered(&self) -> &[u32] {
        &self.order[..self.uncovered]
    }

    /// Each live option, found under the first of its primary items.
    pub(super) fn options(&self) -> impl Iterator<Item = u32> {
        let problem = self.problem;
        let is_first = move |slot: &&Slot| {
            let earlier = problem.nodes_of(slot.option as usize).start..slot.node as usize;
            problem.node_items[earlier]
                .iter()
                .all(|&item| item as usize >= problem.primary)
        };
        self.uncovered()
            .iter()
            .flat_map(|&item| &self.slots[self.live_slots(item as usize)])
            .filter(is_first)
            .map(|slot| slot.option)
    }

    /// The uncovered primary item with the fewest options.
    pub(super) fn scarcest_item(&self) -> Option<usize> {
        let key = |&item: &u32| u64::from(self.sizes[item as usize]) << 32 | u64::from(item);
        self.order[..self.uncovered]
            .iter()
            .map(key)
            .min()
            .map(|key| key as u32 as usize)
    }

    /// Hides the item's options from all other items. Its own slots stay as they are.
    pub(super) fn cover(&mut self, item: usize) {
        if item < self.problem.primary {
            self.uncovered -= 1;
            let (rank, last) = (self.rank[item], self.order[self.uncovered]);
            self.order.swap(rank as usize, self.uncovered);
            self.rank.swap(item, last as usize);
        }
        self.live_options -= self.sizes[item] as usize;
        for slot in self.live_slots(item) {
            let Slot {
                node: own_node,
                option,
            } = self.slots[slot];
            for node in self
                .problem
                .nodes_of(option as usize)
                .filter(|&node| node != own_node as usize)
            {
                let other = self.problem.node_items[node];
                self.sizes[other as usize] -= 1;
                self.shortened.push(other);
                let (slot, last) = (
                    self.slot_of_node[node] as usize,
                    self.live_slots(other as usize).end,
                );
                self.slot_of_node.swap(node, self.slots[last].node as usize);
                self.slots.swap(slot, last);
            }
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            shortened: self.shortened.len(),
            uncovered: self.uncovered,
            live_options: self.live_options,
        }
    }

    pub(super) fn undo_to(&mut self, mark: Mark) {
        for item in self.shortened.drain(mark.shortened..) {
            self.sizes[item as usize] += 1;
        }
        (self.uncovered, self.live_options) = (mark.uncovered, mark.live_options);
    }
}
