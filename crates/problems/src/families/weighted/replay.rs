//! The replay of a weighted search: the table of costs for each layer, the board, and what waits.
//!
//! The problem's texts have `layer` for the title of a table, `waiting` for that of the queue, `arrival` for an entry
//! of it, and a `step-NAME` for each step below. Those about an arrival get `$cell`, `$layer`, `$cost` and `$known`.
//! Where a price depends only on the cell that is entered, no cost is lowered twice, so `outdated` needs no text.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Tone};
use gridwright_text::{Lang, Message, Texts, say};

use super::{Arrival, Event, Search, TEXTS, Weighted};
use crate::boards::board_of;
use crate::definition::{Budget, Printed};
use crate::families::maze::walk::goal;
use crate::replay::{Recorder, Replayed, StepKind, spot};

const START: StepKind = StepKind::plain("start");
const TAKE: StepKind = StepKind::plain("take");
const OUTDATED: StepKind = StepKind::plain("outdated");
const FREE: StepKind = StepKind::plain("free");
const PAY: StepKind = StepKind::plain("pay");
const REJECT: StepKind = StepKind::plain("reject");
const ARRIVE: StepKind = StepKind::highlight("arrive");

/// The longest side that is followed step by step.
const MOST_SIDE: usize = 14;

impl Replayed for Weighted {
    fn can_be_followed(&self, board: &Grid<u8>) -> bool {
        board.rows().max(board.columns()) <= MOST_SIDE
    }

    fn replay(&self, board: &Grid<u8>, budget: &mut Budget, recorder: &mut Recorder) -> Printed {
        let texts = recorder.texts;
        let mut cost_taken = 0;
        let search = self.search(board, budget, |event, focus, search| {
            let (kind, tone, depth) = match event {
                Event::Started => (START, Tone::Placed, 0),
                Event::Taken => (TAKE, Tone::Read, 0),
                Event::Outdated => (OUTDATED, Tone::Bad, 0),
                Event::Lowered(0) => (FREE, Tone::Placed, 1),
                Event::Lowered(_) => (PAY, Tone::Placed, 1),
                Event::Rejected if is_waiting(search, search.layer_of(focus), focus.at) => {
                    (REJECT, Tone::Bad, 1)
                }
                // That a cell which has left the queue gets no cheaper needs no saying.
                Event::Rejected => return,
                Event::Arrived => (ARRIVE, Tone::Chosen, 0),
            };
            if kind == TAKE {
                cost_taken = focus.cost;
            }
            let view = View {
                model: self,
                board,
                search,
                texts,
                focus,
                tone,
            };
            recorder.record(kind, depth, |lang| {
                let sentence = view.say(&format!("step-{}", kind.name), focus);
                let sentence = sentence.with("price", focus.cost.saturating_sub(cost_taken));
                (sentence, view.panels(lang))
            });
        })?;
        let cost = search.least_cost_of(goal(board));
        Ok(cost.map(|cost| format!("{cost}\n")))
    }
}

fn is_waiting(search: &Search, layer: usize, cell: Place) -> bool {
    let is_this = |arrival: Arrival| arrival.at == cell && search.layer_of(arrival) == layer;
    search.queue.iter().any(is_this)
}

struct View<'a> {
    model: &'a Weighted,
    board: &'a Grid<u8>,
    search: &'a Search,
    texts: &'static Texts,
    /// The arrival that the step is about, and the tone that it gets.
    focus: Arrival,
    tone: Tone,
}

impl View<'_> {
    fn say(&self, id: &str, arrival: Arrival) -> Message {
        let known = self.search.known_cost(arrival).unwrap_or(arrival.cost);
        // The start has no heading, so it belongs to no one layer.
        let layer = match arrival.heading {
            Some(_) => self.search.layer_of(arrival).to_string(),
            None => "all".to_owned(),
        };
        let message = self.texts.message(id.to_owned());
        message
            .with("cell", spot(arrival.at))
            .with("layer", format!("layer-{layer}"))
            .with("cost", arrival.cost)
            .with("known", known)
    }

    fn panels(&self, lang: Lang) -> Vec<Panel> {
        let layers = 0..self.model.layers;
        let mut panels: Vec<Panel> = layers.map(|layer| self.costs(layer, lang)).collect();
        if self.model.layers == 1 {
            panels.push(self.input(lang));
        }
        let waiting = self.search.queue.iter();
        let title = self.texts.message("waiting").with("length", waiting.len());
        let entries = waiting.map(|arrival| self.say("arrival", arrival).to(lang));
        panels.push(Panel::queue(title.to(lang), entries, false));
        panels
    }

    fn costs(&self, layer: usize, lang: Lang) -> Panel {
        let is_in_focus = self.focus.heading.is_none() || self.search.layer_of(self.focus) == layer;
        let cell = |place: Place| {
            let ground = (self.model.glyph)(self.board[place]);
            let Some(cost) = self.search.costs[layer][place] else {
                return ground.tone.into();
            };
            let tone = if is_in_focus && place == self.focus.at {
                self.tone
            } else if is_waiting(self.search, layer, place) {
                Tone::Waiting
            } else {
                Tone::Trail
            };
            Cell::new(cost, tone).over(&ground)
        };
        let title = self.texts.message("layer");
        let title = title.with("layer", format!("layer-{layer}"));
        Panel::main(&board_of(self.board, cell).titled(title.to(lang)))
    }

    /// The costs hide what the cells hold.
    fn input(&self, lang: Lang) -> Panel {
        let cell = |place: Place| {
            let mut cell = (self.model.glyph)(self.board[place]);
            if place == self.focus.at && cell.tone != Tone::Wall {
                cell.tone = Tone::Read;
            }
            cell
        };
        Panel::side(&board_of(self.board, cell).titled(say!(TEXTS, "input").to(lang)))
    }
}
