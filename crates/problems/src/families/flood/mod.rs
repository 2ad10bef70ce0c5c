//! Floods: something spreads from many sources at once, and each cell has the distance to its nearest one.
//!
//! A problem says which cells are sources, open or blocked, and what it asks of the flood's [`Reach`].
//! The search is [`breadth_first`], with all sources in the queue at the start and no goal.
//! A model in which a flood is only the first part takes the distances from [`Flood::flooded`].

pub(crate) mod cases;
pub(crate) mod mistakes;
mod replay;
pub(crate) mod spread;

use std::rc::Rc;

use gridwright_engine::grid::Volume;
use gridwright_engine::spread::Cell;
use gridwright_text::{Message, texts};
use gridwright_watch::TrueTable;

use super::breadth_first::{self, BreadthFirst, Event, Map, Point, Search, Step};
use crate::definition::{Budget, Family, Model, OutOfSteps, Printed};

texts!();

pub(crate) static FAMILY: Family = Family {
    texts: &[&TEXTS, &breadth_first::TEXTS],
};

pub(crate) type Flooding<'a> = Search<'a, Cell, Point, Step>;

/// How far a flood has come.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) sources: usize,
    /// The cells that were open at the start.
    pub(crate) open: usize,
    /// Those of them that it never reached.
    pub(crate) left: usize,
    /// The greatest distance of a cell that it did reach.
    pub(crate) farthest: i64,
}

pub(crate) struct Flood {
    pub(crate) search: BreadthFirst<Cell, Point, Step>,
    /// Puts the sources into the groups that spread together, one group after the other.
    waves: fn(Vec<Point>) -> Vec<Vec<Point>>,
    /// Not a plain function, so that a patch can wrap it.
    answer: Rc<dyn Fn(Reach) -> i64>,
}

fn spread(map: &Map<'_, Cell>, from: Point, step: Step) -> Option<Point> {
    map.step(from, step).filter(|&next| map[next] == Cell::Open)
}

fn sources(map: &Map<'_, Cell>) -> Vec<Point> {
    map.points()
        .filter(|&cell| map[cell] == Cell::Source)
        .collect()
}

impl Flood {
    pub(crate) fn new(moves: Vec<Step>, answer: fn(Reach) -> i64) -> Self {
        Self {
            search: BreadthFirst::new(moves, spread, |_, _| false),
            waves: |sources| vec![sources],
            answer: Rc::new(answer),
        }
    }

    /// Floods the board, and gives the finished search with the distance of each cell.
    pub(crate) fn flooded<'a>(
        &'a self,
        board: &'a Volume<Cell>,
        budget: &mut Budget,
        mut observe: impl FnMut(Event<Point, Step>, &Flooding<'_>),
    ) -> Result<Flooding<'a>, OutOfSteps> {
        let mut search = self.search.on(board);
        for wave in (self.waves)(sources(&search.map)) {
            search.run(&wave, budget, &mut observe)?;
        }
        Ok(search)
    }

    fn reach(
        &self,
        board: &Volume<Cell>,
        budget: &mut Budget,
        observe: impl FnMut(Event<Point, Step>, &Flooding<'_>),
    ) -> Result<Reach, OutOfSteps> {
        let search = self.flooded(board, budget, observe)?;
        let mut reach = Reach {
            sources: sources(&search.map).len(),
            open: 0,
            left: 0,
            farthest: 0,
        };
        for cell in search
            .map
            .points()
            .filter(|&cell| search.map[cell] == Cell::Open)
        {
            reach.open += 1;
            match search.distance_to(cell) {
                Some(distance) => reach.farthest = reach.farthest.max(distance.into()),
                None => reach.left += 1,
            }
        }
        Ok(reach)
    }

    fn output(&self, reach: Reach) -> Option<String> {
        Some(format!("{}\n", (self.answer)(reach)))
    }
}

impl Model for Flood {
    type Instance = Volume<Cell>;

    fn run(&self, board: &Volume<Cell>, budget: &mut Budget) -> Printed {
        Ok(self.output(self.reach(board, budget, |_, _| ())?))
    }

    fn true_table(&self, board: &Volume<Cell>, name: Message) -> Option<TrueTable> {
        let mut sides = vec![board.rows(), board.columns()];
        // A program for a layered board has three indices, even where there is only one layer.
        if self.search.moves.contains(&Step::NEXT_LAYER) {
            sides.insert(0, board.layers());
        }
        Some(TrueTable {
            name,
            sides,
            cells: self.search.all_distances(board, sources),
        })
    }
}
