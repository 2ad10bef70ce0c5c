//! Backtracking, with a mark for each letter on the walk.

use super::START;
use super::replay as event;
use crate::catalogue::prelude::*;

rules! {
    COUNT_CELLS = "moves-counted";
    COUNT_A_LONE_START = "lone-start";
    MARK_THE_FIRST_LETTER = "first-letter-unmarked";
    UNDO = "no-undo".ordered();
    REVISIT_CELLS = "visited-per-cell".ordered();
    GO_BACK = "right-and-down-only".forgets_up_and_left();
    EVERY_DIRECTION = "direction-missing".forgets_a_direction();
}

pub(super) fn solve(board: &Grid<u8>, run: &mut Run) -> Result<usize, OutOfSteps> {
    let mut search = Search {
        board,
        met: [false; 26],
        entered: board.map(|_| false),
        walk: Vec::new(),
        best: Vec::new(),
        run,
    };
    search.visit(START)?;
    search.tell(event::DONE, START);
    let loses_one = !search.run.keeps(&COUNT_CELLS)
        || search.best.len() == 1 && !search.run.keeps(&COUNT_A_LONE_START);
    Ok(search.best.len() - usize::from(loses_one))
}

pub(super) struct Search<'a> {
    pub(super) board: &'a Grid<u8>,
    pub(super) met: [bool; 26],
    /// The cells that any walk has entered. A correct search has no use for this.
    pub(super) entered: Grid<bool>,
    pub(super) walk: Vec<Place>,
    pub(super) best: Vec<Place>,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    fn visit(&mut self, place: Place) -> Result<(), OutOfSteps> {
        self.run.step()?;
        let letter = usize::from(self.board[place]);
        self.met[letter] = !self.walk.is_empty() || self.run.keeps(&MARK_THE_FIRST_LETTER);
        self.entered[place] = !self.run.keeps(&REVISIT_CELLS);
        self.walk.push(place);
        let is_best = self.walk.len() > self.best.len();
        if is_best {
            self.best.clone_from(&self.walk);
        }
        self.tell(if is_best { event::BEST } else { event::ENTER }, place);
        for next in steps(self.board, place, self.run.directions()) {
            if !self.met[usize::from(self.board[next])] && !self.entered[next] {
                self.visit(next)?;
            } else if !self.walk.ends_with(&[next, place]) {
                self.tell(event::MET, next);
            }
        }
        self.walk.pop();
        self.met[letter] = !self.run.keeps(&UNDO);
        self.tell(
            if self.met[letter] {
                event::NO_UNDO
            } else {
                event::UNDO
            },
            place,
        );
        Ok(())
    }
}
