//! Regions: the largest sets of cells of one colour that hang together.
//!
//! A scan goes over the board. Each coloured cell that is not yet marked starts a new region, and a search from
//! it marks all the rest of that region. The search is [`breadth_first`], and the marks stay from one to the next.
//!
//! A problem turns its input into a *picture*, with a colour for each cell. If it needs the regions of only one,
//! its model is a [`Survey`]. Otherwise it calls a [`Fill`] for each. The tuned solver is [`Regions`].

pub(crate) mod cases;
pub(crate) mod mistakes;
pub(crate) mod replay;
mod runs;
mod solution;
mod survey;
pub(crate) mod union_find;

use gridwright_engine::grid::Grid;

pub(crate) use self::runs::Regions;
pub(crate) use self::solution::{coloured, numbered};
pub(crate) use self::survey::{Land, Survey};
pub(crate) use self::union_find::UnionFind;
use super::breadth_first::{self, BreadthFirst, Event, Map, Point, Search, Sides, State, Step};
use crate::definition::{Budget, Family, OutOfSteps};

pub(crate) static TEXTS: gridwright_text::Texts =
    gridwright_text::Texts::new(include_str!("en.ftl"), include_str!("ko.ftl"));

pub(crate) static FAMILY: Family = Family {
    texts: &[&TEXTS, &breadth_first::TEXTS],
};

/// The colour of a cell that is in no region.
pub(crate) const EMPTY: u8 = 0;
/// The other colour, where there is only one.
pub(crate) const LAND: u8 = 1;

/// What two cells must share to hang together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Side,
    SideOrCorner,
}

/// Up and left, up and right, down and left, down and right.
const DIAGONALS: [Step; 4] = [
    diagonal(-1, -1),
    diagonal(-1, 1),
    diagonal(1, -1),
    diagonal(1, 1),
];

const fn diagonal(rows: i32, columns: i32) -> Step {
    Step {
        layers: 0,
        rows,
        columns,
    }
}

impl Touch {
    fn steps(self) -> Vec<Step> {
        match self {
            Self::Side => Step::flat(),
            Self::SideOrCorner => [Step::flat(), DIAGONALS.into()].concat(),
        }
    }
}

pub(crate) type Filling<'a> = Search<'a, u8, Point, Step>;

/// The plain way to find regions.
pub(crate) struct Fill {
    pub(crate) search: BreadthFirst<u8, Point, Step>,
    /// The cell at which the scan looks after so many others.
    scan: fn(Sides, i32) -> Point,
}

fn onto_the_same_colour(picture: &Map<'_, u8>, from: Point, step: Step) -> Option<Point> {
    let next = picture.step(from, step)?;
    (picture[next] == picture[from]).then_some(next)
}

impl Fill {
    pub(crate) fn new(touch: Touch) -> Self {
        Self {
            search: BreadthFirst::new(touch.steps(), onto_the_same_colour, |_, _| false),
            scan: |sides, turn| Point::new(0, turn / sides.columns, turn % sides.columns),
        }
    }

    /// The cells of each region, as they left the queue.
    ///
    /// The cells in `stale` are marked from the start. A correct program has none.
    pub(crate) fn regions(
        &self,
        picture: &Grid<u8>,
        stale: &[Point],
        budget: &mut Budget,
        mut observe: impl FnMut(Event<Point, Step>, &Filling<'_>),
    ) -> Result<Vec<Vec<Point>>, OutOfSteps> {
        let mut search = self.search.on(picture);
        let sides = search.map.sides;
        for cell in stale.iter().filter(|&&cell| sides.contains(cell)) {
            search.tables.set_visited(cell.entry());
        }

        let mut regions = Vec::new();
        for turn in 0..sides.rows * sides.columns {
            // The scan counts too, since a short list of places may name a huge and empty board.
            budget.step()?;
            let start = (self.scan)(sides, turn);
            if search.map[start] == EMPTY || search.tables.is_visited(start.entry()) {
                continue;
            }
            let mut cells = Vec::new();
            search.run(&[start], budget, |event, search| {
                if let Event::Taken(cell) = event {
                    cells.push(cell);
                }
                observe(event, search);
            })?;
            regions.push(cells);
        }
        Ok(regions)
    }
}

/// The number of each cell's region, from 1.
pub(crate) fn labels(picture: &Grid<u8>, regions: &[Vec<Point>]) -> Grid<Option<usize>> {
    let mut labels = picture.map(|_| None);
    for (cells, number) in regions.iter().zip(1..) {
        for cell in cells {
            labels[cell.place()] = Some(number);
        }
    }
    labels
}
