//! The replay: the board, the three arrays of marks, and the calls.

use gridwright_engine::grid::Place;
use gridwright_picture::{Board, Cell, Line, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::TEXTS;
use super::model::{Attack, QueenSearch, RowByRow};
use crate::boards::lit_mark;
use crate::definition::{Budget, Printed};
use crate::families::backtrack::Event;
use crate::families::backtrack::replay::{UNDO, WITHOUT_UNDO, shared_tone, undo_step};
use crate::replay::{Omission, Recorder, Replayed, StepKind, spot, stack_panel};

const ROW: StepKind = StepKind::plain("row");
const ATTACKED: StepKind = StepKind::plain("attacked");
const PLACE: StepKind = StepKind::plain("place");
const FOUND: StepKind = StepKind::highlight("found");

const LARGEST_FOLLOWED: usize = 16;

impl Replayed for RowByRow {
    const OMISSIONS: &[Omission] = &[WITHOUT_UNDO];

    fn can_be_followed(&self, &side: &usize) -> bool {
        side <= LARGEST_FOLLOWED
    }

    fn replay(&self, &side: &usize, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let undo = undo_step(recorder, WITHOUT_UNDO);
        self.count(side, budget, |search, event| {
            let queens = search.path.len();
            let (step, row, column) = match event {
                Event::Entered => (ROW, queens, 0),
                Event::Completed => (FOUND, queens, 0),
                Event::Rejected(column) => (ATTACKED, queens, column),
                Event::Applied(column) => (PLACE, queens - 1, column),
                Event::Undone(column) => (undo, queens, column),
                Event::Stopped(_) | Event::WentOn(_) | Event::Exhausted => return,
            };
            let view = View {
                search,
                step,
                row,
                column,
            };
            recorder.record(step, row, |lang| (view.sentence(), view.panels(lang)));
        })
    }
}

/// A step, and the cell that it is about.
struct View<'a> {
    search: &'a QueenSearch<'a>,
    step: StepKind,
    row: usize,
    column: usize,
}

impl View<'_> {
    fn sentence(&self) -> Message {
        let Self { row, column, .. } = *self;
        let line = match self.blocking_attack() {
            None | Some(Attack::Column) => say!(TEXTS, "its-column"),
            Some(Attack::Sum) => say!(TEXTS, "its-sum", sum = (row + 1) + (column + 1)),
            Some(Attack::Difference) => {
                let difference = row as i64 - column as i64;
                say!(TEXTS, "its-difference", difference)
            }
        };
        say!(
            TEXTS,
            format!("step-{}", self.step.name),
            row = row + 1,
            cell = spot(Place::new(row, column)),
            line,
            count = self.search.state.ways
        )
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let tally = &self.search.state;
        let board = Board::new(tally.side, tally.side, |[row, column]| {
            self.cell(row, column)
        })
        .titled(say!(TEXTS, "ways-so-far", count = tally.ways).to(lang))
        .with_lines(self.line_of_attack());
        let calls = (0..self.row + 1).map(|row| format!("place({})", row + 1));

        let mut panels = vec![Panel::main(&board)];
        panels.extend(Attack::ALL.map(|attack| self.marks(attack, lang)));
        panels.push(stack_panel(lang, calls));
        panels
    }

    /// The tone of the step's cell, if it is about one.
    fn focus(&self) -> Option<Tone> {
        match self.step {
            PLACE => Some(Tone::Placed),
            ATTACKED => Some(Tone::Bad),
            step => shared_tone(step),
        }
    }

    fn attack_on(&self, row: usize, column: usize) -> Option<Attack> {
        let is_taken = |&attack: &Attack| self.search.state.is_taken(attack, row, column);
        Attack::ALL.into_iter().find(is_taken)
    }

    /// Why the step's cell is skipped, if it is.
    fn blocking_attack(&self) -> Option<Attack> {
        match self.step {
            ATTACKED => self.attack_on(self.row, self.column),
            _ => None,
        }
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        let queens = &self.search.path;
        if let Some(tone) = self.focus()
            && (row, column) == (self.row, self.column)
        {
            Cell::new(if self.step == ATTACKED { "" } else { "♛" }, tone)
        } else if queens.get(row) == Some(&column) {
            let tone = if self.step == FOUND {
                Tone::Chosen
            } else {
                Tone::Trail
            };
            Cell::new('♛', tone)
        } else if row >= queens.len() && self.attack_on(row, column).is_some() {
            Cell::new('·', Tone::Faint)
        } else if self.step == ROW && row == self.row {
            Tone::Read.into()
        } else {
            Tone::Plain.into()
        }
    }

    /// From the attacker to the skipped cell. A mark that a mistake left behind has no attacker.
    fn line_of_attack(&self) -> Option<Line> {
        let attack = self.blocking_attack()?;
        let line = |row, column| self.search.state.line(attack, row, column);
        let mut queens = self.search.path.iter().copied().enumerate();
        let (row, column) =
            queens.find(|&(row, column)| line(row, column) == line(self.row, self.column))?;
        let ends = [[row, column], [self.row, self.column]];
        Some(Line::through(ends, Tone::Undone))
    }

    fn marks(&self, attack: Attack, lang: Lang) -> Panel {
        let tally = &self.search.state;
        // Rows and columns are counted from 1 here.
        let (title, first_label) = match attack {
            Attack::Column => (say!(TEXTS, "columns"), 1),
            Attack::Sum => (say!(TEXTS, "sums"), 2),
            Attack::Difference => (say!(TEXTS, "differences"), 1 - tally.side as isize),
        };
        let taken = &tally.taken[attack as usize];
        let labels = (first_label..)
            .take(taken.len())
            .map(|label| label.to_string());
        let mark = |_, line: usize| {
            let is_lit = line == tally.line(attack, self.row, self.column);
            let tone = match self.focus() {
                Some(tone) if taken[line] || self.step == UNDO => Some(tone),
                Some(_) => Some(Tone::Read),
                None => None,
            };
            lit_mark(taken[line], tone.filter(|_| is_lit))
        };
        Panel::table(title.to(lang), vec![String::new()], labels.collect(), mark)
    }
}
