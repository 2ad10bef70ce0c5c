//! The replay: the grid, the dominoes that are left, and the calls.

use gridwright_engine::grid::Place;
use gridwright_engine::sudominoku::{Domino, Puzzle};
use gridwright_picture::{Board, Cell, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::{DominoByDomino, DominoSearch};
use super::{FULL_SET, TEXTS, box_borders};
use crate::catalogue::backtrack::sudoku::sheet::{BLANK, DIGITS, SIDE, cell_at, place_of};
use crate::definition::{Budget, Printed};
use crate::families::backtrack::Event;
use crate::families::backtrack::replay::{
    DEAD_END, NO_RETURN, RETURN, WITHOUT_RETURN, WITHOUT_UNDO, shared_tone, undo_step,
};
use crate::replay::{Recorder, Replayed, StepKind, WhatIf, spot, stack_panel};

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
    const WHAT_IFS: &[WhatIf] = &[WITHOUT_RETURN, WITHOUT_UNDO];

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
        self.solve_by(puzzles, |search, index| {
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
            search.explore(budget, &mut |search, event| match event {
                Event::Entered => show(search, EMPTY, None),
                Event::Completed => show(search, FULL, None),
                // Far too many to show.
                Event::Rejected(_) => {}
                Event::Applied(domino) => show(search, LAY, Some(domino)),
                Event::Stopped(domino) => show(search, RETURN, Some(domino)),
                Event::WentOn(domino) => show(search, NO_RETURN, Some(domino)),
                Event::Undone(domino) => show(search, undo, Some(domino)),
                Event::Exhausted => show(search, DEAD_END, None),
            })
        })
    }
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
