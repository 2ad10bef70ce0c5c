//! The populations, with a colour and an outline for each union.

use gridwright_engine::grid::Place;
use gridwright_picture::{Cell, Panel, Scene, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::Countries;
use super::{Land, Settled, TEXTS};
use crate::boards::board_of;
use crate::families::simulation::Shown;
use crate::families::simulation::groups::labels;

pub(super) fn scene<'a>(land: &'a Land, settled: &'a Settled, lang: Lang) -> Scene<'a> {
    let cell = |at: Place| match settled.people[at] {
        people if people == land.people[at] => Cell::new(people, Tone::Plain),
        people => Cell::new(people, Tone::Chosen),
    };
    let caption = say!(TEXTS, "settled", days = settled.days);
    Scene::new([board_of(&land.people, cell)], caption.to(lang))
}

impl Shown for Countries {
    fn longest_side(land: &Land) -> usize {
        land.people.rows()
    }

    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>) {
        let unions = labels(&self.people, &self.unions);
        let tone = if step == "share" {
            Tone::Placed
        } else {
            Tone::Plain
        };
        let cell = |at: Place| match unions[at] {
            Some(union) => Cell::new(self.people[at], tone)
                .shaded(union)
                .in_region(union + 1),
            None => Cell::new(self.people[at], Tone::Plain),
        };
        let (least, most) = self.opens_at.clone().into_inner();
        let title = say!(
            TEXTS,
            "land",
            least = i32::from(least),
            most = i32::from(most)
        );
        let board = board_of(&self.people, cell).titled(title.to(lang));
        let sentence = say!(
            TEXTS,
            format!("step-{step}"),
            day = self.days,
            count = self.unions.len()
        );
        (sentence, vec![Panel::main(&board)])
    }
}
