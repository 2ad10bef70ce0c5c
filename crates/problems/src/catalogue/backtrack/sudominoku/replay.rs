//! The replay: the grid, the dominoes that are left, and the calls.

use gridwright_engine::grid::Place;
use gridwright_engine::sudominoku::{Domino, Puzzle};
use gridwright_picture::{Board, Cell, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::{DominoByDomino, DominoSearch};
use super::{FULL_SET, TEXTS, box_borders, sorted_digits};
use crate::catalogue::backtrack::sudoku::replay::clashing;
use crate::catalogue::backtrack::sudoku::sheet::{
    BLANK, CELLS, DIGITS, SIDE, cell_at, place_of, units,
};
use crate::definition::{Budget, Printed};
use crate::families::backtrack::Event;
use crate::families::backtrack::replay::{
    DEAD_END, NO_RETURN, RETURN, Successes, WITHOUT_RETURN, WITHOUT_UNDO, shared_tone, undo_step,
};
use crate::replay::{Omission, Recorder, Replayed, StepKind, spot, stack_panel};

const BEGIN: StepKind = StepKind::highlight("begin");
const EMPTY: StepKind = StepKind::plain("empty");
const LAY: StepKind = StepKind::plain("lay");
const FULL: StepKind = StepKind::highlight("full");

const MOST_PUZZLES_FOLLOWED: usize = 20;
/// The width of the panel of dominoes.
const DOMINOES_PER_ROW: usize = 12;
/// A single digit is a region of its own number. The dominoes' regions come after those.
const FIRST_DOMINO_REGION: usize = SIDE + 1;
/// The region of the step's own domino, past all others.
const FOCUS_REGION: usize = 99;

impl Replayed for DominoByDomino {
    const BUDGET: u64 = 200_000;
    const OMISSIONS: &[Omission] = &[WITHOUT_RETURN, WITHOUT_UNDO];
    const GRID_ROWS: Option<usize> = Some(SIDE);

    fn can_be_followed(&self, puzzles: &Vec<Puzzle>) -> bool {
        puzzles.len() <= MOST_PUZZLES_FOLLOWED
    }

    fn replay(
        &self,
        puzzles: &Vec<Puzzle>,
        budget: &mut Budget,
        recorder: &mut Recorder,
    ) -> Printed {
        let undo = undo_step(recorder, WITHOUT_UNDO);
        let printed = self.solve_by(puzzles, |search, index| {
            let mut show = |search: &DominoSearch<'_>, step, domino| {
                let view = View {
                    search,
                    givens: &puzzles[index].dominoes,
                    number: index + 1,
                    step,
                    domino,
                };
                recorder.record(step, view.depth(), |lang| {
                    (view.sentence(), view.panels(lang))
                });
            };
            show(search, BEGIN, None);
            let mut successes = Successes::default();
            search.explore(budget, &mut |search, event| {
                let (step, domino) = match event {
                    Event::Entered => (EMPTY, None),
                    Event::Completed => (FULL, None),
                    // Far too many to show.
                    Event::Rejected(_) => return,
                    Event::Applied(domino) => (LAY, Some(domino)),
                    Event::Stopped(domino) => (RETURN, Some(domino)),
                    Event::WentOn(domino) => (NO_RETURN, Some(domino)),
                    Event::Undone(domino) => (undo, Some(domino)),
                    Event::Exhausted => (DEAD_END, None),
                };
                let step = successes.step_for(&event, search.path.len(), step);
                show(search, step, domino);
            })
        });
        show_first_clash(puzzles, recorder);
        printed
    }
}

/// A puzzle whose givens clash is never searched, so no step would show it.
fn show_first_clash(puzzles: &[Puzzle], recorder: &mut Recorder) {
    for (puzzle, number) in puzzles.iter().zip(1_usize..) {
        let (givens, at_fault) = clashes_in(puzzle);
        if !at_fault.is_empty() {
            let board = Panel::main(&clashing(&givens, &at_fault));
            return recorder.conclude(&say!(TEXTS, "givens-clash", number), Some(vec![board]));
        }
    }
}

/// The given digits, and the cells of those that share a unit with their like, or of a domino that is given twice.
fn clashes_in(puzzle: &Puzzle) -> ([u8; CELLS], Vec<usize>) {
    let mut givens = [BLANK; CELLS];
    let halves = |domino: &Domino| domino.places.into_iter().zip(domino.digits);
    let singles = puzzle.singles.iter().copied().zip(DIGITS);
    for (place, digit) in singles.chain(puzzle.dominoes.iter().flat_map(halves)) {
        givens[cell_at(place)] = digit;
    }
    let clash = |cell: usize, other: usize| {
        let share_a_unit = units(cell).iter().any(|unit| units(other).contains(unit));
        cell != other && givens[cell] != BLANK && givens[cell] == givens[other] && share_a_unit
    };
    let clashes = |&cell: &usize| (0..CELLS).any(|other| clash(cell, other));
    let mut at_fault: Vec<usize> = (0..CELLS).filter(clashes).collect();
    for domino in &puzzle.dominoes {
        let is_alike = |other: &&Domino| sorted_digits(other) == sorted_digits(domino);
        if puzzle.dominoes.iter().filter(is_alike).count() > 1 {
            at_fault.extend(domino.places.map(cell_at));
        }
    }
    (givens, at_fault)
}

/// A step, and the domino that it is about.
struct View<'a> {
    search: &'a DominoSearch<'a>,
    givens: &'a [Domino],
    /// Of the puzzle, from 1.
    number: usize,
    step: StepKind,
    domino: Option<Domino>,
}

impl View<'_> {
    /// The path stays whole while the calls return, so a call's depth is where its domino is.
    fn depth(&self) -> usize {
        let path = &self.search.path;
        let own = path.iter().position(|&domino| Some(domino) == self.domino);
        own.unwrap_or(path.len()) + usize::from(self.step != BEGIN)
    }

    /// The cell that the step's call has to cover.
    fn place(&self) -> Option<Place> {
        match self.domino {
            Some(domino) => Some(domino.places[0]),
            None if self.step == BEGIN => None,
            None => self.search.state.sheet.next_blank(0).map(place_of),
        }
    }

    fn focus(&self) -> Tone {
        match self.step {
            LAY => Tone::Placed,
            step => shared_tone(step).unwrap_or(Tone::Read),
        }
    }

    fn sentence(&self) -> Message {
        let tile = self.domino.map(|domino| label(domino.digits));
        say!(
            TEXTS,
            format!("step-{}", self.step.name),
            cell = self.place().map(spot).unwrap_or_default(),
            tile = tile.unwrap_or_default(),
            count = FULL_SET - self.givens.len() - self.search.path.len()
        )
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let board = Board::new(SIDE, SIDE, |[row, column]| {
            self.cell(Place::new(row, column))
        })
        .titled(say!(TEXTS, "puzzle", number = self.number).to(lang))
        .with_lines(box_borders());
        let call = |domino: &Domino| format!("{} {}", spot(domino.places[0]), label(domino.digits));
        vec![
            Panel::main(&board),
            self.dominoes_left(lang),
            stack_panel(lang, self.search.path.iter().map(call)),
        ]
    }

    fn cell(&self, place: Place) -> Cell {
        if let Some(domino) = self.domino
            && let Some(half) = domino.places.iter().position(|&own| own == place)
        {
            return Cell::new(domino.digits[half], self.focus()).in_region(FOCUS_REGION);
        }
        let digit = self.search.state.sheet.cells[cell_at(place)];
        let mut laid = self.givens.iter().chain(&self.search.path);
        match laid.position(|domino| domino.places.contains(&place)) {
            Some(index) => {
                let tone = if index < self.givens.len() {
                    Tone::Faint
                } else {
                    Tone::Trail
                };
                Cell::new(digit, tone).in_region(FIRST_DOMINO_REGION + index)
            }
            None if digit != BLANK => Cell::new(digit, Tone::Given).in_region(digit.into()),
            None if self.place() == Some(place) => self.focus().into(),
            None => Tone::Plain.into(),
        }
    }

    fn dominoes_left(&self, lang: Lang) -> Panel {
        let set: Vec<[u8; 2]> = DIGITS
            .flat_map(|low| (low + 1..=*DIGITS.end()).map(move |high| [low, high]))
            .collect();
        let tile = |row: usize, column: usize| {
            let [low, high] = set[row * DOMINOES_PER_ROW + column];
            let is_this = |domino: Domino| [[low, high], [high, low]].contains(&domino.digits);
            if self.domino.is_some_and(is_this) {
                Cell::new(label([low, high]), self.focus())
            } else if self.search.state.used[usize::from(low)][usize::from(high)] {
                Cell::new('·', Tone::Faint)
            } else {
                Cell::new(label([low, high]), Tone::Plain)
            }
        };
        Panel::table(
            say!(TEXTS, "tiles-left").to(lang),
            vec![String::new(); FULL_SET / DOMINOES_PER_ROW],
            vec![String::new(); DOMINOES_PER_ROW],
            tile,
        )
    }
}

fn label([first, second]: [u8; 2]) -> String {
    format!("{first}|{second}")
}
