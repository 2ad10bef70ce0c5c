//! Each day finds all unions by the morning's populations, and only then shares the people out.

use std::ops::RangeInclusive;

use gridwright_engine::grid::{Direction, Grid, Place};

use super::Land;
use crate::families::directions::DIRECTIONS;
use crate::families::simulation::groups::gather;
use crate::families::simulation::{Outcome, Phase, World};

pub(crate) struct Countries {
    pub(super) people: Grid<i16>,
    pub(super) opens_at: RangeInclusive<i16>,
    /// Today's, each with the cell from which it was found first.
    pub(super) unions: Vec<Vec<Place>>,
    pub(super) days: usize,
    pub(super) unions_so_far: usize,
}

pub(crate) struct Rules {
    pub(super) directions: Vec<Direction>,
    /// The difference at a border, from the populations of the union's first cell, of its own side and of the other.
    pub(super) difference: fn(i16, i16, i16) -> i16,
    /// The new population, from those of a union.
    pub(super) mean: fn(&[i64]) -> i64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            directions: DIRECTIONS.into(),
            difference: |_, own, other| (own - other).abs(),
            mean: |people| people.iter().sum::<i64>() / people.len() as i64,
        }
    }
}

impl Countries {
    pub(super) fn is_open(&self, rules: &Rules, [first, from, to]: [Place; 3]) -> bool {
        let difference = (rules.difference)(self.people[first], self.people[from], self.people[to]);
        self.opens_at.contains(&difference)
    }

    /// Starts a day with these groups. A country that is alone is no union.
    pub(super) fn unite(&mut self, mut groups: Vec<Vec<Place>>) -> Outcome {
        groups.retain(|group| group.len() > 1);
        self.unions = groups;
        if self.unions.is_empty() {
            return Outcome::Ended("settled");
        }
        self.days += 1;
        self.unions_so_far += self.unions.len();
        Outcome::Did("open")
    }
}

impl World for Countries {
    type Instance = Land;
    type Rules = Rules;
    type Answer = usize;

    const PHASES: &[(&str, Phase<Self>)] = &[("open", open), ("share", share)];

    fn start(land: &Land) -> Self {
        Self {
            people: land.people.clone(),
            opens_at: land.opens_at.clone(),
            unions: Vec::new(),
            days: 0,
            unions_so_far: 0,
        }
    }

    fn answer(&self) -> usize {
        self.days
    }

    fn steps_per_turn(&self) -> usize {
        self.people.cells().len()
    }
}

fn open(countries: &mut Countries, rules: &Rules) -> Outcome {
    let offsets: Vec<_> = rules.directions.iter().map(|way| way.offset()).collect();
    let mut is_visited = countries.people.map(|_| false);
    let mut groups = Vec::new();
    for first in countries.people.places() {
        if !is_visited[first] {
            let joins = |from, to| countries.is_open(rules, [first, from, to]);
            groups.push(gather(&mut is_visited, first, &offsets, joins));
        }
    }
    countries.unite(groups)
}

fn share(countries: &mut Countries, rules: &Rules) -> Outcome {
    for union in &countries.unions {
        let people: Vec<i64> = union
            .iter()
            .map(|&cell| countries.people[cell].into())
            .collect();
        let mean = (rules.mean)(&people) as i16;
        for &cell in union {
            countries.people[cell] = mean;
        }
    }
    Outcome::Did("share")
}
