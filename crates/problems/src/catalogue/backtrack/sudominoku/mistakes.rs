//! The known ways to get a Sudominoku wrong.

use gridwright_engine::grid::Direction;

use super::model::{DominoByDomino, DominoSearch, Used, erase_digits, write_digits};
use crate::catalogue::backtrack::sudoku::model::CellByCell;
use crate::catalogue::backtrack::sudoku::sheet::Sheet;
use crate::definition::{Budget, OutOfSteps, Patch, mistake};
use crate::families::backtrack::mistakes::{NO_UNDO, no_return};

pub(super) fn all() -> Vec<Patch<DominoByDomino>> {
    vec![
        dominoes_ignored(),
        // These two find a wrong grid, and which one depends on what the program tries first.
        ordered_pairs(),
        ordered_pairs().and(try_standing_first),
        givens_not_marked(),
        givens_not_marked().and(try_standing_first),
        mistake("lying-only", |model: &mut DominoByDomino| {
            model
                .directions
                .retain(|&direction| direction == Direction::Right);
        }),
        mistake("one-way-round", |model: &mut DominoByDomino| {
            model.pairs.retain(|[first, second]| first < second);
        }),
        mistake("state-kept", |model: &mut DominoByDomino| {
            model.reset = |tiling| tiling.sheet = Sheet::EMPTY;
        }),
        goes_on(),
        domino_not_freed(),
        mistake("header-missing", |model: &mut DominoByDomino| {
            model.header = |_| String::new();
        }),
    ]
}

pub(super) fn dominoes_ignored() -> Patch<DominoByDomino> {
    mistake("dominoes-ignored", |model: &mut DominoByDomino| {
        model.fill = fill_as_a_sudoku
    })
}

fn fill_as_a_sudoku(
    search: &mut DominoSearch<'_>,
    budget: &mut Budget,
) -> Result<bool, OutOfSteps> {
    let Some(grid) = CellByCell::new().solve(&search.state.sheet.cells, budget)? else {
        return Ok(false);
    };
    search.state.printed += &grid.replace(' ', "");
    Ok(true)
}

pub(super) fn ordered_pairs() -> Patch<DominoByDomino> {
    mistake("ordered-pairs", |model: &mut DominoByDomino| {
        model.set_used = set_one_way_round
    })
}

fn set_one_way_round(used: &mut Used, digits: [u8; 2], is_used: bool) {
    let [first, second] = digits.map(usize::from);
    used[first][second] = is_used;
}

pub(super) fn givens_not_marked() -> Patch<DominoByDomino> {
    mistake("givens-not-marked", |model: &mut DominoByDomino| {
        model.lay_given = write_digits
    })
}

pub(super) fn try_standing_first(model: &mut DominoByDomino) {
    model
        .directions
        .sort_by_key(|&direction| direction != Direction::Down);
}

pub(super) fn goes_on() -> Patch<DominoByDomino> {
    no_return(|model| &mut model.parts)
}

pub(super) fn domino_not_freed() -> Patch<DominoByDomino> {
    mistake(NO_UNDO, |model: &mut DominoByDomino| {
        model.parts.undo = erase_digits
    })
}
