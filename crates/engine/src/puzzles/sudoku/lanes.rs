//! Many 9×9 puzzles at once, one to a vector lane.
//!
//! A solver that takes one puzzle at a time loses most of its time to mispredicted branches. Here all
//! lanes go through the same [round of rules](super::bands), and only a lane that has failed, finished or
//! stalled is looked at alone: it backs up, takes the next puzzle, or guesses. Lanes never affect each
//! other, so results are the same at every vector width.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use super::Puzzle;
use super::bands::{ALL_CELLS, Bands, MOST_LANES, ROW_BITS, SINGLES, WORDS, Words, word_of};
use super::guess::{self, Guess};
use crate::Error;
use crate::search::control::{Pacer, Pulse};

/// After so many guesses without a solution, a puzzle is left to the search that learns from conflicts.
const PATIENCE: u32 = 20_000;

/// What the lanes found out about a puzzle.
pub(super) enum Finding<'a> {
    /// Its first solution.
    Solution(&'a Words),
    /// The number of its solutions, up to the limit. This comes last.
    Count(u64),
    /// Nothing.
    GaveUp,
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    found: u64,
    guesses: u32,
    /// For each guess, the state in which it is wrong.
    alternatives: Vec<Words>,
}

/// Searches the plain 9×9 puzzles among `puzzles` for up to `limit` solutions each, which is at least 1.
pub(super) fn search(
    puzzles: &[Puzzle],
    limit: u64,
    vectors: Level,
    pulse: &Pulse,
    report: &mut dyn FnMut(usize, Finding<'_>),
) -> Result<(), Error> {
    dispatch!(vectors, simd => run(simd, puzzles, limit, pulse, report))
}

#[inline(always)]
fn run<S: Simd>(
    simd: S,
    puzzles: &[Puzzle],
    limit: u64,
    pulse: &Pulse,
    report: &mut dyn FnMut(usize, Finding<'_>),
) -> Result<(), Error> {
    let mut waiting = puzzles
        .iter()
        .enumerate()
        .filter(|(_, puzzle)| puzzle.rules.is_standard());
    let (mut bands, mut lanes, mut pacer) = (
        Bands::default(),
        <[Lane; MOST_LANES]>::default(),
        Pacer::every(1 << 14),
    );
    let (mut busy, mut free) = (0u64, (1u64 << S::u32s::LEN) - 1);
    loop {
        for (index, (puzzle, givens)) in bits(std::mem::take(&mut free)).zip(&mut waiting) {
            let lane = &mut lanes[index];
            (lane.puzzle, lane.found, lane.guesses) = (puzzle, 0, 0);
            lane.alternatives.clear();
            bands.set_lane(index, &words_of(simd, &givens.cells));
            busy |= 1 << index;
        }
        if busy == 0 {
            return Ok(());
        }
        if pacer.is_due_after(1) {
            pulse.beat()?;
        }
        let standing = bands.round(simd);
        for index in bits(standing.solved & busy) {
            let lane = &mut lanes[index];
            if lane.found == 0 {
                report(lane.puzzle, Finding::Solution(&bands.lane(index)));
            }
            (lane.found, lane.guesses) = (lane.found + 1, 0);
            if lane.found == limit {
                lane.alternatives.clear();
            }
        }
        let ended = (standing.failed | standing.solved) & busy;
        for index in bits(ended) {
            let lane = &mut lanes[index];
            if let Some(words) = lane.alternatives.last().filter(|_| lane.guesses < PATIENCE) {
                bands.set_lane(index, words);
                lane.alternatives.truncate(lane.alternatives.len() - 1);
            } else {
                report(
                    lane.puzzle,
                    if lane.alternatives.is_empty() {
                        Finding::Count(lane.found)
                    } else {
                        Finding::GaveUp
                    },
                );
                free |= 1 << index;
            }
        }
        for index in bits(standing.stalled & busy & !ended) {
            lanes[index].guesses += 1;
            bands.guess(simd, index, &mut lanes[index].alternatives);
        }
        busy &= !free;
    }
}

#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl Bands {
    #[inline(always)]
    fn lane(&self, index: usize) -> Words {
        let mut words = [0; WORDS];
        for (word, all) in words.iter_mut().zip(&self.words) {
            *word = all.0[index % MOST_LANES];
        }
        words
    }

    #[inline(always)]
    fn set_lane(&mut self, index: usize, words: &Words) {
        for (all, &word) in self.words.iter_mut().zip(words) {
            all.0[index % MOST_LANES] = word;
        }
    }

    /// Puts a digit into a cell, and keeps the state in which the cell has not that digit.
    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, index: usize, alternatives: &mut Vec<Words>) {
        let index = index % MOST_LANES;
        let other = alternatives.push_mut(self.lane(index));
        let pairs = [0, 1, 2].map(|band| self.pairs[band].0[index]);
        let Guess { digit, band, bit } = guess::choose(simd, other, pairs);
        let (word, cell) = (word_of(digit, band), 1 << bit);
        other[word] &= !cell;
        other[SINGLES + band] |= cell & pairs[band];
        // As the last cell of its row, it is claimed in the next round.
        self.words[word].0[index] &= cell | !(0x1ff << (bit / ROW_BITS * ROW_BITS));
    }
}

#[inline(always)]
fn words_of<S: Simd>(simd: S, cells: &[u8]) -> Words {
    let mut words = [0; WORDS];
    for band in 0..3 {
        // A vector is five cells longer than a band, so the last band's starts early.
        let early = if band == 2 { 5 } else { 0 };
        let digits = u8x32::from_slice(simd, &cells[27 * band - early..][..32]);
        let blanks = with_spare_bits(digits.simd_eq(0).to_bitmask() >> early);
        for digit in 0..9 {
            let given = digits.simd_eq(digit as u8 + 1).to_bitmask() >> early;
            words[word_of(digit, band)] = blanks | with_spare_bits(given);
        }
        words[SINGLES + band] = ALL_CELLS ^ blanks;
    }
    words
}

/// The word of a band whose cells are the lowest 27 bits.
#[inline(always)]
fn with_spare_bits(cells: u64) -> u32 {
    let cells = cells as u32;
    cells & 0x1ff | (cells & 0x1ff << 9) << 1 | (cells & 0x1ff << 18) << 2
}

/// The digits of a solved puzzle.
pub(super) fn cells_of(words: &Words) -> Vec<u8> {
    let mut cells = [0; 81];
    for (band, cells) in cells.as_chunks_mut::<27>().0.iter_mut().enumerate() {
        for digit in 0..9 {
            let mut places = words[word_of(digit, band)];
            for row in 0..3 {
                cells[(places.trailing_zeros() as usize - row) % 27] = digit as u8 + 1;
                places &= places.wrapping_sub(1);
            }
        }
    }
    cells.into()
}
