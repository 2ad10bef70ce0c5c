//! Backtracking on many boards at once, one to a vector lane.
//!
//! Plain backtracking spends most of its time on mispredicted branches. Here each row has a stack of
//! partial boards, and a step has no branch: it takes a vector of boards, puts a queen on the lowest
//! safe column of each, and *compresses* the results. Boards with more columns to try go back on
//! their stack, and children with a safe column go on the next.
//!
//! ```text
//! row r       a  b  c  d    ->   a  c          b and d had no other column
//! row r + 1                 ->   a' b' d'      c' had no safe column
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::seeds::FreeRow;
use crate::Error;
use crate::search::batches::Schedule;
use crate::search::control::{Pacer, Pulse};

/// Boards taken from a stack in one go.
const BATCH: usize = 256;
/// A stack is short of a batch before it receives one, and stores overshoot by up to a vector.
const CAPACITY: usize = 2 * BATCH + 16;

/// Partial boards, as one array per mask.
#[repr(C, align(64))]
struct Stack {
    columns: [u32; CAPACITY],
    rising: [u32; CAPACITY],
    falling: [u32; CAPACITY],
    /// The safe columns of this row that are yet to be tried; never zero.
    choices: [u32; CAPACITY],
    len: usize,
}

#[derive(Clone, Copy)]
struct Boards<S: Simd> {
    columns: S::u32s,
    rising: S::u32s,
    falling: S::u32s,
    choices: S::u32s,
}

impl Stack {
    const EMPTY: Self = Self {
        columns: [0; CAPACITY],
        rising: [0; CAPACITY],
        falling: [0; CAPACITY],
        choices: [0; CAPACITY],
        len: 0,
    };

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> Boards<S> {
        let lanes = at..at + S::u32s::LEN;
        Boards {
            columns: S::u32s::from_slice(simd, &self.columns[lanes.clone()]),
            rising: S::u32s::from_slice(simd, &self.rising[lanes.clone()]),
            falling: S::u32s::from_slice(simd, &self.falling[lanes.clone()]),
            choices: S::u32s::from_slice(simd, &self.choices[lanes]),
        }
    }

    /// Stores the boards that have a choice from `at` on, and returns their number.
    #[inline(always)]
    fn store_alive<S: Simd>(&mut self, boards: Boards<S>, at: usize) -> usize {
        let (alive, lanes) = (boards.choices.simd_ne(0), at..at + S::u32s::LEN);
        boards
            .columns
            .compress(alive)
            .store_slice(&mut self.columns[lanes.clone()]);
        boards
            .rising
            .compress(alive)
            .store_slice(&mut self.rising[lanes.clone()]);
        boards
            .falling
            .compress(alive)
            .store_slice(&mut self.falling[lanes.clone()]);
        boards
            .choices
            .compress(alive)
            .store_slice(&mut self.choices[lanes]);
        alive.to_bitmask().count_ones() as usize
    }

    /// Tries one column on each board of the top batch. Returns how many children have a safe column
    /// in row `next`; they go on `children`, if that is given.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, next: FreeRow, mut children: Option<&mut Self>) -> usize {
        let (start, end) = (self.len.saturating_sub(BATCH), self.len);
        // The lanes past the end get boards that have neither a choice nor a child.
        self.columns[end..end + S::u32s::LEN].fill(u32::MAX);
        self.choices[end..end + S::u32s::LEN].fill(0);
        let children_start = children.as_ref().map_or(0, |stack| stack.len);
        let (mut kept, mut born) = (start, 0);
        for at in (start..end).step_by(S::u32s::LEN) {
            let boards = self.load(simd, at);
            let untried = boards.choices & (boards.choices - 1);
            let queen = boards.choices ^ untried;
            kept += self.store_alive(
                Boards::<S> {
                    choices: untried,
                    ..boards
                },
                kept,
            );

            let columns = boards.columns | queen;
            let (rising, falling) = (
                (boards.rising | queen) << next.gap,
                (boards.falling | queen) >> next.gap,
            );
            let choices = !(columns | rising | falling) & next.allowed;
            born += match &mut children {
                Some(stack) => stack.store_alive(
                    Boards::<S> {
                        columns,
                        rising,
                        falling,
                        choices,
                    },
                    children_start + born,
                ),
                None => choices.simd_ne(0).to_bitmask().count_ones() as usize,
            };
        }
        self.len = kept;
        if let Some(stack) = children {
            stack.len += born;
        }
        born
    }
}

/// A stack for each free row but the last, where boards are only counted.
#[derive(Default)]
pub(crate) struct Stacks(Vec<Stack>);

impl Stacks {
    /// The ways to fill `rows`, of which there are at least two.
    pub(super) fn completions(
        &mut self,
        rows: &[FreeRow],
        vectors: Level,
        pulse: &Pulse,
    ) -> Result<u128, Error> {
        if self.0.len() < rows.len() - 1 {
            self.0.resize_with(rows.len() - 1, || Stack::EMPTY);
        }
        dispatch!(vectors, simd => search(simd, &mut self.0[..rows.len() - 1], rows, pulse))
    }
}

#[inline(always)]
fn search<S: Simd>(
    simd: S,
    stacks: &mut [Stack],
    rows: &[FreeRow],
    pulse: &Pulse,
) -> Result<u128, Error> {
    let root = &mut stacks[0];
    (
        root.columns[0],
        root.rising[0],
        root.falling[0],
        root.choices[0],
    ) = (0, 0, 0, rows[0].allowed);
    root.len = usize::from(rows[0].allowed != 0);
    let (mut total, mut pacer) = (0, Pacer::every(1 << 14));
    let mut schedule = Schedule::new(BATCH);
    while let Some(depth) = schedule.next(stacks, |stack| stack.len) {
        match &mut stacks[depth..] {
            [stack, children, ..] => _ = stack.step(simd, rows[depth + 1], Some(children)),
            last => total += last[0].step(simd, rows[depth + 1], None) as u128,
        }
        if pacer.is_due_after(1) {
            pulse.beat()?;
        }
    }
    Ok(total)
}
