//! The snake without a body. It covers the cells that its head entered in the last `length` seconds, so it is
//! enough to know when each cell was last entered.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gridwright_engine::grid::Place;
use gridwright_engine::{Control, Error};

use super::{Crash, Game, START};

pub(super) fn crash(game: &Game, control: &Control) -> Result<Crash, Error> {
    let mut apples: HashSet<Place> = game.apples.iter().copied().collect();
    let mut entered = HashMap::from([(START, 0)]);
    let mut head = START;
    let (mut down, mut right) = (0, 1);
    let mut length = 1;
    let mut turns_made = 0;
    let mut second = 0;
    let bitten = loop {
        second += 1;
        match head.offset(down, right) {
            Some(next) if next.row < game.side && next.column < game.side => head = next,
            _ => break None,
        }
        let last_entered = entered.entry(head).or_insert(second);
        if (1..=length).contains(&(second - *last_entered)) {
            break Some(head);
        }
        *last_entered = second;
        length += usize::from(apples.remove(&head));
        if let Some(turn) = game.turns.get(turns_made)
            && turn.second == second
        {
            let sign = if turn.is_right { 1 } else { -1 };
            (down, right) = (sign * right, -sign * down);
            turns_made += 1;
            // Cells that the tail has left are forgotten, so that memory does not grow with the seconds.
            if entered.len() > 2 * length {
                entered.retain(|_, &mut then| second - then < length);
            }
            control.report(turns_made as f64 / game.turns.len() as f64)?;
        }
    };
    entered.retain(|_, &mut then| second - then <= length);
    let mut body: Vec<Place> = entered.keys().copied().collect();
    body.sort_unstable_by_key(|cell| Reverse(entered[cell]));
    Ok(Crash {
        second,
        body,
        bitten,
    })
}
