//! Every order and every turn of the plates, with a breadth-first search for each stack.

use gridwright_engine::grid::Direction::{Down, Left, Right, Up};
use gridwright_engine::grid::{Grid, Symmetry, Volume};

use super::{Plates, SIDE};
use crate::boards::volume_of;
use crate::definition::{Budget, Model, OutOfSteps, Printed};
use crate::families::breadth_first::{self, BreadthFirst, Map, Point, Search, Step};
use crate::families::choice::{Next, each_choice, permutations};

/// No route between opposite corners is shorter.
pub(super) const FEWEST: u32 = 3 * (SIDE as u32 - 1);

pub(super) type Walking<'a> = Search<'a, bool, Point, Step>;

pub(crate) struct Stacking {
    pub(super) orders: Vec<Vec<usize>>,
    pub(super) turns: Vec<Symmetry>,
    /// Whether a route can start on this first layer.
    pub(super) can_enter: fn(&Grid<bool>) -> bool,
    pub(super) search: BreadthFirst<bool, Point, Step>,
    /// Whether no stack can beat a route of so many moves.
    pub(super) is_unbeatable: fn(u32) -> bool,
    pub(super) output: fn(Option<u32>) -> Option<i64>,
}

/// The stack that is being tried.
pub(super) struct Trial<'a> {
    /// Each plate in each of its turns.
    pub(super) turned: &'a [Vec<Grid<bool>>],
    /// The plate in each layer.
    pub(super) order: &'a [usize],
    /// The turn of each layer so far.
    pub(super) turns: &'a [usize],
    pub(super) best: Option<u32>,
}

impl Trial<'_> {
    /// A layer whose turn is not chosen yet lies as it was given.
    pub(super) fn layer(&self, layer: usize) -> &Grid<bool> {
        &self.turned[self.order[layer]][self.turns.get(layer).copied().unwrap_or(0)]
    }

    fn cube(&self) -> Volume<bool> {
        let layers: Vec<&[bool]> = (0..SIDE).map(|layer| self.layer(layer).cells()).collect();
        volume_of(SIDE, SIDE, layers.concat())
    }
}

pub(super) enum Event<'a> {
    Ordered,
    Turned,
    /// The entrance or the exit is shut.
    Shut(Point),
    Expanded(Point, &'a Walking<'a>),
    NoRoute(&'a Walking<'a>),
    NoBetter(&'a Walking<'a>),
    Best(&'a Walking<'a>),
    Unbeatable(&'a Walking<'a>),
}

pub(super) const EXIT: Point = Point::new(SIDE as i32 - 1, SIDE as i32 - 1, SIDE as i32 - 1);

/// Those towards the exit come first.
fn steps() -> Vec<Step> {
    let flat = [Down, Right, Up, Left].map(Step::from);
    [&[Step::NEXT_LAYER], &flat[..], &[Step::PREVIOUS_LAYER]].concat()
}

fn step(open: &Map<'_, bool>, from: Point, step: Step) -> Option<Point> {
    open.step(from, step).filter(|&next| open[next])
}

impl Stacking {
    pub(super) fn new() -> Self {
        Self {
            orders: permutations(SIDE),
            turns: Symmetry::TURNS.into(),
            can_enter: |plate| plate[(0, 0)],
            search: BreadthFirst::new(steps(), step, |_, _| false),
            is_unbeatable: |moves| moves == FEWEST,
            output: |best| Some(best.map_or(-1, i64::from)),
        }
    }

    pub(super) fn solve(
        &self,
        plates: &Plates,
        budget: &mut Budget,
        mut observe: impl FnMut(Event<'_>, &Trial<'_>),
    ) -> Printed {
        let in_each_turn = |plate: &Grid<bool>| {
            self.turns
                .iter()
                .map(|&turn| plate.transformed(turn))
                .collect()
        };
        let turned: &[Vec<Grid<bool>>] = &plates.iter().map(in_each_turn).collect::<Vec<_>>();
        let mut best = None;
        for order in &self.orders {
            observe(
                Event::Ordered,
                &Trial {
                    turned,
                    order,
                    turns: &[],
                    best,
                },
            );
            let next = each_choice(SIDE, self.turns.len(), &mut |turns| {
                let mut trial = Trial {
                    turned,
                    order,
                    turns,
                    best,
                };
                let next = self.try_turn(&mut trial, budget, &mut observe);
                best = trial.best;
                next
            })?;
            if next == Next::Stop {
                break;
            }
        }
        Ok((self.output)(best).map(|answer| format!("{answer}\n")))
    }

    /// Looks at a stack whose latest layer has just been turned.
    fn try_turn(
        &self,
        trial: &mut Trial<'_>,
        budget: &mut Budget,
        observe: &mut impl FnMut(Event<'_>, &Trial<'_>),
    ) -> Result<Next, OutOfSteps> {
        observe(Event::Turned, trial);
        let shut = match trial.turns.len() {
            1 if !(self.can_enter)(trial.layer(0)) => Point::ORIGIN,
            SIDE if !trial.layer(SIDE - 1)[EXIT.place()] => EXIT,
            SIDE => return self.walk_through(trial, budget, observe),
            _ => return Ok(Next::Continue),
        };
        observe(Event::Shut(shut), trial);
        Ok(Next::Prune)
    }

    fn walk_through(
        &self,
        trial: &mut Trial<'_>,
        budget: &mut Budget,
        observe: &mut impl FnMut(Event<'_>, &Trial<'_>),
    ) -> Result<Next, OutOfSteps> {
        let cube = trial.cube();
        let mut search = self.search.on(&cube);
        search.run(&[Point::ORIGIN], budget, |event, search| {
            if let breadth_first::Event::Expanded(cell) = event {
                observe(Event::Expanded(cell, search), trial);
            }
        })?;
        match search.distance_to(EXIT) {
            None => observe(Event::NoRoute(&search), trial),
            Some(moves) if trial.best.is_some_and(|best| best <= moves) => {
                observe(Event::NoBetter(&search), trial)
            }
            Some(moves) => {
                trial.best = Some(moves);
                observe(Event::Best(&search), trial);
                if (self.is_unbeatable)(moves) {
                    observe(Event::Unbeatable(&search), trial);
                    return Ok(Next::Stop);
                }
            }
        }
        Ok(Next::Continue)
    }
}

impl Model for Stacking {
    type Instance = Plates;

    fn run(&self, plates: &Plates, budget: &mut Budget) -> Printed {
        self.solve(plates, budget, |_, _| ())
    }
}
