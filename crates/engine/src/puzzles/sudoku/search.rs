//! Guessing, where the rules of [`Candidates`] stop.
//!
//! The cell to guess has the fewest candidates for the number of conflicts that its units have
//! caused. That draws the search to the hard part of a puzzle, so a contradiction hidden in one
//! corner is not met again under every filling of the rest.

use super::Boxes;
use super::candidates::{Candidates, Conflict, Layout};
use crate::search::control::Pacer;
use crate::{Control, Error};

pub(super) struct Search<'a> {
    layout: &'static Layout,
    /// For each unit, one more than the conflicts met in it.
    weights: [u64; 48],
    found: u64,
    limit: u64,
    /// The solution found last.
    solution: Vec<u8>,
    pacer: Pacer,
    control: &'a Control,
}

impl<'a> Search<'a> {
    pub(super) fn new(boxes: Boxes, control: &'a Control) -> Self {
        let (layout, pacer) = (Layout::of(boxes), Pacer::every(1 << 10));
        Self {
            layout,
            weights: [1; 48],
            found: 0,
            limit: 0,
            solution: Vec::new(),
            pacer,
            control,
        }
    }

    pub(super) fn count(&mut self, givens: &[u8], limit: u64) -> Result<u64, Error> {
        self.count_from(Candidates::new(self.layout, givens), limit)
    }

    pub(super) fn any(mut self, givens: &[u8]) -> Result<Option<Vec<u8>>, Error> {
        Ok((self.count(givens, 1)? == 1).then_some(self.solution))
    }

    /// Takes any solution, and then lowers one cell after another while a solution remains.
    pub(super) fn first(mut self, givens: &[u8]) -> Result<Option<Vec<u8>>, Error> {
        let mut fixed = Candidates::new(self.layout, givens);
        if !self.settle(&mut fixed) || self.count_from(fixed.clone(), 1)? == 0 {
            return Ok(None);
        }
        for cell in 0..givens.len() {
            loop {
                let digit = 1 << (self.solution[cell] - 1);
                let mut lower = fixed.clone();
                if !lower.restrict(cell as u8, digit - 1) || self.count_from(lower, 1)? == 0 {
                    fixed.restrict(cell as u8, digit);
                    break;
                }
            }
            self.settle(&mut fixed);
        }
        Ok(Some(self.solution))
    }

    fn count_from(&mut self, candidates: Candidates, limit: u64) -> Result<u64, Error> {
        (self.found, self.limit) = (0, limit);
        self.explore(candidates, 0.0, 1.0)?;
        Ok(self.found)
    }

    /// This subtree is the part `done..done + share` of all the work. Each level fills a cell.
    fn explore(
        &mut self,
        mut candidates: Candidates,
        mut done: f64,
        mut share: f64,
    ) -> Result<(), Error> {
        while self.found < self.limit && self.settle(&mut candidates) {
            if self.pacer.is_due_after(1) {
                self.control
                    .report(done.max(self.found as f64 / self.limit as f64))?;
            }
            let Some(cell) = self.cell_to_guess(&candidates) else {
                let cells = &candidates.cells[..self.layout.side() * self.layout.side()];
                self.solution.clear();
                self.solution
                    .extend(cells.iter().map(|digit| digit.trailing_zeros() as u8 + 1));
                self.found += 1;
                break;
            };
            let digits = candidates.cells[usize::from(cell)];
            let (lowest, part) = (
                digits & digits.wrapping_neg(),
                share / f64::from(digits.count_ones()),
            );
            let mut guess = candidates.clone();
            guess.restrict(cell, lowest);
            self.explore(guess, done, part)?;
            candidates.restrict(cell, !lowest);
            (done, share) = (done + part, share - part);
        }
        Ok(())
    }

    fn settle(&mut self, candidates: &mut Candidates) -> bool {
        candidates
            .settle(self.layout)
            .map_err(|Conflict(unit)| self.weights[unit] += 1)
            .is_ok()
    }

    fn cell_to_guess(&self, candidates: &Candidates) -> Option<u8> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (cell, (digits, units)) in candidates
            .cells
            .iter()
            .zip(&self.layout.units_of_cell)
            .enumerate()
        {
            if !digits.is_power_of_two() {
                let count = u64::from(digits.count_ones());
                let weight: u64 = units
                    .iter()
                    .map(|&unit| self.weights[usize::from(unit)])
                    .sum();
                if count * best_weight < best_count * weight {
                    (best, best_count, best_weight) = (Some(cell as u8), count, weight);
                }
            }
        }
        best
    }
}
