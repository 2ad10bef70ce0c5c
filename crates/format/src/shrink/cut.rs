//! Steps that remove a run of cases, lines, layers, rows or columns.
//!
//! A cut belongs to a size such as `N`. The size goes down, all that it measures loses the same
//! run, and positions behind the run move up. A record with a position inside the run goes too.

use std::ops::Range;

use super::runs::{run_lengths, runs_of};
use super::{Candidate, Candidates, Scope};
use crate::expression::Expression;
use crate::item::{Ending, Id, Index, Item, Repeat, Role, Shape};
use crate::table::Table;
use crate::values::Value;

/// Shorter runs than would make this many are not tried: a size that is only a number can be huge.
const MOST_RUNS: usize = 10_000;
const COLUMN_AXIS: usize = 2;

/// Something that can be cut: a size, or a repeat that has a closing line in place of one.
#[derive(Clone, Copy)]
struct Axis {
    id: Id,
    length: usize,
    least: usize,
    is_square: bool,
}

fn axis(scope: &Scope<'_>, position: usize) -> Option<Axis> {
    let id = scope.block[position];
    let item = scope.item(position);
    let is_indexed = |other: &Item| other.index.is_some_and(|index| index.size == id);
    let length = match (&item.shape, scope.value(position)) {
        (
            Shape::Repeat(Repeat {
                ending: Ending::Terminator(_),
                ..
            }),
            _,
        ) => scope.record_count(position),
        (_, Value::Number(size)) if item.role.is_some() || scope.items().iter().any(is_indexed) => {
            usize::try_from(*size).ok()?
        }
        _ => return None,
    };
    Some(Axis {
        id,
        length,
        least: usize::try_from(*item.limits.legal.widest.start()).unwrap_or(0),
        is_square: item.role == Some(Role::Side),
    })
}

/// Cuts along every axis of the block, with those that remove the largest share first.
pub(super) fn runs(scope: Scope<'_>) -> Candidates<'_> {
    let axes = (0..scope.block.len()).filter_map(|position| axis(&scope, position));
    let axes = axes.collect();
    along(scope, axes)
}

/// Cuts of the records of one repeat.
pub(super) fn records(scope: Scope<'_>, position: usize) -> Candidates<'_> {
    let counted_by = scope.item(position).limits.legal.high.as_name();
    let size = scope.block.iter().position(|&id| Some(id) == counted_by);
    let axis = axis(&scope, position).or_else(|| axis(&scope, size?));
    along(scope, axis.into_iter().collect())
}

fn along(scope: Scope<'_>, axes: Vec<Axis>) -> Candidates<'_> {
    let mut bites = Vec::new();
    for axis in axes {
        let lengths = run_lengths(axis.length, axis.least);
        let lengths = lengths.take_while(|run| axis.length / run <= MOST_RUNS);
        bites.extend(lengths.map(|run| (axis, run)));
    }
    let share = |&(axis, run): &(Axis, usize)| run as f64 / axis.length as f64;
    bites.sort_by(|a, b| share(b).total_cmp(&share(a)));
    let runs = bites
        .into_iter()
        .flat_map(|(axis, run)| runs_of(run, axis.length).map(move |rows| (axis, rows)));
    Box::new(runs.flat_map(move |(axis, rows)| {
        let mut candidates = Vec::new();
        // A square is cut along either diagonal.
        let mirrored = axis.length - rows.end..axis.length - rows.start;
        if axis.is_square && mirrored != rows {
            candidates.push(candidate(&scope, axis, rows.clone(), mirrored));
        }
        candidates.push(candidate(&scope, axis, rows.clone(), rows));
        candidates
    }))
}

/// A square without any one row and any one column. These are many, so they come last.
pub(super) fn crosses(scope: Scope<'_>) -> Candidates<'_> {
    scope.for_each_item(|scope, position| {
        let axis = axis(&scope, position)?;
        if !axis.is_square || axis.length <= axis.least || axis.length > MOST_RUNS {
            return None;
        }
        Some(Box::new((0..axis.length * axis.length).map(move |cell| {
            let row = cell / axis.length;
            let column = cell % axis.length;
            candidate(&scope, axis, row..row + 1, column..column + 1)
        })))
    })
}

fn candidate<'d>(
    scope: &Scope<'d>,
    axis: Axis,
    rows: Range<usize>,
    columns: Range<usize>,
) -> Candidate<'d> {
    let cut = Cut {
        items: scope.items(),
        size: axis.id,
        rows,
        columns,
    };
    let block = scope.block;
    scope.candidate(move |values| cut.block(block, values))
}

struct Cut<'d> {
    items: &'d [Item],
    size: Id,
    /// The run that goes.
    rows: Range<usize>,
    /// The same, unless the size is the side of a square.
    columns: Range<usize>,
}

impl Cut<'_> {
    fn block(&self, block: &[Id], values: &mut [Value]) {
        for (position, &id) in block.iter().enumerate() {
            let item = &self.items[id];
            match (&item.shape, &mut values[position]) {
                (_, Value::Number(size)) if id == self.size => *size -= self.rows.len() as i64,
                (_, Value::Number(number)) => *number = self.moved(item, *number),
                (_, Value::Table(table)) => self.table(item, table),
                (Shape::Repeat(repeat), Value::Records(records)) => {
                    self.records(id, repeat, records);
                    let left = records.len() / repeat.body.len();
                    let count = item.limits.legal.high.as_name();
                    let count = block.iter().position(|&other| Some(other) == count);
                    if let (Ending::Count(_), Some(count)) = (&repeat.ending, count) {
                        values[count] = Value::Number(left as i64);
                    }
                }
                _ => {}
            }
        }
    }

    fn table(&self, item: &Item, table: &mut Table) {
        for (axis, extent) in item.extents().into_iter().flatten().enumerate() {
            let run = if axis == COLUMN_AXIS {
                &self.columns
            } else {
                &self.rows
            };
            if self.measures(extent) && run.end <= table.sides[axis] {
                table.cut(axis, run);
            }
        }
        if self.index(item).is_some() {
            table.cells.change_each(|cell| self.moved(item, cell));
        }
    }

    fn records(&self, id: Id, repeat: &Repeat, records: &mut Vec<Value>) {
        let width = repeat.body.len();
        let members = repeat.body.iter().map(|&member| &self.items[member]);
        let has_positions = members.clone().any(|member| self.index(member).is_some());
        let is_measured = match &repeat.ending {
            // The `N-1` edges of a tree go with their vertices, wherever they are listed.
            Ending::Count(count) if has_positions => count.as_name() == Some(self.size),
            Ending::Count(count) => self.measures(count),
            Ending::Terminator(_) => id == self.size,
        };
        let mut kept = Vec::new();
        for (number, record) in records.chunks_mut(width).enumerate() {
            let is_removed = if is_measured {
                self.rows.contains(&number)
            } else {
                members
                    .clone()
                    .zip(&*record)
                    .any(|(member, value)| self.is_inside(member, value))
            };
            if !is_removed {
                self.block(&repeat.body, record);
                kept.extend(record.iter_mut().map(std::mem::take));
            }
        }
        *records = kept;
    }

    fn measures(&self, extent: &Expression) -> bool {
        extent.as_offset().is_some_and(|(id, _)| id == self.size)
    }

    fn index(&self, item: &Item) -> Option<Index> {
        item.index.filter(|index| index.size == self.size)
    }

    /// The values of this item that stand for positions in the run.
    fn removed_values(&self, item: &Item) -> Option<Range<i64>> {
        let index = self.index(item)?;
        let run = if index.is_column {
            &self.columns
        } else {
            &self.rows
        };
        let value_at = |position: usize| index.first.saturating_add(position as i64);
        Some(value_at(run.start)..value_at(run.end))
    }

    fn is_inside(&self, item: &Item, value: &Value) -> bool {
        let pair = self.removed_values(item).zip(value.number());
        pair.is_some_and(|(removed, number)| removed.contains(&number))
    }

    /// A position inside the run moves to what follows the run.
    fn moved(&self, item: &Item, value: i64) -> i64 {
        match self.removed_values(item) {
            Some(removed) if value >= removed.end => value - (removed.end - removed.start),
            Some(removed) => value.min(removed.start),
            None => value,
        }
    }
}
