//! Backtracking on bit masks, one board at a time, for processors without wide vectors.
//!
//! Three masks hold the columns that the queens above attack in the present row: straight down, and
//! along each diagonal. Going down a row shifts the diagonal masks by one.

use super::seeds::FreeRow;
use crate::Error;
use crate::search::control::Pulse;

/// A subtree with fewer rows than this is over within milliseconds.
const PULSE_ROWS: usize = 12;

pub(super) fn completions(rows: &[FreeRow], pulse: &Pulse) -> Result<u128, Error> {
    match rows.split_first() {
        None => Ok(1),
        Some((first, below)) => count_with_pulse(first.allowed, Attacks::default(), below, pulse),
    }
}

#[derive(Clone, Copy, Default)]
struct Attacks {
    columns: u32,
    rising: u32,
    falling: u32,
}

impl Attacks {
    /// For each queen in `choices`: the attacks on the next row, and its safe columns.
    #[inline(always)]
    fn children(self, mut choices: u32, next: FreeRow) -> impl Iterator<Item = (Self, u32)> {
        std::iter::from_fn(move || {
            let queen = choices & choices.wrapping_neg();
            choices ^= queen;
            let columns = self.columns | queen;
            let (rising, falling) = (
                (self.rising | queen) << next.gap,
                (self.falling | queen) >> next.gap,
            );
            (queen != 0).then_some((
                Self {
                    columns,
                    rising,
                    falling,
                },
                next.allowed & !(columns | rising | falling),
            ))
        })
    }
}

fn count_with_pulse(
    choices: u32,
    attacks: Attacks,
    below: &[FreeRow],
    pulse: &Pulse,
) -> Result<u128, Error> {
    if below.len() < PULSE_ROWS {
        return Ok(count(choices, attacks, below).into());
    }
    pulse.beat()?;
    attacks
        .children(choices, below[0])
        .map(|(attacks, safe)| count_with_pulse(safe, attacks, &below[1..], pulse))
        .sum()
}

fn count(choices: u32, attacks: Attacks, below: &[FreeRow]) -> u64 {
    match below {
        [] => choices.count_ones().into(),
        [last] => attacks
            .children(choices, *last)
            .map(|(_, safe)| u64::from(safe != 0))
            .sum(),
        [next, rest @ ..] => {
            let alive = attacks
                .children(choices, *next)
                .filter(|&(_, safe)| safe != 0);
            alive
                .map(|(attacks, safe)| count(safe, attacks, rest))
                .sum()
        }
    }
}
