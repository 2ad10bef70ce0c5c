//! Each search goes out one ring of cells at a time, and stops at the first ring that has a meal.
//!
//! In a flat array, the least position of that ring is the top row's leftmost.

use gridwright_engine::grid::Grid;
use gridwright_engine::{Control, Error};

use super::{FIRST_SIZE, Meal, start};

/// A shark of this size eats every fish, so it need not be followed further.
const GROWN: u8 = 7;
/// The frame round the sea is a fish that no shark passes.
const FRAME: u8 = u8::MAX;

pub(super) fn meals(sea: &Grid<u8>, control: &Control) -> Result<Vec<Meal>, Error> {
    let width = sea.columns() + 1;
    let mut fish = vec![FRAME; (sea.rows() + 2) * width];
    for (row, cells) in (1..).zip(sea.iter_rows()) {
        fish[row * width..][..cells.len()].copy_from_slice(cells);
    }
    let start = start(sea);
    let mut ring = vec![(start.row + 1) * width + start.column];
    fish[ring[0]] = 0;
    // Each search has its own mark, so none has to clear the table.
    let mut marks = vec![0; fish.len()];
    let mut size = FIRST_SIZE as u8;
    let mut hunger = size;
    let mut meals = Vec::new();
    let mut second = 0;
    while !ring.is_empty() {
        second += 1;
        let mark = meals.len() + 1;
        for cell in std::mem::take(&mut ring) {
            for next in [cell - width, cell - 1, cell + 1, cell + width] {
                if fish[next] <= size && marks[next] != mark {
                    marks[next] = mark;
                    ring.push(next);
                }
            }
        }
        let edible = ring.iter().filter(|&&cell| (1..size).contains(&fish[cell]));
        if let Some(&meal) = edible.min() {
            control.report(meals.len() as f64 / fish.len() as f64)?;
            fish[meal] = 0;
            ring = vec![meal];
            let cell = [meal / width - 1, meal % width];
            meals.push(Meal { cell, second });
            hunger -= 1;
            if hunger == 0 {
                size = GROWN.min(size + 1);
                hunger = size;
            }
        }
    }
    Ok(meals)
}
