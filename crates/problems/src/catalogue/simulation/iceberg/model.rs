//! Each year melts the ice by the heights at its start, and then counts the pieces.

use gridwright_engine::grid::{Grid, Place};

use crate::families::simulation::groups::{Offsets, SIDES, groups};
use crate::families::simulation::{Outcome, Phase, World};

pub(crate) struct Sea {
    pub(super) heights: Grid<i16>,
    /// The heights as this year began.
    pub(super) before: Grid<i16>,
    pub(super) pieces: Vec<Vec<Place>>,
    pub(super) year: usize,
}

pub(crate) struct Rules {
    /// Whether a neighbour melts the ice this year.
    pub(super) is_water: fn(&Sea, Place) -> bool,
    /// What is left of a height with this much water beside it.
    pub(super) lowered: fn(i16, i16) -> i16,
    pub(super) joined_by: &'static Offsets,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            is_water: |sea, cell| sea.before[cell] == 0,
            lowered: |height, water| (height - water).max(0),
            joined_by: SIDES,
        }
    }
}

impl World for Sea {
    type Instance = Grid<i16>;
    type Rules = Rules;
    type Answer = usize;

    const PHASES: &[(&str, Phase<Self>)] = &[("copy", copy), ("melt", melt), ("count", count)];

    fn start(heights: &Grid<i16>) -> Self {
        Self {
            heights: heights.clone(),
            before: heights.clone(),
            pieces: Vec::new(),
            year: 0,
        }
    }

    fn answer(&self) -> usize {
        if self.pieces.is_empty() { 0 } else { self.year }
    }

    fn steps_per_turn(&self) -> usize {
        self.heights.cells().len()
    }
}

pub(super) fn copy(sea: &mut Sea, _: &Rules) -> Outcome {
    sea.year += 1;
    sea.before = sea.heights.clone();
    Outcome::Quiet
}

fn melt(sea: &mut Sea, rules: &Rules) -> Outcome {
    for cell in sea.heights.places() {
        if sea.heights[cell] > 0 {
            let neighbours = sea.heights.neighbours(cell);
            let water = neighbours
                .filter(|&next| (rules.is_water)(sea, next))
                .count();
            sea.heights[cell] = (rules.lowered)(sea.heights[cell], water as i16);
        }
    }
    Outcome::Did("melt")
}

fn count(sea: &mut Sea, rules: &Rules) -> Outcome {
    sea.pieces = groups(&sea.heights, rules.joined_by, |&height| height > 0);
    match sea.pieces.len() {
        0 => Outcome::Ended("gone"),
        1 => Outcome::Did("whole"),
        _ => Outcome::Ended("split"),
    }
}
