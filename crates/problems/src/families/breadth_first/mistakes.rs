//! The mistakes that any breadth-first search on a grid can have.

use std::collections::VecDeque;

use super::{BreadthFirst, Entry, Point, Sides, State, Step, Tables};
use crate::definition::{Patch, mistake};
use crate::families::directions::{Move, direction_missing, in_every_order};

type Patches<T, S, M> = Vec<Patch<BreadthFirst<T, S, M>>>;

/// All of them.
pub(crate) fn common<T: 'static, S: State, M: Move>() -> Patches<T, S, M> {
    let mut all = depth_first();
    all.extend(direction_missing(|search: &mut BreadthFirst<T, S, M>| {
        &mut search.moves
    }));
    all.extend(aliased(one_row));
    all.extend(wrapping_index());
    all.push(mistake(
        "axes-swapped",
        |search: &mut BreadthFirst<T, S, M>| search.sides = swapped,
    ));
    all.push(mark_on_pop());
    all
}

/// With a stack for a queue, or by a recursion that keeps its marks.
fn depth_first<T: 'static, S: State, M: Move>() -> Patches<T, S, M> {
    let stack = mistake("depth-first", |search: &mut BreadthFirst<T, S, M>| {
        search.take = VecDeque::pop_back
    });
    // A recursion marks a state once it gets to it. That is no second mistake, as it would be with a queue.
    let late_marks = mark_on_pop();
    let recursion = stack.and(move |search| late_marks.apply(search));
    [stack, recursion.rare()]
        .iter()
        .flat_map(in_all_orders)
        .collect()
}

/// The mistake in each order of the directions.
pub(crate) fn in_all_orders<T: 'static, S: State, M: Move>(
    patch: &Patch<BreadthFirst<T, S, M>>,
) -> Patches<T, S, M> {
    in_every_order(patch, |search| &mut search.moves)
}

fn swapped(sides: Sides) -> Sides {
    Sides {
        rows: sides.columns,
        columns: sides.rows,
        ..sides
    }
}

/// After `[[0] * M] * N`, every row is row 0.
pub(crate) fn one_row(entry: Entry) -> Entry {
    Entry {
        cell: Point {
            row: 0,
            ..entry.cell
        },
        ..entry
    }
}

/// `aliased-rows`, where `element` gives the one element that several entries share.
pub(crate) fn aliased<T: 'static, S: State, M: Move>(
    element: fn(Entry) -> Entry,
) -> Patches<T, S, M> {
    let marks = mistake("aliased-rows", move |search: &mut BreadthFirst<T, S, M>| {
        search.indexing.visited_at = element
    });
    let with_start_unmarked = marks.and(|search| search.on_start = write_distance);
    // Many programs have one array for both, and read each distance back from it.
    let distances_too = marks.and(move |search| {
        search.indexing.distance_at = element;
        search.on_pop = read_distance;
    });
    [marks, with_start_unmarked.rare(), distances_too.rare()]
        .iter()
        .flat_map(in_all_orders)
        .collect()
}

fn write_distance<S: State>(tables: &mut Tables<S>, state: S, distance: u32) {
    tables.set_distance(tables.entry_of(state), distance);
}

fn read_distance<S: State>(tables: &mut Tables<S>, state: S, carried: u32) -> u32 {
    tables.distance(tables.entry_of(state)).unwrap_or(carried)
}

/// A state that is not marked while it waits enters the queue again, and may get a longer distance.
fn mark_on_pop<T: 'static, S: State, M: Move>() -> Patch<BreadthFirst<T, S, M>> {
    mistake("mark-on-pop", |search: &mut BreadthFirst<T, S, M>| {
        search.on_push = write_distance;
        search.on_pop = |tables, state, carried| {
            tables.set_visited(tables.entry_of(state));
            read_distance(tables, state, carried)
        };
    })
}

/// Without `0 <=` in the check of the bounds, Python takes index -1 for the last row or column.
fn wrapping_index<T: 'static, S: State, M: Move>() -> Patches<T, S, M> {
    let checks = [
        unchecked_below_zero::<true, true>,
        unchecked_below_zero::<true, false>,
        unchecked_below_zero::<false, true>,
    ];
    let with = |check: super::Neighbour| {
        mistake("index-wraps", move |search: &mut BreadthFirst<T, S, M>| {
            search.neighbour = check
        })
    };
    checks.map(with).iter().flat_map(in_all_orders).collect()
}

fn unchecked_below_zero<const ROWS: bool, const COLUMNS: bool>(
    sides: Sides,
    from: Point,
    step: Step,
) -> Option<Point> {
    let next = from.moved(step);
    // Further out the program crashes, and then there is no output to explain.
    let is_valid =
        |index: i32, side: i32, wraps: bool| (if wraps { -side } else { 0 }..side).contains(&index);
    let is_inside = is_valid(next.layer, sides.layers, false)
        && is_valid(next.row, sides.rows, ROWS)
        && is_valid(next.column, sides.columns, COLUMNS);
    is_inside.then_some(next)
}
