//! Inputs that are one step simpler than a given one, the boldest steps first.
//!
//! A step changes one block: the whole input, or one record. What depends on the change then
//! follows (`conform.rs`), and the result counts only if it is legal and simpler (`order.rs`). So
//! shrinking always ends, whatever steps there are.

mod cut;
mod order;
mod plainer;
mod runs;

use std::sync::Arc;

pub use runs::cuts;

use crate::Values;
use crate::conform::conformed;
use crate::item::{Id, Item};
use crate::values::Value;

/// A simpler input, not yet made: a large board has millions. It gives `None` if the step would
/// break the description, or would not make the input simpler.
pub type Candidate<'d> = Box<dyn FnOnce() -> Option<Values<'d>> + Send + 'd>;

type Candidates<'d> = Box<dyn Iterator<Item = Candidate<'d>> + Send + 'd>;
/// All the steps of one sort within one block.
type Pass = for<'d> fn(Scope<'d>) -> Candidates<'d>;

impl<'d> Values<'d> {
    /// Every step from this whole input. Making a candidate takes time in proportion to the input.
    pub fn simpler(self) -> impl Iterator<Item = Candidate<'d>> + Send + 'd {
        let passes: [Pass; 5] = [
            cut::runs,
            plainer::whole_tables,
            plainer::numbers,
            plainer::cells,
            cut::crosses,
        ];
        let top = Scope::top(self);
        let in_all_scopes = move |pass| top.clone().with_inner().flat_map(pass);
        passes.into_iter().flat_map(in_all_scopes)
    }

    /// Only the steps that remove records from this outermost `repeat`. For a problem whose own
    /// steps add lines, which the other steps would take away again.
    pub fn fewer(self, name: &str) -> impl Iterator<Item = Candidate<'d>> + Send + use<'d> {
        let position = self.position(name);
        cut::records(Scope::top(self), position)
    }

    /// Steps that copy cells from `target` into this outermost table of symbols, many at first.
    /// The target's symbols must be the plainer ones, as a Sudoku's digits are than its blanks.
    pub fn towards(
        self,
        name: &str,
        target: Vec<u8>,
    ) -> impl Iterator<Item = Candidate<'d>> + Send + use<'d> {
        let position = self.position(name);
        plainer::towards(Scope::top(self), position, target)
    }
}

/// One block within an input.
#[derive(Clone)]
struct Scope<'d> {
    input: Arc<Values<'d>>,
    block: &'d [Id],
    /// For each repeat on the way here: its position in its block, and where the record starts.
    path: Vec<(usize, usize)>,
}

impl<'d> Scope<'d> {
    fn top(input: Values<'d>) -> Self {
        Self {
            block: input.block,
            input: Arc::new(input),
            path: Vec::new(),
        }
    }

    fn items(&self) -> &'d [Item] {
        &self.input.description.items
    }

    fn item(&self, position: usize) -> &'d Item {
        &self.items()[self.block[position]]
    }

    fn value(&self, position: usize) -> &Value {
        let mut values = &self.input.values[..];
        for &(repeat, start) in &self.path {
            if let Value::Records(records) = &values[repeat] {
                values = &records[start..];
            }
        }
        &values[position]
    }

    /// The candidates of each of its items in turn.
    fn for_each_item(self, steps: fn(Self, usize) -> Option<Candidates<'d>>) -> Candidates<'d> {
        let positions = 0..self.block.len();
        Box::new(
            positions
                .filter_map(move |at| steps(self.clone(), at))
                .flatten(),
        )
    }

    /// This scope, and then all those within it.
    fn with_inner(self) -> Box<dyn Iterator<Item = Self> + Send + 'd> {
        let outer = self.clone();
        let records = (0..self.block.len()).flat_map(move |position| outer.records(position));
        Box::new(std::iter::once(self).chain(records.flat_map(Self::with_inner)))
    }

    fn records(&self, position: usize) -> impl Iterator<Item = Self> + Send + use<'d> {
        let block = self.item(position).body();
        let outer = self.clone();
        (0..self.record_count(position)).map(move |index| {
            let mut inner = outer.clone();
            inner.block = block;
            inner.path.push((position, index * block.len()));
            inner
        })
    }

    fn record_count(&self, position: usize) -> usize {
        match self.value(position) {
            Value::Records(records) => records.len() / self.item(position).body().len(),
            _ => 0,
        }
    }

    /// The input with this block's values changed by `step`.
    fn candidate(&self, step: impl FnOnce(&mut [Value]) + Send + 'd) -> Candidate<'d> {
        let scope = self.clone();
        Box::new(move || {
            let mut changed = Values::clone(&scope.input);
            let mut values = &mut changed.values[..];
            for &(repeat, start) in &scope.path {
                let Value::Records(records) = &mut values[repeat] else {
                    return None;
                };
                values = &mut records[start..];
            }
            step(&mut values[..scope.block.len()]);
            conformed(changed).filter(|legal| legal.is_simpler_than(&scope.input))
        })
    }
}
