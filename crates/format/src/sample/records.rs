//! Draws the records of a `repeat`. One that equals an earlier one is drawn again, and records that
//! must rise are sorted afterwards.

use std::collections::HashSet;

use super::{Fill, Sampler};
use crate::item::{Ending, Item, Repeat, Role};
use crate::values::Value;

/// Drawing all of n different records takes about n ln n draws.
const MOST_DRAWS_PER_RECORD: usize = 20;

impl Sampler<'_> {
    pub(super) fn records(&mut self, item: &Item, repeat: &Repeat) -> Option<Vec<Value>> {
        let count = match &repeat.ending {
            Ending::Count(count) => count.length(&self.known)?,
            Ending::Terminator(_) => {
                let range = self.range(item)?;
                usize::try_from(self.size(Role::Cases, &range)).ok()?
            }
        };
        self.spend(count)?;
        let fill = self.kind.fill;
        let mut records: Vec<Vec<Value>> = Vec::new();
        let mut seen = HashSet::new();
        for _ in 0..count * MOST_DRAWS_PER_RECORD {
            if records.len() == count {
                break;
            }
            let mut record = Vec::new();
            self.block(&repeat.body, &mut record)?;
            let keys = repeat.rules.iter().map(|rule| rule.key(&record));
            let keys: Vec<_> = keys.enumerate().collect();
            if keys.iter().any(|key| seen.contains(key)) {
                // Values at a limit would only be the same again.
                self.kind.fill = Fill::Random;
            } else {
                self.kind.fill = fill;
                seen.extend(keys);
                records.push(record);
            }
        }
        if let Some(rule) = repeat.rules.iter().find(|rule| rule.is_rising) {
            records.sort_by_cached_key(|record| rule.key(record));
        }
        (records.len() == count).then(|| records.into_iter().flatten().collect())
    }
}
