//! Counts the solutions that a turn maps onto themselves.
//!
//! Their queens come in pairs or in fours, so the search is only a half or a quarter as deep.

use crate::grid::{Place, Symmetry};
use crate::search::control::Pacer;
use crate::{Control, Error};

pub(super) fn count(side: usize, turn: Symmetry, control: &Control) -> Result<u128, Error> {
    Search {
        side,
        turn,
        pacer: Pacer::every(1 << 14),
        control,
    }
    .fill([0; 4])
}

/// The rows, the columns and the diagonals of both kinds that have a queen.
type Lines = [u64; 4];

struct Search<'a> {
    side: usize,
    turn: Symmetry,
    pacer: Pacer,
    control: &'a Control,
}

impl Search<'_> {
    fn fill(&mut self, taken: Lines) -> Result<u128, Error> {
        let row = taken[0].trailing_ones() as usize;
        if row == self.side {
            return Ok(1);
        }
        if self.pacer.is_due_after(1) {
            self.control.report(1.0)?;
        }
        let mut count = 0;
        for column in (0..self.side).filter(|column| taken[1] >> column & 1 == 0) {
            if let Some(taken) = self.with_images(taken, Place::new(row, column)) {
                count += self.fill(taken)?;
            }
        }
        Ok(count)
    }

    fn with_images(&self, taken: Lines, queen: Place) -> Option<Lines> {
        let image = |&place: &Place| {
            Some(self.turn.apply(place, self.side, self.side)).filter(|&image| image != queen)
        };
        std::iter::successors(Some(queen), image).try_fold(taken, |taken, Place { row, column }| {
            let lines =
                [row, column, row + column, row + self.side - 1 - column].map(|line| 1 << line);
            (0..4)
                .all(|kind| taken[kind] & lines[kind] == 0)
                .then(|| [0, 1, 2, 3].map(|kind| taken[kind] | lines[kind]))
        })
    }
}
