//! The known ways to get the patches of cabbages wrong.

use std::collections::BTreeSet;

use gridwright_engine::grid::{Grid, Place};

use super::{Cabbages, Field, Model};
use crate::definition::{Budget, Patch, Printed, mistake};
use crate::families::breadth_first::{Point, Sides, Step};
use crate::families::regions::cases::OnLand;
use crate::families::regions::mistakes::{along_one_long_row, common, in_search, scan_by_columns};
use crate::families::regions::{EMPTY, Fill, LAND, Land};
use crate::families::several_cases::{InTurn, carrying};

const FULL_SIDE: i32 = *Cabbages::SIDES.end() as i32;

type Neighbour = fn(Sides, Point, Step) -> Option<Point>;

pub(super) fn in_one_field() -> Vec<Patch<Model>> {
    let mut in_fill = common(Cabbages::TOUCH);
    // Many programs keep the field as `field[X][Y]`, and so go through it column by column.
    let missing = in_search("direction-missing");
    in_fill.extend(missing.iter().map(|patch| patch.and(scan_by_columns)));
    in_fill.extend([
        lines_touch(along_one_long_column),
        // With no check of the bounds, the lines of a fixed array touch only where the field fills them.
        lines_touch(|sides, from, step| match sides.columns {
            FULL_SIDE => along_one_long_row(sides, from, step),
            _ => within(sides, from, step),
        }),
        lines_touch(|sides, from, step| match sides.rows {
            FULL_SIDE => along_one_long_column(sides, from, step),
            _ => within(sides, from, step),
        }),
    ]);

    let mut all = vec![mistake("axes-swapped", |model: &mut Model| {
        model.stored = only_the_square;
    })];
    all.extend(Model::in_fill(in_fill));
    all
}

/// `field[X][Y]` is written, but `field[Y][X]` is read. What lies outside the square that both share is never seen.
fn only_the_square(mut picture: Grid<u8>) -> Grid<u8> {
    let side = picture.rows().min(picture.columns());
    for place in picture.places().filter(|at| at.row.max(at.column) >= side) {
        picture[place] = EMPTY;
    }
    picture
}

fn lines_touch(neighbour: Neighbour) -> Patch<Fill> {
    mistake("lines-touch", move |fill: &mut Fill| {
        fill.search.neighbour = neighbour;
    })
}

fn within(sides: Sides, from: Point, step: Step) -> Option<Point> {
    Some(from.moved(step)).filter(|&next| sides.contains(next))
}

/// The columns lie end to end, and only the position within them all is checked.
fn along_one_long_column(sides: Sides, from: Point, step: Step) -> Option<Point> {
    let next = from.moved(step);
    let column = next.column + next.row.div_euclid(sides.rows);
    let next = Point::new(0, next.row.rem_euclid(sides.rows), column);
    sides.contains(next).then_some(next)
}

pub(super) fn between_fields() -> Vec<Patch<InTurn<Model>>> {
    let mut all = Model::leftovers();
    all.push(carrying("field-kept", with_old_cabbages));
    all
}

fn with_old_cabbages(
    model: &Model,
    field: &Field,
    planted: &mut BTreeSet<Place>,
    budget: &mut Budget,
) -> Printed {
    let mut picture = field.picture();
    for place in picture.places().filter(|place| planted.contains(place)) {
        picture[place] = LAND;
    }
    planted.extend(&field.cabbages);
    Ok(model.output(&model.regions(picture, &[], budget)?))
}
