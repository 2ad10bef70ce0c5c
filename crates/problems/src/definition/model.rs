//! A *model* is a problem's solver as a good learner would write it, with its parts in named fields.
//!
//! A known mistake is a *patch* that replaces one of those parts. The model itself knows of no mistake,
//! and patches of different parts can be combined.

use std::sync::Arc;

use gridwright_text::Message;
use gridwright_watch::TrueTable;

/// A model used up its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfSteps;

/// What a model prints: `None` if it finds no solution and has no word for that.
pub type Printed = Result<Option<String>, OutOfSteps>;

/// Counts a model's steps: the calls of a recursion, or the states taken from a queue.
#[derive(Debug)]
pub struct Budget {
    limit: u64,
    steps: u64,
}

impl Budget {
    /// Allows this many steps.
    pub fn new(limit: u64) -> Self {
        Self { limit, steps: 0 }
    }

    /// Allows any number of steps.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// As many steps again.
    pub(crate) fn renewed(&self) -> Self {
        Self::new(self.limit)
    }

    /// The steps so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub(crate) fn step(&mut self) -> Result<(), OutOfSteps> {
        self.steps += 1;
        if self.steps > self.limit {
            Err(OutOfSteps)
        } else {
            Ok(())
        }
    }
}

/// A plain solver. It shares no search code with the tuned one, so each checks the other.
pub(crate) trait Model: 'static {
    type Instance;

    /// The judge's output for this instance. It must not panic, however it is patched.
    fn run(&self, instance: &Self::Instance, budget: &mut Budget) -> Printed;

    /// The table that it fills, under this name, if every correct program fills it alike.
    fn true_table(&self, _instance: &Self::Instance, _name: Message) -> Option<TrueTable> {
        None
    }
}

/// One way to get a model wrong.
pub(crate) struct Patch<M> {
    /// Names the mistake, and its message `mistake-ID`. Several patches may share it.
    pub(crate) id: &'static str,
    /// What this patch in particular gets wrong, for `$detail` in the message.
    pub(crate) detail: Option<Message>,
    /// Whether it is one of very many variants, which are tried last and need not each change an answer.
    pub(crate) is_rare: bool,
    change: Arc<dyn Fn(&mut M) + Send + Sync>,
}

/// The mistake `id`, as a change to a model.
pub(crate) fn mistake<M>(
    id: &'static str,
    change: impl Fn(&mut M) + Send + Sync + 'static,
) -> Patch<M> {
    Patch {
        id,
        detail: None,
        is_rare: false,
        change: Arc::new(change),
    }
}

impl<M: 'static> Patch<M> {
    pub(crate) fn apply(&self, model: &mut M) {
        (self.change)(model);
    }

    /// The model with this mistake in it.
    pub(crate) fn applied_to(&self, mut model: M) -> M {
        self.apply(&mut model);
        model
    }

    pub(crate) fn with_detail(self, detail: Message) -> Self {
        Self {
            detail: Some(detail),
            ..self
        }
    }

    pub(crate) fn rare(self) -> Self {
        Self {
            is_rare: true,
            ..self
        }
    }

    /// The same mistake in a program that also differs in this way.
    pub(crate) fn and(&self, change: impl Fn(&mut M) + Send + Sync + 'static) -> Self {
        let first = Arc::clone(&self.change);
        self.with_change(move |model: &mut M| {
            first(model);
            change(model);
        })
    }

    /// The same mistake in a larger model, of which `part` picks the one that it is about.
    pub(crate) fn within<Whole: 'static>(&self, part: fn(&mut Whole) -> &mut M) -> Patch<Whole> {
        let change = Arc::clone(&self.change);
        self.with_change(move |whole: &mut Whole| change(part(whole)))
    }

    fn with_change<Other>(
        &self,
        change: impl Fn(&mut Other) + Send + Sync + 'static,
    ) -> Patch<Other> {
        Patch {
            id: self.id,
            detail: self.detail.clone(),
            is_rare: self.is_rare,
            change: Arc::new(change),
        }
    }
}
