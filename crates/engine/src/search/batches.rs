//! The order of work for a search that keeps a stack of states for each depth, and takes a batch at a time.
//!
//! The deepest full stack goes first, as in depth-first search, so no stack passes two batches and all stay in cache.

pub(crate) struct Schedule {
    batch: usize,
    /// The stacks above this one are empty for good, so it is worked even when short of a batch.
    top: usize,
    depth: usize,
}

impl Schedule {
    pub(crate) fn new(batch: usize) -> Self {
        Self {
            batch,
            top: 0,
            depth: 0,
        }
    }

    /// The depth to take a batch from, or `None` once all stacks are empty.
    #[inline(always)]
    pub(crate) fn next<S>(&mut self, stacks: &[S], len: impl Fn(&S) -> usize) -> Option<usize> {
        self.depth += usize::from(
            stacks
                .get(self.depth + 1)
                .is_some_and(|children| len(children) >= self.batch),
        );
        while len(stacks.get(self.depth)?)
            < if self.depth == self.top {
                1
            } else {
                self.batch
            }
        {
            self.top += usize::from(self.depth == self.top);
            self.depth = self.depth.saturating_sub(1).max(self.top);
        }
        Some(self.depth)
    }
}
