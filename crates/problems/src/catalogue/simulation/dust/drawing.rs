//! The room with its dust, and the two loops while the wind blows.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Line, Panel, Scene, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::Air;
use super::{Room, TEXTS};
use crate::boards::board_of;
use crate::families::simulation::{Shown, World};

fn dust_cell(amount: i64, tone: Tone) -> Cell {
    match amount {
        ..0 => Cell::new('P', Tone::Given),
        0 => tone.into(),
        _ => Cell::new(amount, tone),
    }
}

pub(super) fn scene<'a>(room: &Room, dust: &'a Grid<i16>, lang: Lang) -> Scene<'a> {
    let board = board_of(dust, |at| dust_cell(dust[at].into(), Tone::Plain));
    let caption = say!(TEXTS, "aired", second = room.seconds);
    Scene::new([board.focused([room.upper_row(), 0])], caption.to(lang))
}

impl Shown for Air {
    fn longest_side(room: &Room) -> usize {
        room.dust.rows().max(room.dust.columns())
    }

    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>) {
        let blown: &[Vec<Place>] = if step == "blow" { &self.loops } else { &[] };
        let tone = |at: Place| match step {
            "spread" if self.dust[at] != self.before[at] => Tone::Placed,
            _ if blown.iter().any(|cells| cells.contains(&at)) => Tone::Trail,
            _ => Tone::Plain,
        };
        let second = self.second;
        let total = self.answer();
        let board = board_of(&self.dust, |at| dust_cell(self.dust[at], tone(at)))
            .with_lines(
                blown
                    .iter()
                    .map(|cells| Line::through(cells.iter().copied(), Tone::Trail)),
            )
            .titled(say!(TEXTS, "room", second).to(lang));
        let sentence = say!(TEXTS, format!("step-{step}"), second, total);
        (sentence, vec![Panel::main(&board)])
    }
}
