//! The mistakes that any count of regions can have.

use gridwright_text::say;

use super::{DIAGONALS, Fill, Land, Survey, TEXTS, Touch};
use crate::definition::{Patch, mistake};
use crate::families::breadth_first::mistakes::common as common_in_search;
use crate::families::breadth_first::{Point, Sides, Step};
use crate::families::directions::right_and_down_only;
use crate::families::several_cases::{InTurn, carrying};

/// Those mistakes of any breadth-first search that have this id.
pub(crate) fn in_search(id: &str) -> Vec<Patch<Fill>> {
    let named = common_in_search()
        .into_iter()
        .filter(|patch| patch.id == id);
    named
        .map(|patch| patch.within(|fill: &mut Fill| &mut fill.search))
        .collect()
}

/// The order of a search does not change its regions, so going depth first is not among them.
pub(crate) fn common(touch: Touch) -> Vec<Patch<Fill>> {
    let mut all = match touch {
        Touch::Side => vec![
            corners_join(),
            right_and_down_only(|fill: &mut Fill| &mut fill.search.moves),
        ],
        Touch::SideOrCorner => diagonals_missing(),
    };
    all.push(mistake("lines-touch", |fill: &mut Fill| {
        fill.search.neighbour = along_one_long_row;
    }));
    all.extend(
        ["direction-missing", "index-wraps", "aliased-rows"]
            .map(in_search)
            .into_iter()
            .flatten(),
    );
    all
}

pub(crate) fn corners_join() -> Patch<Fill> {
    mistake("corners-join", |fill: &mut Fill| {
        fill.search.moves.extend(DIAGONALS);
    })
}

fn diagonals_missing() -> Vec<Patch<Fill>> {
    let without = |(missing, name): (Step, &'static str)| {
        let forget = move |fill: &mut Fill| fill.search.moves.retain(|&step| step != missing);
        mistake("diagonal-missing", forget).with_detail(say!(TEXTS, name))
    };
    let names = ["up-left", "up-right", "down-left", "down-right"];
    let mut all = vec![mistake("four-directions", |fill: &mut Fill| {
        fill.search.moves.retain(|step| !DIAGONALS.contains(step));
    })];
    all.extend(DIAGONALS.into_iter().zip(names).map(without));
    all
}

/// The rows lie end to end, and only the position within them all is checked.
pub(crate) fn along_one_long_row(sides: Sides, from: Point, step: Step) -> Option<Point> {
    let next = from.moved(step);
    let position = next.row * sides.columns + next.column;
    let row = position.div_euclid(sides.columns);
    let next = Point::new(0, row, position.rem_euclid(sides.columns));
    sides.contains(next).then_some(next)
}

/// No mistake in itself, but it changes what some mistakes print.
pub(crate) fn scan_by_columns(fill: &mut Fill) {
    fill.scan = |sides, turn| Point::new(0, turn % sides.rows, turn / sides.rows);
}

impl<L: Land> Survey<L> {
    /// Mistakes of its fill, as its own.
    pub(crate) fn in_fill(patches: Vec<Patch<Fill>>) -> Vec<Patch<Self>> {
        let own = |patch: &Patch<Fill>| patch.within(|survey: &mut Self| &mut survey.fill);
        patches.iter().map(own).collect()
    }

    /// What a program that counts regions forgets to reset between cases.
    pub(crate) fn leftovers() -> Vec<Patch<InTurn<Self>>> {
        vec![
            carrying(
                "marks-kept",
                |survey: &Self, land, marks: &mut Vec<Point>, budget| {
                    let regions = survey.regions(land.picture(), marks, budget)?;
                    marks.extend(regions.iter().flatten());
                    Ok(survey.output(&regions))
                },
            ),
            carrying(
                "count-kept",
                |survey: &Self, land, count: &mut usize, budget| {
                    *count += survey.regions(land.picture(), &[], budget)?.len();
                    Ok(Some(format!("{count}\n")))
                },
            ),
        ]
    }
}
