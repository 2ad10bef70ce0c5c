//! The replay: the paper with its sheets, the stock, and the calls.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::{CornerByCorner, SheetSearch, first_uncovered, is_hopeless, is_in_stock};
use super::{LARGEST_SHEET, STOCK, Sheet, TEXTS, covered_cell};
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::backtrack::Event;
use crate::families::backtrack::replay::{WITHOUT_UNDO, shared_tone, undo_step};
use crate::replay::{Omission, Recorder, Replayed, StepKind, spot, stack_panel};

const CORNER: StepKind = StepKind::plain("corner");
const CUT: StepKind = StepKind::plain("cut");
const NO_ROOM: StepKind = StepKind::plain("no-room");
const NO_STOCK: StepKind = StepKind::plain("no-stock");
const LAY: StepKind = StepKind::plain("lay");
const COVERED: StepKind = StepKind::highlight("covered");

impl Replayed for CornerByCorner {
    const OMISSIONS: &[Omission] = &[WITHOUT_UNDO];

    fn can_be_followed(&self, _: &Grid<bool>) -> bool {
        true
    }

    fn replay(&self, paper: &Grid<bool>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let undo = undo_step(recorder, WITHOUT_UNDO);
        let mut observe = |search: &SheetSearch<'_>, event| {
            let next_cell = || first_uncovered(search).map(|corner| Sheet { corner, size: 1 });
            let (step, sheet) = match event {
                Event::Entered if is_hopeless(search) => (CUT, next_cell()),
                Event::Entered => (CORNER, next_cell()),
                Event::Completed => (COVERED, None),
                Event::Rejected(sheet) if is_in_stock(search, sheet) => (NO_ROOM, Some(sheet)),
                Event::Rejected(sheet) => (NO_STOCK, Some(sheet)),
                Event::Applied(sheet) => (LAY, Some(sheet)),
                Event::Undone(sheet) => (undo, Some(sheet)),
                Event::Stopped(_) | Event::WentOn(_) | Event::Exhausted => return,
            };
            let view = View {
                search,
                step,
                sheet,
            };
            let depth = search.path.len() - usize::from(step == LAY);
            recorder.record(step, depth, |lang| (view.sentence(), view.panels(lang)));
        };
        self.solve_by(paper, |search| search.explore(budget, &mut observe))
    }
}

/// A step, and the cells that it is about.
struct View<'a> {
    search: &'a SheetSearch<'a>,
    step: StepKind,
    sheet: Option<Sheet>,
}

fn size_name(size: usize) -> String {
    format!("{size}×{size}")
}

impl View<'_> {
    fn best(&self) -> String {
        let best = self.search.state.best;
        best.map_or("-".into(), |best| best.to_string())
    }

    fn sentence(&self) -> Message {
        let sentence = say!(
            TEXTS,
            format!("step-{}", self.step.name),
            sheets = self.search.path.len(),
            best = self.best()
        );
        let Some(Sheet { corner, size }) = self.sheet else {
            return sentence;
        };
        sentence
            .with("cell", spot(corner))
            .with("size", size_name(size))
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let board = board_of(&self.search.state.paper, |place| self.cell(place));
        let left = |_, column: usize| {
            let left = STOCK.saturating_sub(self.search.state.used[column + 1]);
            Cell::new(left, if left == 0 { Tone::Bad } else { Tone::Plain })
        };
        let stock = Panel::table(
            say!(TEXTS, "stock", best = self.best()).to(lang),
            vec![say!(TEXTS, "left").to(lang)],
            (1..=LARGEST_SHEET).map(size_name).collect(),
            left,
        );
        let call = |sheet: &Sheet| format!("{} {}", spot(sheet.corner), size_name(sheet.size));
        let calls = stack_panel(lang, self.search.path.iter().map(call));
        vec![Panel::main(&board), stock, calls]
    }

    fn cell(&self, place: Place) -> Cell {
        let state = &self.search.state;
        let mut cell = match covered_cell(&self.search.path, place) {
            Some(cell) => cell,
            None if state.uncovered[place] => Cell::new("?", Tone::Given),
            // No call stands behind a sheet that a mistake left on the paper.
            None if state.paper[place] => Tone::Undone.into(),
            None => Tone::Plain.into(),
        };
        if self.sheet.is_some_and(|sheet| sheet.covers(place)) {
            cell.tone = match self.step {
                LAY => Tone::Placed,
                NO_ROOM if !state.uncovered[place] => Tone::Bad,
                step => shared_tone(step).unwrap_or(Tone::Read),
            };
        }
        cell
    }
}
