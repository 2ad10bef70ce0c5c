//! The board with the snake on it.

use std::collections::HashMap;

use gridwright_engine::grid::Place;
use gridwright_picture::{Board, Cell, Line, Panel, Scene, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::Play;
use super::{Crash, Game, TEXTS, Turn};
use crate::boards::direction_name;
use crate::families::simulation::Shown;
use crate::families::simulation::heading::arrow;
use crate::replay::spot;

pub(super) fn scene<'a>(game: &Game, crash: &'a Crash, lang: Lang) -> Scene<'a> {
    let numbers: HashMap<Place, usize> = crash.body.iter().copied().zip(1..).collect();
    let cell = move |[row, column]: [usize; 2]| {
        let at = Place::new(row, column);
        match numbers.get(&at) {
            Some(number) if crash.bitten == Some(at) => Cell::new(number, Tone::Bad),
            Some(1) => Cell::new(1, Tone::Chosen),
            Some(number) => Cell::new(number, Tone::Trail),
            None => Tone::Plain.into(),
        }
    };
    let board = Board::new(game.side, game.side, cell)
        .with_lines([Line::through(crash.body.iter().copied(), Tone::Trail)])
        .focused(crash.body[0]);
    let caption = match crash.bitten {
        Some(cell) => say!(TEXTS, "hits-itself", cell = spot(cell)),
        None => say!(TEXTS, "hits-the-wall"),
    };
    Scene::new([board], caption.with("second", crash.second).to(lang))
}

impl Shown for Play {
    fn longest_side(game: &Game) -> usize {
        game.side
    }

    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>) {
        let head = self.body[0];
        let cell = |[row, column]: [usize; 2]| match Place::new(row, column) {
            at if at == head && step == "wall" => Cell::new(arrow(self.heading), Tone::Bad),
            at if at == head => Cell::new(arrow(self.heading), Tone::Placed),
            at if step == "bite" && self.next_cell() == Some(at) => Tone::Bad.into(),
            at if self.body.contains(&at) => Tone::Trail.into(),
            at if self.apples.contains(&at) => Cell::new('●', Tone::Given),
            _ => Tone::Plain.into(),
        };
        let second = self.second;
        let length = self.body.len();
        let board = Board::new(self.side, self.side, cell)
            .with_lines([Line::through(self.body.iter().copied(), Tone::Trail)])
            .titled(say!(TEXTS, "board", second).to(lang));
        let written =
            |turn: &Turn| format!("{} {}", turn.second, ['L', 'D'][usize::from(turn.is_right)]);
        let turns = Panel::queue(
            say!(TEXTS, "turns").to(lang),
            self.turns.iter().map(written),
            false,
        );
        let sentence = say!(
            TEXTS,
            format!("step-{step}"),
            cell = spot(head),
            heading = direction_name(self.heading),
            second,
            length
        );
        (sentence, vec![Panel::main(&board), turns])
    }
}
