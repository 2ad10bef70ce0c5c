//! How a program keeps a true table: the order of its axes, its border, and how it counts.
//!
//! ```text
//! true [row][column]      the program's [column + 1][row + 1], counted from 1, with 0 for "not reached"
//!   0 1 2                   0 0 0
//!   1 # 3                   0 1 2
//!                           0 2 0
//!                           0 3 4
//! ```

use std::collections::{BTreeMap, BTreeSet};

use super::contents::Contents;
use super::{Comparison, Run};
use crate::recording::Place;
use crate::{Cell, Ending, Table, TrueTable};

/// A passing run is evidence only if its table is right on this many different values.
pub(super) const LEAST_VALUES: usize = 3;
/// Cells that no search reaches hold one value for a wall, and one for "not reached".
const MOST_IDLE_VALUES: usize = 2;
/// Some programs write a large number for "not reached". No recorded board has a way this long.
const LEAST_INFINITY: i64 = 99;
/// Programs count from 0 or from 1, and a few from 2 to keep both free.
const OFFSETS: [i64; 5] = [0, 1, -1, 2, -2];

/// Where each true cell lies in the program's table.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// For each axis of the program's table, the true table's axis.
    pub(crate) axes: Vec<usize>,
    /// For each axis of the program's table, the unused cells before the first.
    border: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct Mapping {
    pub(crate) layout: Layout,
    /// What the program adds to each true value.
    pub(crate) offset: i64,
    /// What cells hold that the search has not written.
    pub(crate) idle_values: BTreeSet<Cell>,
    /// The lines that wrote several different right values.
    pub(super) filling_lines: BTreeSet<u32>,
    /// The passing runs that bear it out, and their cells.
    pub(super) cases: usize,
    pub(super) agreeing_cells: usize,
}

impl Layout {
    /// Every order of this many axes, with and without a border on each.
    pub(crate) fn all(axes: usize) -> Vec<Self> {
        let orders: &[&[usize]] = match axes {
            2 => &[&[0, 1], &[1, 0]],
            3 => &[
                &[0, 1, 2],
                &[1, 2, 0],
                &[2, 1, 0],
                &[0, 2, 1],
                &[1, 0, 2],
                &[2, 0, 1],
            ],
            _ => &[],
        };
        let with_borders = |order: &'static &[usize]| {
            (0..1_usize << axes).map(|bits| Self {
                axes: order.to_vec(),
                border: [bits & 1, bits >> 1 & 1, bits >> 2],
            })
        };
        orders.iter().flat_map(with_borders).collect()
    }

    /// Whether every true cell has its place in the table.
    pub(super) fn fits(&self, truth: &TrueTable, table: &Table) -> bool {
        let has_room =
            |axis: usize| truth.sides[self.axes[axis]] + self.border[axis] <= table.sides[axis];
        truth.sides.len() == self.axes.len()
            && table.sides.len() == self.axes.len()
            && truth.sides.iter().product::<usize>() == truth.cells.len()
            && (0..self.axes.len()).all(has_room)
    }

    /// Each true value with its place in a table that [fits](Self::fits).
    pub(crate) fn cells(&self, truth: &TrueTable) -> impl Iterator<Item = (Place, Option<i64>)> {
        truth.cells.iter().enumerate().map(|(position, &value)| {
            let mut at = self.border;
            for (axis, &true_axis) in self.axes.iter().enumerate() {
                let stride: usize = truth.sides[true_axis + 1..].iter().product();
                at[axis] += position / stride % truth.sides[true_axis];
            }
            (at, value)
        })
    }
}

impl Mapping {
    /// The way in which every passing run's `table` is the true table at this position, if there is one.
    pub(super) fn learn(
        table: &Table,
        true_table: usize,
        layout: Layout,
        passing: &[Run],
    ) -> Option<Self> {
        let mut examples = Vec::new();
        for run in passing {
            let tables = &run.recording.tables;
            let is_same =
                |other: &Table| other.function == table.function && other.name == table.name;
            // A run may answer before it makes the table, and a cut run shows nothing.
            let Some(position) = tables.iter().position(is_same) else {
                continue;
            };
            let truth = run.true_tables.get(true_table)?;
            if !layout.fits(truth, &tables[position]) || tables[position].generations > 1 {
                return None;
            }
            if run.recording.ending == Ending::Finished {
                examples.extend(Contents::of(&run.recording, position).map(|own| (own, truth)));
            }
        }
        let mut offsets = OFFSETS.into_iter();
        offsets.find_map(|offset| Self::borne_out(&layout, offset, &examples))
    }

    fn borne_out(
        layout: &Layout,
        offset: i64,
        examples: &[(Contents, &TrueTable)],
    ) -> Option<Self> {
        let mut idle_values = BTreeSet::new();
        // What reachable cells hold if they are not right. An early exit leaves some as they began.
        let mut blanks = BTreeSet::new();
        let mut values_by_line = BTreeMap::<u32, BTreeSet<i64>>::new();
        let mut cases = 0;
        let mut agreeing_cells = 0;
        for (contents, truth) in examples {
            let start = truth.cells.iter().flatten().min().copied();
            let start_mark = start
                .map(|start| start.saturating_add(offset))
                .filter(|&mark| mark > 0);
            let is_start_mark =
                |cell: &Cell| start_mark.is_some_and(|mark| *cell == Cell::Number(mark));
            let mut agreeing = Vec::new();
            for (at, true_value) in layout.cells(truth) {
                let last = contents.get(at)?;
                match true_value {
                    None => _ = idle_values.insert(&last.value),
                    Some(value) if last.value == Cell::Number(value.saturating_add(offset)) => {
                        agreeing.push(value);
                        if let Some(line) = last.line {
                            values_by_line.entry(line).or_default().insert(value);
                        }
                    }
                    Some(_) if true_value == start => {}
                    // Many right programs overwrite a cell that has done its work.
                    Some(value)
                        if last
                            .earlier
                            .contains(&Cell::Number(value.saturating_add(offset))) => {}
                    // The start is often marked in every layer at once.
                    Some(_) if last.line.is_some() && is_start_mark(&last.value) => {}
                    Some(_) => _ = blanks.insert(&last.value),
                }
            }
            let reachable = truth.cells.iter().flatten().count();
            if 2 * agreeing.len() >= reachable
                && BTreeSet::from_iter(&agreeing).len() >= LEAST_VALUES
            {
                cases += 1;
                agreeing_cells += agreeing.len();
            }
        }
        idle_values.extend(&blanks);
        let is_borne_out = cases >= Comparison::LEAST_CASES
            && blanks.len() <= 1
            && idle_values.len() <= MOST_IDLE_VALUES
            && blanks.iter().all(|blank| can_mean_unreached(blank));
        values_by_line.retain(|_, values| values.len() > 1);
        is_borne_out.then(|| Self {
            layout: layout.clone(),
            offset,
            idle_values: idle_values.into_iter().cloned().collect(),
            filling_lines: values_by_line.into_keys().collect(),
            cases,
            agreeing_cells,
        })
    }
}

/// A number that a search might have counted to is a miscount, and no mark for "not reached".
fn can_mean_unreached(cell: &Cell) -> bool {
    match cell {
        Cell::Number(number) => *number <= 1 || *number >= LEAST_INFINITY,
        Cell::Text(_) => true,
    }
}
