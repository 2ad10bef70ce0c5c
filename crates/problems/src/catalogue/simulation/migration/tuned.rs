//! A closed border can open only if a population beside it has changed, so each day searches only from the
//! countries that changed the day before.

use gridwright_engine::{Control, Error};

use super::{Land, Settled};
use crate::boards::grid_of;

/// The population of the frame round the land. No border opens to it.
const FRAME: i16 = -1000;

pub(super) fn settle(land: &Land, control: &Control) -> Result<Settled, Error> {
    let side = land.people.rows();
    let width = side + 1;
    let cells = (1..=side).flat_map(|row| row * width..row * width + side);
    let mut people = vec![FRAME; (side + 2) * width];
    for (cell, &count) in cells.clone().zip(land.people.cells()) {
        people[cell] = count;
    }
    let (least, most) = land.opens_at.clone().into_inner();
    let mut visited_on = vec![0; people.len()];
    let mut changed: Vec<usize> = cells.clone().collect();
    let mut union = Vec::new();
    let mut day = 0;
    while !changed.is_empty() {
        control.report(0.0)?;
        day += 1;
        for first in std::mem::take(&mut changed) {
            if std::mem::replace(&mut visited_on[first], day) == day {
                continue;
            }
            union.clear();
            union.push(first);
            let mut total = 0;
            let mut taken = 0;
            while let Some(&cell) = union.get(taken) {
                taken += 1;
                let own = people[cell];
                total += i64::from(own);
                for next in [cell - width, cell - 1, cell + 1, cell + width] {
                    let difference = (people[next] - own).abs();
                    if least <= difference && difference <= most && visited_on[next] != day {
                        visited_on[next] = day;
                        union.push(next);
                    }
                }
            }
            // A visited country is not compared again today, so it can change at once.
            let mean = (total / union.len() as i64) as i16;
            for &cell in &union {
                if std::mem::replace(&mut people[cell], mean) != mean {
                    changed.push(cell);
                }
            }
        }
    }
    Ok(Settled {
        // Nothing changed on the last day.
        days: day - 1,
        people: grid_of(side, cells.map(|cell| people[cell]).collect()),
    })
}
