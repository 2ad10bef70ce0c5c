//! A table as a run left it, with the last write to each cell.
//!
//! Only the last write counts. Relaxation and backtracking write many values that are rightly replaced.

use std::collections::{BTreeMap, BTreeSet};

use crate::recording::Place;
use crate::{Cell, Recording};

pub(super) struct Contents(BTreeMap<Place, LastWrite>);

pub(super) struct LastWrite {
    pub(super) value: Cell,
    pub(super) step: usize,
    /// `None` if the cell was made with this value, or if the line that wrote it is not known.
    pub(super) line: Option<u32>,
    /// What lines had written there before.
    pub(super) earlier: BTreeSet<Cell>,
}

impl Contents {
    /// `None` if the table cannot be a search's one table of numbers: no line wrote a number into it,
    /// or its variable held several tables.
    pub(super) fn of(recording: &Recording, table: usize) -> Option<Self> {
        if recording.tables.get(table)?.generations > 1 {
            return None;
        }
        let mut cells = BTreeMap::<Place, LastWrite>::new();
        for (position, step) in recording.steps.iter().enumerate() {
            for write in step.writes.iter().filter(|write| write.table == table) {
                let is_known = !write.is_initial && !step.has_skipped && step.folded == 0;
                let mut earlier = BTreeSet::new();
                if let Some(before) = cells.remove(&write.at) {
                    earlier = before.earlier;
                    earlier.extend(before.line.map(|_| before.value));
                }
                if let Some(value) = write.value.clone() {
                    let last = LastWrite {
                        value,
                        step: position,
                        line: is_known.then_some(step.line),
                        earlier,
                    };
                    cells.insert(write.at, last);
                }
            }
        }
        let is_written_number =
            |last: &LastWrite| last.line.is_some() && matches!(last.value, Cell::Number(_));
        cells.values().any(is_written_number).then_some(Self(cells))
    }

    /// How many different values lines have left in it.
    pub(super) fn written_values(&self) -> usize {
        let written = self.0.values().filter(|last| last.line.is_some());
        BTreeSet::from_iter(written.map(|last| &last.value)).len()
    }

    pub(super) fn get(&self, at: Place) -> Option<&LastWrite> {
        self.0.get(&at)
    }
}
