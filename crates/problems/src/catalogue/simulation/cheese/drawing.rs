//! The plate, with the hour in which each cell melts.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Scene, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::Plate;
use super::{Melting, TEXTS};
use crate::boards::board_of;
use crate::families::simulation::Shown;

/// The shade of cheese.
const YELLOW: usize = 0;

pub(super) fn scene(melting: &Melting, lang: Lang) -> Scene<'_> {
    let hours = &melting.melted_in;
    let cell = |at: Place| match hours[at] {
        0 => Tone::Plain.into(),
        hour if hour == melting.hours => Cell::new(hour, Tone::Chosen),
        hour => Cell::new(hour, Tone::Trail),
    };
    let last = hours.places().find(|&at| hours[at] == melting.hours);
    let board = board_of(hours, cell).focused(last.unwrap_or_default());
    Scene::new([board], say!(TEXTS, "melting").to(lang))
}

impl Shown for Plate {
    fn longest_side(cheese: &Grid<bool>) -> usize {
        cheese.rows().max(cheese.columns())
    }

    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>) {
        let cell = |at: Place| match self.melted_in[at] {
            _ if self.cheese[at] => Cell::from(Tone::Plain).shaded(YELLOW).in_region(1),
            0 if self.is_air[at] => Tone::Trail.into(),
            0 => Tone::Plain.into(),
            hour if hour == self.hour => Cell::new(hour, Tone::Placed),
            hour => Cell::new(hour, Tone::Trail),
        };
        let board = board_of(&self.cheese, cell).titled(say!(TEXTS, "plate").to(lang));
        let left = self.cheese.cells().iter().filter(|&&is_cheese| is_cheese);
        let sentence = say!(
            TEXTS,
            format!("step-{step}"),
            hour = self.hour,
            count = self.last,
            left = left.count()
        );
        (sentence, vec![Panel::main(&board)])
    }
}
