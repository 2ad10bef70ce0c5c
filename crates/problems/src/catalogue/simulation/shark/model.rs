//! Each turn measures the way to every cell, picks the best fish, and eats it.

use gridwright_engine::grid::{Direction, Grid, Place};

use super::{FIRST_SIZE, Meal, start};
use crate::boards::steps;
use crate::families::simulation::{Outcome, Phase, World};

pub(crate) struct Hunt {
    pub(super) fish: Grid<u8>,
    pub(super) at: Place,
    pub(super) size: usize,
    /// The fish eaten since it last grew.
    pub(super) eaten: usize,
    pub(super) distances: Grid<Option<i64>>,
    /// The cells in the order in which the latest search reached them.
    pub(super) reached: Vec<Place>,
    pub(super) target: Place,
    pub(super) meals: Vec<Meal>,
}

pub(crate) struct Rules {
    pub(super) directions: Vec<Direction>,
    /// Both take the size of the fish, and then that of the shark.
    pub(super) can_pass: fn(usize, usize) -> bool,
    pub(super) can_eat: fn(usize, usize) -> bool,
    /// Of fish that are equally near, the one with the least of this is eaten.
    pub(super) rank: fn(Place) -> (usize, usize),
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            directions: vec![
                Direction::Up,
                Direction::Left,
                Direction::Right,
                Direction::Down,
            ],
            can_pass: |fish, shark| fish <= shark,
            can_eat: |fish, shark| fish < shark,
            rank: |cell| (cell.row, cell.column),
        }
    }
}

impl World for Hunt {
    type Instance = Grid<u8>;
    type Rules = Rules;
    type Answer = i64;

    const PHASES: &[(&str, Phase<Self>)] = &[
        ("search", search),
        ("choose", choose),
        ("eat", eat),
        ("grow", grow),
    ];

    fn start(sea: &Grid<u8>) -> Self {
        let at = start(sea);
        let mut fish = sea.clone();
        fish[at] = 0;
        Self {
            fish,
            at,
            size: FIRST_SIZE,
            eaten: 0,
            distances: sea.map(|_| None),
            reached: Vec::new(),
            target: at,
            meals: Vec::new(),
        }
    }

    fn answer(&self) -> i64 {
        self.meals.last().map_or(0, |meal| meal.second)
    }

    fn steps_per_turn(&self) -> usize {
        self.fish.cells().len()
    }
}

pub(super) fn search(hunt: &mut Hunt, rules: &Rules) -> Outcome {
    hunt.distances = hunt.fish.map(|_| None);
    hunt.distances[hunt.at] = Some(0);
    hunt.reached = vec![hunt.at];
    let mut taken = 0;
    while let Some(&cell) = hunt.reached.get(taken) {
        taken += 1;
        for next in steps(&hunt.fish, cell, rules.directions.iter().copied()) {
            if hunt.distances[next].is_none() && (rules.can_pass)(hunt.fish[next].into(), hunt.size)
            {
                hunt.distances[next] = hunt.distances[cell].map(|distance| distance + 1);
                hunt.reached.push(next);
            }
        }
    }
    Outcome::Did("search")
}

fn choose(hunt: &mut Hunt, rules: &Rules) -> Outcome {
    let is_edible = |fish: u8| fish > 0 && (rules.can_eat)(fish.into(), hunt.size);
    let reached = hunt.reached.iter().copied();
    let edible = reached.filter(|&cell| is_edible(hunt.fish[cell]));
    let Some(best) = edible.min_by_key(|&cell| (hunt.distances[cell], (rules.rank)(cell))) else {
        return Outcome::Ended("hungry");
    };
    hunt.target = best;
    Outcome::Did("choose")
}

fn eat(hunt: &mut Hunt, _: &Rules) -> Outcome {
    hunt.at = hunt.target;
    hunt.fish[hunt.at] = 0;
    hunt.eaten += 1;
    hunt.meals.push(Meal {
        cell: hunt.at.into(),
        second: hunt.answer() + hunt.distances[hunt.at].unwrap_or(0),
    });
    Outcome::Did("eat")
}

fn grow(hunt: &mut Hunt, _: &Rules) -> Outcome {
    if hunt.eaten < hunt.size {
        return Outcome::Quiet;
    }
    hunt.size += 1;
    hunt.eaten = 0;
    Outcome::Did("grow")
}
