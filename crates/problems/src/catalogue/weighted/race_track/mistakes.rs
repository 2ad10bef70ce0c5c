//! How learners get the turns wrong, besides what goes wrong in any weighted search.

use gridwright_engine::grid::Direction::{self, Down, Right};
use gridwright_engine::grid::Grid;

use super::{AXES, STEP, TURN, price};
use crate::boards::direction_name;
use crate::definition::{Budget, Patch, mistake};
use crate::families::weighted::mistakes::{
    Patches, common, first_arrival_final, in_all_orders, use_a_plain_queue,
};
use crate::families::weighted::{Cost, LeastCost, Weighted};

/// More than any track costs. What has this added to its price is spared before all else, and the remainder of a
/// cost is still the true one.
const PRIORITY: Cost = 1 << 32;

pub(super) fn all() -> Patches {
    let mut all = one_cost_per_cell();
    all.extend([
        one_start_heading(Right),
        one_start_heading(Down),
        mistake("first-step-turns", |search: &mut Weighted| {
            search.start_cost = |_| TURN;
        }),
        mistake("turn-without-step", |search: &mut Weighted| {
            search.price =
                |cell, heading, direction| Some(price(cell, heading, direction)?.min(TURN));
        }),
        mistake("fewest-turns", |search: &mut Weighted| {
            search.price = turns_first;
            search.least_cost = without_priority;
        }),
        mistake("fewest-steps", |search: &mut Weighted| {
            search.price = steps_first;
            search.least_cost = without_priority;
        }),
    ]);
    // Most programs keep a table for each heading, which changes what a wrong order of search prints.
    let per_heading = |patch: &Patch<Weighted>| patch.and(split_the_axes);
    all.extend(common().iter().map(per_heading));
    let per_cell = first_arrival_final().and(|search| search.layers = 1);
    all.extend(in_all_orders(&per_cell.rare()));
    all
}

/// The first keeps every arrival that ties with the best, which hides the mistake on most boards.
fn one_cost_per_cell() -> Patches {
    let strict = mistake("one-cost-per-cell", |search: &mut Weighted| {
        search.layers = 1;
    });
    let with_ties = strict.and(|search| search.is_better = |new, known| new <= known);
    let mut all = Vec::new();
    for with_a_heap in [with_ties, strict] {
        let with_a_queue = with_a_heap.and(|search| {
            use_a_plain_queue(search);
            search.stops_at_goal = false;
        });
        let twice = with_a_queue.and(|search| search.least_cost = from_each_heading);
        all.push(with_a_heap);
        all.extend(in_all_orders(&with_a_queue));
        all.extend(in_all_orders(&twice.rare()));
    }
    all
}

/// A program with one cost for each cell has no axes to split.
fn split_the_axes(search: &mut Weighted) {
    if search.layers == AXES {
        search.layers = Direction::ALL.len();
    }
}

fn one_start_heading(heading: Direction) -> Patch<Weighted> {
    let patch = mistake("one-start-heading", move |search: &mut Weighted| {
        search.start_heading = Some(heading);
    });
    patch.with_detail(direction_name(heading))
}

/// One search that starts to the right and one that starts down, each with a table of its own.
fn from_each_heading(search: &Weighted, board: &Grid<u8>, budget: &mut Budget) -> LeastCost {
    let mut costs = Vec::new();
    for heading in [Right, Down] {
        let search = Weighted {
            start_heading: Some(heading),
            ..search.clone()
        };
        costs.extend(search.search_once(board, budget)?);
    }
    Ok(costs.into_iter().min())
}

fn steps_first(cell: u8, heading: Option<Direction>, to: Direction) -> Option<Cost> {
    Some(price(cell, heading, to)? + PRIORITY)
}

fn turns_first(cell: u8, heading: Option<Direction>, to: Direction) -> Option<Cost> {
    let price = price(cell, heading, to)?;
    Some(price + if price > STEP { PRIORITY } else { 0 })
}

fn without_priority(search: &Weighted, board: &Grid<u8>, budget: &mut Budget) -> LeastCost {
    let cost = search.search_once(board, budget)?;
    Ok(cost.map(|cost| cost % PRIORITY))
}
