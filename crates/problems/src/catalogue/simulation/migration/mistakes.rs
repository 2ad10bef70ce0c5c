//! How learners get the unions wrong.

use super::model::{Countries, Rules};
use crate::definition::Patch;
use crate::families::directions::{in_every_order, right_and_down_only};
use crate::families::simulation::groups::gather;
use crate::families::simulation::{Outcome, Simulation};

type Model = Simulation<Countries>;

pub(super) fn all() -> Vec<Patch<Model>> {
    let mut all = vec![
        Model::answering("unions-counted", |countries| countries.unions_so_far),
        Model::answering("quiet-day-counted", |countries| countries.days + 1),
        Model::ruling("first-cell-left-out", |rules| {
            rules.mean = |people| people[1..].iter().sum::<i64>() / people.len() as i64;
        }),
        // The same cell may be missing from the count as well. Such a land may never settle.
        Model::ruling("first-cell-left-out", |rules| {
            rules.mean = |people| people[1..].iter().sum::<i64>() / (people.len() - 1) as i64;
        })
        .rare(),
        Model::ruling("mean-rounded", |rules| {
            rules.mean = |people| {
                let count = people.len() as i64;
                (people.iter().sum::<i64>() + count / 2) / count
            };
        }),
        Model::starting("least-excluded", |countries| {
            countries.opens_at = countries.opens_at.start() + 1..=*countries.opens_at.end();
        }),
        Model::starting("most-excluded", |countries| {
            countries.opens_at = *countries.opens_at.start()..=countries.opens_at.end() - 1;
        }),
        Model::ruling("compared-with-first", |rules| {
            rules.difference = |first, _, other| (first - other).abs();
        }),
        right_and_down_only(|model: &mut Model| &mut model.rules.directions),
    ];
    let refused = Model::replacing("refused-cell-marked", "open", mark_before_the_test);
    all.extend(in_every_order(&refused, |model| {
        &mut model.rules.directions
    }));
    all
}

fn mark_before_the_test(countries: &mut Countries, rules: &Rules) -> Outcome {
    let offsets: Vec<_> = rules.directions.iter().map(|way| way.offset()).collect();
    let mut is_visited = countries.people.map(|_| false);
    let mut is_tried = is_visited.clone();
    let mut groups = Vec::new();
    for first in countries.people.places() {
        if !is_tried[first] {
            groups.push(gather(&mut is_visited, first, &offsets, |from, to| {
                let was_tried = std::mem::replace(&mut is_tried[to], true);
                !was_tried && countries.is_open(rules, [first, from, to])
            }));
        }
    }
    countries.unite(groups)
}
