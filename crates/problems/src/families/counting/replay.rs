//! The replay of a count: the board, the table of each layer, and the calls under way.
//!
//! The problem's texts have `board` and `layer` for the titles, and a `step-NAME` for each step that its way to fill
//! the table takes. A step gets its state's `$cell`, `$layer` and `$count`. It also gets the `$amount` that was added,
//! and the cell and the count of the state before it as `$from` and `$from-count`.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Line, Panel, Tone};
use gridwright_text::{Lang, Message, Texts};

use super::ways::shortened;
use super::{Counter, Event, State, Table, printed};
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::replay::{Recorder, Replayed, StepKind, spot, stack_panel};

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 16;

impl<T: 'static, M: Copy + 'static> Replayed for Counter<T, M> {
    fn can_be_followed(&self, board: &Grid<T>) -> bool {
        board.rows().max(board.columns()) <= MOST_SIDE
    }

    fn replay(&self, board: &Grid<T>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let texts = recorder.texts;
        let mut is_recursive = false;
        let total = self.count(board, budget, &mut |event, focus, table| {
            // A mistake that reads the board in another shape has steps that cannot be drawn on this one.
            if table.layers[0].rows() != board.rows() {
                return;
            }
            is_recursive |= matches!(event, Event::Called);
            let (kind, tone) = step_of(event);
            let view = View {
                glyph: self.glyph,
                board,
                table,
                texts,
                event,
                focus,
                tone,
            };
            // A call is on the trail from its first step, but no longer at its last.
            let depth = table.trail.len() - usize::from(matches!(event, Event::Called));
            recorder.record(kind, depth, |lang| {
                let mut panels = view.boards(lang);
                if is_recursive {
                    let calls = table.trail.iter().map(|call| spot(call.at));
                    panels.push(stack_panel(lang, calls));
                }
                (view.sentence(kind), panels)
            });
        })?;
        Ok(printed(total))
    }
}

fn step_of(event: Event) -> (StepKind, Tone) {
    match event {
        Event::Started => (StepKind::plain("start"), Tone::Placed),
        Event::Taken => (StepKind::plain("take"), Tone::Read),
        Event::Added(_) => (StepKind::plain("add"), Tone::Placed),
        Event::Called => (StepKind::plain("call"), Tone::Placed),
        Event::Recalled => (StepKind::plain("recall"), Tone::Read),
        Event::Arrived => (StepKind::plain("arrive"), Tone::Chosen),
        Event::Returned => (StepKind::plain("return"), Tone::Read),
        Event::Finished(_) => (StepKind::ending("finish"), Tone::Chosen),
    }
}

struct View<'a, T> {
    glyph: fn(&T) -> Cell,
    board: &'a Grid<T>,
    table: &'a Table,
    texts: &'static Texts,
    event: Event,
    /// The state that the step is about, and the tone that it gets.
    focus: State,
    tone: Tone,
}

impl<T> View<'_, T> {
    fn sentence(&self, kind: StepKind) -> Message {
        let count_of = |state: State| self.table.get(state).unwrap_or(0).to_string();
        let from = self.table.trail.last().copied().unwrap_or(self.focus);
        let amount = match self.event {
            Event::Added(count) | Event::Finished(count) => count.to_string(),
            _ => count_of(self.focus),
        };
        let message = self.texts.message(format!("step-{}", kind.name));
        message
            .with("cell", spot(self.focus.at))
            .with("layer", format!("layer-{}", self.focus.layer))
            .with("count", count_of(self.focus))
            .with("amount", amount)
            .with("from", spot(from.at))
            .with("from-count", count_of(from))
    }

    fn boards(&self, lang: Lang) -> Vec<Panel> {
        let cell = |place: Place| {
            let mut cell = (self.glyph)(&self.board[place]);
            if place == self.focus.at && cell.tone != Tone::Wall {
                cell.tone = self.tone;
            }
            cell
        };
        let trail = self.table.trail.iter().chain([&self.focus]);
        let board = board_of(self.board, cell)
            .titled(self.texts.message("board").to(lang))
            .with_lines([Line::through(trail.map(|state| state.at), Tone::Trail)]);
        let layers = (0..self.table.layers.len()).map(|layer| self.counts(layer, lang));
        [Panel::main(&board)].into_iter().chain(layers).collect()
    }

    fn counts(&self, layer: usize, lang: Lang) -> Panel {
        let is_finished = matches!(self.event, Event::Finished(_));
        let cell = |at: Place| {
            let state = State { at, layer };
            let Some(count) = self.table.get(state) else {
                return (self.glyph)(&self.board[at]).tone.into();
            };
            let tone = if state == self.focus || is_finished && at == self.focus.at {
                self.tone
            } else if self.table.trail.contains(&state) {
                Tone::Trail
            } else {
                Tone::Plain
            };
            Cell::new(shortened(count), tone)
        };
        let title = self.texts.message("layer");
        let title = title.with("layer", format!("layer-{layer}"));
        Panel::main(&board_of(self.board, cell).titled(title.to(lang)))
    }
}
