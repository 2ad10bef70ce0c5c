//! How learners get the deque and the sides wrong, besides what goes wrong in any weighted search.

use crate::boards::grid_of;
use crate::definition::mistake;
use crate::families::weighted::mistakes::{
    Patches, common, heap_order, in_all_orders, never_lower_a_cost,
};
use crate::families::weighted::{Weighted, queue};

pub(super) fn all() -> Patches {
    let mut all = common();
    all.extend(heap_order());
    all.extend(in_all_orders(&mistake("ends-swapped", put_walls_in_front)));
    all.push(mistake("axes-swapped", |search: &mut Weighted| {
        search.least_cost = |search, map, budget| {
            search.search_once(&grid_of(map.rows(), map.cells().to_vec()), budget)
        };
    }));
    // The goal is looked for only among the neighbours of a cell.
    all.push(mistake("lone-cell", |search: &mut Weighted| {
        search.least_cost = |search, map, budget| match map.cells() {
            [_] => Ok(Some(-1)),
            _ => search.search_once(map, budget),
        };
    }));
    all
}

fn put_walls_in_front(search: &mut Weighted) {
    search.order = |arrival, price, number| queue::free_steps_first(arrival, 1 - price, number);
    never_lower_a_cost(search);
}
