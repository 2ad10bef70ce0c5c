//! How each table is drawn: how much of it, and which of three axes counts its layers.

use gridwright_text::Lang;
use serde::Serialize;

use crate::compare::Layout;
use crate::recording::Place;
use crate::{Cell, Comparison, Recording, Run, Table, TrueTable};

/// A larger true table is not drawn, and the program's tables were recorded only in part.
const MOST_TRUE_CELLS: usize = 4000;

/// A table of the program.
#[derive(Serialize)]
pub(super) struct Board {
    name: String,
    function: String,
    /// What is drawn of it.
    sides: Vec<usize>,
    full_sides: Vec<usize>,
    layer_axis: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct TrueBoard {
    /// What a cell holds.
    meaning: String,
    /// The program's table that it is known to be. It then has that table's indices, and counts as that does.
    table: Option<usize>,
    sides: Vec<usize>,
    layer_axis: Option<usize>,
    cells: Vec<(Place, Option<String>)>,
    /// What the program's table holds where its search has not been.
    idle_values: Vec<String>,
}

pub(super) fn of_program(run: &Run, comparison: Option<&Comparison>) -> Vec<Board> {
    let recording = &run.recording;
    let board = |(position, table): (usize, &Table)| {
        let compared = comparison.filter(|comparison| comparison.table == position);
        let layer_axis = match compared {
            Some(comparison) => layer_axis_of(&comparison.mapping.layout),
            None => likely_layer_axis(table, recording.board),
        };
        let mut sides = sides_in_use(recording, position, layer_axis);
        if let Some(comparison) = compared {
            let truth = &run.true_tables[comparison.true_table];
            for (at, _) in comparison.mapping.layout.cells(truth) {
                make_room(&mut sides, at);
            }
        }
        Board {
            name: table.name.clone(),
            function: table.function.clone(),
            sides,
            full_sides: table.full_sides.clone(),
            layer_axis,
        }
    };
    recording.tables.iter().enumerate().map(board).collect()
}

pub(super) fn of_truth(run: &Run, comparison: Option<&Comparison>, lang: Lang) -> Vec<TrueBoard> {
    let board = |(position, truth): (usize, &TrueTable)| {
        if truth.cells.len() > MOST_TRUE_CELLS {
            return None;
        }
        let compared = comparison.filter(|comparison| comparison.true_table == position);
        let mapping = compared.map(|comparison| &comparison.mapping);
        let plain = Layout::all(truth.sides.len()).into_iter().next()?;
        let layout = mapping.map_or(&plain, |mapping| &mapping.layout);
        let offset = mapping.map_or(0, |mapping| mapping.offset);
        let mut sides = vec![0; truth.sides.len()];
        let mut cells = Vec::new();
        for (at, value) in layout.cells(truth) {
            make_room(&mut sides, at);
            cells.push((
                at,
                value.map(|value| value.saturating_add(offset).to_string()),
            ));
        }
        let idle_values = mapping.into_iter().flat_map(|mapping| &mapping.idle_values);
        Some(TrueBoard {
            meaning: truth.counted_from(offset).to(lang),
            table: compared.map(|comparison| comparison.table),
            sides,
            layer_axis: layer_axis_of(layout),
            cells,
            idle_values: idle_values.map(Cell::to_string).collect(),
        })
    };
    run.true_tables
        .iter()
        .enumerate()
        .filter_map(board)
        .collect()
}

fn layer_axis_of(layout: &Layout) -> Option<usize> {
    let axis = layout.axes.iter().position(|&true_axis| true_axis == 0);
    axis.filter(|_| layout.axes.len() == 3)
}

/// Layers come first or last. The other two axes should look like the board.
fn likely_layer_axis(table: &Table, [_, rows, columns]: [usize; 3]) -> Option<usize> {
    let &[first, middle, last] = &table.full_sides[..] else {
        return None;
    };
    let is_last = match (
        (first, middle) == (rows, columns),
        (middle, last) == (rows, columns),
    ) {
        (true, false) => true,
        (false, true) => false,
        _ => last <= first && last < middle.max(3),
    };
    Some(if is_last { 2 } else { 0 })
}

/// A cropped axis is drawn as long as the input's, or as far as the program made a difference along it.
fn sides_in_use(recording: &Recording, position: usize, layer_axis: Option<usize>) -> Vec<usize> {
    let table = &recording.tables[position];
    let [layers, rows, columns] = recording.board;
    let mut sides = vec![rows, columns];
    if let Some(axis) = layer_axis {
        sides.insert(axis, layers);
    }
    // What fills the farthest cell fills the whole array, and is no sign of use.
    let writes = recording.steps.iter().flat_map(|step| &step.writes);
    let writes = writes.filter(|write| write.table == position);
    let is_corner = |at: Place| {
        at.iter()
            .zip(&table.sides)
            .all(|(index, side)| index + 1 == *side)
    };
    let fillers: Vec<_> = writes
        .clone()
        .filter(|write| is_corner(write.at))
        .map(|write| &write.value)
        .collect();
    for write in writes.filter(|write| !write.is_initial && !fillers.contains(&&write.value)) {
        make_room(&mut sides, write.at);
    }
    for (side, (&recorded, &full)) in sides
        .iter_mut()
        .zip(table.sides.iter().zip(&table.full_sides))
    {
        *side = if recorded == full {
            full
        } else {
            recorded.min(*side)
        };
    }
    sides
}

fn make_room(sides: &mut [usize], at: Place) {
    for (side, index) in sides.iter_mut().zip(at) {
        *side = (*side).max(index + 1);
    }
}
