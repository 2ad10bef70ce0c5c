//! Makes changed values legal again: a number is moved into its range,
//! what is longer than its size says loses its end, and cells that the rules demand are restored.
//!
//! So a shrinking step need only make its own change, and whatever depends on that follows.

use gridwright_text::MAX_CELLS;

use crate::item::{Ending, Id, Item, Repeat, Shape, sides};
use crate::rule::{History, counts_among, set_fixed_cells};
use crate::table::{Table, volume};
use crate::values::Value;
use crate::{Description, Values};

/// The values made legal, or `None` if they cannot be.
pub(crate) fn conformed(mut values: Values<'_>) -> Option<Values<'_>> {
    let mut walk = Walk {
        description: values.description,
        known: vec![0; values.description.items.len()],
    };
    walk.block(values.block, &mut values.values)?;
    Some(values)
}

struct Walk<'d> {
    description: &'d Description,
    known: Vec<i64>,
}

impl Walk<'_> {
    fn block(&mut self, block: &[Id], values: &mut [Value]) -> Option<()> {
        for (&id, value) in block.iter().zip(values) {
            let item = &self.description.items[id];
            match (&item.shape, value) {
                (_, Value::Number(number)) => {
                    let (low, high) = self.ends(item)?;
                    *number = (*number).clamp(low, high);
                    self.known[id] = *number;
                }
                (_, Value::Table(table)) => self.table(item, table)?,
                (Shape::Repeat(repeat), Value::Records(records)) => {
                    self.records(item, repeat, records)?;
                }
                (Shape::Board(extents), _) if volume(sides(extents, &self.known)?) <= MAX_CELLS => {
                }
                (Shape::Blank, _) => {}
                _ => return None,
            }
        }
        Some(())
    }

    fn ends(&self, item: &Item) -> Option<(i64, i64)> {
        let range = item.limits.legal.range(&self.known);
        (!range.is_empty()).then(|| range.into_inner())
    }

    fn table(&self, item: &Item, table: &mut Table) -> Option<()> {
        let wanted = sides(item.extents()?, &self.known)?;
        for (axis, side) in wanted.into_iter().enumerate() {
            if table.sides[axis] < side {
                return None;
            }
            table.cut(axis, &(side..table.sides[axis]));
        }
        let is_empty = table.cells.len() == 0;
        if is_empty && self.description.function.is_some() {
            return None;
        }
        self.restore_cells(item, table)?;
        if item.alphabet().is_none() && !is_empty {
            let (low, high) = self.ends(item)?;
            table.cells.change_each(|cell| cell.clamp(low, high));
        }
        let mut rules = item.cell_rules().iter();
        rules
            .all(|rule| rule.check(table, &self.known, true).is_none())
            .then_some(())
    }

    /// Sets the fixed cells, and brings back what must occur, as a start does when its row is cut.
    fn restore_cells(&self, item: &Item, table: &mut Table) -> Option<()> {
        let is_free = set_fixed_cells(item.cell_rules(), table, &self.known)?;
        let counts = counts_among(item.cell_rules());
        // The later a rough cell comes, the simpler the table.
        let mut positions = (0..table.cells.len()).rev();
        for count in counts.iter().rev() {
            for _ in count.found_in(table)..count.limits.legal.low.value(&self.known) {
                let position = positions.find(|&at| {
                    let is_counted = counts.iter().any(|any| any.counts(table.cells.get(at)));
                    !is_counted && is_free[at]
                })?;
                table.cells.set(position, *count.cells[0].start());
            }
        }
        Some(())
    }

    fn records(&mut self, item: &Item, repeat: &Repeat, records: &mut Vec<Value>) -> Option<()> {
        let width = repeat.body.len();
        let (least, most) = self.ends(item)?;
        let count = ((records.len() / width) as i64).min(most);
        if count < least.max(0) {
            return None;
        }
        records.truncate(count as usize * width);
        let mut histories = vec![History::default(); repeat.rules.len()];
        for record in records.chunks_mut(width) {
            self.block(&repeat.body, record)?;
            let mut rules = repeat.rules.iter().zip(&mut histories);
            let keeps_rules = rules.all(|(rule, history)| rule.admits(record, history));
            if !keeps_rules || !self.can_be_read_back(repeat, record) {
                return None;
            }
        }
        Some(())
    }

    /// A record must be written as something, and not as the line that closes its repeat.
    fn can_be_read_back(&self, repeat: &Repeat, record: &[Value]) -> bool {
        let terminator = match &repeat.ending {
            Ending::Terminator(words) => Some(words.join(" ")),
            Ending::Count(_) if record[0].number().is_some() => return true,
            Ending::Count(_) => None,
        };
        let record = Values {
            description: self.description,
            block: &repeat.body,
            values: record.to_vec(),
        };
        let text = record.text();
        text.lines()
            .next()
            .is_some_and(|first| Some(first) != terminator.as_deref())
    }
}
