//! Draws a table: first each cell by itself, then the fixed cells, and then as few changes as bring
//! each counted symbol within its range.

use std::ops::RangeInclusive;

use gridwright_text::MAX_CELLS;

use super::{Fill, Sampler};
use crate::item::{Extents, Item, sides};
use crate::rule::{Count, counts_among, set_fixed_cells};
use crate::table::{Cells, Table, volume};

/// A table of symbols has up to this percentage of its plainest one beyond the fair share, so that
/// both open and crowded boards come up.
const MOST_PLAIN_PERCENT: u64 = 80;

impl Sampler<'_> {
    pub(super) fn board(&mut self, extents: &Extents) -> Option<()> {
        if volume(sides(extents, &self.known)?) > MAX_CELLS {
            return self.give_up_as_too_large();
        }
        Some(())
    }

    pub(super) fn table(&mut self, item: &Item) -> Option<Table> {
        let sides = sides(item.extents()?, &self.known)?;
        self.spend(volume(sides))?;
        let mut cells = Cells::Narrow(Vec::new());
        let mut plain_percent = 0;
        if item.alphabet().is_some() {
            cells = Cells::Symbols(Vec::new());
            if self.kind.fill == Fill::Random {
                plain_percent = self.up_to(MOST_PLAIN_PERCENT);
            }
        }
        let mut table = Table { sides, cells };
        if volume(sides) == 0 {
            return Some(table);
        }
        let range = self.range(item)?;
        for _ in 0..volume(sides) {
            let is_plain = plain_percent > 0 && self.up_to(99) < plain_percent;
            let ordinal = if is_plain { 0 } else { self.value(&range) };
            table.cells.extend(&[item.cell(ordinal)]);
        }
        if !item.cell_rules().is_empty() {
            self.keep_rules(item, &mut table)?;
        }
        Some(table)
    }

    fn keep_rules(&mut self, item: &Item, table: &mut Table) -> Option<()> {
        let is_free = set_fixed_cells(item.cell_rules(), table, &self.known)?;
        let counts = counts_among(item.cell_rules());
        let mut free: Vec<usize> = (0..is_free.len()).filter(|&at| is_free[at]).collect();
        for last in (1..free.len()).rev() {
            free.swap(last, self.up_to(last as u64) as usize);
        }
        for count in &counts {
            let found = count.found_in(table);
            let wanted = self.wanted(count, found)?;
            let (counted, others): (Vec<usize>, Vec<usize>) = free
                .iter()
                .partition(|&&at| count.counts(table.cells.get(at)));
            let change = usize::try_from(found.abs_diff(wanted)).ok()?;
            if found > wanted {
                let filler = self.filler(item, count, &counts)?;
                for &position in counted.iter().take(change) {
                    table.cells.set(position, filler);
                }
            } else {
                for &position in others.get(..change)? {
                    let choice = self.up_to(count.cells.len() as u64 - 1) as usize;
                    table.cells.set(position, self.value(&count.cells[choice]));
                }
            }
            // Later rules leave as many of these cells alone as this one needs.
            let mut needed = *count.limits.legal.range(&self.known).start();
            free.retain(|&at| {
                let is_needed = needed > 0 && count.counts(table.cells.get(at));
                needed -= i64::from(is_needed);
                !is_needed
            });
        }
        Some(())
    }

    /// How many cells should count, given that `found` do.
    fn wanted(&mut self, count: &Count, found: i64) -> Option<i64> {
        let (least, most) = count.limits.legal.range(&self.known).into_inner();
        let allowed: RangeInclusive<i64> = least.max(0)..=most;
        if allowed.is_empty() {
            None
        } else if found > most {
            Some(self.value(&allowed))
        } else {
            Some(found.max(least))
        }
    }

    /// A plain cell that `count` does not count, nor any other rule if that can be.
    fn filler(&self, item: &Item, count: &Count, all: &[&Count]) -> Option<i64> {
        let range = self.range(item)?;
        let choices: Vec<i64> = match item.alphabet() {
            Some(alphabet) => alphabet.symbols.iter().map(|&byte| byte.into()).collect(),
            // A number that is not counted, if there is one, is at an end of a counted range.
            None => {
                let counted = all.iter().flat_map(|count| &count.cells);
                let beside = counted.flat_map(|cells| {
                    [
                        cells.start().saturating_sub(1),
                        cells.end().saturating_add(1),
                    ]
                });
                beside.filter(|number| range.contains(number)).collect()
            }
        };
        let choices = choices.into_iter().filter(|&cell| !count.counts(cell));
        choices.min_by_key(|&cell| all.iter().any(|other| other.counts(cell)))
    }
}
