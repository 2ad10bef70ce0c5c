//! The cheapest route from the top left cell to the bottom right one, where steps differ in price.
//!
//! Breadth-first search fails here, since the first way to a cell need not be the cheapest. Dijkstra's algorithm
//! keeps the least cost found for each cell, and always goes on from the cheapest cell that waits.
//!
//! A problem gives the price of a step. This file has the model, and [`buckets`] the tuned search.

pub(crate) mod buckets;
pub(crate) mod cases;
pub(crate) mod mistakes;
pub(crate) mod queue;
mod replay;
pub(crate) mod route;

use gridwright_engine::grid::{Direction, Grid, Place};
use gridwright_picture::Cell;
use gridwright_text::{Message, texts};
use gridwright_watch::TrueTable;

use self::queue::{Order, Queue};
use super::breadth_first;
use super::directions::DIRECTIONS;
use super::maze::walk::{START, goal};
use crate::definition::{Budget, Family, Model, OutOfSteps, Printed};

texts!();

pub(crate) static FAMILY: Family = Family {
    texts: &[&TEXTS, &breadth_first::TEXTS],
};

pub(crate) type Cost = i64;

/// The cost of a cheapest route, if there is a route.
pub(crate) type LeastCost = Result<Option<Cost>, OutOfSteps>;

/// The price of a step onto a cell with this value, after a step in the first direction and in the second.
/// `None` if the step is not allowed.
pub(crate) type Price = fn(u8, Option<Direction>, Direction) -> Option<Cost>;

/// The end of a route.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) at: Place,
    /// The direction of its last step.
    pub(crate) heading: Option<Direction>,
    pub(crate) cost: Cost,
}

/// The parts of the search.
#[derive(Clone)]
pub(crate) struct Weighted {
    pub(crate) price: Price,
    /// What a route costs before its first step, by the value of its first cell.
    pub(crate) start_cost: fn(u8) -> Cost,
    pub(crate) start_heading: Option<Direction>,
    pub(crate) moves: Vec<Direction>,
    /// The tables of costs: 1, or 2 for one for each axis of arrival, or 4 for one for each heading.
    pub(crate) layers: usize,
    pub(crate) order: Order,
    /// Whether a cost replaces the one in the table.
    pub(crate) is_better: fn(Cost, Cost) -> bool,
    /// The cost to go on with, given the one that left the queue and the one in the table. `None` skips it.
    pub(crate) on_pop: fn(Cost, Cost) -> Option<Cost>,
    pub(crate) stops_at_goal: bool,
    /// The whole program.
    pub(crate) least_cost: fn(&Self, &Grid<u8>, &mut Budget) -> LeastCost,
    /// How a replay draws a cell with this value.
    pub(crate) glyph: fn(u8) -> Cell,
}

/// What a search tells its observer, once it has done it.
#[derive(Clone, Copy)]
enum Event {
    Started,
    Taken,
    /// It left the queue, but a cheaper arrival has replaced it.
    Outdated,
    /// A step at this price has lowered a cost.
    Lowered(Cost),
    /// A step has not.
    Rejected,
    Arrived,
}

/// A search under way.
struct Search {
    /// The least cost so far of each cell, in each layer.
    costs: Vec<Grid<Option<Cost>>>,
    queue: Queue,
}

impl Search {
    /// Directions are numbered clockwise, so that opposite ones share one of two layers.
    fn layer_of(&self, arrival: Arrival) -> usize {
        let number = arrival.heading.map_or(0, |heading| heading as usize);
        // The number of layers is a power of two, so a mask gives the remainder.
        number & (self.costs.len() - 1)
    }

    fn known_cost(&self, arrival: Arrival) -> Option<Cost> {
        self.costs[self.layer_of(arrival)][arrival.at]
    }

    fn least_cost_of(&self, cell: Place) -> Option<Cost> {
        self.costs.iter().filter_map(|layer| layer[cell]).min()
    }
}

impl Weighted {
    /// Dijkstra's algorithm, with one cost for each cell and a start that is free.
    pub(crate) fn new(price: Price, glyph: fn(u8) -> Cell) -> Self {
        Self {
            price,
            start_cost: |_| 0,
            start_heading: None,
            moves: DIRECTIONS.into(),
            layers: 1,
            order: queue::cheapest_first,
            is_better: |new, known| new < known,
            on_pop: |carried, known| (carried <= known).then_some(carried),
            stops_at_goal: true,
            least_cost: Self::search_once,
            glyph,
        }
    }

    /// Runs the search, and reads the goal's cost from its tables.
    pub(crate) fn search_once(&self, board: &Grid<u8>, budget: &mut Budget) -> LeastCost {
        let search = self.search(board, budget, |_, _, _| ())?;
        Ok(search.least_cost_of(goal(board)))
    }

    fn search(
        &self,
        board: &Grid<u8>,
        budget: &mut Budget,
        observe: impl FnMut(Event, Arrival, &Search),
    ) -> Result<Search, OutOfSteps> {
        self.search_from(board.map(|_| None), board, budget, observe)
    }

    /// Each table of costs starts as `layer`.
    fn search_from(
        &self,
        mut layer: Grid<Option<Cost>>,
        board: &Grid<u8>,
        budget: &mut Budget,
        mut observe: impl FnMut(Event, Arrival, &Search),
    ) -> Result<Search, OutOfSteps> {
        let start = self.start(board);
        layer[START] = Some(start.cost);
        let mut search = Search {
            costs: vec![layer; self.layers],
            queue: Queue::new(self.order),
        };
        search.queue.push(start, 0);
        observe(Event::Started, start, &search);

        while let Some(from) = search.queue.pop() {
            budget.step()?;
            let known = search.known_cost(from).unwrap_or(from.cost);
            let Some(cost) = (self.on_pop)(from.cost, known) else {
                observe(Event::Outdated, from, &search);
                continue;
            };
            if self.stops_at_goal && from.at == goal(board) {
                observe(Event::Arrived, from, &search);
                break;
            }
            observe(Event::Taken, from, &search);

            for &direction in &self.moves {
                let Some(next) = self.step(board, Arrival { cost, ..from }, direction) else {
                    continue;
                };
                let known = search.known_cost(next);
                if known.is_some_and(|known| !(self.is_better)(next.cost, known)) {
                    observe(Event::Rejected, next, &search);
                    continue;
                }
                let layer = search.layer_of(next);
                search.costs[layer][next.at] = Some(next.cost);
                search.queue.push(next, next.cost - cost);
                observe(Event::Lowered(next.cost - cost), next, &search);
            }
        }
        Ok(search)
    }

    fn start(&self, board: &Grid<u8>) -> Arrival {
        Arrival {
            at: START,
            heading: self.start_heading,
            cost: (self.start_cost)(board[START]),
        }
    }

    fn step(&self, board: &Grid<u8>, from: Arrival, direction: Direction) -> Option<Arrival> {
        let (down, right) = direction.offset();
        let at = from.at.offset(down, right)?;
        Some(Arrival {
            at,
            heading: Some(direction),
            cost: from.cost + (self.price)(*board.get(at)?, from.heading, direction)?,
        })
    }
}

impl Model for Weighted {
    type Instance = Grid<u8>;

    fn run(&self, board: &Grid<u8>, budget: &mut Budget) -> Printed {
        let cost = (self.least_cost)(self, board, budget)?;
        Ok(cost.map(|cost| format!("{cost}\n")))
    }

    /// The least cost of each cell. Programs split that over headings in too many ways to have a table for those.
    fn true_table(&self, board: &Grid<u8>, name: Message) -> Option<TrueTable> {
        let endless = Self {
            stops_at_goal: false,
            ..self.clone()
        };
        let search = endless.search(board, &mut Budget::unlimited(), |_, _, _| ());
        let search = search.ok()?;
        Some(TrueTable {
            name,
            sides: vec![board.rows(), board.columns()],
            cells: board.places().map(|at| search.least_cost_of(at)).collect(),
        })
    }
}
