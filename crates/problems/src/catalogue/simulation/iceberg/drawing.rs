//! The ice: its heights in the replay, and its years of melting in the solution.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Scene, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::Sea;
use super::{TEXTS, Thaw};
use crate::boards::board_of;
use crate::families::simulation::Shown;
use crate::families::simulation::groups::labels;

pub(super) fn scene(thaw: &Thaw, lang: Lang) -> Scene<'_> {
    let years = &thaw.melted_in;
    let cell = |at: Place| match years[at] {
        0 => Tone::Plain.into(),
        year if thaw.split.is_some_and(|split| year > split) => Cell::new(year, Tone::Chosen),
        year => Cell::new(year, Tone::Trail),
    };
    let caption = match thaw.split {
        Some(year) => say!(TEXTS, "splits", year),
        None => say!(TEXTS, "never-splits"),
    };
    let last = years.places().max_by_key(|&at| years[at]);
    let board = board_of(years, cell).focused(last.unwrap_or_default());
    Scene::new([board], caption.to(lang))
}

impl Shown for Sea {
    fn longest_side(heights: &Grid<i16>) -> usize {
        heights.rows().max(heights.columns())
    }

    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>) {
        let pieces = labels(&self.heights, &self.pieces);
        let cell = |at: Place| match (self.before[at], self.heights[at], pieces[at]) {
            (before, now, _) if step == "melt" && now < before => Cell::new(now, Tone::Placed),
            (_, 0, _) => Tone::Trail.into(),
            (_, now, Some(piece)) if step != "melt" => Cell::new(now, Tone::Plain)
                .shaded(piece)
                .in_region(piece + 1),
            (_, now, _) => Cell::new(now, Tone::Plain),
        };
        let copied = |at: Place| match self.before[at] {
            0 => Tone::Trail.into(),
            height => Cell::new(height, Tone::Plain),
        };
        let copy = board_of(&self.before, copied).titled(say!(TEXTS, "copy").to(lang));
        let year = self.year;
        let board = board_of(&self.heights, cell).titled(say!(TEXTS, "sea", year).to(lang));
        let sentence = say!(
            TEXTS,
            format!("step-{step}"),
            year,
            count = self.pieces.len()
        );
        (sentence, vec![Panel::main(&board), Panel::side(&copy)])
    }
}
