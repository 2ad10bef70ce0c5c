//! The mistakes that any search for a cheapest route can have.

use std::collections::HashMap;

use gridwright_engine::grid::{Direction, Grid, Place};

use super::queue::{Order, cheapest_first, oldest_first};
use super::{Cost, Weighted};
use crate::boards::grid_of;
use crate::definition::{Budget, Patch, Printed, mistake};
use crate::families::directions::{direction_missing, in_every_order, right_and_down_only};
use crate::families::maze::walk::goal;

pub(crate) type Patches = Vec<Patch<Weighted>>;

/// All of them.
pub(crate) fn common() -> Patches {
    let mut all = vec![right_and_down_only(moves)];
    all.extend(never_back());
    all.extend(in_all_orders(&first_arrival_final()));
    let stops = mistake("stops-too-early", use_a_plain_queue);
    let reading_the_table = stops.and(|search| search.on_pop = |_, known| Some(known));
    all.extend(in_all_orders(&stops));
    all.extend(in_all_orders(&reading_the_table.rare()));
    all
}

/// `direction-missing` for up and for left. Without right or down, a search never arrives.
pub(crate) fn never_back() -> Patches {
    let patches = direction_missing(moves).into_iter().zip(Direction::ALL);
    patches
        .filter(|(_, direction)| matches!(direction, Direction::Up | Direction::Left))
        .map(|(patch, _)| patch)
        .collect()
}

/// Plain breadth-first search.
pub(crate) fn first_arrival_final() -> Patch<Weighted> {
    mistake("first-arrival-final", |search: &mut Weighted| {
        use_a_plain_queue(search);
        never_lower_a_cost(search);
    })
}

/// `heap-order`, for problems whose programs use a heap.
pub(crate) fn heap_order() -> Patches {
    let dearest_first: Order =
        |arrival, price, number| cheapest_first(arrival, price, number).map(|part| -part);
    let cell_first: Order = |arrival, price, number| {
        let [cost, row, column] = cheapest_first(arrival, price, number);
        [row, column, cost]
    };
    let with = |order: Order| {
        mistake("heap-order", move |search: &mut Weighted| {
            search.order = order;
        })
    };
    vec![
        with(dearest_first).and(never_lower_a_cost),
        with(dearest_first).rare(),
        with(cell_first).and(never_lower_a_cost).rare(),
    ]
}

/// Searches to the end, with a table that still holds the costs of the cases before.
pub(crate) fn with_costs_kept(
    search: &Weighted,
    board: &Grid<u8>,
    kept: &mut HashMap<Place, Cost>,
    budget: &mut Budget,
) -> Printed {
    let endless = Weighted {
        stops_at_goal: false,
        ..search.clone()
    };
    let old_costs = board.places().map(|at| kept.get(&at).copied());
    let layer = grid_of(board.columns(), old_costs.collect());
    let search = endless.search_from(layer, board, budget, |_, _, _| ())?;
    let known = |at: Place| Some((at, search.least_cost_of(at)?));
    kept.extend(board.places().filter_map(known));
    Ok(kept.get(&goal(board)).map(|cost| format!("{cost}\n")))
}

/// The mistake in each order of the directions.
pub(crate) fn in_all_orders(patch: &Patch<Weighted>) -> Patches {
    in_every_order(patch, moves)
}

/// Such programs do not skip an arrival that has been replaced.
pub(crate) fn use_a_plain_queue(search: &mut Weighted) {
    search.order = oldest_first;
    search.on_pop = |carried, _| Some(carried);
}

pub(crate) fn never_lower_a_cost(search: &mut Weighted) {
    search.is_better = |_, _| false;
}

fn moves(search: &mut Weighted) -> &mut Vec<Direction> {
    &mut search.moves
}
