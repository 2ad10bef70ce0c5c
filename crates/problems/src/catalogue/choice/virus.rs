//! The spread of a virus through a lab, which the models of both labs share.

use gridwright_engine::grid::Grid;

use crate::boards::grid_of;
use crate::definition::{Budget, OutOfSteps, Patch};
use crate::families::breadth_first::{self, BreadthFirst, Map, Point, Step};

pub(super) const EMPTY: u8 = b'0';
pub(super) const WALL: u8 = b'1';
pub(super) const VIRUS: u8 = b'2';

/// The second at which each cell is infected, if it ever is.
pub(super) type Times = Grid<Option<u32>>;

pub(super) struct Spreading {
    pub(super) search: BreadthFirst<u8, Point, Step>,
    /// The most viruses that are put in the queue at the start.
    pub(super) most_sources: usize,
}

fn step(lab: &Map<'_, u8>, from: Point, step: Step) -> Option<Point> {
    lab.step(from, step).filter(|&next| lab[next] != WALL)
}

impl Spreading {
    pub(super) fn new() -> Self {
        Self {
            search: BreadthFirst::new(Step::flat(), step, |_, _| false),
            most_sources: usize::MAX,
        }
    }

    /// Spreads from all the cells that hold `source`, at once.
    pub(super) fn times(
        &self,
        lab: &Grid<u8>,
        source: u8,
        budget: &mut Budget,
    ) -> Result<Times, OutOfSteps> {
        let mut search = self.search.on(lab);
        let sources = search.map.points().filter(|&at| search.map[at] == source);
        let sources: Vec<Point> = sources.take(self.most_sources).collect();
        search.run(&sources, budget, |_, _| ())?;
        let times = search.map.points().map(|at| search.distance_to(at));
        Ok(grid_of(lab.columns(), times.collect()))
    }

    /// The mistakes of any breadth-first search, but for these. Each is taken in one order of the directions,
    /// since a search for each choice makes the others too slow to try.
    pub(super) fn mistakes_but(left_out: &[&str]) -> Vec<Patch<Self>> {
        let common = breadth_first::mistakes::common().into_iter();
        common
            .filter(|patch| !patch.is_rare && !left_out.contains(&patch.id))
            .map(|patch| patch.within(|spreading: &mut Self| &mut spreading.search))
            .collect()
    }
}

/// A cell of a random lab.
pub(super) fn wall_or_empty(is_wall: bool) -> u8 {
    if is_wall { WALL } else { EMPTY }
}
