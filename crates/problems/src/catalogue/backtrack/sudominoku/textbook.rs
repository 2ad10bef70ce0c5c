//! Backtracking: on the first empty cell, try each unused domino, lying and standing, both ways round.

use super::replay as event;
use super::{Domino, Puzzle, header};
use crate::catalogue::prelude::*;
use crate::catalogue::sudoku::{self, lines};

rules! {
    USE_DOMINOES = "dominoes-ignored";
    /// Here and in the next, the program may try lying or standing first.
    PAIRS_ARE_UNORDERED = "ordered-pairs".ways(2);
    MARK_GIVEN_DOMINOES = "givens-not-marked".ways(2);
    STAND_UP = "lying-only";
    BOTH_WAYS_ROUND = "one-way-round";
    RESET_BETWEEN_PUZZLES = "state-kept";
    STOP_AT_THE_FIRST = "no-return-true";
    UNDO = "no-undo";
    HEADER = "header-missing";
}

pub(super) fn solve(puzzles: &[Puzzle], run: &mut Run) -> Printed {
    let (mut printed, mut laid) = (String::new(), [[false; 10]; 10]);
    for (index, puzzle) in puzzles.iter().enumerate() {
        if run.keeps(&HEADER) {
            printed += &header(index);
        }
        let mut search = Search {
            puzzle,
            number: index + 1,
            on_grid: Vec::new(),
            digits: grid_of(9, vec![0; 81]),
            used: [[false; 10]; 27],
            laid,
            printed: &mut printed,
            run,
        };
        let is_solved = search.start(puzzle) && search.finish()?;
        if !search.run.keeps(&RESET_BETWEEN_PUZZLES) {
            laid = search.laid;
        }
        if !is_solved && run.is_correct() {
            return Ok(None);
        }
    }
    Ok(Some(printed))
}

pub(super) struct Search<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) number: usize,
    /// The given dominoes, and then those of the calls under way.
    pub(super) on_grid: Vec<Domino>,
    pub(super) digits: Grid<u8>,
    /// For each row, column and box: whether it has each digit.
    pub(super) used: [[bool; 10]; 27],
    /// Whether the domino with these two digits is on the grid.
    pub(super) laid: [[bool; 10]; 10],
    pub(super) printed: &'a mut String,
    pub(super) run: &'a mut Run,
}

impl Search<'_> {
    fn start(&mut self, puzzle: &Puzzle) -> bool {
        for (&place, digit) in puzzle.singles.iter().zip(1..) {
            self.write(place, digit, true);
        }
        for &domino in &puzzle.dominoes {
            if !self.fits(domino) && self.run.is_correct() {
                return false;
            }
            self.lay(domino, true);
        }
        if !self.run.keeps(&MARK_GIVEN_DOMINOES) {
            self.laid = [[false; 10]; 10];
        }
        true
    }

    fn finish(&mut self) -> Result<bool, OutOfSteps> {
        if self.run.keeps(&USE_DOMINOES) {
            self.tell(event::BEGIN, None, None);
            return self.fill();
        }
        let grid = sudoku::textbook::solve(self.digits.cells(), self.run)?;
        self.printed
            .extend(grid.iter().map(|grid| grid.replace(' ', "")));
        Ok(grid.is_some())
    }

    fn fits(&self, Domino { places, digits }: Domino) -> bool {
        let [a, b] = digits.map(usize::from);
        let is_free =
            |place, digit: usize| units(place).iter().all(|&unit| !self.used[unit][digit]);
        a != b && !self.laid[a][b] && is_free(places[0], a) && is_free(places[1], b)
    }

    fn write(&mut self, place: Place, digit: u8, is_there: bool) {
        units(place)
            .iter()
            .for_each(|&unit| self.used[unit][usize::from(digit)] = is_there);
        self.digits[place] = if is_there { digit } else { 0 };
    }

    fn lay(&mut self, domino @ Domino { places, digits }: Domino, is_there: bool) {
        if is_there {
            self.on_grid.push(domino);
        } else {
            self.on_grid.pop();
        }
        let [a, b] = digits.map(usize::from);
        if is_there || self.run.keeps(&UNDO) {
            self.laid[a][b] = is_there;
            self.laid[b][a] = if self.run.keeps(&PAIRS_ARE_UNORDERED) {
                is_there
            } else {
                self.laid[b][a]
            };
        }
        (0..2).for_each(|half| self.write(places[half], digits[half], is_there));
    }

    fn fill(&mut self) -> Result<bool, OutOfSteps> {
        self.run.step()?;
        let Some(cell) = self.digits.cells().iter().position(|&digit| digit == 0) else {
            self.printed
                .push_str(&lines(self.digits.cells(), Layout::Glued));
            self.tell(event::FULL, None, None);
            return Ok(true);
        };
        let first = Place::new(cell / 9, cell % 9);
        self.tell(event::EMPTY, Some(first), None);
        let directions: &[Direction] = match self
            .run
            .breaks(&PAIRS_ARE_UNORDERED)
            .or(self.run.breaks(&MARK_GIVEN_DOMINOES))
        {
            Some(1) => &[Direction::Down, Direction::Right],
            _ if self.run.keeps(&STAND_UP) => &[Direction::Right, Direction::Down],
            _ => &[Direction::Right],
        };
        for second in steps(&self.digits, first, directions.iter().copied()) {
            if self.digits[second] != 0 {
                continue;
            }
            for digits in (1..=9).flat_map(|a| (1..=9).map(move |b| [a, b])) {
                let domino = Domino {
                    places: [first, second],
                    digits,
                };
                if self.fits(domino)
                    && (digits[0] < digits[1] || self.run.keeps(&BOTH_WAYS_ROUND))
                    && self.try_domino(domino)?
                {
                    return Ok(true);
                }
            }
        }
        self.tell(event::DEAD_END, Some(first), None);
        Ok(false)
    }

    fn try_domino(&mut self, domino: Domino) -> Result<bool, OutOfSteps> {
        let tell = |search: &Self, event| search.tell(event, Some(domino.places[0]), Some(domino));
        self.lay(domino, true);
        tell(self, event::LAY);
        if self.fill()? {
            if self.run.keeps(&STOP_AT_THE_FIRST) {
                tell(self, event::RETURN);
                return Ok(true);
            }
            tell(self, event::NO_RETURN);
        }
        self.lay(domino, false);
        tell(
            self,
            if self.run.keeps(&UNDO) {
                event::UNDO
            } else {
                event::NO_UNDO
            },
        );
        Ok(false)
    }
}

fn units(place: Place) -> [usize; 3] {
    sudoku::units(place.row * 9 + place.column)
}
