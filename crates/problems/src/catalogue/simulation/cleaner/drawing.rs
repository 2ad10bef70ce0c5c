//! The room, with the cleaned cells numbered.

use gridwright_engine::grid::{Grid, Place};
use gridwright_picture::{Cell, Panel, Scene, Tone};
use gridwright_text::{Lang, Message, say};

use super::model::{Robot, Tile};
use super::{Room, TEXTS};
use crate::boards::{board_of, direction_name};
use crate::families::simulation::Shown;
use crate::families::simulation::heading::{arrow, opposite_of};
use crate::replay::spot;

/// Draws a cell that the robot is not on.
fn floor(walls: &Grid<bool>, cleaned: &[Place]) -> impl Fn(Place) -> Cell + use<> {
    let mut numbers = walls.map(|&is_wall| (!is_wall).then_some(0));
    for (&cell, number) in cleaned.iter().zip(1_u32..) {
        numbers[cell] = Some(number);
    }
    move |at| match numbers[at] {
        None => Tone::Wall.into(),
        Some(0) => Tone::Plain.into(),
        Some(number) => Cell::new(number, Tone::Trail),
    }
}

pub(super) fn scene<'a>(room: &Room, cleaned: &[Place], lang: Lang) -> Scene<'a> {
    let board = board_of(&room.walls, floor(&room.walls, cleaned)).focused(room.start);
    Scene::new([board], say!(TEXTS, "cleaned").to(lang))
}

impl Shown for Robot {
    fn longest_side(room: &Room) -> usize {
        room.walls.rows().max(room.walls.columns())
    }

    fn frame(&self, step: &str, lang: Lang) -> (Message, Vec<Panel>) {
        let floor = floor(&self.tiles.map(|&tile| tile == Tile::Wall), &self.cleaned);
        let cell = |at: Place| match step {
            _ if at == self.at => Cell::new(arrow(self.heading), Tone::Placed),
            "stop" if at == self.neighbour(opposite_of(self.heading)) => Tone::Bad.into(),
            _ => floor(at),
        };
        let count = self.cleaned.len();
        let board = board_of(&self.tiles, cell).titled(say!(TEXTS, "room", count).to(lang));
        let sentence = say!(
            TEXTS,
            format!("step-{step}"),
            cell = spot(self.at),
            heading = direction_name(self.heading),
            count
        );
        (sentence, vec![Panel::main(&board)])
    }
}
