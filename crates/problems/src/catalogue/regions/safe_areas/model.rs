//! A count of regions for each level of the water, its replay, and the known ways to get it wrong.

use std::collections::BTreeSet;

use gridwright_engine::grid::Grid;
use gridwright_text::say;

use super::{TEXTS, above, glyph};
use crate::definition::{Budget, Model, Patch, Printed, mistake};
use crate::families::breadth_first::Point;
use crate::families::regions::mistakes::common;
use crate::families::regions::replay::Pass;
use crate::families::regions::{Fill, Touch};
use crate::replay::{Recorder, Replayed, StepKind};

const RAIN: StepKind = StepKind::plain("rain");
const COUNTED: StepKind = StepKind::plain("counted");
const BEST: StepKind = StepKind::highlight("best");

/// The longest side that is followed step by step. Each cell may add a level.
const MOST_SIDE: usize = 12;

pub(crate) struct LevelByLevel {
    fill: Fill,
    /// In rising order.
    levels: fn(&Grid<i64>) -> Vec<i64>,
    /// The cells that are still marked after a level with these areas.
    left_marked: fn(Vec<Vec<Point>>) -> Vec<Point>,
    /// What a level scores, given its areas.
    score: fn(&[Vec<Point>]) -> usize,
    /// The answer, given the score of each level.
    best: fn(&[usize]) -> usize,
}

/// No rain, and then each height. Between two heights nothing changes.
fn levels(heights: &Grid<i64>) -> Vec<i64> {
    let levels: BTreeSet<i64> = heights.cells().iter().copied().chain([0]).collect();
    levels.into_iter().collect()
}

fn highest(scores: &[usize]) -> usize {
    scores.iter().copied().max().unwrap_or(0)
}

fn dry(heights: &Grid<i64>, level: i64) -> Grid<u8> {
    heights.map(|&height| above(level)(height))
}

impl LevelByLevel {
    pub(super) fn new() -> Self {
        Self {
            fill: Fill::new(Touch::Side),
            levels,
            left_marked: |_| Vec::new(),
            score: <[_]>::len,
            best: highest,
        }
    }

    fn output(&self, scores: &[usize]) -> Option<String> {
        Some(format!("{}\n", (self.best)(scores)))
    }
}

impl Model for LevelByLevel {
    type Instance = Grid<i64>;

    fn run(&self, heights: &Grid<i64>, budget: &mut Budget) -> Printed {
        let mut scores = Vec::new();
        let mut stale = Vec::new();
        for level in (self.levels)(heights) {
            let areas = self
                .fill
                .regions(&dry(heights, level), &stale, budget, |_, _| ())?;
            scores.push((self.score)(&areas));
            stale.extend((self.left_marked)(areas));
        }
        Ok(self.output(&scores))
    }
}

impl Replayed for LevelByLevel {
    fn can_be_followed(&self, heights: &Grid<i64>) -> bool {
        heights.rows() <= MOST_SIDE
    }

    fn replay(&self, heights: &Grid<i64>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let mut scores = Vec::new();
        let mut results = Vec::new();
        for level in (self.levels)(heights) {
            let picture = dry(heights, level);
            let glyph = |place, area| glyph(heights[place], level, area);
            let mut pass = Pass::new(&picture, say!(TEXTS, "level-title", level), &glyph);
            let best = highest(&scores);
            pass.depth = 1;
            pass.results = Some((say!(TEXTS, "counts", best), results.clone()));
            let sentence = say!(TEXTS, "step-rain", level);
            recorder.record(RAIN, 0, |lang| (sentence, pass.panels_at_rest(lang)));

            let count = (self.score)(&pass.follow(&self.fill, budget, recorder)?);
            scores.push(count);
            results.push((level.to_string(), count));
            pass.results = Some((
                say!(TEXTS, "counts", best = best.max(count)),
                results.clone(),
            ));
            let kind = if count > best { BEST } else { COUNTED };
            let sentence = say!(TEXTS, format!("step-{}", kind.name), level, count, best);
            recorder.record(kind, 0, |lang| (sentence, pass.panels_at_rest(lang)));
        }
        Ok(self.output(&scores))
    }
}

/// A loop that starts at 1 still floods nothing, unless some cell is that low.
fn levels_from_one(heights: &Grid<i64>) -> Vec<i64> {
    levels(heights)
        .into_iter()
        .map(|level| level.max(1))
        .collect()
}

fn levels_from_the_lowest(heights: &Grid<i64>) -> Vec<i64> {
    levels(heights).split_off(1)
}

fn levels_below(heights: &Grid<i64>, end: i64) -> Vec<i64> {
    let mut levels = levels(heights);
    levels.retain(|&level| level < end);
    levels
}

/// Python's `max(max(rows))`: rows are compared as words are, so the greatest row need not hold the greatest height.
fn top_of_the_greatest_row(heights: &Grid<i64>) -> i64 {
    let row = heights.iter_rows().max().unwrap_or_default();
    row.iter().copied().fold(0, i64::max)
}

fn until_it_falls(scores: &[usize]) -> usize {
    let rising = scores.chunk_by(|earlier, later| earlier <= later).next();
    highest(rising.unwrap_or_default())
}

pub(super) fn mistakes() -> Vec<Patch<LevelByLevel>> {
    let trying = |id, levels: fn(&Grid<i64>) -> Vec<i64>| {
        mistake(id, move |model: &mut LevelByLevel| model.levels = levels)
    };
    // From level 0, such a program would mark every cell at once and print 1 whatever it reads.
    let keeping_marks = |levels| {
        trying("marks-kept", levels).and(|model| {
            model.left_marked = |areas| areas.concat();
            model.best = |scores| highest(scores).max(1);
        })
    };
    let mut all = vec![
        trying("no-dry-level", levels_from_one),
        trying("no-dry-level", levels_from_the_lowest),
        trying("levels-up-to-side", |heights| {
            levels_below(heights, heights.rows() as i64)
        }),
        trying("levels-up-to-side", |heights| {
            levels_below(heights, heights.rows() as i64 + 1)
        }),
        trying("top-level-missed", |heights| {
            let top = heights.cells().iter().copied().fold(0, i64::max);
            levels_below(heights, (top - 1).max(1))
        }),
        trying("max-of-rows", |heights| {
            levels_below(heights, top_of_the_greatest_row(heights))
        }),
        trying("max-of-rows", |heights| {
            levels_below(heights, top_of_the_greatest_row(heights) + 1)
        }),
        keeping_marks(levels_from_one),
        keeping_marks(levels_from_the_lowest),
        mistake("stops-at-first-fall", |model: &mut LevelByLevel| {
            model.best = until_it_falls
        }),
        mistake("largest-area", |model: &mut LevelByLevel| {
            model.score = |areas| areas.iter().map(Vec::len).max().unwrap_or(0);
        }),
    ];
    let own = |patch: &Patch<Fill>| patch.within(|model: &mut LevelByLevel| &mut model.fill);
    all.extend(common(Touch::Side).iter().map(own));
    all
}
