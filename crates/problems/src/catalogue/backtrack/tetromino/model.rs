//! Backtracks over every walk of four cells from every cell, and tries the T apart.

use gridwright_engine::grid::{Direction, Grid, Place};

use super::CELLS;
use super::table::Table;
use crate::boards::steps;
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::backtrack::{self, AtSolution, Backtracking, Parts, Search};
use crate::families::directions::DIRECTIONS;

/// The arms of a T.
const ARMS: usize = 3;

pub(crate) struct WalksAndTees {
    /// The table as the program stores it.
    pub(super) store: fn(&Table) -> Grid<i64>,
    /// The outer loop.
    pub(super) scan: fn(&mut Walker<'_>, &mut Budget, Observer<'_>) -> Result<(), OutOfSteps>,
    pub(super) parts: Parts<Self>,
    pub(super) directions: Vec<Direction>,
    /// Whether a cell with these neighbours can be the centre of a T.
    pub(super) is_centre: fn(&[Place]) -> bool,
    /// The ways to choose a T's arms among those neighbours.
    pub(super) choose_arms: fn(&[Place]) -> Vec<Vec<Place>>,
    pub(super) score: Score,
}

/// The sum under some cells, unless they are off the table.
pub(super) type Score = Box<dyn Fn(&Grid<i64>, &[Place]) -> Option<i128>>;

pub(crate) struct State {
    pub(super) table: Grid<i64>,
    pub(super) visited: Grid<bool>,
    pub(super) best: Option<i128>,
    pub(super) best_cells: Vec<Place>,
}

/// Its path is the walk.
pub(super) type Walker<'m> = Search<'m, WalksAndTees>;

/// What the search tells its observer, just after it has happened.
#[derive(Clone, Copy)]
pub(super) enum Event<'a> {
    /// The outer loop has come to this cell.
    Start(Place),
    Walk(backtrack::Event<Place>),
    /// These cells were tried, of which the first is the centre.
    Tee(&'a [Place]),
    Done,
}

pub(super) type Observer<'a> = &'a mut dyn FnMut(&Walker<'_>, Event<'_>);

pub(super) fn sum(table: &Grid<i64>, cells: &[Place]) -> Option<i128> {
    let value = |&cell: &Place| table.get(cell).map(|&value| i128::from(value));
    cells.iter().map(value).sum()
}

fn scan(
    walker: &mut Walker<'_>,
    budget: &mut Budget,
    observe: Observer<'_>,
) -> Result<(), OutOfSteps> {
    for place in walker.state.table.places() {
        observe(walker, Event::Start(place));
        walker.explore_from(place, budget, &mut |walker, event| {
            observe(walker, Event::Walk(event));
        })?;
        try_tees(walker, place, observe);
    }
    observe(walker, Event::Done);
    Ok(())
}

pub(super) fn try_tees(walker: &mut Walker<'_>, centre: Place, observe: Observer<'_>) {
    let model = walker.model;
    let neighbours: Vec<Place> = walker.state.table.neighbours(centre).collect();
    if !(model.is_centre)(&neighbours) {
        return;
    }
    for mut cells in (model.choose_arms)(&neighbours) {
        cells.insert(0, centre);
        model.offer(&mut walker.state, &cells);
        observe(walker, Event::Tee(&cells));
    }
}

fn choose_three(neighbours: &[Place]) -> Vec<Vec<Place>> {
    if neighbours.len() == ARMS {
        return vec![neighbours.to_vec()];
    }
    let without = |left_out: usize| [&neighbours[..left_out], &neighbours[left_out + 1..]].concat();
    (0..neighbours.len()).map(without).collect()
}

impl Backtracking for WalksAndTees {
    type State = State;
    type Choice = Place;

    fn parts(&self) -> &Parts<Self> {
        &self.parts
    }

    fn choices<'m>(walker: &Walker<'m>) -> impl Iterator<Item = Place> + use<'m> {
        let here = walker.path[walker.path.len() - 1];
        let directions = walker.model.directions.iter().copied();
        steps(&walker.state.table, here, directions)
    }
}

impl WalksAndTees {
    pub(super) fn new() -> Self {
        Self {
            store: Table::to_grid,
            scan,
            parts: Parts {
                is_complete: |walker| walker.path.len() == CELLS,
                record: |walker: &mut Walker<'_>| {
                    walker.model.offer(&mut walker.state, &walker.path)
                },
                fits: |walker, place| !walker.state.visited[place],
                apply: |walker, place| walker.state.visited[place] = true,
                undo: |walker, place| walker.state.visited[place] = false,
                at_solution: AtSolution::GoOn,
            },
            directions: DIRECTIONS.into(),
            is_centre: |neighbours| neighbours.len() >= ARMS,
            choose_arms: choose_three,
            score: Box::new(sum),
        }
    }

    fn offer(&self, state: &mut State, cells: &[Place]) {
        let score = (self.score)(&state.table, cells);
        if score > state.best {
            state.best = score;
            state.best_cells = cells.to_vec();
        }
    }

    pub(super) fn search(
        &self,
        table: &Table,
        budget: &mut Budget,
        observe: Observer<'_>,
    ) -> Printed {
        let table = (self.store)(table);
        let state = State {
            visited: table.map(|_| false),
            table,
            best: None,
            best_cells: Vec::new(),
        };
        let mut walker = Search::new(self, state);
        (self.scan)(&mut walker, budget, observe)?;
        Ok(walker.state.best.map(|sum| format!("{sum}\n")))
    }
}

impl Model for WalksAndTees {
    type Instance = Table;

    fn run(&self, table: &Table, budget: &mut Budget) -> Printed {
        self.search(table, budget, &mut |_, _| {})
    }
}
