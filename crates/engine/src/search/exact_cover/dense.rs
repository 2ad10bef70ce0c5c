//! The end of a search, once few options are left: each item is the set of its options, as bits.
//!
//! Choosing an option is then a few ORs, and counting an item's options is one AND and a population
//! count. Nothing has to be undone, since each level has its own set of live options.

use std::ops::ControlFlow;

use fearless_simd::dispatch;

use super::{ExactCover, Quest, Stop};

/// One vector of the widest kind.
const WORDS: usize = 8;
pub(super) const MOST_OPTIONS: usize = 64 * WORDS;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Options([u64; WORDS]);

impl Options {
    #[inline(always)]
    fn has(&self, option: usize) -> bool {
        self.0[option / 64 % WORDS] >> (option % 64) & 1 == 1
    }

    #[inline(always)]
    fn combined(mut self, other: &Self, word: impl Fn(u64, u64) -> u64) -> Self {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = word(*own, other);
        }
        self
    }

    #[inline(always)]
    fn count(&self) -> u64 {
        let mut count = 0;
        for word in self.0 {
            count += u64::from(word.count_ones());
        }
        count
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let (index, word) = self
            .0
            .iter_mut()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }
}

/// An item being covered by each of its options in turn.
struct Level {
    live: Options,
    untried: Options,
    /// The uncovered primary items are `uncovered[first..end]`.
    first: usize,
    end: usize,
}

/// The live part of a problem. It is filled anew for each subtree.
#[derive(Default)]
pub(super) struct Dense {
    options: Vec<u32>,
    /// For each item of the problem, its position in `sets`, if it has one.
    positions: Vec<Option<u32>>,
    items: Vec<u32>,
    sets: Vec<Options>,
    uncovered: Vec<u32>,
    levels: Vec<Level>,
}

impl Dense {
    /// Visits the solutions that extend `quest.chosen`. `options` has each live option once.
    pub(super) fn search(
        &mut self,
        problem: &ExactCover,
        (uncovered, options): (&[u32], impl Iterator<Item = u32>),
        quest: &mut Quest<'_>,
    ) -> ControlFlow<Stop> {
        self.positions.resize(problem.items, None);
        self.items
            .drain(..)
            .for_each(|item| self.positions[item as usize] = None);
        self.sets.clear();
        self.options.clear();
        self.options.extend(options);
        self.uncovered = uncovered
            .iter()
            .map(|&item| self.position(item) as u32)
            .collect();
        let mut live = Options::default();
        for bit in 0..self.options.len() {
            live.0[bit / 64] |= 1 << (bit % 64);
            for node in problem.nodes_of(self.options[bit] as usize) {
                let position = self.position(problem.node_items[node]);
                self.sets[position].0[bit / 64] |= 1 << (bit % 64);
            }
        }
        let untried = self.sets[..uncovered.len()]
            .iter()
            .copied()
            .min_by_key(Options::count)
            .unwrap_or_default();
        self.levels.clear();
        self.levels.push(Level {
            live,
            untried,
            first: 0,
            end: uncovered.len(),
        });
        dispatch!(quest.control.vectors(), _ => self.explore(problem, quest))
    }

    fn position(&mut self, item: u32) -> usize {
        *self.positions[item as usize].get_or_insert_with(|| {
            self.items.push(item);
            self.sets.push(Options::default());
            self.sets.len() as u32 - 1
        }) as usize
    }

    #[inline(always)]
    fn explore(&mut self, problem: &ExactCover, quest: &mut Quest<'_>) -> ControlFlow<Stop> {
        let chosen_before = quest.chosen.len();
        while let Some(level) = self.levels.last_mut() {
            let Some(bit) = level.untried.pop() else {
                self.levels.pop();
                continue;
            };
            let (mut live, first, end, option) = (
                level.live,
                level.first,
                level.end,
                self.options[bit] as usize,
            );
            quest.chosen.truncate(chosen_before + self.levels.len() - 1);
            quest.choose(option, end - first)?;
            for position in problem.node_items[problem.nodes_of(option)]
                .iter()
                .filter_map(|&item| self.positions[item as usize])
            {
                live = live.combined(&self.sets[position as usize], |live, clashing| {
                    live & !clashing
                });
            }
            self.uncovered
                .resize(self.uncovered.len().max(2 * end - first), 0);
            let (before, after) = self.uncovered.split_at_mut(end);
            let (mut kept, mut scarcest) = (0, u64::MAX);
            for &position in &before[first..] {
                let set = &self.sets[position as usize];
                let key = set.combined(&live, |a, b| a & b).count() << 32 | u64::from(position);
                after[kept] = position;
                kept += usize::from(!set.has(bit));
                scarcest =
                    scarcest.min(std::hint::select_unpredictable(set.has(bit), u64::MAX, key));
            }
            if kept == 0 {
                quest.found()?;
            } else if scarcest >> 32 > 0 {
                let untried = self.sets[scarcest as u32 as usize].combined(&live, |a, b| a & b);
                self.levels.push(Level {
                    live,
                    untried,
                    first: end,
                    end: end + kept,
                });
            }
        }
        ControlFlow::Continue(())
    }
}
