//! How learners get the two ends of a walk wrong, and the loop over the caves.

use crate::definition::{Patch, mistake};
use crate::families::maze::walk::goal;
use crate::families::several_cases::{InTurn, carrying};
use crate::families::weighted::mistakes::{Patches, common, heap_order, with_costs_kept};
use crate::families::weighted::{Cost, Weighted};

type Label = fn(usize) -> String;

const WRONG_NUMBERS: [Label; 3] = [
    |number| format!("Problem {}: ", number - 1),
    |_| "Problem 1: ".to_owned(),
    |number| format!("Problem {}: ", number + 1),
];

const MISSPELT: [Label; 5] = [
    |number| format!("Problem {number} : "),
    |number| format!("Problem {number}:"),
    |number| format!("Problem{number}: "),
    |number| format!("problem {number}: "),
    |_| String::new(),
];

pub(super) fn in_one_cave() -> Patches {
    let mut all = vec![
        mistake("first-cell-free", |search: &mut Weighted| {
            search.start_cost = |_| 0;
        }),
        mistake("last-cell-free", |search: &mut Weighted| {
            search.least_cost = |search, cave, budget| {
                let cost = search.search_once(cave, budget)?;
                Ok(cost.map(|cost| cost - Cost::from(cave[goal(cave)])))
            };
        }),
    ];
    all.extend(common());
    all.extend(heap_order());
    all
}

pub(super) fn between_caves() -> Vec<Patch<InTurn<Weighted>>> {
    let labelled = |id: &'static str, label: Label| {
        mistake(id, move |all: &mut InTurn<Weighted>| all.label = label)
    };
    let mut all = vec![carrying("costs-kept", with_costs_kept)];
    all.extend(WRONG_NUMBERS.map(|label| labelled("case-number", label)));
    all.extend(MISSPELT.map(|label| labelled("label-misspelt", label)));
    all
}
