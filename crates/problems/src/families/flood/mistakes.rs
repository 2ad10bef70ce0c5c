//! The mistakes that any flood can have.

use std::rc::Rc;

use super::{Flood, Reach};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::mistakes::{aliased, common as common_in_search};
use crate::families::breadth_first::{BreadthFirst, Entry, Point, Sides, Step};

/// A program that answers as if the flood had another reach.
fn misjudged(
    id: &'static str,
    change: impl Fn(Reach) -> Reach + Copy + Send + Sync + 'static,
) -> Patch<Flood> {
    mistake(id, move |flood: &mut Flood| {
        let answer = Rc::clone(&flood.answer);
        flood.answer = Rc::new(move |reach| answer(change(reach)));
    })
}

/// A program that prints `wrong` in a special case.
pub(crate) fn special_case(
    id: &'static str,
    applies: fn(Reach) -> bool,
    wrong: i64,
) -> Patch<Flood> {
    mistake(id, move |flood: &mut Flood| {
        let answer = Rc::clone(&flood.answer);
        flood.answer = Rc::new(move |reach| if applies(reach) { wrong } else { answer(reach) });
    })
}

fn in_search(
    patch: Patch<BreadthFirst<gridwright_engine::spread::Cell, Point, Step>>,
) -> Patch<Flood> {
    patch.within(|flood: &mut Flood| &mut flood.search)
}

pub(crate) fn common() -> Vec<Patch<Flood>> {
    let off_by = |error: i64| {
        misjudged("day-off-by-one", move |reach| Reach {
            farthest: reach.farthest + error,
            ..reach
        })
    };
    // A counter that overflows starts again, so the greatest distance is its greatest value.
    let capped_at = |most: i64| {
        misjudged("narrow-counter", move |reach| Reach {
            farthest: reach.farthest.min(most),
            ..reach
        })
    };
    let mut all = vec![
        off_by(1),
        off_by(-1),
        misjudged("leftovers-unchecked", |reach| Reach { left: 0, ..reach }),
    ];
    all.extend(in_the_sources());
    all.extend([
        capped_at(u8::MAX.into()),
        capped_at(i8::MAX.into()),
        // These show only on boards that are too large to shrink.
        capped_at(u16::MAX.into()).rare(),
        capped_at(i16::MAX.into()).rare(),
    ]);
    all.extend(common_in_search().into_iter().map(in_search));
    all
}

/// A program that does not start from all sources at once.
pub(crate) fn in_the_sources() -> Vec<Patch<Flood>> {
    vec![
        mistake("one-source", |flood: &mut Flood| {
            flood.waves = |all| vec![all.first().copied().into_iter().collect()]
        }),
        mistake("one-source", |flood: &mut Flood| {
            flood.waves = |all| vec![all.last().copied().into_iter().collect()]
        }),
        mistake("sources-in-turn", |flood: &mut Flood| {
            flood.waves = |all| all.chunks(1).map(Vec::from).collect()
        }),
    ]
}

/// Those that only a flood through layers can have.
pub(crate) fn in_layers() -> Vec<Patch<Flood>> {
    let without = |missing: &'static [Step]| {
        mistake("layer-move-missing", move |flood: &mut Flood| {
            flood.search.moves.retain(|step| !missing.contains(step))
        })
    };
    let mut all = vec![
        without(&[Step::NEXT_LAYER, Step::PREVIOUS_LAYER]),
        without(&[Step::PREVIOUS_LAYER]),
        without(&[Step::NEXT_LAYER]),
        mistake("layers-touch", |flood: &mut Flood| {
            flood.search.neighbour = in_one_tall_table
        }),
    ];
    all.extend(
        [one_layer, one_line]
            .into_iter()
            .flat_map(aliased)
            .map(Patch::rare)
            .map(in_search),
    );
    all
}

/// The layers lie one below the other, and a row is checked only against the height of them all.
fn in_one_tall_table(sides: Sides, from: Point, step: Step) -> Option<Point> {
    let next = from.moved(step);
    let line = next.layer * sides.rows + next.row;
    let next = Point::new(
        line.div_euclid(sides.rows),
        line.rem_euclid(sides.rows),
        next.column,
    );
    sides.contains(next).then_some(next)
}

/// After `[layer] * H`, every layer is the first.
fn one_layer(entry: Entry) -> Entry {
    Entry {
        cell: Point {
            layer: 0,
            ..entry.cell
        },
        ..entry
    }
}

/// After `[[[0] * M] * N] * H`, there is only one row.
fn one_line(entry: Entry) -> Entry {
    Entry {
        cell: Point::new(0, 0, entry.cell.column),
        ..entry
    }
}
