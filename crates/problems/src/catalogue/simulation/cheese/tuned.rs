//! One search for all hours. Air never leaves a cell, so each hour goes on from the cheese that has just melted.

use gridwright_engine::grid::{Grid, Place};

use super::Melting;

pub(super) fn melting(cheese: &Grid<bool>) -> Melting {
    let mut melting = Melting {
        melted_in: cheese.map(|_| 0),
        hours: 0,
        last: 0,
    };
    let mut is_reached = cheese.map(|_| false);
    let mut fresh_air = vec![Place::new(0, 0)];
    loop {
        let mut touched = Vec::new();
        while let Some(air) = fresh_air.pop() {
            for next in cheese.neighbours(air) {
                match (std::mem::replace(&mut is_reached[next], true), cheese[next]) {
                    (true, _) => {}
                    (false, true) => touched.push(next),
                    (false, false) => fresh_air.push(next),
                }
            }
        }
        if touched.is_empty() {
            return melting;
        }
        melting.hours += 1;
        melting.last = touched.len();
        for &cell in &touched {
            melting.melted_in[cell] = melting.hours;
        }
        fresh_air = touched;
    }
}
