//! The sea with its fish, and in the replay the distances of each search beside it.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Scene, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::Hunt;
use super::{Meal, SHARK, TEXTS, start};
use crate::boards::board_of;
use crate::families::simulation::{Shown, World};
use crate::replay::spot;

pub(super) fn scene<'a>(sea: &'a Grid<u8>, meals: &[Meal], lang: Lang) -> Scene<'a> {
    let mut eaten_in = sea.map(|_| 0);
    for meal in meals {
        eaten_in[(meal.cell[0], meal.cell[1])] = meal.second;
    }
    let cell = move |at: Place| match (sea[at], eaten_in[at]) {
        (0, _) => Tone::Plain.into(),
        (SHARK, _) => Cell::new('S', Tone::Given),
        (_, 0) => Tone::Wall.into(),
        (_, second) => Cell::new(second, Tone::Chosen),
    };
    let board = board_of(sea, cell).focused(start(sea));
    Scene::new([board], say!(TEXTS, "meals").to(lang))
}

impl Shown for Hunt {
    fn longest_side(sea: &Grid<u8>) -> usize {
        sea.rows()
    }

    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>) {
        let is_target = |at: Place| step == "choose" && at == self.target;
        let is_larger = |at: Place| usize::from(self.fish[at]) > self.size;
        let fish = |at: Place| match self.fish[at] {
            _ if at == self.at => Cell::new('S', Tone::Placed),
            0 => Tone::Plain.into(),
            size if is_target(at) => Cell::new(size, Tone::Read),
            size if is_larger(at) => Cell::new(size, Tone::Bad),
            size => Cell::new(size, Tone::Plain),
        };
        let is_searching = matches!(step, "search" | "choose" | "hungry");
        let distance = |at: Place| match self.distances[at].filter(|_| is_searching) {
            Some(distance) if is_target(at) => Cell::new(distance, Tone::Read),
            Some(distance) => Cell::new(distance, Tone::Trail),
            None if is_larger(at) => Tone::Wall.into(),
            None => Tone::Plain.into(),
        };
        let with_facts = |message: Message| {
            let message = message.with("size", self.size).with("eaten", self.eaten);
            message
                .with("second", self.answer())
                .with("cell", spot(self.target))
        };
        let title = with_facts(say!(TEXTS, "sea")).to(lang);
        let panels = vec![
            Panel::main(&board_of(&self.fish, fish).titled(title)),
            Panel::main(&board_of(&self.fish, distance).titled(say!(TEXTS, "distances").to(lang))),
        ];
        let distance = self.distances[self.target].unwrap_or(0);
        (
            with_facts(say!(TEXTS, format!("step-{step}"), distance)),
            panels,
        )
    }
}
