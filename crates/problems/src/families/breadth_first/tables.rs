//! The two arrays of a search: `visited[row][column][plane]`, and the distances.

use super::map::{Point, Sides};

/// Where a state is kept in the arrays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) cell: Point,
    /// What the state holds besides its cell, such as a set of keys, as a number.
    pub(crate) plane: usize,
}

/// What the queue of a search holds.
pub(crate) trait State: Copy + PartialEq + 'static {
    /// How many states can share a cell.
    const PLANES: usize = 1;

    /// The same, for a state in which that depends on the board or on its allowance.
    fn planes(_sides: Sides, _allowance: usize) -> usize {
        Self::PLANES
    }

    /// Its own entry, which no other state has.
    fn entry(self) -> Entry;
}

impl State for Point {
    fn entry(self) -> Entry {
        Entry {
            cell: self,
            plane: 0,
        }
    }
}

/// How a program finds a state in its arrays.
#[derive(Clone, Copy)]
pub(crate) struct Indexing<S> {
    /// The indices that it uses for a state.
    pub(crate) seen_as: fn(S) -> Entry,
    /// The element of the visited array that these indices lead to.
    pub(crate) visited_at: fn(Entry) -> Entry,
    /// The element of the array of distances that they lead to.
    pub(crate) distance_at: fn(Entry) -> Entry,
}

pub(crate) struct Tables<S> {
    indexing: Indexing<S>,
    sides: Sides,
    pub(crate) planes: usize,
    visited: Vec<bool>,
    distances: Vec<Option<u32>>,
}

impl<S: State> Tables<S> {
    pub(super) fn new(sides: Sides, planes: usize, indexing: Indexing<S>) -> Self {
        let entries = sides.cells() * planes;
        Self {
            indexing,
            sides,
            planes,
            visited: vec![false; entries],
            distances: vec![None; entries],
        }
    }

    fn position(&self, entry: Entry) -> usize {
        self.sides.index(entry.cell) * self.planes + entry.plane
    }

    pub(crate) fn entry_of(&self, state: S) -> Entry {
        (self.indexing.seen_as)(state)
    }

    pub(crate) fn is_visited(&self, entry: Entry) -> bool {
        self.visited[self.position((self.indexing.visited_at)(entry))]
    }

    pub(crate) fn set_visited(&mut self, entry: Entry) {
        let position = self.position((self.indexing.visited_at)(entry));
        self.visited[position] = true;
    }

    pub(crate) fn distance(&self, entry: Entry) -> Option<u32> {
        self.distances[self.position((self.indexing.distance_at)(entry))]
    }

    pub(crate) fn set_distance(&mut self, entry: Entry, distance: u32) {
        let position = self.position((self.indexing.distance_at)(entry));
        self.distances[position] = Some(distance);
    }

    /// Marks a state as visited, at this distance.
    pub(crate) fn mark(&mut self, state: S, distance: u32) {
        let entry = self.entry_of(state);
        self.set_visited(entry);
        self.set_distance(entry, distance);
    }
}
