//! Lands that take long to settle. A random one is quiet within a few days.

use gridwright_engine::Control;
use gridwright_engine::grid::{Place, Symmetry};
use gridwright_text::{Message, say};

use super::{Land, Migration, TEXTS, tuned};
use crate::boards::all_images;
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::simulation::cases::{best_of, serpentine};

const FULL: usize = 50;
const MOST_PEOPLE: usize = 100;
const MOST_DAYS: usize = 2000;

fn days(land: &Land) -> usize {
    tuned::settle(land, &Control::new()).map_or(0, |settled| settled.days)
}

/// Populations that lie within `spread` of each other. If that is small, many differences are exactly L or R.
fn scattered(rng: &mut Rng, side: usize, spread: usize) -> Land {
    let fewest = rng.pick(&[0, MOST_PEOPLE - spread]);
    let least = rng.within(1..=spread / 2);
    let most = rng.within(least..=spread);
    Land {
        people: rng.grid(side, side, |rng, _| {
            (fewest + rng.within(0..=spread)) as i16
        }),
        opens_at: least as i16..=rng.pick(&[most, most, least.midpoint(most), least]) as i16,
    }
}

fn extremes(rng: &mut Rng, side: usize) -> Land {
    Land {
        people: rng.grid(side, side, |rng, _| rng.pick(&[0, 0, 1, 50, 99, 100, 100])),
        opens_at: rng.pick(&[1, 50, 99, 100])..=100,
    }
}

/// A chequerboard that is one union, but for a corner. That joins on the second day only if the mean is exact.
fn one_union(rng: &mut Rng, side: usize) -> Land {
    let gap = rng.within(4..=20) as i16;
    let mut people = rng.grid(side, side, |_, at| {
        100 - gap * ((at.row + at.column) % 2) as i16
    });
    let corner = Place::new(rng.pick(&[0, side - 1]), rng.pick(&[0, side - 1]));
    people[corner] = 0;
    let total: i64 = people.cells().iter().copied().map(i64::from).sum();
    people[corner] = (total / (side * side - 1) as i64) as i16 - gap;
    Land {
        people,
        opens_at: gap..=gap,
    }
}

/// A chequerboard that is one union down to its last cell, with nearly the highest sum that a union can have.
fn whole_union(rng: &mut Rng) -> Land {
    Land {
        people: rng.grid(FULL, FULL, |_, at| [100, 96][(at.row + at.column) % 2]),
        opens_at: 1..=100,
    }
}

/// A land that takes exactly this many days. They may be up to about `side`⁴ / 8.
///
/// With L = R = 1, a country that is 1 below a level corridor pulls its neighbour down, and a wave runs along the
/// corridor at one cell a day. At the far end waits a country that is lower by 1 again, which sends the next wave
/// back. It is built from the last wave to the first. The countries of 0 between the bends never join.
fn waves(rng: &mut Rng, side: usize, mut days: usize) -> Land {
    let mut people = rng.grid(side, side, |_, _| 0);
    let mut corridor = serpentine(side, side);
    let mut level = rng.within(2..=40) as i16;
    while days >= corridor.len() {
        people[corridor.remove(0)] = level;
        days -= corridor.len();
        corridor.reverse();
        level += 1;
    }
    // The first wave is already under way, with just the days that are left to go.
    for (position, &cell) in corridor.iter().rev().enumerate() {
        people[cell] = level + i16::from(position < days);
    }
    Land {
        people: people.transformed(rng.pick(&Symmetry::ALL)),
        opens_at: 1..=1,
    }
}

impl Testing for Migration {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 20, |problem, rng, index| {
                problem.random(rng, if index < 2 { 1 } else { 2 })
            }),
            small("extremes", 12, |_, rng, index| extremes(rng, 2 + index / 3)),
            small("random", 110, |problem, rng, index| {
                problem.random(rng, 3 + index / 14)
            }),
            small("many-days", 40, |problem, rng, index| {
                best_of(12, || problem.random(rng, 3 + index / 4), days)
            }),
            small("one-union", 6, |_, rng, index| {
                one_union(rng, 3 + 4 * index)
            }),
            small("waves", 6, |_, rng, index| {
                waves(rng, 4 + index, 10 << index)
            }),
            large("all-edges", 6, |problem, rng, index| match index {
                0 | 1 => one_union(rng, FULL),
                2 => whole_union(rng),
                _ => best_of(6, || problem.random(rng, FULL), days),
            }),
            // Both limits at once would be too much for plain programs that the judge accepts.
            large("most-days", 1, |_, rng, _| waves(rng, 14, MOST_DAYS)),
            large("largest", 1, |_, rng, _| waves(rng, FULL, 600)),
        ]
    }

    /// The model goes over the whole land each day, so the land stays near the judge's size.
    fn random(&self, rng: &mut Rng, side: usize) -> Land {
        let spread = rng.pick(&[4, 10, 30, MOST_PEOPLE, MOST_PEOPLE]);
        scattered(rng, side.min(FULL + 2), spread)
    }

    fn largest(&self, rng: &mut Rng) -> Land {
        waves(rng, FULL, MOST_DAYS)
    }

    fn images(&self, land: &Land) -> Vec<Land> {
        let image = |people| Land {
            people,
            opens_at: land.opens_at.clone(),
        };
        all_images(&land.people).into_iter().map(image).collect()
    }

    fn violated_constraint(&self, land: &Land) -> Option<Message> {
        let days = days(land);
        (days > MOST_DAYS).then(|| say!(TEXTS, "too-many-days", days))
    }
}
