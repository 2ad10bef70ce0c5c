//! The known ways to get the sheets wrong.

use gridwright_engine::grid::Place;

use super::model::{CornerByCorner as Model, SheetSearch, first_uncovered, set_uncovered};
use super::{LARGEST_SHEET, SIDE, STOCK, Sheet};
use crate::definition::{Budget, OutOfSteps, Patch, mistake};
use crate::families::backtrack::AtSolution;
use crate::families::backtrack::mistakes::{NO_UNDO, no_undo};

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        mistake("greedy", |model: &mut Model| model.cover = size_by_size),
        mistake("greedy", |model: &mut Model| model.cover = cell_by_cell),
        mistake("stock-unchecked", |model: &mut Model| {
            model.stock = usize::MAX;
        }),
        mistake("stock-of-four", |model: &mut Model| model.stock = STOCK - 1),
        mistake("stock-of-six", |model: &mut Model| model.stock = STOCK + 1),
        mistake("size-missing", |model: &mut Model| {
            model.sizes.retain(|&size| size != LARGEST_SHEET);
        }),
        mistake("sheets-overlap", |model: &mut Model| {
            model.is_free = |search, place| search.state.paper.get(place) == Some(&true);
        }),
        mistake("last-line-refused", |model: &mut Model| {
            model.is_free = |search, place| is_inner(place) && search.state.uncovered[place];
        }),
        mistake("blank-paper", |model: &mut Model| {
            model.output =
                |best| Some(best.filter(|&best| best > 0).map_or(-1, |best| best as i64));
        }),
        mistake("no-minus-one", |model: &mut Model| {
            model.output = |best| best.map(|best| best as i64);
        }),
    ];
    let by_order = [
        mistake("first-cover", |model: &mut Model| {
            model.parts.at_solution = AtSolution::Stop;
        }),
        no_undo(|model: &mut Model| &mut model.parts),
        mistake(NO_UNDO, |model: &mut Model| {
            model.parts.undo = |search, sheet| search.state.used[sheet.size] -= 1;
        }),
        mistake("stock-not-returned", |model: &mut Model| {
            model.parts.undo = |search, sheet| set_uncovered(search, sheet, true);
        }),
    ];
    for patch in by_order {
        let smallest_first = patch.and(|model| model.sizes.sort_unstable());
        all.extend([patch, smallest_first.rare()]);
    }
    all
}

/// What `row + size >= 10` leaves of the paper.
fn is_inner(place: Place) -> bool {
    place.row < SIDE - 1 && place.column < SIDE - 1
}

/// Lays each of these sheets that fits when its turn comes, and takes none back.
fn lay_greedily(search: &mut SheetSearch<'_>, sheets: impl Iterator<Item = Sheet>) -> bool {
    let parts = &search.model.parts;
    for sheet in sheets {
        if (parts.fits)(search, sheet) {
            (parts.apply)(search, sheet);
            search.path.push(sheet);
        }
    }
    let is_covered = first_uncovered(search).is_none();
    if is_covered {
        (parts.record)(search);
    }
    is_covered
}

fn size_by_size(search: &mut SheetSearch<'_>, _: &mut Budget) -> Result<bool, OutOfSteps> {
    let corners: Vec<Place> = search.state.paper.places().collect();
    let sheets = |&size| corners.iter().map(move |&corner| Sheet { corner, size });
    let sizes = &search.model.sizes;
    Ok(lay_greedily(search, sizes.iter().flat_map(sheets)))
}

fn cell_by_cell(search: &mut SheetSearch<'_>, _: &mut Budget) -> Result<bool, OutOfSteps> {
    let sizes = &search.model.sizes;
    let sheets = |corner| sizes.iter().map(move |&size| Sheet { corner, size });
    let corners = search.state.paper.places();
    Ok(lay_greedily(search, corners.flat_map(sheets)))
}
