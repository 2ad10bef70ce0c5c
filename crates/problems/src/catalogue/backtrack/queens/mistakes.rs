//! The known ways to miscount queens.

use super::model::{Attack, QueenSearch, RowByRow, Tally, set_marks};
use crate::definition::{Patch, mistake};
use crate::families::backtrack::mistakes::{NO_UNDO, no_undo};

/// From here on every board has a way, so programs treat the smaller ones apart.
const LEAST_USUAL_SIDE: usize = 4;

pub(super) fn all() -> Vec<Patch<RowByRow>> {
    vec![
        unchecked("one-diagonal", Attack::Difference),
        unchecked("column-unchecked", Attack::Column),
        no_undo(|model| &mut model.parts),
        partial_undo(clear_the_column),
        partial_undo(clear_the_column_and_one_diagonal),
        mirror_halving(half_without_the_middle),
        mirror_halving(half_with_the_middle),
        small_boards(same_for_small_boards::<0>),
        small_boards(same_for_small_boards::<1>),
        mistake("last-row-skipped", |model: &mut RowByRow| {
            model.parts.is_complete = |search| search.path.len() + 1 == search.state.side;
        }),
    ]
}

fn unchecked(id: &'static str, forgotten: Attack) -> Patch<RowByRow> {
    mistake(id, move |model: &mut RowByRow| {
        model.attacks.retain(|&attack| attack != forgotten);
    })
}

fn partial_undo(undo: fn(&mut QueenSearch<'_>, usize)) -> Patch<RowByRow> {
    mistake(NO_UNDO, move |model: &mut RowByRow| model.parts.undo = undo)
}

fn clear_the_column(search: &mut QueenSearch<'_>, column: usize) {
    set_marks(search, column, &[Attack::Column], false);
}

fn clear_the_column_and_one_diagonal(search: &mut QueenSearch<'_>, column: usize) {
    set_marks(search, column, &[Attack::Column, Attack::Sum], false);
}

/// Half of the first row is searched, and each way counts for its mirror image too.
fn mirror_halving(columns: fn(&QueenSearch<'_>) -> usize) -> Patch<RowByRow> {
    mistake("mirror-halving", move |model: &mut RowByRow| {
        model.columns = columns;
        model.parts.record = |search| search.state.ways += 2;
    })
}

fn half_without_the_middle(search: &QueenSearch<'_>) -> usize {
    let side = search.state.side;
    if search.path.is_empty() {
        side / 2
    } else {
        side
    }
}

fn half_with_the_middle(search: &QueenSearch<'_>) -> usize {
    let side = search.state.side;
    if search.path.is_empty() {
        side.div_ceil(2)
    } else {
        side
    }
}

fn small_boards(answer: fn(&Tally) -> u64) -> Patch<RowByRow> {
    mistake("small-boards", move |model: &mut RowByRow| {
        model.answer = answer
    })
}

fn same_for_small_boards<const WAYS: u64>(tally: &Tally) -> u64 {
    if tally.side < LEAST_USUAL_SIDE {
        WAYS
    } else {
        tally.ways
    }
}
