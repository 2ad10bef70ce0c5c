//! Choices: try every way to fill a few slots, and keep the best.
//!
//! ```text
//! explore():
//!     if every slot is filled: score the state; keep the best; return
//!     for each pick that the next slot allows:
//!         copy the state, and apply the pick
//!         explore()
//!         put the copy back
//! ```
//!
//! A problem supplies its [`Rules`], and a [`Chooser`] of them is its model. A problem that nests
//! several loops of choices calls the plain functions below.

pub(crate) mod cases;
mod menu;
pub(crate) mod mistakes;
pub(crate) mod replay;
mod search;

use gridwright_text::texts;

pub(crate) use self::menu::Menu;
pub(crate) use self::search::{Best, Chooser, Goal, Rules, Score};
use super::breadth_first;
use crate::definition::{Family, OutOfSteps};

texts!();

pub(crate) static FAMILY: Family = Family {
    texts: &[&TEXTS, &breadth_first::TEXTS],
};

/// What to do after a choice has been looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    /// Fill the next slot, if there is one.
    Continue,
    /// Give up on all choices that start like this.
    Prune,
    /// No other choice need be tried.
    Stop,
}

/// Fills `slots` slots with numbers below `options`, in every way, in dictionary order.
/// `visit` sees each choice as it grows. Returns [`Next::Stop`] if that did.
pub(crate) fn each_choice(
    slots: usize,
    options: usize,
    visit: &mut impl FnMut(&[usize]) -> Result<Next, OutOfSteps>,
) -> Result<Next, OutOfSteps> {
    extend(&mut Vec::new(), slots, options, visit)
}

fn extend(
    chosen: &mut Vec<usize>,
    slots: usize,
    options: usize,
    visit: &mut impl FnMut(&[usize]) -> Result<Next, OutOfSteps>,
) -> Result<Next, OutOfSteps> {
    for option in 0..options {
        chosen.push(option);
        let next = match visit(chosen)? {
            Next::Continue if chosen.len() < slots => extend(chosen, slots, options, visit)?,
            next => next,
        };
        chosen.pop();
        if next == Next::Stop {
            return Ok(Next::Stop);
        }
    }
    Ok(Next::Continue)
}

/// Every order of the numbers below `count`, in dictionary order.
pub(crate) fn permutations(count: usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    let mut keep = |chosen: &[usize]| {
        if let [earlier @ .., last] = chosen
            && earlier.contains(last)
        {
            return Ok(Next::Prune);
        }
        if chosen.len() == count {
            all.push(chosen.to_vec());
        }
        Ok(Next::Continue)
    };
    each_choice(count, count, &mut keep).expect("it has no budget");
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_come_once_each_and_a_stop_ends_all() {
        assert_eq!(
            permutations(3),
            [
                [0, 1, 2],
                [0, 2, 1],
                [1, 0, 2],
                [1, 2, 0],
                [2, 0, 1],
                [2, 1, 0]
            ]
        );
        let mut seen = Vec::new();
        let ended = each_choice(2, 2, &mut |chosen| {
            seen.push(chosen.to_vec());
            Ok(if chosen == [0, 1] {
                Next::Stop
            } else {
                Next::Continue
            })
        });
        assert!(ended == Ok(Next::Stop) && seen == [vec![0], vec![0, 0], vec![0, 1]]);
    }
}
