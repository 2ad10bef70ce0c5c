//! The test cases. Many shops and many houses meet only in the large ones, so that slow languages stay quick.

use std::iter::repeat_n;

use gridwright_engine::grid::{Place, Symmetry};

use super::{Chicken, EMPTY, HOUSE, SHOP, Sites};
use crate::cases::Rng;
use crate::definition::{Generator, Testing, large, small};
use crate::families::choice::cases::{rim, scattered};

const FULL_SIDE: usize = 50;
const MOST_SHOPS: usize = 13;
const MOST_HOUSES: usize = 2 * FULL_SIDE;

fn city(rng: &mut Rng, side: usize, houses: usize, shops: usize, picks: usize) -> Sites {
    let symbols = repeat_n(SHOP, shops).chain(repeat_n(HOUSE, houses));
    let board = scattered(rng, (side, side), symbols, |_| EMPTY);
    Sites { board, picks }
}

/// Few shops are kept of many, and they vie for as many houses as there may be.
fn rivals(rng: &mut Rng, index: usize) -> Sites {
    let side = 5 + index % 8;
    let shops = rng.within(5..=9);
    let picks = rng.within(2..=4);
    city(rng, side, 2 * side, shops, picks)
}

/// Houses packed into one corner and shops into the opposite one: the longest distances and the largest totals.
fn far_apart(rng: &mut Rng, index: usize) -> Sites {
    let (houses, shops) = [(1, 1), (MOST_HOUSES, 1), (MOST_HOUSES, MOST_SHOPS)][index / 4];
    let mut board = rng.grid(FULL_SIDE, FULL_SIDE, |_, _| EMPTY);
    let mut places: Vec<Place> = board.places().collect();
    places.sort_by_key(|place| place.row + place.column);
    for &place in &places[..houses] {
        board[place] = HOUSE;
    }
    for &place in &places[places.len() - shops..] {
        board[place] = SHOP;
    }
    Sites {
        board: board.transformed(Symmetry::TURNS[index % 4]),
        picks: rng.pick(&[1, shops]),
    }
}

/// Everything stands on the outer rows and columns.
fn on_the_rim(rng: &mut Rng, index: usize) -> Sites {
    let mut board = rng.grid(FULL_SIDE, FULL_SIDE, |_, _| EMPTY);
    let symbols = repeat_n(SHOP, MOST_SHOPS).chain(repeat_n(HOUSE, MOST_HOUSES));
    for (place, symbol) in rng.shuffled(rim(&board)).into_iter().zip(symbols) {
        board[place] = symbol;
    }
    let picks = [1, 2, MOST_SHOPS - 1, MOST_SHOPS][index];
    Sites { board, picks }
}

impl Testing for Chicken {
    fn generators(&self) -> Vec<Generator<Self>> {
        vec![
            small("tiny", 30, |problem, rng, index| {
                problem.random(rng, 2 + index / 15)
            }),
            small("random", 60, |problem, rng, index| {
                problem.random(rng, 4 + index / 5)
            }),
            small("rivals", 50, |_, rng, index| rivals(rng, index)),
            small("far-apart", 12, |_, rng, index| far_apart(rng, index)),
            small("edges", 4, |_, rng, index| on_the_rim(rng, index)),
            small("planted", 3 * MOST_SHOPS, |_, rng, index| {
                Sites::planted(rng, MOST_SHOPS, index, [EMPTY, HOUSE])
            }),
            large("largest", 4, |_, rng, index| {
                let picks = [6, 7, 4, 9][index];
                city(rng, FULL_SIDE, MOST_HOUSES, MOST_SHOPS, picks)
            }),
        ]
    }

    fn random(&self, rng: &mut Rng, side: usize) -> Sites {
        const FEW_SHOPS: usize = 8;
        let side = side.max(2);
        let houses = rng.within(1..=2 * side);
        let shops = rng.within(1..=FEW_SHOPS.min(side * side - 1));
        let picks = rng.within(1..=shops);
        city(rng, side, houses, shops, picks)
    }

    fn largest(&self, rng: &mut Rng) -> Sites {
        city(rng, FULL_SIDE, MOST_HOUSES, MOST_SHOPS, MOST_SHOPS / 2 + 1)
    }

    fn images(&self, city: &Sites) -> Vec<Sites> {
        city.images()
    }
}
