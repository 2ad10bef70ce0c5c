use std::cmp::Reverse;

use crate::grid::Place;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) score: i128,
    pub(super) form: usize,
    pub(super) corner: Place,
}

/// The highest scores so far; of equal scores, the ones offered first.
///
/// It gathers twice as many as it keeps and then drops the worse half, which costs less than a heap
/// and gives a floor below which whole rows are passed over.
#[derive(Debug)]
pub(super) struct Ranking {
    keep: usize,
    entries: Vec<Entry>,
    floor: i128,
}

impl Ranking {
    pub(super) fn new(keep: usize) -> Self {
        Self {
            keep,
            entries: Vec::new(),
            floor: i128::MIN,
        }
    }

    pub(super) fn keeps_one(&self) -> bool {
        self.keep == 1
    }

    #[inline]
    pub(super) fn admits(&self, score: i128) -> bool {
        score > self.floor
    }

    pub(super) fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
        if self.keeps_one() || self.entries.len() / 2 >= self.keep {
            self.trim();
            self.floor = self.entries[self.keep - 1].score;
        }
    }

    pub(super) fn into_sorted(mut self) -> Vec<Entry> {
        self.trim();
        self.entries
    }

    fn trim(&mut self) {
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        self.entries.truncate(self.keep);
    }
}
