//! Sets that can be joined. Each is a tree, and is known by its root.

pub(crate) struct UnionFind {
    /// A board has too few cells to overflow 32 bits.
    parents: Vec<u32>,
}

impl UnionFind {
    /// The items from 0 to `count - 1`, each in a set of its own.
    pub(crate) fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
        }
    }

    /// The least item of this one's set. The way there is halved, so that later calls are quick.
    pub(crate) fn root(&mut self, mut item: usize) -> usize {
        while self.parents[item] as usize != item {
            let grandparent = self.parents[self.parents[item] as usize];
            self.parents[item] = grandparent;
            item = grandparent as usize;
        }
        item
    }

    /// Joins the sets of two items. Returns whether they were apart.
    pub(crate) fn join(&mut self, one: usize, other: usize) -> bool {
        let one = self.root(one);
        let other = self.root(other);
        self.parents[one.max(other)] = one.min(other) as u32;
        one != other
    }
}
