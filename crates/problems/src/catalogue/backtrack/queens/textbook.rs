//! Backtracking, a row at a time, with an array for the columns and one for each family of diagonals.

use super::replay as event;
use crate::catalogue::prelude::*;

rules! {
    BOTH_DIAGONALS = "one-diagonal";
    CHECK_THE_COLUMN = "column-unchecked";
    /// All marks stay, those of the diagonals, or that of one diagonal.
    UNDO = "no-undo".ways(3);
    /// The middle column is left out, or counted twice.
    MIDDLE_COLUMN = "mirror-halving".ways(2);
    /// 0 for all of 1 to 3, or 1 for all of them.
    SMALL_BOARDS = "small-boards".ways(2);
    FILL_THE_LAST_ROW = "last-row-skipped";
}

pub(super) fn solve(side: usize, run: &mut Run) -> Result<u64, OutOfSteps> {
    if let Some(way) = run.breaks(&SMALL_BOARDS).filter(|_| side < 4) {
        return Ok(way as u64);
    }
    let factor = if run.keeps(&MIDDLE_COLUMN) { 1 } else { 2 };
    let taken = [side, 2 * side - 1, 2 * side - 1].map(|lines| vec![false; lines]);
    let mut search = Search {
        side,
        taken,
        queens: Vec::new(),
        ways: 0,
        run,
    };
    search.place(0)?;
    Ok(factor * search.ways)
}

pub(super) struct Search<'a> {
    pub(super) side: usize,
    /// The columns, the diagonals with one `row + column`, and those with one `row - column`.
    pub(super) taken: [Vec<bool>; 3],
    /// The column of the queen in each row so far.
    pub(super) queens: Vec<usize>,
    pub(super) ways: u64,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    pub(super) fn lines(&self, row: usize, column: usize) -> [usize; 3] {
        [column, row + column, self.side - 1 + row - column]
    }

    fn place(&mut self, row: usize) -> Result<(), OutOfSteps> {
        self.run.step()?;
        if row + usize::from(!self.run.keeps(&FILL_THE_LAST_ROW)) == self.side {
            self.ways += 1;
            self.tell(event::FOUND, row, 0);
            return Ok(());
        }
        self.tell(event::ROW, row, 0);
        let columns = self
            .run
            .breaks(&MIDDLE_COLUMN)
            .filter(|_| row == 0)
            .map_or(self.side, |way| (self.side + way) / 2);
        let checked = [
            self.run.keeps(&CHECK_THE_COLUMN),
            true,
            self.run.keeps(&BOTH_DIAGONALS),
        ];
        let undone = self.run.breaks(&UNDO).unwrap_or(3);
        for column in 0..columns {
            let lines = self.lines(row, column);
            if (0..3).any(|kind| checked[kind] && self.taken[kind][lines[kind]]) {
                self.tell(event::ATTACKED, row, column);
                continue;
            }
            (0..3).for_each(|kind| self.taken[kind][lines[kind]] = true);
            self.queens.push(column);
            self.tell(event::PLACE, row, column);
            self.place(row + 1)?;
            self.queens.pop();
            (0..undone).for_each(|kind| self.taken[kind][lines[kind]] = false);
            self.tell(
                if undone == 3 {
                    event::UNDO
                } else {
                    event::NO_UNDO
                },
                row,
                column,
            );
        }
        Ok(())
    }
}
