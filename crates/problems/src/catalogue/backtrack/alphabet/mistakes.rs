//! The ways to miscount a walk, or to put its marks in the wrong place.

use gridwright_engine::grid::{Direction, Place};
use gridwright_text::say;

use super::TEXTS;
use super::model::{LetterWalk, Walker, free_the_letter, is_new_letter, step_on};
use crate::definition::{Patch, mistake};
use crate::families::backtrack;
use crate::families::directions::{direction_missing, in_every_order, right_and_down_only};

/// Stands in the search's copy of the board for a cell that a walk has left. It is no letter.
const SPENT: u8 = u8::MAX;

pub(super) fn all() -> Vec<Patch<LetterWalk>> {
    let mut all = vec![mistake("moves-counted", |model: &mut LetterWalk| {
        model.answer = |state| state.best.len() - 1;
    })];
    all.extend(lone_start());
    all.push(mistake(
        "first-letter-unmarked",
        |model: &mut LetterWalk| {
            model.parts.apply = mark_all_but_the_first;
        },
    ));
    all.extend(in_every_order(&no_undo(), directions));
    all.extend(in_every_order(&visited_per_cell(), directions));
    all.push(right_and_down_only(directions));
    all.extend(direction_missing(directions));
    all
}

/// A program that keeps its best only as it takes a step, or only as it looks at a neighbour, may never get to.
fn lone_start() -> [Patch<LetterWalk>; 2] {
    const ID: &str = "lone-start";
    let no_step = mistake(ID, |model: &mut LetterWalk| {
        model.answer = |state| match state.best.len() {
            1 => 0,
            cells => cells,
        };
    });
    let no_neighbour = mistake(ID, |model: &mut LetterWalk| {
        model.answer = |state| match state.board.cells().len() {
            1 => 0,
            _ => state.best.len(),
        };
    });
    [
        no_step.with_detail(say!(TEXTS, "when-stuck")),
        no_neighbour.with_detail(say!(TEXTS, "when-one-cell")),
    ]
}

pub(super) fn no_undo() -> Patch<LetterWalk> {
    backtrack::mistakes::no_undo(|model: &mut LetterWalk| &mut model.parts)
}

pub(super) fn visited_per_cell() -> Patch<LetterWalk> {
    mistake("visited-per-cell", |model: &mut LetterWalk| {
        model.parts.fits = is_new_cell_and_letter;
        model.parts.undo = spend_the_cell;
    })
}

fn directions(model: &mut LetterWalk) -> &mut Vec<Direction> {
    &mut model.directions
}

fn mark_all_but_the_first(walker: &mut Walker<'_>, place: Place) {
    step_on(walker, place);
    if walker.path.is_empty() {
        free_the_letter(walker, place);
    }
}

fn is_new_cell_and_letter(walker: &Walker<'_>, place: Place) -> bool {
    let was_entered = walker.state.board[place] == SPENT || walker.path.contains(&place);
    !was_entered && is_new_letter(walker, place)
}

fn spend_the_cell(walker: &mut Walker<'_>, place: Place) {
    free_the_letter(walker, place);
    walker.state.board[place] = SPENT;
}
