//! Exact cover by Knuth's Algorithm X: always branch on the item with the fewest options.
//!
//! The top of the search, where options are many, runs on [`sparse`] sets. Each subtree that is down to
//! a few hundred options, where nearly all the work is, runs on [`dense`] bits.

mod dense;
mod sparse;

use std::ops::{ControlFlow, Range};

use self::dense::Dense;
use self::sparse::{Mark, Sets};
use super::control::Pacer;
use crate::error::require;
use crate::{Control, Error, LimitKind};

/// Choose options so that each *primary* item is in exactly one, and each *secondary* item in one at most.
///
/// ```
/// use gridwright_engine::{Control, search::ExactCover};
///
/// let mut problem = ExactCover::new(3, 0)?;
/// for option in [&[0, 1][..], &[1, 2], &[2]] {
///     problem.add_option(option)?;
/// }
/// assert_eq!(problem.first(&Control::new())?, Some(vec![0, 2]));
/// # Ok::<(), gridwright_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExactCover {
    primary: usize,
    items: usize,
    /// The items of all options, end to end. An index into this is a *node*.
    node_items: Vec<u32>,
    /// Option `k` has the nodes `option_starts[k]..option_starts[k + 1]`.
    option_starts: Vec<u32>,
}

const MAX_NODES: usize = 100_000_000;

impl ExactCover {
    /// A problem without options. Items are numbered from 0, the primary ones first.
    pub fn new(primary: usize, secondary: usize) -> Result<Self, Error> {
        let items = primary.saturating_add(secondary);
        Error::check_limit(items, MAX_NODES, LimitKind::CoverItems)?;
        Ok(Self {
            primary,
            items,
            node_items: Vec::new(),
            option_starts: vec![0],
        })
    }

    /// Adds an option and returns its number. Its items must differ, and one must be primary.
    pub fn add_option(&mut self, items: &[usize]) -> Result<usize, Error> {
        Error::check_limit(
            self.node_items.len() + items.len(),
            MAX_NODES,
            LimitKind::CoverOptionItems,
        )?;
        require!(
            items.iter().any(|&item| item < self.primary),
            "an option needs a primary item"
        );
        for (position, item) in items.iter().enumerate() {
            require!(*item < self.items, "there is no item {item}");
            require!(
                !items[..position].contains(item),
                "an option has item {item} twice"
            );
        }
        self.node_items
            .extend(items.iter().map(|&item| item as u32));
        self.option_starts.push(self.node_items.len() as u32);
        Ok(self.option_starts.len() - 2)
    }

    /// The options of one solution, in rising order. The time is exponential at worst.
    pub fn first(&self, control: &Control) -> Result<Option<Vec<usize>>, Error> {
        let mut found = None;
        self.for_each(control, |options| {
            found.insert(options.to_vec()).sort_unstable();
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// Calls `visit` with the options of each solution, until it returns `Break`.
    pub fn for_each(
        &self,
        control: &Control,
        visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.search(u64::MAX, control, visit).map(drop)
    }

    /// Returns false if it gave up after trying `budget` options.
    pub(crate) fn search(
        &self,
        budget: u64,
        control: &Control,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<bool, Error> {
        let mut quest = Quest {
            chosen: Vec::new(),
            budget,
            fraction: 0.0,
            pacer: Pacer::every(1 << 20),
            control,
            visit: &mut visit,
        };
        match self.explore(&mut quest) {
            ControlFlow::Continue(()) | ControlFlow::Break(Stop::Satisfied) => Ok(true),
            ControlFlow::Break(Stop::OutOfBudget) => Ok(false),
            ControlFlow::Break(Stop::Cancelled) => Err(Error::Cancelled),
        }
    }

    fn explore(&self, quest: &mut Quest<'_>) -> ControlFlow<Stop> {
        let (mut sets, mut dense, mut branches) =
            (Sets::new(self), Dense::default(), Vec::<Branch>::new());
        loop {
            match sets.scarcest_item() {
                None => quest.found()?,
                Some(item) if sets.live_slots(item).is_empty() => {}
                Some(_) if sets.live_options <= dense::MOST_OPTIONS => {
                    dense.search(self, (sets.uncovered(), sets.options()), quest)?
                }
                Some(item) => {
                    sets.cover(item);
                    branches.push(Branch {
                        item,
                        slots: sets.live_slots(item),
                        tried: 0,
                        mark: sets.mark(),
                    });
                }
            }
            while branches
                .pop_if(|branch| branch.tried == branch.slots.len())
                .is_some()
            {}
            quest.chosen.truncate(branches.len().saturating_sub(1));
            let Some(branch) = branches.last_mut() else {
                return ControlFlow::Continue(());
            };
            sets.undo_to(branch.mark);
            let option = sets.option_in(branch.slots.start + branch.tried);
            branch.tried += 1;
            for item in self
                .nodes_of(option)
                .map(|node| self.node_items[node] as usize)
                .filter(|&item| item != branch.item)
            {
                sets.cover(item);
            }
            quest.fraction = fraction_done(&branches[..branches.len().min(8)]);
            quest.choose(option, sets.uncovered().len())?;
        }
    }

    fn nodes_of(&self, option: usize) -> Range<usize> {
        self.option_starts[option] as usize..self.option_starts[option + 1] as usize
    }
}

enum Stop {
    Satisfied,
    OutOfBudget,
    Cancelled,
}

/// What both parts of a search share.
struct Quest<'a> {
    chosen: Vec<usize>,
    budget: u64,
    fraction: f64,
    pacer: Pacer,
    control: &'a Control,
    visit: &'a mut dyn FnMut(&[usize]) -> ControlFlow<()>,
}

impl Quest<'_> {
    #[inline]
    fn choose(&mut self, option: usize, uncovered: usize) -> ControlFlow<Stop> {
        if self.budget == 0 {
            return ControlFlow::Break(Stop::OutOfBudget);
        }
        if self.pacer.is_due_after(uncovered + 16) && self.control.report(self.fraction).is_err() {
            return ControlFlow::Break(Stop::Cancelled);
        }
        self.budget -= 1;
        self.chosen.push(option);
        ControlFlow::Continue(())
    }

    fn found(&mut self) -> ControlFlow<Stop> {
        (self.visit)(&self.chosen).map_break(|()| Stop::Satisfied)
    }
}

/// An item being covered by each of its options in turn.
struct Branch {
    item: usize,
    slots: Range<usize>,
    tried: usize,
    mark: Mark,
}

/// Takes all subtrees of a branch for equally large.
fn fraction_done(branches: &[Branch]) -> f64 {
    branches.iter().rev().fold(0.0, |below, branch| {
        ((branch.tried - 1) as f64 + below) / branch.slots.len() as f64
    })
}
