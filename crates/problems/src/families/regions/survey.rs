//! The model of a problem that asks about the regions of one map.

use std::marker::PhantomData;

use gridwright_engine::grid::Grid;
use gridwright_text::Message;
use gridwright_watch::TrueTable;

use super::replay::{Pass, is_small};
use super::{EMPTY, Fill, Touch, labels, numbered};
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::breadth_first::Point;
use crate::replay::{Recorder, Replayed, StepKind};

const PRINT: StepKind = StepKind::highlight("print");

/// An input that is a map of land.
pub(crate) trait Land: 'static {
    /// Rows and columns.
    fn sides(&self) -> [usize; 2];

    fn picture(&self) -> Grid<u8>;
}

impl Land for Grid<u8> {
    fn sides(&self) -> [usize; 2] {
        [self.rows(), self.columns()]
    }

    fn picture(&self) -> Grid<u8> {
        self.clone()
    }
}

pub(crate) struct Survey<L> {
    pub(crate) fill: Fill,
    /// The picture as the program stores it.
    pub(crate) stored: fn(Grid<u8>) -> Grid<u8>,
    /// The sizes that it notes for regions of these sizes.
    pub(crate) noted: fn(Vec<usize>) -> Vec<usize>,
    /// What it prints for those.
    pub(crate) report: fn(Vec<usize>) -> String,
    land: PhantomData<L>,
}

impl<L: Land> Survey<L> {
    pub(crate) fn new(touch: Touch, report: fn(Vec<usize>) -> String) -> Self {
        Self {
            fill: Fill::new(touch),
            stored: |picture| picture,
            noted: |sizes| sizes,
            report,
            land: PhantomData,
        }
    }

    /// One that prints how many regions there are.
    pub(crate) fn counting(touch: Touch) -> Self {
        Self::new(touch, |sizes| format!("{}\n", sizes.len()))
    }

    /// As [`Fill::regions`].
    pub(crate) fn regions(
        &self,
        picture: Grid<u8>,
        stale: &[Point],
        budget: &mut Budget,
    ) -> Result<Vec<Vec<Point>>, OutOfSteps> {
        let stored = (self.stored)(picture);
        self.fill.regions(&stored, stale, budget, |_, _| ())
    }

    pub(crate) fn output(&self, regions: &[Vec<Point>]) -> Option<String> {
        let sizes = regions.iter().map(Vec::len).collect();
        Some((self.report)((self.noted)(sizes)))
    }
}

impl Fill {
    /// The regions numbered in the order of the scan, as a program that labels them has them.
    pub(crate) fn true_table(&self, picture: &Grid<u8>, name: Message) -> Option<TrueTable> {
        let regions = self.regions(picture, &[], &mut Budget::unlimited(), |_, _| ());
        let labels = labels(picture, &regions.ok()?);
        let labels = labels.map(|&label| Some(label? as i64));
        Some(TrueTable {
            name,
            sides: picture.sides().into(),
            cells: labels.cells().into(),
        })
    }
}

impl<L: Land> Model for Survey<L> {
    type Instance = L;

    fn run(&self, land: &L, budget: &mut Budget) -> Printed {
        Ok(self.output(&self.regions(land.picture(), &[], budget)?))
    }

    fn true_table(&self, land: &L, name: Message) -> Option<TrueTable> {
        self.fill.true_table(&land.picture(), name)
    }
}

/// The problem's texts also have `map-title`, and `step-print` with the `$count` of regions.
impl<L: Land> Replayed for Survey<L> {
    fn can_be_followed(&self, land: &L) -> bool {
        is_small(land.sides())
    }

    fn replay(&self, land: &L, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let texts = recorder.texts;
        let picture = land.picture();
        let glyph = |place, region| numbered(picture[place] != EMPTY, region);
        let mut pass = Pass::new(&picture, texts.message("map-title"), &glyph);
        let regions = pass.follow(&self.fill, budget, recorder)?;
        let sentence = texts.message("step-print").with("count", regions.len());
        recorder.record(PRINT, 0, |lang| (sentence, pass.panels_at_rest(lang)));
        Ok(self.output(&regions))
    }
}
