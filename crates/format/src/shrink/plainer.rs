//! Steps that keep the shape of an input: lower numbers, and symbols that are listed earlier.

use std::sync::Arc;

use super::runs::cuts;
use super::{Candidate, Candidates, Scope};
use crate::item::Item;
use crate::table::Cells;
use crate::values::Value;

/// Up to this distance from the plainest value, every plainer one is tried.
const NEAR_NUMBER: i128 = 32;
/// The same for the numbers of a table, which are many.
const NEAR_CELL: i128 = 8;
/// How far the highest cell may be from the plainest value after a table is scaled down.
const SCALED_DISTANCES: [i128; 4] = [1, 2, 4, 8];

/// The legal ordinal that is nearest to 0.
fn plainest(item: &Item) -> i64 {
    let range = &item.limits.legal.widest;
    0.clamp(*range.start(), *range.end())
}

/// What a value may become, the plainest first.
fn plainer(item: &Item, value: i64, near: i128) -> Vec<i64> {
    let plainest = i128::from(plainest(item));
    let difference = i128::from(item.ordinal(value)) - plainest;
    let distance = difference.abs();
    let distances = match item.alphabet() {
        Some(alphabet) => (0..distance.min(alphabet.symbols.len() as i128)).collect(),
        None if distance <= near => (0..distance).collect(),
        None => vec![0, 1, distance / 2, distance - distance / 8, distance - 1],
    };
    let at = |distance: i128| item.cell((plainest + distance * difference.signum()) as i64);
    distances.into_iter().map(at).collect()
}

pub(super) fn numbers(scope: Scope<'_>) -> Candidates<'_> {
    scope.for_each_item(|scope, position| {
        let number = scope.value(position).number()?;
        let choices = plainer(scope.item(position), number, NEAR_NUMBER).into_iter();
        Some(Box::new(choices.map(move |choice| {
            scope.candidate(move |values| values[position] = Value::Number(choice))
        })))
    })
}

fn cells_at<'s>(scope: &'s Scope<'_>, position: usize) -> Option<&'s Cells> {
    match scope.value(position) {
        Value::Table(table) => Some(&table.cells),
        _ => None,
    }
}

fn with_cells<'d>(
    scope: &Scope<'d>,
    position: usize,
    change: impl FnOnce(&mut Cells) + Send + 'd,
) -> Candidate<'d> {
    scope.candidate(move |values| {
        if let Value::Table(table) = &mut values[position] {
            change(&mut table.cells);
        }
    })
}

/// Changes all cells at once, in ways that keep what a wrong answer often rests on: which symbols
/// are equal, and which numbers are the larger.
pub(super) fn whole_tables(scope: Scope<'_>) -> Candidates<'_> {
    scope.for_each_item(|scope, position| {
        let item = scope.item(position);
        let cells = cells_at(&scope, position)?;
        if let Some(alphabet) = item.alphabet() {
            let rename = |cells: &mut Cells| rename_in_order(cells, &alphabet.symbols);
            return Some(Box::new(std::iter::once(with_cells(
                &scope, position, rename,
            ))));
        }
        let plainest = i128::from(plainest(item));
        let farthest = cells
            .iter()
            .map(|cell| (i128::from(cell) - plainest).abs())
            .max()?;
        let distances = SCALED_DISTANCES.into_iter().chain([farthest / 2]);
        let distances = distances.filter(move |&distance| distance < farthest);
        Some(Box::new(distances.map(move |distance| {
            let scale = move |cell: i64| {
                let scaled =
                    (i128::from(cell) - plainest).saturating_mul(distance + 1) / (farthest + 1);
                (plainest + scaled) as i64
            };
            with_cells(&scope, position, move |cells| cells.change_each(scale))
        })))
    })
}

/// Gives out the symbols in the order in which different cells appear.
fn rename_in_order(cells: &mut Cells, symbols: &[u8]) {
    let mut seen = Vec::new();
    cells.change_each(|cell| {
        let index = seen
            .iter()
            .position(|&other| other == cell)
            .unwrap_or_else(|| {
                seen.push(cell);
                seen.len() - 1
            });
        symbols.get(index).map_or(cell, |&symbol| symbol.into())
    });
}

/// Makes runs of cells as plain as can be, and at last each single cell a little plainer.
pub(super) fn cells(scope: Scope<'_>) -> Candidates<'_> {
    scope.for_each_item(|scope, position| {
        let item = scope.item(position);
        let plain = item.cell(plainest(item));
        let rough = differing(cells_at(&scope, position)?, |_| plain);
        Some(Box::new(cuts(rough.len(), 0).flat_map(move |run| {
            let choices = match cells_at(&scope, position) {
                Some(cells) if run.len() == 1 => {
                    plainer(item, cells.get(rough[run.start]), NEAR_CELL)
                }
                _ => vec![plain],
            };
            let candidates = choices.into_iter().map(|choice| {
                let rough = rough.clone();
                let run = run.clone();
                with_cells(&scope, position, move |cells| {
                    rough[run]
                        .iter()
                        .for_each(|&index| cells.set(index, choice));
                })
            });
            candidates.collect::<Vec<_>>()
        })))
    })
}

/// Copies runs of cells from `target`, which has one for each.
pub(super) fn towards(scope: Scope<'_>, position: usize, target: Vec<u8>) -> Candidates<'_> {
    let cells = cells_at(&scope, position).expect("the name is that of a table");
    let rough = differing(cells, |index| target[index].into());
    let target: Arc<[u8]> = target.into();
    Box::new(cuts(rough.len(), 0).map(move |run| {
        let rough = rough.clone();
        let target = target.clone();
        with_cells(&scope, position, move |cells| {
            rough[run]
                .iter()
                .for_each(|&index| cells.set(index, target[index].into()));
        })
    }))
}

/// The positions of the cells that are not yet what `goal` gives for them.
fn differing(cells: &Cells, goal: impl Fn(usize) -> i64) -> Arc<[usize]> {
    (0..cells.len())
        .filter(|&index| cells.get(index) != goal(index))
        .collect()
}
