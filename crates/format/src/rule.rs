//! What a description demands beyond ranges: fixed cells, how often a symbol occurs, and records
//! that differ or rise. Reading, sampling and shrinking share these checks.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use gridwright_text::{Message, say};

use crate::TEXTS;
use crate::expression::{Bounds, Expression, Limits};
use crate::table::{Table, volume};
use crate::values::Value;

#[derive(Clone, Debug)]
pub(crate) enum CellRule {
    Fixed(Fixed),
    Count(Count),
}

/// `border is "#"`
#[derive(Clone, Debug)]
pub(crate) struct Fixed {
    pub(crate) region: Region,
    pub(crate) cell: i64,
    /// The cell as the description has it.
    pub(crate) source: String,
    pub(crate) is_tolerated: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Region {
    First,
    Last,
    /// The outer rows and columns of each layer.
    Border,
    /// A row and a column of the first layer, from 0.
    At([Expression; 2]),
}

/// `has 2..10 of "2"`
#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub(crate) limits: Limits,
    /// The cells that count. No two ranges overlap.
    pub(crate) cells: Vec<RangeInclusive<i64>>,
    /// The cells as the description has them.
    pub(crate) source: String,
}

/// A broken rule, with the cell that shows it if there is one.
pub(crate) struct Violation {
    pub(crate) cell: Option<usize>,
    pub(crate) cause: Message,
}

/// Writes the cells that the rules fix, and tells of each cell whether it is still free.
/// `None` if a region is off the table.
pub(crate) fn set_fixed_cells(
    rules: &[CellRule],
    table: &mut Table,
    known: &[i64],
) -> Option<Vec<bool>> {
    let mut is_free = vec![true; table.cells.len()];
    for rule in rules {
        if let CellRule::Fixed(fixed) = rule {
            for position in fixed.region.positions(table.sides, known)? {
                table.cells.set(position, fixed.cell);
                is_free[position] = false;
            }
        }
    }
    Some(is_free)
}

pub(crate) fn counts_among(rules: &[CellRule]) -> Vec<&Count> {
    let counts = rules.iter().filter_map(|rule| match rule {
        CellRule::Count(count) => Some(count),
        CellRule::Fixed(_) => None,
    });
    counts.collect()
}

impl Region {
    /// The positions of its cells in reading order, or `None` if it is off the table.
    pub(crate) fn positions(&self, sides: [usize; 3], known: &[i64]) -> Option<Vec<usize>> {
        let [layers, rows, columns] = sides;
        let last = volume(sides).checked_sub(1)?;
        match self {
            Self::First => Some(vec![0]),
            Self::Last => Some(vec![last]),
            Self::At([row, column]) => {
                let row = row.length(known).filter(|&row| row < rows)?;
                let column = column.length(known).filter(|&column| column < columns)?;
                Some(vec![row * columns + column])
            }
            Self::Border => {
                let mut positions = Vec::new();
                for line in 0..layers * rows {
                    let start = line * columns;
                    if line % rows == 0 || line % rows == rows - 1 {
                        positions.extend(start..start + columns);
                    } else {
                        positions.extend([start, start + columns - 1]);
                    }
                }
                Some(positions)
            }
        }
    }
}

impl CellRule {
    pub(crate) fn check(&self, table: &Table, known: &[i64], is_strict: bool) -> Option<Violation> {
        match self {
            Self::Fixed(fixed) if fixed.is_tolerated && !is_strict => None,
            Self::Fixed(fixed) => fixed.check(table, known),
            Self::Count(count) => count.check(table, &count.limits.range(known, is_strict)),
        }
    }
}

impl Fixed {
    fn check(&self, table: &Table, known: &[i64]) -> Option<Violation> {
        let cell = match self.region.positions(table.sides, known) {
            Some(positions) => {
                let is_wrong = |&position: &usize| table.cells.get(position) != self.cell;
                Some(positions.into_iter().find(is_wrong)?)
            }
            None => None,
        };
        let cause = match &self.region {
            Region::First => say!(TEXTS, "first-differs"),
            Region::Last => say!(TEXTS, "last-differs"),
            Region::Border => say!(TEXTS, "border-differs"),
            Region::At([row, column]) => say!(
                TEXTS,
                "cell-differs",
                row = row.value(known),
                column = column.value(known)
            ),
        };
        let cause = cause.with("cell", &self.source);
        Some(Violation { cell, cause })
    }
}

impl Count {
    pub(crate) fn counts(&self, cell: i64) -> bool {
        self.cells.iter().any(|range| range.contains(&cell))
    }

    pub(crate) fn found_in(&self, table: &Table) -> i64 {
        let counts = self.cells.iter().map(|range| table.cells.count(range));
        counts.sum::<usize>() as i64
    }

    fn check(&self, table: &Table, allowed: &RangeInclusive<i64>) -> Option<Violation> {
        if *allowed == Bounds::ANY.widest {
            return None;
        }
        let found = self.found_in(table);
        let cells = &self.source;
        if found < *allowed.start() {
            let least = *allowed.start();
            let cause = say!(TEXTS, "too-few-of", cells, found, least);
            return Some(Violation { cell: None, cause });
        }
        let most = *allowed.end();
        (found > most).then(|| {
            let mut counted = (0..table.cells.len()).filter(|&at| self.counts(table.cells.get(at)));
            Violation {
                cell: counted.nth(most.max(0) as usize),
                cause: say!(TEXTS, "too-many-of", cells, found, most),
            }
        })
    }
}

/// `distinct X, Y` or `rising X`
#[derive(Clone, Debug)]
pub(crate) struct RecordRule {
    /// The positions of the values within a record.
    pub(crate) positions: Vec<usize>,
    pub(crate) is_rising: bool,
    pub(crate) is_tolerated: bool,
    /// The names as the description has them.
    pub(crate) source: String,
}

/// What a [`RecordRule`] remembers of the records so far.
#[derive(Clone, Default)]
pub(crate) struct History {
    seen: HashSet<Vec<i64>>,
    latest: Option<Vec<i64>>,
}

impl RecordRule {
    pub(crate) fn key(&self, record: &[Value]) -> Vec<i64> {
        let numbers = self.positions.iter().filter_map(|&at| record[at].number());
        numbers.collect()
    }

    /// Whether the record may follow those in the history, to which it is added.
    pub(crate) fn admits(&self, record: &[Value], history: &mut History) -> bool {
        let key = self.key(record);
        if self.is_rising {
            history.latest.replace(key) < history.latest
        } else {
            history.seen.insert(key)
        }
    }

    pub(crate) fn complaint(&self) -> Message {
        let names = &self.source;
        if self.is_rising {
            say!(TEXTS, "not-rising", names)
        } else {
            say!(TEXTS, "not-distinct", names)
        }
    }
}
