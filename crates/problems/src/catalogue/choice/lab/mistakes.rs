//! The known ways to get the three walls wrong, besides what goes wrong in any breadth-first search.

use gridwright_engine::grid::{Grid, Place};

use super::super::sites::places_of;
use super::super::virus::{EMPTY, Spreading, WALL};
use super::NEW_WALLS;
use super::model::{BuildWalls, empty_cells};
use crate::definition::{Patch, mistake};
use crate::families::choice::Chooser;
use crate::families::choice::mistakes::{
    NO_UNDO, end_skipped, no_undo, pick_missing, picked_twice,
};

type Model = Chooser<BuildWalls>;

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        no_undo(),
        // The wall is taken away, but the virus stays.
        mistake(NO_UNDO, |model: &mut Model| {
            model.undo = |lab, _, wall| lab[wall] = EMPTY;
        }),
        mistake("spread-on-another-board", |model: &mut Model| {
            model.rules.spreading.most_sources = 0;
        }),
        mistake("walls-on-another-board", |model: &mut Model| {
            model.rules.build = |_, _| ();
        }),
        pick_missing(),
        picked_twice(),
        mistake("new-walls-counted", |model: &mut Model| {
            model.rules.count = |lab| empty_cells(lab) + NEW_WALLS;
        }),
        mistake("largest-region-only", |model: &mut Model| {
            model.rules.count = largest_region;
        }),
        mistake("wall-on-a-virus", |model: &mut Model| {
            model.rules.candidates = |lab| lab.places().filter(|&at| lab[at] != WALL).collect();
        }),
        mistake("wall-on-a-wall", |model: &mut Model| {
            model.rules.candidates = with_old_walls;
        }),
        mistake("one-virus", |model: &mut Model| {
            model.rules.spreading.most_sources = 1;
            model.rules.spreading.search.step =
                |lab, from, step| lab.step(from, step).filter(|&next| lab[next] == EMPTY);
        }),
    ];
    all.extend(end_skipped());
    // Only where the virus gets to matters, not when. And the lab itself serves as the marks.
    for patch in Spreading::mistakes_but(&["depth-first", "mark-on-pop", "aliased-rows"]) {
        all.push(patch.within(|model: &mut Model| &mut model.rules.spreading));
    }
    all
}

/// Picking an old wall does nothing, whichever it is. So three stand for them all.
fn with_old_walls(lab: &Grid<u8>) -> Vec<Place> {
    let mut candidates = places_of(lab, WALL);
    candidates.truncate(NEW_WALLS);
    candidates.extend(places_of(lab, EMPTY));
    candidates
}

fn largest_region(lab: &Grid<u8>) -> usize {
    let mut lab = lab.clone();
    let mut largest = 0;
    for start in lab.places() {
        let mut waiting = vec![start];
        let mut size = 0;
        while let Some(place) = waiting.pop() {
            if lab[place] == EMPTY {
                lab[place] = WALL;
                size += 1;
                waiting.extend(lab.neighbours(place));
            }
        }
        largest = largest.max(size);
    }
    largest
}
